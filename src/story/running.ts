// One inkjs story, made safe to run: it is stopped if it loops, and its errors are thrown.

import type { Bookmark, Paragraph, Value, Variables } from "../engine/content.ts";
import { isSameValue } from "../engine/lasting.ts";
import { bareId, packOf } from "../engine/pack-ids.ts";
import { printable } from "../engine/strings.ts";
import type { Tag } from "../engine/tag-values.ts";
import { readLineTag } from "../engine/tags.ts";
import { RULEBOOK } from "../systems/index.ts";
import type { Watched } from "./asides.ts";
import { forgetAtOnce } from "./forgetting.ts";
import { storyFrom } from "./inkjs/json.ts";
import { skipKnownChoices } from "./inkjs/known-choices.ts";
import type { Story } from "./inkjs/objects.ts";
import { snapshotOf } from "./inkjs/snapshots.ts";
import { onRuntimeError, standInForExternals, wrapSteps } from "./inkjs/stepping.ts";
import { setVariable, variableOf } from "./inkjs/variables.ts";
import { ownTags } from "./own-tags.ts";
import { ID_VARIABLES, PACK_VARIABLE } from "./pack-names.ts";
import { isRunaway, LOOP } from "./runaway.ts";

/** Well inside what a save can hold in one string. */
export const LONGEST_TEXT = 5000;

export interface RunningStory extends Watched {
  /** Where the story stands, if it is at a bookmark. */
  at?: Bookmark;
  /** Each puts the story back at a bookmark. */
  readonly snapshots: WeakMap<Bookmark, () => void>;
  /** Quicker than a restart. */
  readonly toStart: () => void;
  /** Since the last choice. */
  steps: number;
  tagsOf(tags: readonly string[] | null): Tag[];
}

export function loadStory(json: string, reading: "read tags" | "ignore tags"): RunningStory {
  const story = storyFrom(json);
  standInForExternals(story, json);
  forgetAtOnce(story, json);
  const loaded: RunningStory = {
    story,
    steps: 0,
    snapshots: new WeakMap(),
    toStart: snapshotOf(story),
    tagsOf: (tags) => (reading === "read tags" ? ownTags(tags ?? []) : []),
  };
  wrapSteps(story, (step) => {
    if (++loaded.steps % 64 === 0 && isRunaway(story, loaded.steps)) throw new Error(LOOP);
    loaded.onStep?.();
    step();
  });
  skipKnownChoices(story, loaded);
  onRuntimeError(story, (message) => {
    throw new Error(message);
  });
  return loaded;
}

export function setVariables(story: Story, variables: Variables): void {
  const pack = variableOf(story, PACK_VARIABLE);
  for (const name in variables) {
    const told = variables[name] as Value;
    const value = pack && ID_VARIABLES.includes(name) && packOf(`${told}`) === pack ? bareId(`${told}`) : told;
    if (!isSameValue(variableOf(story, name), value)) setVariable(story, name, value);
  }
}

/** Those of these variables that the story has. */
export function variablesOf(story: Story, names: readonly string[]): Variables {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = variableOf(story, name);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** Plays up to the next choices. What was read before a fault is left in `paragraphs`. */
export function continueToChoices(
  loaded: RunningStory,
  variables: Variables,
  paragraphs: Paragraph[],
  isNew = (): boolean => true,
): void {
  const { story } = loaded;
  setVariables(story, variables);
  while (story.canContinue) {
    const text = printable(story.Continue() ?? "")
      .trim()
      .slice(0, LONGEST_TEXT);
    const effects = loaded.tagsOf(story.currentTags).map((tag) => readLineTag(RULEBOOK, tag));
    if (isNew()) paragraphs.push({ text, effects });
  }
  loaded.steps = 0;
}
