// Things and words carried from one memory into another, where they change whoever remembers it.

import type { RuleSet } from "../../engine/rule-set.ts";
import type { DataOf } from "../../engine/schema.ts";
import { CARRYING_FIELDS, forgetCarried, tellOfChanges } from "./rules.ts";
import { type CarryingChoiceTags, type CarryingLineTags, carryingChoiceTags, carryingLineTags } from "./tags.ts";
import { type CarryingEvent, carryingText } from "./text.ts";

declare module "../../engine/declared.ts" {
  interface Declared {
    carrying: {
      state: DataOf<typeof CARRYING_FIELDS>;
      event: CarryingEvent;
      choiceTags: CarryingChoiceTags;
      lineTags: CarryingLineTags;
    };
  }
}

export const carryingRuleSet = {
  state: { fields: CARRYING_FIELDS, first: () => ({ carried: [], planted: [] }) },
  choiceTags: carryingChoiceTags,
  lineTags: carryingLineTags,
  actions: { forgetCarried, tellOfChanges },
  text: carryingText,
  facts: ({ carried }) => carried.map(({ id }) => `carrying-${id}`),
} satisfies RuleSet<"carrying">;
