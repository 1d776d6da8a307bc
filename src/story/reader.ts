import { Story } from "inkjs";
import type { Asks, Effect } from "../rules/scenes.ts";
import { printable, slug } from "../rules/text.ts";
import { readAsks, readEffect } from "./tags.ts";
import { splitTag } from "./values.ts";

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
  /** Why the scene broke off, if it did. It then has no choices. */
  readonly fault?: string;
}

/** A real passage takes a few hundred steps, so this many can only be a loop. */
const MOST_STEPS = 100_000;

interface Loaded {
  readonly story: Story;
  at?: Bookmark;
  steps: number;
}

/**
 * Plays compiled ink as a pure function of bookmarks. An inkjs story is a mutable thing, so one is kept for each
 * scene, and is wound back to a bookmark only when it has been left somewhere else.
 */
export class Reader {
  private readonly loaded = new Map<string, Loaded>();

  constructor(private readonly jsonOf: (scene: string) => string) {}

  open(scene: string, seed: number, variables: Variables): Passage {
    return this.read({ scene, seed, variables, choices: [] });
  }

  choose(bookmark: Bookmark, choice: number, variables: Variables): Passage {
    return this.read({ ...bookmark, variables, from: { bookmark, choice }, choices: [] });
  }

  /** Every line of a knot of recurring text. */
  variants(scene: string, knot: string, variables: Variables): string[] {
    const loaded = this.load(scene);
    loaded.at = undefined;
    if (!loaded.story.KnotContainerWithName(knot)) return [];
    rewind(loaded, 0);
    loaded.story.ChoosePathString(knot);
    return runOn(loaded, variables).flatMap(({ text }) => (text === "" ? [] : [text]));
  }

  private read(next: Bookmark): Passage {
    try {
      const loaded = this.load(next.scene);
      const route = [next];
      for (let from = next.from; from && from.bookmark !== loaded.at; from = from.bookmark.from)
        route.push(from.bookmark);
      loaded.at = undefined;
      let paragraphs: Paragraph[] = [];
      for (const { from, seed, variables } of route.reverse()) {
        if (from) loaded.story.ChooseChoiceIndex(from.choice);
        else rewind(loaded, seed);
        paragraphs = runOn(loaded, variables);
      }
      loaded.at = { ...next, choices: choicesOf(loaded.story) };
      return { paragraphs, bookmark: loaded.at };
    } catch (error) {
      // A story that has thrown is left in mid-step, and cannot be reset.
      this.loaded.delete(next.scene);
      return {
        paragraphs: [],
        bookmark: next,
        fault: printable(error instanceof Error ? error.message : String(error)),
      };
    }
  }

  private load(scene: string): Loaded {
    const known = this.loaded.get(scene);
    if (known) return known;
    const story = new Story(this.jsonOf(scene));
    const loaded: Loaded = { story, steps: 0 };
    const step = story.Step.bind(story);
    story.Step = (): void => {
      if (++loaded.steps > MOST_STEPS) throw new Error("It goes round in a loop with no choice in it.");
      step();
    };
    story.onError = (message: string): never => {
      throw new Error(message);
    };
    this.loaded.set(scene, loaded);
    return loaded;
  }
}

function rewind({ story }: Loaded, seed: number): void {
  story.ResetState();
  // Left alone, ink seeds its shuffles from the clock.
  story.state.storySeed = seed;
  story.state.previousRandom = 0;
}

function runOn(loaded: Loaded, variables: Variables): Paragraph[] {
  const { story } = loaded;
  for (const [name, value] of Object.entries(variables)) {
    if (story.variablesState.GlobalVariableExistsWithName(name)) story.variablesState.$(name, value);
  }
  const paragraphs: Paragraph[] = [];
  while (story.canContinue) {
    const text = printable(story.Continue() ?? "").trim();
    paragraphs.push({ text, effects: (story.currentTags ?? []).map((tag) => readEffect(splitTag(tag))) });
  }
  loaded.steps = 0;
  return paragraphs;
}

function choicesOf(story: Story): Choice[] {
  const taken = new Set<string>();
  return story.currentChoices.map(({ index, text, tags }) => {
    const label = printable(text).trim();
    const asks = readAsks((tags ?? []).map(splitTag));
    const plain = asks.id ?? slug(label);
    // The hyphen keeps a scene's ids apart from numbers and from the game's own commands.
    let id = plain.includes("-") ? plain : `do-${plain}`;
    while (taken.has(id)) id += "-again";
    taken.add(id);
    return { id, index, label, asks };
  });
}
