// Raw chaos, the spells that it powers, the tomes that teach them, and the Madness Rating that comes of knowing too many.

import { present } from "../../engine/lists.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { DataOf } from "../../engine/schema.ts";
import { sorceryActions, sorceryProhibitions } from "./actions.ts";
import { allowsSorcery, SORCERY_TIP, sorceryMenu, sorceryMoves, transparencyOffer, withSorcery } from "./menus.ts";
import { activeSymptom, madnessRating, symptomsPass } from "./rating.ts";
import { FAR_REALM } from "./spell-effects.ts";
import { SPELLS, type Spell } from "./spells.ts";
import { SORCERY_FIELDS, SYMPTOMS, type Tome } from "./state.ts";
import {
  type SorceryChoiceTags,
  type SorceryLineTags,
  sorceryChoiceTags,
  sorceryKinds,
  sorceryLineTags,
} from "./tags.ts";
import type { Victim } from "./taking.ts";
import {
  CHAOS_LINES,
  DECK_LINES,
  type SorceryEvent,
  SPELL_LINES,
  SUMMONED_CREATURES,
  SYMPTOM_LINES,
  sorceryStatus,
  sorceryText,
} from "./text.ts";

declare module "../../engine/declared.ts" {
  interface Declared {
    sorcery: {
      state: DataOf<typeof SORCERY_FIELDS>;
      event: SorceryEvent;
      input:
        | { readonly type: "OPEN_SORCERY" | "DRAW" | "BURN" | "SIPHON" | "ENDURE" | "TOGGLE_CHAOS_NUMBERS" }
        | { readonly type: "CAST"; readonly spell: Spell }
        | { readonly type: "TAKE_CHAOS"; readonly victim: Victim };
      signal: { readonly type: "SPELL_FREES" };
      chartTag: "sorcery-allowed" | "sorcery";
      choiceTags: SorceryChoiceTags;
      lineTags: SorceryLineTags;
      scene: Tome;
    };
  }
}

export const sorceryRuleSet = {
  state: {
    fields: SORCERY_FIELDS,
    first: () => ({
      pools: [],
      drawn: { leak: [], mishap: [], overload: [] },
      hunters: [],
      drained: [],
      transparent: false,
    }),
  },
  choiceTags: sorceryChoiceTags,
  lineTags: sorceryLineTags,
  sceneKinds: sorceryKinds,
  actions: sorceryActions,
  guards: { chaosOrSymptom: ({ world: { dreamer } }) => dreamer.chaos > 0 || dreamer.symptom },
  prohibitions: sorceryProhibitions,
  sceneBegins: (world) => symptomsPass(world),
  chartTags: {
    // `withSorcery` looks for it.
    "sorcery-allowed": {},
    sorcery: { menu: ({ turn }) => sorceryMenu(turn), tip: SORCERY_TIP },
  },
  amendMenu: withSorcery,
  unlisted: (view) => (allowsSorcery(view) ? sorceryMoves(view.turn) : [transparencyOffer(view.turn.world)]),
  danger: (_, stakes) => stakes.find(({ sorceryDanger }) => sorceryDanger)?.sorceryDanger,
  text: sorceryText,
  calls: [CHAOS_LINES, SPELL_LINES, SYMPTOM_LINES, ...Object.values(DECK_LINES), FAR_REALM, ...SUMMONED_CREATURES],
  facts: (world) =>
    present([
      world.dreamer.spells.length > 0 && "sorcery",
      madnessRating(world.dreamer) > 0 && "rated",
      world.dreamer.rotsFrom !== null && "diseased",
      activeSymptom(world),
      ...world.dreamer.spells.map(({ id }) => `spell-${id}`),
    ]),
  possibleFacts: [
    "sorcery",
    "rated",
    "diseased",
    "read-a-tome",
    "marked",
    ...SYMPTOMS,
    ...[...SPELLS.keys()].map((id) => `spell-${id}`),
  ],
  stats: ({ dreamer }) => ({ madnessRating: madnessRating(dreamer) }),
  conditions: ({ turn }) => sorceryStatus(turn.world),
} satisfies RuleSet<"sorcery">;
