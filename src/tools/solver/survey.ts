// All that can be had from one visit to a scene, by a player who picks only from menus and whose every attempt works.

import type { Bookmark, SceneChoice, SceneOutput, Variables } from "../../engine/content.ts";
import { splitTag } from "../../engine/tag-values.ts";
import { type LineEffect, tagsOn } from "../../engine/tags.ts";
import type { Library } from "../../game/library.ts";
import { type Outline, outlineOf } from "../../story/inkjs/outline.ts";
import type { Mentions } from "../../story/mentions.ts";
import { ANY_NOTE, splitClue } from "../../systems/cases/tags.ts";
import { RULEBOOK } from "../../systems/index.ts";
import type { WorkMemory } from "../work-memory.ts";
import { byNumber, isNamed, type Option } from "./by-number.ts";

export interface Conditions {
  readonly variables: Variables;
  readonly facts: readonly string[];
  /** What each clue that is wanted would tell the scene. The others are hidden. */
  readonly clues: Readonly<Record<string, Variables>>;
  /** The same for the notes that are in hand to be shown. */
  readonly notes?: Readonly<Record<string, Variables>>;
  /** Go round only once, which misses what one room opens up in another. */
  readonly isBrief?: boolean;
  /** What a report would tell the scene, and the facts that it would set. Without this, none is given. */
  readonly verdict?: { readonly variables: Variables; readonly facts: readonly string[] };
}

/** One thing done, by the ids that are picked for it. */
export interface Step {
  readonly spot: string;
  readonly ids: readonly string[];
}

/**
 * Each thing found, with the steps that led to it. It is a tag and its value, such as "clue:who.arms",
 * "about:who.ann.arms", "heard:who.ann", "lead:ferry", "fact:paid" or "saw:a cat", or "accept:" or "report:". A clue is
 * also "way:who.arms=ID" for each choice that gives it, "witness:who.arms" if it is somebody's word, and
 * "noted:who.arms=rope burns" if it has words of its own. It is "staked:who.arms" if it takes a spell, a Sanity check or worse.
 */
export type Findings = ReadonlyMap<string, readonly Step[]>;

export function foundOf(findings: Findings, tag: string): string[] {
  return [...findings.keys()].flatMap((each) => (each.startsWith(`${tag}:`) ? each.slice(tag.length + 1) : []));
}

export function isAsked(asks: readonly string[], fact: string): boolean {
  return asks.some((each) => each === fact || (each.endsWith("-") && fact.startsWith(each)));
}

/** A scene's outline, with what its tags hold for a case, written as findings are. */
export interface Contents extends Outline, Mentions {
  /** The spells and carried things that its choices call for, and those of them, or ways into Madness, that it has to give. */
  readonly takes: readonly string[];
  readonly gives: readonly string[];
}

/** A scene that is still giving something new after this many times round is left at that. */
const MOST_ROUNDS = 6;
const MOST_STEPS = 1500;
/** Nobody in particular, with coin to spend: what only one calling can reach is not within reach. */
const ANYBODY = { calling: "", coin: 99 };

interface KeptSurvey {
  found: Findings;
  isDone: boolean;
}

/** Keeps each survey, and takes it only as far as anyone has needed. */
export class Surveyor {
  private readonly outlines = new Map<string, Contents>();
  private readonly surveys = new Map<string, { kept: KeptSurvey; found: Findings; steps: Iterator<void> }>();

  constructor(
    readonly library: Library,
    /** The values that a scene's lasting variables may have on a visit. */
    private readonly pastsOf: (scene: string) => readonly Variables[] = () => [{}],
    /** With this, a scene that has not changed since an earlier run is not surveyed again. */
    private readonly memory?: WorkMemory,
  ) {}

  contents(scene: string): Contents {
    const known = this.outlines.get(scene);
    if (known) return known;
    const outline = outlineOf(this.library.ink(scene));
    const tags = outline.tags.map(splitTag);
    const valuesOf = (tag: string): string[] => [
      ...new Set(tags.flatMap(({ name, value }) => (name === tag ? value.toLowerCase() : []))),
    ];
    const contents = {
      ...outline,
      ...this.library.mentions(scene),
      takes: [...valuesOf("spell").map((id) => `learn:${id}`), ...valuesOf("plant").map((id) => `fact:carrying-${id}`)],
      gives: [
        ...valuesOf("learn").map((id) => `learn:${id}`),
        ...valuesOf("carry").map((named) => `fact:carrying-${named.split(/ ?=/)[0]}`),
        ...valuesOf("follow").map((way) => `lead:${way.split(" ")[2]}`),
      ],
    };
    this.outlines.set(scene, contents);
    return contents;
  }

  /** Only what the scene can tell apart. */
  narrowed(scene: string, conditions: Conditions): Conditions {
    const { asks, holds, reads } = this.contents(scene);
    const shows = (clue: string): boolean =>
      [clue, splitClue(clue).question].some((each) => holds.includes(`shown:${each}`));
    const notes = Object.entries(conditions.notes ?? {});
    return {
      ...conditions,
      // The survey itself goes by the stage.
      variables: Object.fromEntries(
        Object.entries(conditions.variables).filter(([name]) => name === "stage" || reads.includes(name)),
      ),
      facts: conditions.facts.filter((fact) => isAsked(asks, fact)).sort(),
      clues: Object.fromEntries(Object.entries(conditions.clues).filter(([clue]) => holds.includes(`clue:${clue}`))),
      notes: Object.fromEntries([
        ...notes.filter(([clue]) => shows(clue)),
        ...(notes.length > 0 && holds.includes(`shown:${ANY_NOTE}`) ? [[ANY_NOTE, { clue: "", said: "" }]] : []),
      ]),
    };
  }

  survey(scene: string, given: Conditions, isEnough: (found: Findings) => boolean = () => false): Findings {
    const conditions = this.narrowed(scene, given);
    const key = JSON.stringify([scene, conditions]);
    let survey = this.surveys.get(key);
    if (!survey) {
      const found = new Map<string, readonly Step[]>();
      const fresh = (): KeptSurvey => ({ found, isDone: false });
      const kept = this.memory?.recall([key, this.library.hash(scene), this.pastsOf(scene)], fresh) ?? fresh();
      survey = { kept, found, steps: this.visits(scene, conditions, found) };
      this.surveys.set(key, survey);
    }
    const { kept, found, steps } = survey;
    while (!kept.isDone && !isEnough(kept.found)) {
      kept.isDone = steps.next().done === true;
      // To go further than an earlier run did, it must first go over the same ground.
      if (found.size >= kept.found.size) kept.found = found;
    }
    return kept.found;
  }

  private *visits(scene: string, conditions: Conditions, found: Map<string, readonly Step[]>): Generator<void> {
    for (const past of this.pastsOf(scene))
      yield* new Survey(this.library, scene, this.contents(scene), conditions, found).steps(past);
  }
}

/** A point in a walk through the scene. */
interface Point {
  readonly bookmark: Bookmark;
  readonly facts: readonly string[];
  readonly trail: readonly Point[];
  readonly route: readonly Step[];
  /** The client's job has been taken on this walk, or the answer given. */
  readonly isSettled: boolean;
}

class Survey {
  private readonly everTaken = new Set<string>();
  private taken = 0;

  constructor(
    private readonly library: Library,
    private readonly scene: string,
    private readonly outline: Outline,
    private readonly conditions: Conditions,
    private readonly found: Map<string, readonly Step[]>,
  ) {}

  /** Goes round taking everything once, and again from the furthest point, since what was done in one room can open up another. */
  *steps(past: Variables): Generator<void> {
    const { facts, isBrief } = this.conditions;
    const rounds = isBrief ? 1 : MOST_ROUNDS;
    const opening = this.library.reader.open(this.scene, 0, { ...this.variables(facts), ...past });
    let furthest = this.read(opening, { facts, trail: [], route: [], isSettled: false });
    yield;
    for (let round = 0, known = -1; round < rounds && known < this.everTaken.size + this.found.size; round += 1) {
      known = this.everTaken.size + this.found.size;
      const done = new Set<string>();
      const stack = [...furthest.trail, furthest];
      for (let point = stack.at(-1); point && this.taken < MOST_STEPS; point = stack.at(-1)) {
        const options = this.untried(point, done);
        if (options.length === 0) stack.pop();
        for (const option of options) {
          const from = stack.at(-1) ?? point;
          const next = this.take(from, option, done);
          yield;
          if (!next || next.bookmark.choices.length === 0) break;
          stack.push(next);
          if (next.trail.length > furthest.trail.length) furthest = next;
          // Looking over the things is slow, so one look serves for as long as the scene stays where it is.
          if (typeof option.choice.route === "number" || whereAt(next) !== whereAt(from)) break;
        }
      }
    }
  }

  /** A listed choice that is a clue, or else the things that may give something, or else any listed choice. */
  private untried(point: Point, done: Set<string>): Option[] {
    const { bookmark } = point;
    const isThere = (choice: SceneChoice): boolean => this.isThere(point, choice);
    const isNew = ({ choice }: Option): boolean => !done.has(keyOf(point, choice)) && !choice.tags.barred;
    const inHand = bookmark.choices.filter(isThere);
    const listed = inHand.flatMap((choice) => (isUnlisted(choice) ? [] : { choice, ids: [choice.id] }));
    const fresh = listed.filter(isNew);
    const clue = fresh.find(({ choice: { tags } }) => tags.clue || tags.accept || tags.report);
    if (clue) return [clue];
    const looked = `things ${bookmark.spot} ${listed.map(({ choice }) => choice.id)}`;
    if (listed.length === 0 || done.has(looked) || !this.library.catalogue.scene(this.scene)?.answers)
      return fresh.slice(0, 1);
    const asides = this.library.reader.asides(bookmark, this.variables(point.facts)).filter(isThere);
    const things = byNumber([...inHand.filter(isUnlisted), ...asides], bookmark.prose[bookmark.spot] ?? "");
    const onlyPrints = ({ choice: { route, tags } }: Option): string | undefined =>
      typeof route !== "string" ||
      tags.clue ||
      tags.door ||
      tags.report ||
      tags.accept ||
      tags.sleep ||
      tags.plant ||
      tags.follow
        ? undefined
        : this.outline.onlyPrints(route);
    const wanted = things.listed.filter(isNew);
    const batch = wanted.filter((each) => onlyPrints(each) === undefined);
    // Mere prose matters too, if it might name a minor thing that does, or one that names such a thing in turn.
    const sought = new Set(things.unnamed.filter((each) => onlyPrints(each) === undefined));
    for (const { thing } of sought) {
      const names = (each: Option): boolean => thing !== undefined && isNamed(thing, onlyPrints(each) ?? "");
      batch.push(...wanted.filter(names));
      for (const each of things.unnamed.filter(names)) sought.add(each);
    }
    // A choice in hand is known by its place, which holds only until another is taken.
    const numbered = batch.find(({ choice }) => typeof choice.route === "number");
    if (batch.length > 0)
      return numbered ? [numbered] : [...new Map(batch.map((each) => [each.choice, each])).values()];
    done.add(looked);
    return fresh.slice(0, 1);
  }

  private isThere({ isSettled, facts }: Point, { tags: { clue, shown, accept, report, plant } }: SceneChoice): boolean {
    const { clues, variables } = this.conditions;
    if (plant && !facts.includes(`carrying-${plant}`)) return false;
    if (clue && (!clues[clue] || (variables.stage === "offered" && !isSettled))) return false;
    if (shown && !this.noteFor(shown)) return false;
    if (accept) return variables.stage === "offered" && !isSettled;
    return !report || (variables.stage === "open") !== isSettled;
  }

  private noteFor(shown: string): Variables | undefined {
    const { notes = {} } = this.conditions;
    return notes[shown] ?? Object.entries(notes).find(([clue]) => splitClue(clue).question === shown)?.[1];
  }

  private take(from: Point, { choice, ids }: Option, done: Set<string>): Point | undefined {
    const { clues, verdict } = this.conditions;
    const { clue, witness, shown, door, sleep, accept, report, plant, follow, learn, spell, far, sanity } = choice.tags;
    const route = [...from.route, { spot: from.bookmark.spot, ids }];
    for (const keys of [done, this.everTaken]) keys.add(keyOf(from, choice));
    this.taken += 1;
    if (report) this.find("report:", route);
    if (report && !verdict) return undefined;
    const facts = [
      ...from.facts.filter((fact) => fact !== `carrying-${plant}`),
      ...(plant ? [`planted-${plant}`] : []),
      ...((report && verdict?.facts) || []),
    ];
    const told = { ...(clue && clues[clue]), ...(shown && this.noteFor(shown)), ...(report && verdict?.variables) };
    const output = this.library.reader.choose(from.bookmark, choice.route, { ...this.variables(facts), ...told });
    const isSettled = from.isSettled || Boolean(accept || report);
    const next = this.read(output, { facts, route, trail: [...from.trail, from], isSettled });
    const words = output.paragraphs.flatMap(({ effects }) => effects).findLast(({ name }) => name === "noted");
    if (accept) this.find("accept:", route);
    if (clue && words) this.find(`noted:${clue}=${words.value}`, route);
    if (clue && witness) this.find(`witness:${clue}`, route);
    if (clue) this.find(`way:${clue}=${choice.id}`, route);
    if (clue) this.find(`clue:${clue}`, route);
    if (clue && (plant || spell || far || sanity)) this.find(`staked:${clue}`, route);
    if (plant) this.find(`fact:planted-${plant}`, route);
    if (learn) this.find(`learn:${learn}`, route);
    const goal = door || sleep || follow?.goal;
    if (goal) this.find(`lead:${goal}`, route);
    return goal || sleep !== undefined ? undefined : next;
  }

  private read({ paragraphs, bookmark }: SceneOutput, point: Omit<Point, "bookmark">): Point {
    let facts = [...point.facts];
    for (const effect of paragraphs.flatMap(({ effects }) => effects)) {
      const fact = factSetBy(effect);
      if (fact) this.find(`fact:${fact}`, point.route);
      if (fact) facts.push(fact);
      if (effect.name === "unset") facts = facts.filter((each) => each !== effect.value);
      if (effect.name === "now") facts.push(`${effect.value.thing}-is-${effect.value.condition}`);
      if (effect.name === "saw" || effect.name === "lead") this.find(`${effect.name}:${effect.value}`, point.route);
      if (effect.name !== "about" && effect.name !== "heard") continue;
      const candidate = `${effect.value.question}.${effect.value.answer}`;
      this.find(`heard:${candidate}`, point.route);
      if (effect.name === "about") this.find(`about:${candidate}.${effect.value.sign}`, point.route);
    }
    return { ...point, bookmark, facts };
  }

  private find(finding: string, route: readonly Step[]): void {
    if (!this.found.has(finding)) this.found.set(finding, route);
  }

  private variables(facts: readonly string[]): Variables {
    return { ...ANYBODY, ...this.conditions.variables, worked: true, facts: `<${facts.join("><")}>` };
  }
}

function isUnlisted({ tags }: SceneChoice): boolean {
  return tagsOn(RULEBOOK, tags).some(({ tag }) => tag.unlisted);
}

function whereAt({ bookmark }: Point): string {
  return `${bookmark.spot} ${bookmark.choices.map(({ id }) => id)}`;
}

/** Two listed choices can have one label, as "Go on" may. The choices beside them tell them apart. */
function keyOf({ bookmark: { spot, choices } }: Point, { id, route, tags }: SceneChoice): string {
  return typeof route === "string" ? route : `${spot} ${id} ${tags.clue} ${choices.at(-1)?.id}`;
}

function factSetBy({ name, value }: LineEffect): string | undefined {
  const prefix = RULEBOOK.lineTags.get(name)?.factPrefix;
  return prefix === undefined ? undefined : `${prefix}${typeof value === "object" && "id" in value ? value.id : value}`;
}
