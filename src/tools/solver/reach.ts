// What a player can gather on one account of a case, in one draw, from memories that tell the truth and from the town.

import type { Variables } from "../../engine/content.ts";
import type { Scene } from "../../engine/declared.ts";
import type { Assets } from "../../game/library.ts";
import { isStale } from "../../systems/cases/accounts.ts";
import { factsOf } from "../../systems/cases/header.ts";
import { answerText } from "../../systems/cases/rules.ts";
import type { Case, Question } from "../../systems/cases/state.ts";
import type { Place } from "../../systems/dream/places.ts";
import { isShutWithout } from "../../systems/dream/shut-places.ts";
import { AGES, type Age } from "../../systems/dream/vocabulary.ts";
import { cluesShowing, type Draw, sourcesOf, truthFactsOf, verdictFacts } from "./draws.ts";
import { type Conditions, type Findings, isAsked, type Surveyor } from "./survey.ts";

/** A scene may keep something back for a player who comes again. */
const LATER_VISITS = [1, 3];

export function agesOf({ oldest }: Place): Age[] {
  return AGES.slice(0, AGES.indexOf(oldest) + 1);
}

export function questionIn(finding: string): string {
  return finding.split(/[:.]/)[1] ?? "";
}

/** The scenes that can be gone to on purpose, and what each of them can give. */
export class Gazetteer {
  readonly scenes: readonly Scene[];
  private readonly givers = new Map<string, Scene[]>();

  constructor(
    readonly surveyor: Surveyor,
    assets: Pick<Assets, "opens">,
    broken: ReadonlySet<string>,
  ) {
    const { scenes } = surveyor.library.catalogue;
    this.scenes = scenes.filter(
      ({ id, kind }) => ["place", "town", "case", "landmark"].includes(kind) && !broken.has(id),
    );
    for (const scene of this.scenes) {
      const opens = assets.opens(scene.id);
      const gifts = [...opens.facts.map((fact) => `fact:${fact}`), ...opens.scenes.map((id) => `lead:${id}`)];
      for (const gift of new Set(gifts)) this.givers.set(gift, [...this.giversOf(gift), scene]);
    }
  }

  giversOf(finding: string): readonly Scene[] {
    return this.givers.get(finding) ?? [];
  }

  /** What a scene's tags say that it holds on these questions. */
  held({ id }: Scene, questions: readonly Question[]): string[] {
    return this.surveyor.library
      .mentions(id)
      .holds.filter((each) => !each.startsWith("shown:") && questions.some(({ id }) => id === questionIn(each)));
  }

  bearingOn(questions: readonly Question[]): Scene[] {
    return this.scenes.filter((scene) => this.held(scene, questions).length > 0);
  }
}

/** One player's work on one draw of a case. What they have learned of the world lasts from one account to the next. */
export class Reach {
  /** The scenes in which each finding can be had. A clue in a memory from before things changed is an "old:" one. */
  sources = new Map<string, Set<string>>();
  /** The clues that are had by staking the mind, and so need no second source. */
  readonly staked = new Set<string>();
  readonly map: Set<string>;
  readonly facts: Set<string>;
  private readonly given: Set<string>;
  private readonly notChased: ReadonlySet<string>;
  private blanks: readonly Question[] = [];
  private questions: readonly Question[] = [];

  constructor(
    private readonly gazetteer: Gazetteer,
    private readonly file: Case,
    private readonly draw: Draw,
    /** Set in every memory, to see what a lying one would give. */
    private readonly lie: Variables = {},
  ) {
    // Another campaign lacks the first case, so no case can count on any other that it does not say it needs.
    this.given = new Set([...(file.needs ?? []), ...truthFactsOf(file, draw)]);
    this.facts = new Set(this.given);
    this.map = new Set(file.places);
    this.notChased = new Set(factsOf(file));
  }

  /** Follows every lead and fact that stands between the player and something that bears on these blanks. */
  gather(blanks: readonly Question[], bearing: readonly Scene[]): this {
    this.blanks = blanks;
    this.questions = sourcesOf(this.file, blanks);
    const dawns = this.questions.flatMap(({ id, dawn }) => (dawn ? `clue:${id}.${dawn}` : []));
    this.sources = new Map(dawns.map((finding) => [finding, new Set<string>()]));
    for (const finding of dawns) this.staked.add(finding);
    const errands = new Map(bearing.map((scene) => [scene, new Set(this.gazetteer.held(scene, this.questions))]));
    errands.set(this.file, new Set([...(errands.get(this.file) ?? []), "accept:", "report:"]));
    const progress = (): number =>
      [...errands.values(), ...this.sources.values(), this.facts, this.map].reduce((sum, { size }) => sum + size, 0);
    for (let before = -1; before < progress(); ) {
      before = progress();
      for (const [scene, wanted] of errands) {
        for (const need of this.visit(scene, [...wanted]))
          for (const giver of this.gazetteer.giversOf(need))
            errands.set(giver, (errands.get(giver) ?? new Set<string>()).add(need));
      }
      for (const { id, opens } of this.questions) {
        if (![...this.sources.keys()].some((each) => /^(clue|old):/.test(each) && questionIn(each) === id)) continue;
        this.facts.add(`noted-${id}`);
        if (opens) this.map.add(opens);
      }
    }
    return this;
  }

  /** Gives the open account rightly, and keeps whatever the client's answer opens up. */
  report(): this {
    const { file, blanks, draw } = this;
    const facts = verdictFacts(file, blanks, draw);
    const answer = draw.truth[blanks[0]?.id ?? ""] ?? "";
    const variables = { answer, said: answer, proved: true, clue: blanks[0] ? answerText(blanks[0], answer) : "" };
    const conditions = { ...this.conditions(file), clues: {}, notes: {}, verdict: { variables, facts } };
    for (const finding of this.gazetteer.surveyor.survey(file.id, conditions).keys()) this.learn(finding);
    for (const fact of facts) for (const facts of [this.facts, this.given]) facts.add(fact);
    return this;
  }

  /** How things stand on a visit to a scene. The clues' values make for many surveys, so they are left out unless they can matter. */
  conditions(scene: Scene, variables: Variables = {}, age: Age = "days", withValues = false): Conditions {
    const { questions, draw, file } = this;
    const shown = questions.map((each) => [each.id, (isStale(each, age) ? draw.former : draw.truth)[each.id]]);
    const inHand = (prefix: string, answers: Draw["truth"]): [string, Variables][] =>
      Object.entries(cluesShowing(questions, answers)).filter(([clue]) => this.sources.has(`${prefix}:${clue}`));
    return {
      variables: {
        ...(scene.kind === "place"
          ? { age: AGES.indexOf(age) + 1, ...this.lie }
          : { dreaming: scene.kind === "landmark" }),
        ...(scene.kind === "landmark" && { level: scene.levels[0] }),
        ...(scene.id === file.id && { stage: "open", question: this.blanks[0]?.id ?? "" }),
        day: this.lastDay,
        ...variables,
      },
      facts: [...this.facts, ...(scene.kind === "town" || scene.kind === "case" ? ["morning"] : [])],
      clues: cluesShowing(questions, withValues ? Object.fromEntries(shown) : {}),
      notes: withValues ? Object.fromEntries([...inHand("old", draw.former), ...inHand("clue", draw.truth)]) : {},
    };
  }

  /** The deadline of a job that is taken as soon as it can be. When a later client comes is not known, so any day may be in time. */
  private get lastDay(): number {
    return this.file.order === "first" ? 1 + this.file.days : 99;
  }

  /** Gets what it can of `wanted`. Returns the leads and facts that might help with the rest. */
  private visit(scene: Scene, wanted: readonly string[]): string[] {
    const lacking = this.keysTo(scene);
    if (lacking) return lacking;
    const { surveyor } = this.gazetteer;
    const ages = scene.kind === "place" ? agesOf(scene) : (["days"] as const);
    const missing = (age: Age): string[] =>
      wanted.filter((each) => {
        const finding = this.dated(each, age);
        return finding !== undefined && !this.isHad(finding, scene);
      });
    const visits: [Age, Variables][] = [
      ...ages.map((age): [Age, Variables] => [age, {}]),
      ...(scene.id === this.file.id ? [["days", { stage: "offered" }] as [Age, Variables]] : []),
      ...LATER_VISITS.flatMap((count) =>
        [...new Set([ages[0], ages.at(-1)])].map((age): [Age, Variables] => [age ?? "days", { visits: count }]),
      ),
    ];
    for (const [age, variables] of visits) {
      const isOffer = variables.stage === "offered";
      const sought = missing(age).filter((each) => (isOffer ? each !== "report:" : each !== "accept:"));
      if (sought.length === 0) continue;
      const hasAll = (found: Findings): boolean => sought.every((each) => found.has(each));
      const { holds } = surveyor.contents(scene.id);
      const withValues =
        sought.some((each) => !/^(clue|accept|report):/.test(each)) ||
        holds.some((each) => each.startsWith("shown:") && each !== "shown:any");
      const asTaken = this.conditions(scene, variables, age, withValues);
      const conditions = isOffer
        ? { ...asTaken, facts: asTaken.facts.filter((fact) => !this.notChased.has(fact)), notes: {} }
        : asTaken;
      const found = surveyor.survey(scene.id, conditions, hasAll);
      for (const each of sought.filter((finding) => found.has(finding))) {
        const finding = this.dated(each, age) ?? each;
        this.record(finding, scene);
        if (scene.kind === "landmark" || found.has(each.replace("clue:", "staked:"))) this.staked.add(finding);
      }
    }
    if (ages.every((age) => missing(age).length === 0)) return [];
    return this.chased(surveyor.contents(scene.id).asks);
  }

  /** Each scene that shows a clue is one more source of it. Anything else need only be come by once. */
  private isHad(finding: string, { id }: Scene): boolean {
    const [, tag, name = ""] = /^(\w+):(.*)/.exec(finding) ?? [];
    if (tag === "clue" || tag === "old") return this.sources.get(finding)?.has(id) ?? false;
    return (
      this.sources.has(finding) || (tag === "fact" && this.facts.has(name)) || (tag === "lead" && this.map.has(name))
    );
  }

  /** What must be had before a scene can be gone to, or nothing if it can be. */
  private keysTo(scene: Scene): string[] | undefined {
    const { catalogue } = this.gazetteer.surveyor.library;
    if (!this.file.isGuest && isShutWithout(catalogue, scene.id, [this.file])) return [];
    if (scene.kind === "place" || scene.kind === "landmark")
      return this.map.has(scene.id) ? undefined : [`lead:${scene.id}`];
    if (scene.kind !== "town") return scene.id === this.file.id ? undefined : [];
    if (scene.from > this.lastDay || scene.unless.some((fact) => this.given.has(fact))) return [];
    return scene.needs.every((fact) => this.facts.has(fact)) ? undefined : this.chased(scene.needs);
  }

  private chased(facts: readonly string[]): string[] {
    return facts.flatMap((fact) => (this.facts.has(fact) || this.notChased.has(fact) ? [] : `fact:${fact}`));
  }

  /** What a finding is worth in a memory of this age. An old clue is of use only if a blank asks about its time. */
  private dated(finding: string, age: Age): string | undefined {
    const question = finding.startsWith("clue:") && this.questions.find(({ id }) => id === questionIn(finding));
    if (!question || !isStale(question, age)) return finding;
    return this.file.questions.some(({ formerly }) => formerly === question.id)
      ? finding.replace("clue:", "old:")
      : undefined;
  }

  private record(finding: string, { id }: Scene): void {
    const add = (each: string): unknown =>
      this.sources.set(each, (this.sources.get(each) ?? new Set<string>()).add(id));
    add(finding);
    if (finding.startsWith("about:")) add(finding.replace(/^about:(.+)\.[^.]+$/, "heard:$1"));
    this.learn(finding);
  }

  private learn(finding: string): void {
    if (finding.startsWith("lead:")) this.map.add(finding.slice("lead:".length));
    if (finding.startsWith("fact:")) this.facts.add(finding.slice("fact:".length));
  }
}

/** Whether a scene can tell that a fact is set. */
export function reads(surveyor: Surveyor, scene: Scene, fact: string): boolean {
  const required = "needs" in scene ? [...(scene.needs ?? []), ...(scene.unless ?? [])] : [];
  return isAsked([...surveyor.library.mentions(scene.id).asks, ...required], fact);
}
