// How the game plays a scene: it opens it or takes a choice, and gets the text and a bookmark.

import type { Bookmark, Paragraph, Route, SceneChoice, SceneOutput, Variables } from "../engine/content.ts";
import { isSameValue } from "../engine/lasting.ts";
import { isSameList } from "../engine/lists.ts";
import { eachOnce, Memo } from "../engine/memo.ts";
import { messageOf, printable, slug } from "../engine/strings.ts";
import { type ChoiceTags, readChoiceTags } from "../engine/tags.ts";
import { RULEBOOK } from "../systems/index.ts";
import { type AsideChoice, asidesOf, playAside } from "./asides.ts";
import { gatheringOf, retestChoices } from "./inkjs/gathering.ts";
import type { Story } from "./inkjs/objects.ts";
import { snapshotOf } from "./inkjs/snapshots.ts";
import { seedWith } from "./inkjs/stepping.ts";
import { KeptStories } from "./kept-stories.ts";
import { ownTags } from "./own-tags.ts";
import { continueToChoices, LONGEST_TEXT, loadStory, type RunningStory, setVariables, variablesOf } from "./running.ts";

/** A script picks a choice by typing its id, which must therefore fit in a line. */
const LONGEST_ID = 110;
/** A loop that prints leaves thousands. */
const LONGEST_BEFORE_FAULT = 12;
/** How much of a spot's prose is kept, for the things that it names. */
const PROSE_KEPT = 6000;

/** One look over a scene's things. */
interface Look {
  readonly at: Bookmark;
  readonly variables: Variables;
  readonly found: readonly AsideChoice[];
  readonly choices: readonly SceneChoice[];
}

/**
 * Plays compiled ink as a pure function of bookmarks. An inkjs story is a mutable thing, so one is kept for each
 * scene, and is put back at a bookmark only when it has been left somewhere else.
 */
export class Reader {
  readonly stories = new KeptStories((scene) => loadStory(this.jsonOf(scene), this.tags));
  /** Each key of a half-typed line asks for these again. */
  private readonly lastAsides = new WeakMap<RunningStory, Look>();
  private readonly written = new Memo<{ label: string; plain: string; tags: ChoiceTags }>();
  private readonly asideChoice = eachOnce((aside: AsideChoice) => this.choiceOf(aside, aside.path, "on:"));

  constructor(
    private readonly jsonOf: (scene: string) => string,
    /** Another game's story has tags that mean nothing here. */
    private readonly tags: "read tags" | "ignore tags" = "read tags",
    /** The names of a scene's variables that the game keeps. */
    private readonly lastingIn: (scene: string) => readonly string[] = () => [],
  ) {}

  open(scene: string, seed: number, variables: Variables, staging?: Pick<Bookmark, "knot" | "pinned">): SceneOutput {
    return this.read({ scene, seed, variables, choices: [], spot: "", prose: {}, ...staging });
  }

  /** Any of a story's variables, as they stand at a bookmark. */
  variablesAt(bookmark: Bookmark, names: readonly string[]): Variables {
    try {
      const loaded = this.stories.get(bookmark.scene);
      this.windTo(loaded, bookmark, []);
      loaded.at = bookmark;
      return variablesOf(loaded.story, names);
    } catch {
      // A story that broke off has only what it was given.
      this.stories.drop(bookmark.scene);
      return bookmark.variables;
    }
  }

  choose(bookmark: Bookmark, choice: Route, variables: Variables): SceneOutput {
    return this.read({ ...bookmark, variables, from: { bookmark, choice }, choices: [], tested: undefined });
  }

  /** While nothing among them has changed, it is the same list, so that what is worked out from it can be kept. */
  asides(bookmark: Bookmark, variables: Variables): readonly SceneChoice[] {
    try {
      const loaded = this.stories.get(bookmark.scene);
      const known = this.lastAsides.get(loaded);
      const isThere = bookmark.isClosed
        ? known?.at.isClosed && known.at.seed === bookmark.seed
        : known?.at === bookmark;
      if (isThere && known && isSameVariables(known.variables, variables)) return known.choices;
      this.windTo(loaded, bookmark, []);
      setVariables(loaded.story, { ...variables, ...bookmark.pinned });
      const found = asidesOf(loaded);
      const choices = known && isSameList(known.found, found) ? known.choices : withOwnIds(found.map(this.asideChoice));
      Object.assign(loaded, { at: bookmark, steps: 0 });
      this.lastAsides.set(loaded, { at: bookmark, variables, found, choices });
      return choices;
    } catch {
      // The scene plays on without its things, and `check` reports the fault.
      this.stories.drop(bookmark.scene);
      return [];
    }
  }

  private read(next: Bookmark): SceneOutput {
    const paragraphs: Paragraph[] = [];
    try {
      const loaded = this.stories.get(next.scene);
      this.windTo(loaded, next, paragraphs);
      const choices = withOwnIds(
        loaded.story.currentChoices.map(({ text, tags, index, pathStringOnChoice: path }) =>
          this.choiceOf({ text, tags, path }, index),
        ),
      );
      loaded.at = { ...next, ...withProse(next, paragraphs), choices, tested: testedIn(loaded.story) };
      loaded.snapshots.set(loaded.at, snapshotOf(loaded.story));
      const lasting = variablesOf(loaded.story, this.lastingIn(next.scene));
      const timesPast: unknown = loaded.story.variablesState.$("times_past");
      return { paragraphs, bookmark: loaded.at, lasting, ...(typeof timesPast === "string" && { timesPast }) };
    } catch (error) {
      // A story that has thrown is left in mid-step, and cannot be reset.
      this.stories.drop(next.scene);
      return {
        paragraphs: paragraphs.slice(0, LONGEST_BEFORE_FAULT),
        bookmark: next,
        fault: printable(messageOf(error)),
      };
    }
  }

  /** Plays whatever lies between where the story stands and a bookmark. The last step's text is left in `paragraphs`. */
  private windTo(loaded: RunningStory, goal: Bookmark, paragraphs: Paragraph[]): void {
    const { story } = loaded;
    const steps: Bookmark[] = [];
    let start: Bookmark | undefined = goal;
    for (; start && start !== loaded.at && !loaded.snapshots.has(start); start = start.from?.bookmark)
      steps.push(start);
    if (start && start !== loaded.at) loaded.snapshots.get(start)?.();
    loaded.at = undefined;
    for (const { from, seed, variables, isClosed, knot, pinned } of steps.reverse()) {
      const readOn = (isNew?: () => boolean): void => continueToChoices(loaded, {}, paragraphs, isNew);
      paragraphs.length = 0;
      if (!from) {
        loaded.toStart();
        seedWith(story, seed);
      }
      // Only once in a step: a reaction's own changes must still stand when the choices are tested after it.
      setVariables(story, pinned ? { ...variables, ...pinned } : variables);
      if (!from && knot) story.ChoosePathString(knot);
      if (typeof from?.choice === "number") story.ChooseChoiceIndex(from.choice);
      if (typeof from?.choice === "string") playAside(loaded, from.choice, readOn);
      else if (from?.choice === null) retestChoices(story, readOn);
      else if (!isClosed) readOn();
    }
  }

  private choiceOf({ text, tags: raw, path }: AsideChoice, route: Route, prefix = ""): SceneChoice {
    const { label, plain, tags } = this.written.recall(`${text}\n${raw?.join("\n")}`, () => {
      const read = readChoiceTags(RULEBOOK, this.tags === "read tags" ? ownTags(raw ?? []) : []);
      const shown = printable(text).trim().slice(0, LONGEST_TEXT);
      return { label: shown, plain: (read.id ?? slug(shown)).slice(0, LONGEST_ID).replace(/-$/, ""), tags: read };
    });
    // The hyphen keeps a scene's ids apart from numbers and from the game's own commands.
    return { id: prefix || plain.includes("-") ? prefix + plain : `do-${plain}`, route, path, label, tags };
  }
}

function isSameVariables(one: Variables, other: Variables): boolean {
  const names = Object.keys(one);
  return names.length === Object.keys(other).length && names.every((name) => isSameValue(one[name], other[name]));
}

function withOwnIds(choices: readonly SceneChoice[]): SceneChoice[] {
  const taken = new Set<string>();
  return choices.map((choice) => {
    let { id } = choice;
    while (taken.has(id)) id += "-again";
    taken.add(id);
    return id === choice.id ? choice : { ...choice, id };
  });
}

function testedIn(story: Story): Bookmark["tested"] {
  const gathering = gatheringOf(story);
  return gathering?.reads.length
    ? { variables: variablesOf(story, gathering.reads), facts: gathering.facts }
    : undefined;
}

function withProse(
  { spot: was, prose, variables, from }: Bookmark,
  paragraphs: readonly Paragraph[],
): Pick<Bookmark, "spot" | "prose"> {
  const moved = paragraphs.flatMap(({ effects }) => effects).findLast(({ name }) => name === "spot");
  const spot = moved ? `${moved.value}` : was;
  const before = Object.hasOwn(prose, spot) ? prose[spot] : "";
  // To be told that there is no statue is not to have been told of one.
  const echo = typeof from?.choice === "string" ? `${variables.thing ?? ""}` : "";
  const read = [before, ...paragraphs.map(({ text }) => (echo ? text.replaceAll(echo, "…") : text))]
    .filter(Boolean)
    .join("\n");
  return { spot, prose: { ...prose, [spot]: read.slice(-PROSE_KEPT) } };
}
