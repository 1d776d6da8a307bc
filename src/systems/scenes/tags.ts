import type { SceneKindTable } from "../../engine/scene-kinds.ts";
import { slug } from "../../engine/strings.ts";
import { readFlag, readId, readText, readYesOrNo } from "../../engine/tag-values.ts";
import type { ChoiceTagTable, LineTagTable } from "../../engine/tags.ts";
import { setFact } from "../dream/amnesia.ts";
import { epilogues } from "./rules.ts";
import type { Ending, Interlude, RecurringLines } from "./state.ts";

export interface ScenesChoiceTags {
  id: string;
  barred: string;
  danger: string;
}

export const scenesChoiceTags: ChoiceTagTable<ScenesChoiceTags> = {
  id: { read: (text) => slug(readText(text)) },
  // An empty reason or warning is none, so that ink can put a condition in it.
  barred: { read: (text) => text || undefined, canBeOutOfReach: () => true, forbids: (_, reason) => reason },
  danger: { read: (text) => text || undefined, preview: (_, warning) => ({ warning }) },
};

export interface ScenesLineTags {
  fact: string;
  unset: string;
  end: string;
  epilogue: true;
}

export const scenesLineTags: LineTagTable<ScenesLineTags> = {
  fact: {
    read: readId,
    factPrefix: "",
    opens: (fact) => ({ facts: [fact] }),
    apply: ({ world }, fact) => setFact(world, fact, true),
  },
  unset: {
    read: readId,
    endsFact: true,
    apply: ({ world }, fact) => setFact(world, fact, false),
  },
  end: {
    read: readId,
    links: (check, id) => check.among("ending", id, check.catalogue.ids("ending")),
    opens: (id) => ({ endings: [id] }),
    apply({ world }, id) {
      world.ending = id;
    },
  },
  epilogue: {
    read: readFlag,
    // Ink gives a tag that stands alone to the line below it.
    beforeLine(turn) {
      for (const text of epilogues(turn)) turn.prose(text);
    },
  },
};

export const scenesKinds: SceneKindTable<Ending | Interlude | RecurringLines> = {
  ending: { tags: ["good"], read: (fields) => ({ good: fields.one("good", readYesOrNo) ?? false }) },
  interlude: { tags: [], read: () => ({}) },
  lines: { tags: [], untitled: true, read: () => ({}), knots: () => [] },
};
