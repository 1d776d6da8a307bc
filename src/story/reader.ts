import { Story } from "inkjs";
import { Memo } from "../rules/memo.ts";
import type { Asks, Effect } from "../rules/scenes.ts";
import { printable, slug } from "../rules/text.ts";
import { standInForExternals } from "./externals.ts";
import { type Knots, knotsOf, plainLines } from "./plain-lines.ts";
import { isRunaway, LOOP } from "./runaway.ts";
import { readAsks, readEffect } from "./tags.ts";
import { splitTag, type Tag } from "./values.ts";

export type Variables = Readonly<Record<string, string | number | boolean>>;

export interface Choice {
  readonly id: string;
  readonly index: number;
  readonly label: string;
  readonly asks: Asks;
}

/** A place in a scene, as plain data: how it was reached, and what can be chosen there. */
export interface Bookmark {
  readonly scene: string;
  readonly seed: number;
  readonly variables: Variables;
  readonly from?: { readonly bookmark: Bookmark; readonly choice: number };
  readonly choices: readonly Choice[];
}

export interface Paragraph {
  readonly text: string;
  readonly effects: readonly Effect[];
}

export interface Passage {
  readonly paragraphs: readonly Paragraph[];
  readonly bookmark: Bookmark;
  /** The words that the scene has asked `first_time` of so far. */
  readonly timesPast?: string;
  /** Why the scene broke off, if it did. It then has no choices. */
  readonly fault?: string;
}

/** Well inside what a save can hold in one string. */
const LONGEST_TEXT = 5000;
/** A loop that prints leaves thousands. */
const LONGEST_BEFORE_FAULT = 12;

interface Loaded {
  readonly story: Story;
  at?: Bookmark;
  steps: number;
  /** It has never been played, and so needs no resetting. */
  fresh: boolean;
  /** The same few choices come round again and again. */
  readonly parsed: Memo<{ label: string; asks: Asks; plain: string }>;
  tagsOf(tags: readonly string[] | null): Tag[];
}

/**
 * Plays compiled ink as a pure function of bookmarks. An inkjs story is a mutable thing, so one is kept for each
 * scene, and is wound back to a bookmark only when it has been left somewhere else.
 */
export class Reader {
  private readonly loaded = new Map<string, Loaded>();
  /** The variables that each knot of recurring lines has been seen to depend on, and its lines for each of their values. */
  private readonly consulted = new Map<string, Set<string>>();
  private readonly knots = new Memo<Knots>();
  private readonly recited = new Memo<readonly string[]>();

  constructor(
    private readonly jsonOf: (scene: string) => string,
    /** Another game's story has tags that mean nothing here. */
    private readonly tags: "read tags" | "ignore tags" = "read tags",
  ) {}

  open(scene: string, seed: number, variables: Variables): Passage {
    return this.read({ scene, seed, variables, choices: [] });
  }

  choose(bookmark: Bookmark, choice: number, variables: Variables): Passage {
    return this.read({ ...bookmark, variables, from: { bookmark, choice }, choices: [] });
  }

  /** Every line of a knot of recurring text. */
  variants(scene: string, knot: string, variables: Variables): readonly string[] {
    const knots = this.knots.recall(scene, () => knotsOf(this.jsonOf(scene)));
    const parts = Object.hasOwn(knots, knot) ? knots[knot] : undefined;
    return Array.isArray(parts) ? (plainLines(parts, variables) ?? this.inkLines(scene, knot, variables)) : [];
  }

  /** The same, by running the ink. */
  inkLines(scene: string, knot: string, variables: Variables): readonly string[] {
    const path = `${scene}.${knot}`;
    const consulted = this.consulted.get(path) ?? new Set();
    this.consulted.set(path, consulted);
    // A run that consults a new variable makes every later key longer, so the keys that left it out are never met again.
    const state = (name: string): unknown =>
      name.startsWith("<") ? `${variables.facts}`.includes(name) : variables[name];
    const key = JSON.stringify([path, ...[...consulted].map(state)]);
    return this.recited.recall(key, () => this.recite(scene, knot, variables, consulted));
  }

  private recite(scene: string, knot: string, variables: Variables, consulted: Set<string>): string[] {
    const loaded = this.load(scene);
    loaded.at = undefined;
    const paragraphs: Paragraph[] = [];
    try {
      rewind(loaded, 0);
      const state = loaded.story.variablesState;
      const look = state.GetVariableWithName.bind(state);
      state.GetVariableWithName = (name, context) => {
        // `has` wants only one of the facts, and the rest change all the time.
        const fact = name === "facts" ? (look("fact", -1) as { value?: unknown } | null)?.value : undefined;
        if (name !== null) consulted.add(typeof fact === "string" ? `<${fact}>` : name);
        return look(name, context);
      };
      loaded.story.ChoosePathString(knot);
      runOn(loaded, variables, paragraphs);
    } catch {
      // The lines before a fault will do, and `check` reports it.
      this.loaded.delete(scene);
    }
    return paragraphs.flatMap(({ text }) => (text === "" ? [] : [text]));
  }

  private read(next: Bookmark): Passage {
    let paragraphs: Paragraph[] = [];
    try {
      const loaded = this.load(next.scene);
      const route = [next];
      for (let from = next.from; from && from.bookmark !== loaded.at; from = from.bookmark.from)
        route.push(from.bookmark);
      loaded.at = undefined;
      for (const { from, seed, variables } of route.reverse()) {
        if (from) loaded.story.ChooseChoiceIndex(from.choice);
        else rewind(loaded, seed);
        paragraphs = [];
        runOn(loaded, variables, paragraphs);
      }
      loaded.at = { ...next, choices: choicesOf(loaded) };
      const timesPast: unknown = loaded.story.variablesState.$("times_past");
      return { paragraphs, bookmark: loaded.at, ...(typeof timesPast === "string" && { timesPast }) };
    } catch (error) {
      // A story that has thrown is left in mid-step, and cannot be reset.
      this.loaded.delete(next.scene);
      return {
        paragraphs: paragraphs.slice(0, LONGEST_BEFORE_FAULT),
        bookmark: next,
        fault: printable(error instanceof Error ? error.message : String(error)),
      };
    }
  }

  private load(scene: string): Loaded {
    const known = this.loaded.get(scene);
    if (known) return known;
    const json = this.jsonOf(scene);
    const story = new Story(json);
    standInForExternals(story, json);
    const loaded: Loaded = {
      story,
      steps: 0,
      fresh: true,
      parsed: new Memo(),
      tagsOf: (tags) => (this.tags === "read tags" ? (tags ?? []).map(splitTag) : []),
    };
    const step = story.Step.bind(story);
    story.Step = (): void => {
      if (++loaded.steps % 64 === 0 && isRunaway(story, loaded.steps)) throw new Error(LOOP);
      step();
    };
    story.onError = (message: string): void => {
      if (!message.startsWith("RUNTIME WARNING")) throw new Error(message.replace(/^RUNTIME ERROR: (\(.*?\): )?/, ""));
    };
    this.loaded.set(scene, loaded);
    return loaded;
  }
}

function rewind(loaded: Loaded, seed: number): void {
  const { story } = loaded;
  if (!loaded.fresh) story.ResetState();
  loaded.fresh = false;
  // Left alone, ink seeds its shuffles from the clock.
  story.state.storySeed = seed;
  story.state.previousRandom = 0;
}

export function setVariables({ variablesState }: Story, variables: Variables): void {
  for (const [name, value] of Object.entries(variables)) {
    // Reading is much the cheaper, and most stay as they were. A variable that the story lacks reads as null.
    const was = variablesState.$(name);
    if (was !== null && was !== value) variablesState.$(name, value);
  }
}

/** Plays up to the next choices. What was read before a fault is left in `paragraphs`. */
function runOn(loaded: Loaded, variables: Variables, paragraphs: Paragraph[] = []): Paragraph[] {
  const { story } = loaded;
  setVariables(story, variables);
  while (story.canContinue) {
    const text = printable(story.Continue() ?? "")
      .trim()
      .slice(0, LONGEST_TEXT);
    paragraphs.push({ text, effects: loaded.tagsOf(story.currentTags).map(readEffect) });
  }
  loaded.steps = 0;
  return paragraphs;
}

function choicesOf({ story, tagsOf, parsed }: Loaded): Choice[] {
  const taken = new Set<string>();
  return story.currentChoices.map(({ index, text, tags }) => {
    const { label, asks, plain } = parsed.recall(`${text}#${tags?.join("#")}`, () => {
      const label = printable(text).trim().slice(0, LONGEST_TEXT);
      const asks = readAsks(tagsOf(tags));
      return { label, asks, plain: asks.id ?? slug(label) };
    });
    // The hyphen keeps a scene's ids apart from numbers and from the game's own commands.
    let id = plain.includes("-") ? plain : `do-${plain}`;
    while (taken.has(id)) id += "-again";
    taken.add(id);
    return { id, index, label, asks };
  });
}
