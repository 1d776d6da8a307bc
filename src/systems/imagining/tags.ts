import { readFlag, readId, readList, readText, readWord } from "../../engine/tag-values.ts";
import type { ChoiceTagTable, LineTag, LineTagTable } from "../../engine/tags.ts";
import { POWER_NAMES, type Power } from "../../referee/traits.ts";
import { SNAGS, type Snag, type Suggestion } from "../../referee/vocabulary.ts";
import { leaveDeed } from "../dream/imprints.ts";
import { odds } from "../dream/odds.ts";
import { dreamOf } from "../dream/state.ts";
import { price } from "../dreamer/prices.ts";
import { acceptsGift } from "../sorcery/rating.ts";
import { type Feeling, stir } from "./forms.ts";
import { conjure, conjured } from "./judge.ts";
import { requireObstacle, requireSolution } from "./predicaments.ts";
import { IMAGINATION_POINT, resist, takeUp } from "./rules.ts";
import { type UsedThing, usedVariables } from "./state.ts";

declare module "../../engine/tags.ts" {
  interface ChoiceTag<Value> {
    /** It spends Imagination, and so is forbidden and warned of as imagining is. */
    usesImagination?(value: Value): boolean;
    /** It costs something after the text, however the choice goes, so its obstacle is never tried unasked. */
    readonly alwaysHarms?: true;
  }
  interface ChoiceOutcome {
    /** What the player brought to bear on the obstacle. */
    used?: UsedThing;
  }
}

export interface ImaginingChoiceTags {
  /** A stock kind, or the writer's own. */
  obstacle: string;
  against: string;
  answer: readonly string[];
  yields: readonly Power[];
  snag: readonly Snag[];
  task: string;
  try: readonly Suggestion[];
  resist: true;
}

export const imaginingChoiceTags: ChoiceTagTable<ImaginingChoiceTags> = {
  obstacle: {
    read: readId,
    requires: requireSolution,
    onlyIn: ["place", "encounter", "landmark"],
    decides: true,
    canFail: true,
    barredByWithdrawal: true,
    canBeOutOfReach: () => true,
    preview: () => ({ opensMenu: true }),
    beforeText({ world, scenes }, _, { used, choice, variables }) {
      if (!used) return;
      Object.assign(variables, usedVariables(used));
      const { place } = dreamOf(world).visit;
      if (used.thing.means && scenes.current === place)
        leaveDeed(world, { place, label: choice.label, thing: used.thing, became: used.became });
    },
  },
  against: { read: readId, requires: requireObstacle, links: (check, phrase) => check.things([phrase], "vital") },
  answer: { read: readList, requires: requireObstacle, links: (check, phrases) => check.things(phrases, "vital") },
  yields: {
    read: (text) => readList(text).map((word) => readWord("power", POWER_NAMES, word)),
    requires: requireObstacle,
  },
  snag: { read: (text) => readList(text).map((word) => readWord("snag", SNAGS, word)), requires: requireObstacle },
  task: { read: (text) => readText(text).replace(/\.$/, ""), requires: requireObstacle },
  try: { read: readSuggestions, links: (check, tries) => check.things(tries.map(({ phrase }) => phrase)) },
  resist: {
    read: readFlag,
    onlyIn: ["place", "encounter", "landmark"],
    decides: true,
    canFail: true,
    usesImagination: () => true,
    canBeOutOfReach: () => true,
    preview: ({ world }) => ({
      chance: world.dream ? odds(world.dream.imagination, []).chance : undefined,
      costs: [price(IMAGINATION_POINT)],
      stakes: [{ loss: IMAGINATION_POINT }],
    }),
    roll: (turn) => turn.world.dream === null || resist(turn),
  },
};

export interface ImaginingLineTags {
  give: string;
  admire: string;
  dread: string;
}

function feelingTag(feeling: Feeling): LineTag<string> {
  return {
    read: readId,
    links: (check, phrase) => check.things([phrase], "vital"),
    apply(turn, phrase) {
      const form = stir(turn, phrase, feeling);
      if (form) turn.emit({ type: "stirred", thing: conjured(form, phrase), feeling });
    },
  };
}

export const imaginingLineTags: LineTagTable<ImaginingLineTags> = {
  admire: feelingTag("admired"),
  dread: feelingTag("dreaded"),
  give: {
    read: readId,
    links: (check, phrase) => check.things([phrase]),
    apply(turn, phrase) {
      if (!acceptsGift(turn) || !turn.world.dream) return;
      const thing = conjure(turn.content, phrase);
      turn.emit({ type: "take", thing });
      takeUp(turn, thing, true);
    },
  },
};

export function readSuggestions(value: string): Suggestion[] {
  return readList(value).map((item) => ({
    verb: item.startsWith("become ") ? "become" : "manifest",
    phrase: item.replace(/^(become|manifest) /, ""),
  }));
}
