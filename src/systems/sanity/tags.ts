import { rangeOf } from "../../engine/formula.ts";
import { readFormula, readWhole, readWord, TagError } from "../../engine/tag-values.ts";
import type { ChoiceTagTable, LineTagTable } from "../../engine/tags.ts";
import { skillChance, skillCheck } from "../callings/skills.ts";
import { gain } from "../dreamer/resources.ts";
import { d20Chance, d20Check } from "../dreamer/rules.ts";
import { CARE, grow, horrorInWords, sanityCheck } from "./rules.ts";
import type { Horror } from "./state.ts";

declare module "../../engine/tags.ts" {
  interface Stake {
    readonly horror?: Horror;
  }
}

export interface SanityChoiceTags {
  sanity: Horror;
  /** `self` is by the dreamer's own Heal. */
  care: { readonly length: "short" | "long"; readonly self: boolean };
}

export const sanityChoiceTags: ChoiceTagTable<SanityChoiceTags> = {
  sanity: {
    read: readHorror,
    canFail: true,
    preview: ({ world }, horror, { obstacle, fight }) => ({
      chance: obstacle || fight ? undefined : world.dreamer.sanity,
      costs: [horrorInWords(horror)],
      stakes: [{ horror }],
      data: { harms: "sanity" },
    }),
    // Any tag that decides the choice has its say after this.
    pay(turn, horror, outcome) {
      outcome.worked = sanityCheck(turn, horror);
    },
  },
  care: {
    read(text) {
      const length = text.replace(/ self$/i, "");
      return { length: readWord("kind of care", ["short", "long"], length), self: length !== text };
    },
    decides: true,
    canFail: true,
    barredBySuspicion: true,
    preview: ({ world }, { length, self }) => ({
      chance: self ? skillChance(world, "heal", CARE.dc) : d20Chance(CARE.bonus, CARE.dc),
      terms: [`${rangeOf(CARE[length])} Sanity back${length === "long" ? ", all day" : ""}`],
    }),
    roll: (turn, { self }) =>
      self ? skillCheck(turn, "heal", CARE.dc) : d20Check(turn, "the healer's care", CARE.bonus, CARE.dc),
    afterText(turn, { length }, { worked }) {
      if (worked) gain(turn, { dice: CARE[length], of: "sanity" });
      if (length === "long") turn.world.actions = 0;
    },
  },
};

export interface SanityLineTags {
  mythos: number;
  wisdom: number;
}

export const sanityLineTags: LineTagTable<SanityLineTags> = {
  mythos: { read: (text) => readWhole(text, 1, 20), apply: (turn, by) => grow(turn, "mythos", by) },
  wisdom: {
    read: (text) => (text.startsWith("-") ? -readWhole(text.slice(1), 1, 5) : readWhole(text.replace("+", ""), 1, 5)),
    apply: (turn, by) => grow(turn, "wisdom", by),
  },
};

/** "0/1d4" */
export function readHorror(value: string): Horror {
  const [pass, fail] = value.split("/");
  if (!pass || !fail) throw new TagError(`"${value}" should be the loss on a pass and on a failure, like 0/1d4.`);
  return { pass: readFormula(pass), fail: readFormula(fail) };
}
