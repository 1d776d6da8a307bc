// A bot cannot tell that a ginger cat contradicts a black one, so this stands in for reading English.
// It comes from the stories, and holds nothing about any one game.

import type { Catalogue } from "../../engine/catalogue.ts";
import type { Variables } from "../../engine/content.ts";
import type { Scene } from "../../engine/declared.ts";
import { present } from "../../engine/lists.ts";
import type { Library } from "../../game/library.ts";
import { wordsOf } from "../../grammar/words.ts";
import { factsOf } from "../../systems/cases/header.ts";
import type { Case, Question } from "../../systems/cases/state.ts";
import type { Place } from "../../systems/dream/places.ts";
import { AGES, type Age } from "../../systems/dream/vocabulary.ts";
import { cluesShowing } from "../solver/draws.ts";
import { agesOf, questionIn } from "../solver/reach.ts";
import { type Conditions, type Findings, foundOf, type Step, Surveyor } from "../solver/survey.ts";
import { DETAILS } from "../solver/tells.ts";
import type { Reading } from "./reading.ts";

/** What a detail gives away: a twin, a beta, or that the memory is of one of these ages. */
export type Tell = "twin" | "beta" | readonly Age[];

/** What a scene has to give, and a way to each. */
export interface Study {
  readonly routes: Findings;
  readonly tells: ReadonlyMap<string, Tell>;
  /** Every meaning that some words were found to have. */
  readonly wordings: ReadonlyMap<string, readonly Reading[]>;
  /** In an event, the stages at which each clue can be had. */
  readonly stages: ReadonlyMap<string, readonly Age[]>;
}

const MOST_ANSWERS = 5;

export class Crib {
  readonly catalogue: Catalogue;
  private readonly surveyor: Surveyor;
  private readonly studies = new Map<string, Study>();
  private readonly wordings = new Map<string, ReadonlyMap<string, Reading>>();

  private readonly locks = new Map<string, ReturnType<Crib["locksOf"]>>();

  constructor(library: Library) {
    this.catalogue = library.catalogue;
    this.surveyor = new Surveyor(library);
  }

  /** The clues and the facts about candidates that a scene holds, as "clue:who.arms" or "about:who.ann.arms". */
  holds(scene: string): readonly string[] {
    return this.catalogue.scene(scene) ? this.surveyor.library.mentions(scene).holds : [];
  }

  /** What a scene has that may be the key to a clue elsewhere: a spell, a thing to carry, or a way into Madness. */
  gives(scene: string): readonly string[] {
    return this.catalogue.scene(scene) ? this.surveyor.contents(scene).gives : [];
  }

  /** Each of a case's scenes that holds a clue, with the keys that it may call for. */
  locksOf(file: Case): readonly { readonly scene: string; readonly keys: readonly string[] }[] {
    const known =
      this.locks.get(file.id) ??
      this.scenesOf(file).map((scene) => ({ scene, keys: [...this.surveyor.contents(scene).takes, `lead:${scene}`] }));
    this.locks.set(file.id, known);
    return known;
  }

  /** The place's own meaning comes first, since witnesses differ. In an event, the same words may be a different clue at each stage. */
  read(file: Case, words: string, place: string): Reading[] {
    const { wordings, stages } = this.study(place);
    const local = wordings.get(words) ?? present([this.guess(file, words, place)]);
    return [...new Map(local.map((each) => [each.clue, each])).values()].map((each) => ({
      ...each,
      stages: stages.get(each.clue),
      turn: this.turnOf(file, place, each.clue, words),
    }));
  }

  /** Where one wording has been seen for two values, finds the blank whose truth decides between them. */
  private turnOf(file: Case, id: string, clue: string, words: string): Reading["turn"] {
    const scene = this.catalogue.scene(id);
    const isTwoFaced = (all: readonly Reading[]): boolean => all.filter((each) => each.clue === clue).length > 1;
    if (!scene || ![...this.study(id).wordings.values()].some(isTwoFaced)) return undefined;
    const showings = Array.from({ length: MOST_ANSWERS }, (_, at) => this.conditions(scene, {}, at, true));
    const shownIn = ({ clues }: Conditions): string => `${clues[clue]?.clue}`;
    const distinct = showings.filter(
      (each, at) => showings.findIndex((other) => shownIn(other) === shownIn(each)) === at,
    );
    const isNoted = (found: Findings): boolean => foundOf(found, "noted").some((each) => each.startsWith(`${clue}=`));
    for (const { id: question, answers } of file.questions) {
      const truth = `${question}-is-`;
      if (!this.surveyor.contents(id).asks.some((fact) => fact.startsWith(truth))) continue;
      const values = answers.flatMap(({ id: answer }) => {
        const meant = distinct.find((showing) => {
          const facts = [...showing.facts.filter((fact) => !fact.startsWith(truth)), `${truth}${answer}`];
          return this.surveyor.survey(id, { ...showing, facts }, isNoted).has(`noted:${clue}=${words}`);
        });
        return meant ? [[answer, shownIn(meant)] as const] : [];
      });
      if (new Set(values.map(([, value]) => value)).size > 1) return { question, values: Object.fromEntries(values) };
    }
    return undefined;
  }

  /** Words that no survey met are taken for those that they are most like. */
  private guess(file: Case, words: string, place: string): Reading | undefined {
    const known = this.wordings.get(file.id) ?? this.wordingsOf(file);
    this.wordings.set(file.id, known);
    const exact = known.get(words) ?? this.rarerWording(place, words);
    if (exact) return exact;
    const own = new Set(wordsOf(words));
    const likeness = (other: string): number => {
      const theirs = new Set(wordsOf(other));
      return [...theirs].filter((word) => own.has(word)).length / new Set([...own, ...theirs]).size;
    };
    return [...known].toSorted(([a], [b]) => likeness(b) - likeness(a))[0]?.[1];
  }

  study(id: string): Study {
    const known = this.studies.get(id);
    if (known) return known;
    const scene = this.catalogue.scene(id);
    const study = {
      routes: new Map<string, readonly Step[]>(),
      tells: new Map(),
      wordings: new Map<string, Reading[]>(),
      stages: new Map(),
    };
    this.studies.set(id, study);
    if (!scene) return study;
    const survey = (conditions: Conditions): Findings => {
      const found = this.surveyor.survey(id, conditions);
      for (const [finding, route] of found) if (!study.routes.has(finding)) study.routes.set(finding, route);
      for (const [clue = "", ...rest] of foundOf(found, "noted").map((each) => each.split("="))) {
        const [words, value] = [rest.join("="), `${conditions.clues[clue]?.clue}`];
        const others = study.wordings.get(words)?.filter((each) => each.clue !== clue || each.value !== value) ?? [];
        study.wordings.set(words, [...others, { clue, value }]);
      }
      return found;
    };
    const plainly = (variables: Variables): Findings => survey({ ...this.conditions(scene, variables), isBrief: true });
    const early = foundOf(survey(this.conditions(scene, {})), "clue");
    if (scene.kind === "place" && scene.clues.length > 0) study.tells = tellsOf(scene, plainly);
    if (!this.holds(id).some((each) => each.includes("."))) return study;
    for (const [at, age] of scene.kind === "place" && scene.event ? agesOf(scene).entries() : [])
      for (const clue of foundOf(survey(this.conditions(scene, { age: at + 1 }, 0, true)), "clue"))
        study.stages.set(clue, [...(study.stages.get(clue) ?? []), age]);
    const every = scene.kind === "place" ? agesOf(scene).map((_, at) => at + 1) : [1];
    const ages = scene.kind === "place" && scene.event ? every : new Set([1, every.length]);
    for (let answer = 0; answer < MOST_ANSWERS; answer += 1)
      for (const age of ages) {
        const under = (isLate: boolean): Findings =>
          survey({ ...this.conditions(scene, { age }, answer, isLate), isBrief: answer > 0 });
        const late = under(true);
        // A fact can shut the way to a clue, as well as open one.
        if (age === 1 && early.some((clue) => !late.has(`clue:${clue}`))) under(false);
      }
    return study;
  }

  /** Words can turn on the truth of one blank and the clue to another. Those pairings are gone through only as far as needed. */
  private rarerWording(id: string, words: string): Reading | undefined {
    const scene = this.catalogue.scene(id);
    if (!scene) return undefined;
    const pairings = MOST_ANSWERS - 1;
    for (let at = 0; at < pairings * pairings; at += 1) {
      const [truth, shown] = [at % pairings, Math.floor(at / pairings)];
      const variables = { detail: DETAILS[at % DETAILS.length] ?? 1 };
      const { clues } = this.conditions(scene, variables, shown);
      const conditions = { ...this.conditions(scene, variables, truth, true), clues };
      const isIt = (finding: string): boolean => finding.startsWith("noted:") && finding.endsWith(`=${words}`);
      const found = [...this.surveyor.survey(id, conditions, (each) => [...each.keys()].some(isIt)).keys()].find(isIt);
      const clue = found?.slice("noted:".length, found.indexOf("="));
      if (clue) return { clue, value: `${clues[clue]?.clue}` };
    }
    return undefined;
  }

  private scenesOf({ questions }: Case): string[] {
    const isOwn = (each: string): boolean =>
      each.startsWith("clue:") && questions.some(({ id }) => id === questionIn(each));
    return (["place", "town", "case", "landmark"] as const)
      .flatMap((kind) => this.catalogue.ids(kind))
      .filter((id) => this.holds(id).some(isOwn));
  }

  private wordingsOf(file: Case): Map<string, Reading> {
    const asked = file.questions.filter(({ formerly }) => !formerly);
    const standard = asked.flatMap((question) =>
      question.answers.flatMap(({ id }) =>
        Object.entries(cluesShowing([question], { [question.id]: id })).map(([clue, told]): [string, Reading] => [
          `${told.said}`,
          { clue, value: `${told.clue}` },
        ]),
      ),
    );
    const isOwn = (clue: string): boolean => asked.some(({ id }) => id === questionIn(clue));
    const worded = this.scenesOf(file).filter((id) =>
      this.surveyor.contents(id).tags.some((tag) => tag.startsWith("noted")),
    );
    const own = worded
      .flatMap((id) => [...this.study(id).wordings])
      .flatMap(([words, all]) =>
        all.flatMap((each): [string, Reading][] => (isOwn(`:${each.clue}`) ? [[words, each]] : [])),
      );
    return new Map([...standard, ...own]);
  }

  /** With each question showing its answer of this number. `isLate` in a case, every fact that the scene asks about is set. */
  private conditions(scene: Scene, variables: Variables, answer = 0, isLate = false): Conditions {
    const { holds, asks } = this.surveyor.contents(scene.id);
    const isHeld = ({ id }: Question): boolean => holds.some((each) => questionIn(each) === id);
    const files = this.catalogue.all("case").filter(({ id, questions }) => id === scene.id || questions.some(isHeld));
    const questions = files.flatMap((file) => file.questions);
    const nth = ({ answers }: Question, at: number): string => answers[at % answers.length]?.id ?? "";
    const clues = cluesShowing(questions, Object.fromEntries(questions.map((each) => [each.id, nth(each, answer)])));
    const ofCases = this.catalogue.all("case").flatMap(factsOf);
    return {
      variables: {
        ...(scene.kind === "case" && { stage: "open", question: scene.questions[0]?.id ?? "" }),
        dreaming: scene.kind === "place" || scene.kind === "landmark",
        ...variables,
      },
      facts: [
        ...files.map(({ id }) => `taken-${id}`),
        ...questions.flatMap((each) => [
          `${each.id}-is-${nth(each, answer)}`,
          `${each.id}-was-${nth(each, answer + 1)}`,
        ]),
        ...(isLate ? asks.filter((fact) => fact.startsWith("noted-") || !ofCases.includes(fact)) : []),
      ],
      clues,
      notes: isLate ? clues : {},
    };
  }
}

function tellsOf(place: Place, survey: (variables: Variables) => Findings): Map<string, Tell> {
  const ages = agesOf(place);
  const seen = (variables: Variables): string[] => foundOf(survey(variables), "saw");
  const byAge = ages.map((_, at) => seen({ detail: 1, age: at + 1 }));
  const eachDetail = (lie: Variables): string[] =>
    DETAILS.flatMap((detail) => seen({ ...lie, detail, age: detail === DETAILS.length ? ages.length : 1 }));
  const honest = new Set([...byAge.flat(), ...eachDetail({})]);
  const only = (details: readonly string[], tell: Tell): [string, Tell][] =>
    details.flatMap((detail) => (honest.has(detail) ? [] : [[detail, tell]]));
  const dating = byAge.flat().flatMap((detail): [string, Tell][] => {
    const when = AGES.filter((_, at) => byAge[at]?.includes(detail));
    return when.length < ages.length ? [[detail, when]] : [];
  });
  const betas = place.witness ? [1, ages.length].flatMap((age) => seen({ is_beta: true, age })) : [];
  return new Map([...dating, ...only(betas, "beta"), ...only(eachDetail({ twin: true }), "twin")]);
}
