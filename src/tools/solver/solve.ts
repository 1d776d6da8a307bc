// Solves one case in every draw, and says what stands in the way.

import type { Scene } from "../../engine/declared.ts";
import { counted, listed } from "../../engine/strings.ts";
import { accountsOf, sourceOf } from "../../systems/cases/accounts.ts";
import { FEWEST_CARRIED } from "../../systems/cases/keeping-notes.ts";
import { GRACE } from "../../systems/cases/rules.ts";
import type { Case, Question } from "../../systems/cases/state.ts";
import { AGES } from "../../systems/dream/vocabulary.ts";
import { accountsOpen, fewestToCover, type Observation, observationsFor, rulesOut } from "./deduction.ts";
import { type Answers, type Draw, everyDraw, sourcesOf } from "./draws.ts";
import { type Gazetteer, Reach, reads } from "./reach.ts";
import type { Conditions } from "./survey.ts";
import { whyOutOfReach } from "./why-not.ts";

const PLACES_A_QUESTION = 3;

/** A fault, and the header tag to point at. */
export interface Remark {
  readonly tag: string;
  readonly word: string;
  readonly message: string;
  readonly warning?: true;
}

/** A place as the player may find it while a question is open, for its tells to be checked. */
export interface Setting {
  readonly place: string;
  readonly questions: readonly Question[];
  readonly conditions: Conditions;
}

interface Stage {
  readonly blanks: readonly Question[];
  readonly bearing: readonly Scene[];
  readonly observations: readonly Observation[];
  rivalsTo(truth: Answers): Answers[];
}

export class Solution {
  /** Infinite if no draw can be solved. */
  fewestNotes = Infinity;
  readonly settings = new Map<string, Setting>();
  /** Each clue that some draw lets a player take, as "place who.arms". */
  readonly taken = new Set<string>();
  private readonly said = new Map<string, Remark>();
  private readonly stages: readonly Stage[];

  constructor(
    private readonly gazetteer: Gazetteer,
    private readonly file: Case,
  ) {
    const accounts = accountsOf(file).map(({ blanks }) => blanks);
    this.stages = accounts.map((blanks, at) => ({
      blanks,
      bearing: gazetteer.bearingOn(sourcesOf(file, blanks)),
      observations: observationsFor(file, blanks),
      rivalsTo: accountsOpen(file, accounts.slice(0, at).flat(), blanks),
    }));
    const isPastRead = ({ id, answers }: Question): boolean =>
      gazetteer.scenes.some((scene) =>
        answers.some((answer) => reads(gazetteer.surveyor, scene, `${id}-was-${answer.id}`)),
      );
    for (const draw of everyDraw(file, isPastRead)) this.solve(draw);
  }

  get remarks(): Remark[] {
    return [...this.said.values()];
  }

  private solve(draw: Draw): void {
    const { file, gazetteer } = this;
    const reach = new Reach(gazetteer, file, draw);
    let [notes, nights, due] = [0, 0, file.days];
    for (const [at, stage] of this.stages.entries()) {
      if (at > 0) reach.report();
      reach.gather(stage.blanks, stage.bearing);
      this.keepSettings(stage, reach);
      const against = this.weigh(stage, draw, reach);
      const isByDay = ({ finding }: Observation): boolean =>
        !reach.staked.has(finding) &&
        [...(reach.sources.get(finding) ?? [])].some((id) => !gazetteer.surveyor.library.catalogue.find("place", id));
      notes += fewestToCover(against);
      const carried = fewestToCover(against.filter((each) => !each.some(isByDay)));
      nights += Number.isFinite(carried) ? Math.ceil(carried / FEWEST_CARRIED) : 0;
      if (nights > due)
        this.fail(
          "days",
          "",
          "late",
          `it can take ${counted(nights, "night")} to carry out the notes that it needs, at ${FEWEST_CARRIED} a night. Give it more days.`,
        );
      due = Math.max(due, nights + GRACE);
    }
    this.fewestNotes = Math.min(this.fewestNotes, notes);
  }

  /** For each rival to the truth, the notes within reach that rule it out. */
  private weigh(stage: Stage, draw: Draw, reach: Reach): Observation[][] {
    const { truth } = draw;
    const has = (finding: string): boolean => reach.sources.has(finding);
    const canName = (blank: Question, answers: Answers): boolean =>
      !blank.answers.find(({ id }) => id === answers[blank.id])?.unheard ||
      has(`heard:${blank.formerly ?? blank.id}.${answers[blank.id]}`);
    for (const tag of ["accept", "report"].filter((each) => !has(`${each}:`)))
      this.fail("kind", "", tag, `no choice that can be reached has the tag "# ${tag}". Add one.`);
    for (const blank of stage.blanks.filter((each) => !canName(each, truth))) {
      const candidate = `${blank.formerly ?? blank.id}.${truth[blank.id]}`;
      this.fail(
        "answer",
        truth[blank.id] ?? "",
        candidate,
        `"${truth[blank.id]}" can be the answer to "${blank.id}", and is then never heard of. Put "# heard: ${candidate}" within reach.`,
      );
    }
    const inReach = stage.observations.filter(({ finding }) => has(finding));
    const rivals = stage.rivalsTo(truth).filter((rival) => stage.blanks.every((blank) => canName(blank, rival)));
    const against = rivals.map((rival) => inReach.filter((each) => rulesOut(each, truth, rival, has)));
    const unbeaten = rivals.filter((_, at) => against[at]?.length === 0);
    const slips = (rival: Answers): Question[] => stage.blanks.filter(({ id }) => rival[id] !== truth[id]);
    for (const rival of unbeaten.toSorted((a, b) => slips(a).length - slips(b).length))
      for (const blank of slips(rival)) this.explain(stage, draw, blank, rival, has);
    if (unbeaten.length === 0) this.advise(stage, truth, reach, against);
    return [...new Map(against.map((each) => [each.map(({ finding }) => finding).join(), each])).values()];
  }

  private explain(stage: Stage, draw: Draw, blank: Question, rival: Answers, has: (finding: string) => boolean): void {
    if (this.said.has(`unsolved ${blank.id}`)) return;
    const [right, wrong] = [draw.truth[blank.id], rival[blank.id]];
    const telling = stage.observations.filter(
      (each) => each.blank === blank.id && rulesOut(each, draw.truth, rival, () => true),
    );
    const [first] = telling;
    const unread = telling.find(({ finding }) => has(finding));
    const about = unread && `${unread.source.id}.${wrong}.${unread.sign}`;
    const earlier = this.stages.slice(0, this.stages.indexOf(stage));
    const reason = !first
      ? `no sign tells "${right}" from "${wrong}". Give them different values in "shows".`
      : about
        ? `when "${blank.id}" is "${right}", nothing within reach says what "${wrong}" shows for "${unread.sign}". Put "# about: ${about}" on a line that can be reached, or make the sign plain.`
        : whyOutOfReach(
            this.gazetteer,
            this.file,
            draw,
            [...earlier, stage],
            first,
            `${first.sign ? `nothing tells "${right}" from "${wrong}", since ` : ""}`,
          );
    this.fail("question", blank.id, `unsolved ${blank.id}`, reason);
  }

  private advise(stage: Stage, truth: Answers, reach: Reach, against: readonly Observation[][]): void {
    const { catalogue } = this.gazetteer.surveyor.library;
    const warn = (word: string, message: string, key = message): unknown =>
      this.said.has(key) || this.said.set(key, { tag: "question", word, message, warning: true });
    for (const each of stage.observations) {
      const { finding, source, blank, sign } = each;
      const scenes = [...(reach.sources.get(finding) ?? [])].flatMap((id) => catalogue.scene(id) ?? []);
      const isNeeded = against.some((notes) => notes.length === 1 && notes[0] === each);
      const isByDay = scenes.some(({ kind }) => kind !== "place");
      const clue = `${finding.startsWith("old:") ? "an old memory of " : ""}"${finding.split(":")[1]}"`;
      if (!sign && !isByDay && isNeeded && scenes.length < PLACES_A_QUESTION)
        warn(
          blank,
          `A player needs clues to "${blank}" in ${PLACES_A_QUESTION} places, to weigh one against another. It has ${scenes.length}.`,
          `few ${blank}`,
        );
      // The town never lies, so what it shows needs no second source.
      if (sign && !isByDay && isNeeded && scenes.length === 1 && !reach.staked.has(finding))
        warn(
          blank,
          `A solution needs ${clue}, which only ${listed(
            scenes.map(({ title }) => title),
            "and",
          )} shows. Put it in a second place.`,
        );
      const others = source.answers.filter(({ id }) => id !== truth[blank]);
      const settles = others.every(({ id }) => rulesOut(each, truth, { [blank]: id }, () => true));
      if (sign && scenes.length > 0 && settles)
        warn(
          source.id,
          `One note of "${source.id}.${sign}" settles "${source.id}" when it is "${truth[blank]}". Give another answer the same value, so that two facts must be joined.`,
          `settles ${source.id}.${sign}`,
        );
      const fresh = [...AGES, "never"].indexOf(source.changed);
      const isPastAsked = this.file.questions.some(
        (other) => other !== source && sourceOf(this.file, other) === source,
      );
      for (const scene of isPastAsked ? [] : scenes) {
        if (scene.kind === "place" && fresh * 2 < AGES.indexOf(scene.oldest) + 1)
          warn(
            blank,
            `Most memories of ${scene.title} are too old to be true of "${blank}". Lower its "oldest", or raise "changed".`,
          );
      }
    }
  }

  private keepSettings({ blanks, bearing }: Stage, reach: Reach): void {
    for (const [finding, scenes] of reach.sources)
      for (const id of /^(clue|old):/.test(finding) ? scenes : []) this.taken.add(`${id} ${finding.split(":")[1]}`);
    for (const place of bearing.filter(({ kind }) => kind === "place")) {
      const conditions = this.gazetteer.surveyor.narrowed(place.id, reach.conditions(place));
      this.settings.set(JSON.stringify([place.id, conditions]), {
        place: place.id,
        questions: sourcesOf(this.file, blanks),
        conditions,
      });
    }
  }

  /** The first draw to go wrong in some way speaks for the rest. */
  private fail(tag: string, word: string, key: string, reason: string): void {
    if (!this.said.has(key)) this.said.set(key, { tag, word, message: `This case cannot be solved: ${reason}` });
  }
}
