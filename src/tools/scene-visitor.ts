import type { Catalogue } from "../engine/catalogue.ts";
import type { Value, Variables } from "../engine/content.ts";
import { type Dice, pick } from "../engine/dice.ts";
import { present } from "../engine/lists.ts";
import { eachOnce, Memo } from "../engine/memo.ts";
import { type ChoiceTags, type LineEffect, readChoiceTags, readLineTag, tagsOn } from "../engine/tags.ts";
import { SCENE_WIDE, THINGS } from "../story/asides.ts";
import type { CompiledScene } from "../story/compile.ts";
import type { SourceLine } from "../story/coverage.ts";
import type { Draw } from "../story/explorer.ts";
import { definitionOf } from "../story/header.ts";
import { ownTags } from "../story/own-tags.ts";
import type { Visitor, WalkChoice } from "../story/walker.ts";
import { CALLINGS } from "../systems/callings/vocabulary.ts";
import { factsOf } from "../systems/cases/header.ts";
import type { Case } from "../systems/cases/state.ts";
import { AGES, type Age } from "../systems/dream/vocabulary.ts";
import { RULEBOOK } from "../systems/index.ts";
import { DOMAINS } from "../systems/madness/state.ts";
import { HOURS } from "../systems/town/hours.ts";
import { MockJob } from "./mock-job.ts";
import { drawPast, type Range } from "./pasts.ts";
import { isAsked } from "./solver/survey.ts";

/** What a scene's source shows that it can be asked about. */
export interface Brief {
  readonly compiled: CompiledScene;
  /** The cases that it has to do with. */
  readonly cases: readonly Case[];
  readonly ranges: readonly Range[];
  /** The facts that it asks about, and those of them that are not a case's to set. */
  readonly facts: readonly string[];
  readonly otherFacts: readonly string[];
  /** The words that it asks `first_time` of. */
  readonly firsts: readonly string[];
  /** The strings that it compares things with. */
  readonly literals: readonly string[];
  /** The numbers that it compares `visits` with. */
  readonly visitCounts: readonly number[];
  readonly knots: readonly string[];
  /** The knots and stitches that the game may go to by itself. */
  readonly entries: readonly string[];
}

function found(text: string, pattern: RegExp): string[] {
  return [...new Set([...text.matchAll(pattern)].map(([, match = ""]) => match))];
}

const ASKED_FACT = /\bhas\(\s*"([^"]+)"/g;
const LITERAL = /(?:[=!]=|\?|^\s*-)\s*"([^"]+)"/gm;
/** The conditions that decide whether a line is told are nearly always within this many lines above it. */
const NEARBY_LINES = 8;

/** The cases that a scene has to do with. */
export function casesFor({ ink, scene }: CompiledScene, catalogue: Catalogue): Case[] {
  const source = [...ink.texts.values()].join("\n");
  const facts = found(source, ASKED_FACT);
  const questions = found(source, /#\s*(?:clue|shown)\s*:\s*([\w-]+)/g).map((id) => id.toLowerCase());
  return catalogue
    .all("case")
    .filter(
      (file) =>
        file.id === scene.id ||
        file.questions.some(({ id }) => questions.includes(id)) ||
        factsOf(file).some((fact) => isAsked(facts, fact)),
    );
}

/** The knots of a scene that the game takes a line from, outside the scene's own flow. */
function toldKnots({ scene, uses }: CompiledScene): string[] {
  return present([
    "epilogue",
    uses.some(({ tags }) => tags.plant) && "changed",
    scene.kind === "case" && scene.questions.some(({ dawn }) => dawn) && "dawn",
  ]);
}

export function briefFor(compiled: CompiledScene, cases: readonly Case[], ranges: readonly Range[]): Brief {
  const source = [...compiled.ink.texts.values()].join("\n");
  const facts = found(source, ASKED_FACT);
  const knots = found(compiled.ink.texts.get(compiled.file) ?? "", /^\s*==+\s*(?!function\b)(\w+)\s*=*\s*$/gm);
  const withThings = found(source, /^\s*==+\s*(\w+)/gm).map((knot) => `${knot}.${THINGS}`);
  const ofCases = cases.flatMap(factsOf);
  return {
    compiled,
    cases,
    ranges,
    facts,
    otherFacts: facts.filter((fact) => !ofCases.includes(fact)),
    firsts: found(source, /\bfirst_time(?:\(|_if\(.*?,)\s*"([^"]+)"\s*\)/g),
    literals: found(source, LITERAL),
    visitCounts: found(source, /\bvisits *[=>]= *(\d+)/g).map(Number),
    knots,
    entries: [...SCENE_WIDE, ...withThings, ...(definitionOf(compiled.scene.kind).knots ? knots : toldKnots(compiled))],
  };
}

/** The last lines up to one that is sought, and the knot that it is in. */
const leadUpTo = eachOnce((ink: CompiledScene["ink"]) =>
  eachOnce(({ file, line }: SourceLine) => {
    const above = (ink.texts.get(file) ?? "").split("\n").slice(0, line);
    return { above: above.slice(-NEARBY_LINES), knot: found(above.join("\n"), /^\s*==+\s*(\w+)/gm).at(-1) ?? "" };
  }),
);

/** Plays the game's part in a scene: any age, twin, dreamer and past, and either outcome of every roll. */
export class SceneVisitor implements Visitor {
  readonly knot: string | undefined;
  readonly pokes: boolean;
  readonly variables: Variables;
  readonly conditions: string;
  readonly isGuess: boolean;
  private readonly dice: Dice;
  private readonly age: Age;
  private readonly twin: boolean;
  private readonly facts: Set<string>;
  private readonly jobs: readonly MockJob[];
  private readonly beta: boolean;
  private readonly literals: readonly string[];

  constructor(
    private readonly brief: Brief,
    [{ dice, sought }, ...redraws]: readonly [Draw, ...Draw[]],
  ) {
    this.dice = dice;
    const { scene, ink } = brief.compiled;
    const { above, knot: soughtKnot } = sought ? leadUpTo(ink)(sought) : { above: [], knot: "" };
    const nearby = above.slice(-dice.d(NEARBY_LINES)).join("\n");
    const nearFacts = found(nearby, ASKED_FACT);
    const nearLiterals = found(nearby, LITERAL);
    this.literals = nearLiterals.length > 0 ? nearLiterals : brief.literals;
    const isPlace = scene.kind === "place";
    this.age = this.any(AGES.slice(0, AGES.indexOf(isPlace ? scene.oldest : "ancient") + 1));
    this.twin = dice.d(3) === 1;
    this.beta = isPlace && scene.witness && dice.d(3) === 1;
    const oneIn = this.any([1000, 4, 2]);
    this.facts = new Set(brief.otherFacts.filter((fact) => dice.d(nearFacts.includes(fact) ? 2 : oneIn) === 1));
    for (const redraw of redraws) this.redrawFacts(redraw);
    for (const fact of ("needs" in scene && scene.needs) || []) this.facts.add(fact);
    if (HOURS.some((hour) => brief.facts.includes(hour))) {
      // It is one hour at a time in town, and none in a dream.
      const hour = HOURS.find((each) => "needs" in scene && scene.needs?.includes(each)) ?? this.any(HOURS);
      for (const each of HOURS) this.facts.delete(each);
      if (!["place", "encounter", "landmark"].includes(scene.kind)) this.facts.add(hour);
    }
    const stage = scene.kind === "case" ? this.any(["offered", "open", "open", "late"] as const) : "offered";
    const told = brief.knots.filter((knot) => brief.entries.includes(knot) && !SCENE_WIDE.includes(knot));
    const aside = told.includes(soughtKnot) ? soughtKnot : dice.d(4) === 1 ? pick(dice, told) : undefined;
    const knots = brief.knots.includes(soughtKnot) && dice.d(4) > 1 ? [soughtKnot] : brief.knots;
    // A file of recurring lines may open with choices, for hearing them in Inky.
    const isMenu = soughtKnot === "" && /^\s*[*+]/.test(above.at(-1) ?? "");
    this.knot = definitionOf(scene.kind).knots && !isMenu ? pick(dice, knots) : aside;
    this.pokes = scene.answers === true && (sought !== undefined || dice.d(2) === 1);
    this.jobs = brief.cases.map((file) => {
      const elsewhere = this.any([
        "open",
        "open",
        "open",
        "open",
        "open",
        "closed",
        "closed",
        "late",
        "offered",
      ] as const);
      const over = this.any(["closed", "closed", "late"] as const);
      return new MockJob(file, this.knot === "epilogue" ? over : file.id === scene.id ? stage : elsewhere, dice);
    });
    const asked = this.jobs.find(({ file }) => file.id === scene.id)?.firstBlank;
    const visits = this.any([0, 0, 0, 1, 1, 2, 3, 4, dice.d(24), dice.d(24), ...brief.visitCounts]);
    const detail = dice.d(3);
    const named = CALLINGS.filter((calling) => this.literals.includes(calling));
    const [shallowest, deepest] = scene.kind === "landmark" ? scene.levels : [0, dice.d(2) === 1 ? 0 : 9];
    const level = shallowest + dice.d(deepest - shallowest + 1) - 1;
    const hallucinating = level > 0 && dice.d(2) === 1;
    const past = drawPast(brief.ranges, dice, nearby);
    this.isGuess = past.isGuess;
    this.variables = {
      age: AGES.indexOf(this.age) + 1,
      twin: this.twin,
      is_beta: this.beta,
      detail,
      visits,
      times_past: brief.firsts.flatMap((word) => (visits > 0 && dice.d(3) > 1 ? `<${word}>` : [])).join(""),
      with_you: this.word("", ""),
      dreaming: dice.d(2) === 1,
      suffering: scene.kind === "encounter" && dice.d(2) === 1,
      calling: this.any(dice.d(2) === 1 && named.length > 0 ? named : CALLINGS),
      form: this.word("", "", "goat"),
      holding: this.word("", "hat"),
      coin: this.any([0, 5, 50]),
      day: dice.d(24),
      stage,
      question: asked?.question ?? "",
      answer: asked?.answer ?? this.word("well"),
      ...(asked && { clue: asked.clue }),
      ...(aside === "dawn" && { clue: this.word(""), question: this.word("") }),
      thing: this.word("key"),
      other: this.word("Josephine"),
      ...(scene.kind === "lines" && { sort: this.word("thing") }),
      foe: scene.kind === "creature" ? this.any(scene.shapes).name : this.word("wolf"),
      level,
      domain: scene.kind === "landmark" && scene.domain !== "any" ? scene.domain : level > 0 ? this.any(DOMAINS) : "",
      hallucinating,
      catatonic: hallucinating && dice.d(3) === 1,
      bodily: dice.d(2) === 1,
      sanity: this.any([5, 30, 60]),
      looks: this.any(["none", "some", "most"]),
      facts: this.factList,
      ...past.variables,
    };
    const place = isPlace ? [`age ${this.age}`, this.twin && "twin", this.beta && "beta", `detail ${detail}`] : [];
    const others = [
      level > 0 && `level ${level}`,
      visits > 0 && `visit ${visits + 1}`,
      scene.kind === "case" && stage,
      this.knot,
      ...past.told,
      ...this.allFacts.flatMap((fact) => (this.facts.has(fact) || brief.facts.includes(fact) ? `has ${fact}` : [])),
    ];
    this.conditions = [...place, ...others].filter(Boolean).join(", ");
  }

  private redrawFacts({ dice, sought }: Draw): void {
    const above = sought ? leadUpTo(this.brief.compiled.ink)(sought).above : [];
    const near = found(above.slice(-dice.d(NEARBY_LINES)).join("\n"), ASKED_FACT);
    for (const fact of near.filter((each) => this.brief.otherFacts.includes(each)))
      if (dice.d(2) === 1) this.facts.add(fact);
      else this.facts.delete(fact);
  }

  read(tags: readonly string[]): void {
    for (const { name, value } of tags.flatMap(effectsOf)) {
      if (name === "fact" || name === "feel") this.facts.add(value);
      if (name === "carry") this.facts.add(`carrying-${value.id}`);
      if (name === "soothe" || name === "unset") this.facts.delete(value);
    }
  }

  offered(options: readonly WalkChoice[]): readonly WalkChoice[] {
    const { stage } = this.variables;
    const [open, listed]: [WalkChoice[], ChoiceTags[]] = [[], []];
    for (const option of options) {
      const { tags, clue, onlyAt, isListed, isBarred } = readTags(option.tags);
      if (onlyAt.some((each) => each !== stage)) continue;
      if (clue !== undefined && !this.jobs.some((job) => job.wants(clue))) continue;
      if (isListed) listed.push(tags);
      if (!isBarred) open.push(option);
    }
    if (listed.length === 0 && !this.knot) return [];
    // A place always has Travel and Wake. Anywhere else, the player can be left with only what the scene gives.
    if (
      this.brief.compiled.scene.kind !== "place" &&
      listed.length > 0 &&
      listed.every((tags) => this.mayBeBarred(tags))
    ) {
      throw new Error(
        "Every choice here can be out of the player's reach. Add one that needs no Imagination, coin or thing.",
      );
    }
    return open;
  }

  answer(option: WalkChoice): Variables {
    const { tags } = readTags(option.tags);
    const { report, accept, clue, shown, finish, plant } = tags;
    const { id } = this.brief.compiled.scene;
    if (finish) this.facts.add(`finished-${id}`);
    if (plant) this.facts.add(`planted-${plant}`);
    const worked = !tagsOn(RULEBOOK, tags).some(({ tag }) => tag.canFail) || this.dice.d(2) === 1;
    const own = this.jobs.find(({ file }) => file.id === id);
    const thing = this.word("key");
    const variables: Record<string, Value> = {
      worked,
      thing,
      a_thing: `a ${thing}`,
      became: this.dice.d(2) === 1,
      proved: this.dice.d(2) === 1,
    };
    if (shown) variables.clue = this.word("");
    const noted = clue ?? shown;
    if (noted) for (const job of this.jobs) Object.assign(variables, job.anyNote(noted));
    if (report) Object.assign(variables, own?.report(worked));
    variables.facts = this.factList;
    // A job is taken only after the text that accepts it.
    if (accept) own?.take();
    return variables;
  }

  private mayBeBarred(tags: ChoiceTags): boolean {
    return tagsOn(RULEBOOK, tags).some(({ tag, value }) => tag.canBeOutOfReach?.(value, this.variables));
  }

  private get allFacts(): string[] {
    return [...this.facts].concat(...this.jobs.map((job) => job.facts));
  }

  private get factList(): string {
    const facts = this.allFacts;
    return facts.length > 0 ? `<${facts.join("><")}>` : "";
  }

  /** One of these, or now and then any string that the scene is looking out for. */
  private word(...usual: string[]): string {
    return this.any(this.literals.length > 0 && this.dice.d(2) === 1 ? this.literals : usual);
  }

  private any<Item>(items: readonly Item[]): Item {
    return pick(this.dice, items) as Item;
  }
}

const EFFECTS = new Memo<LineEffect[]>();

function effectsOf(written: string): LineEffect[] {
  return EFFECTS.recall(written, () => ownTags([written]).map((tag) => readLineTag(RULEBOOK, tag)));
}

/** A choice's tags, with all that decides whether it is offered. That is asked of every thing, many times a walk. */
interface ReadTags {
  readonly tags: ChoiceTags;
  readonly clue: string | undefined;
  /** The stage that its job must be at. */
  readonly onlyAt: readonly string[];
  readonly isListed: boolean;
  readonly isBarred: boolean;
}

const TAGS = new Memo<ReadTags>();

const readTags = eachOnce((written: readonly string[]) =>
  TAGS.recall(written.join("\n"), () => {
    const tags = readChoiceTags(RULEBOOK, ownTags(written));
    return {
      tags,
      clue: tags.clue,
      onlyAt: present([tags.report && "open", tags.accept && "offered"]),
      isListed: !tagsOn(RULEBOOK, tags).some(({ tag }) => tag.unlisted),
      isBarred: Boolean(tags.barred),
    };
  }),
);
