// The waking day: errands, the rent, and the drugs that lead to a dream.

import { present } from "../../engine/lists.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { DataOf } from "../../engine/schema.ts";
import type { Mindset } from "../dream/imprints.ts";
import { townActions, townGuards, townProhibitions } from "./actions.ts";
import { aimOffers } from "./bedtime.ts";
import { ACTIONS_A_DAY, HOURS, readClock } from "./hours.ts";
import { townMenus } from "./menus.ts";
import { newLease, RENT_SCENE } from "./rent.ts";
import { TOWN_FIELDS, type TownScene } from "./state.ts";
import { type TownChoiceTags, townChoiceTags, townKinds } from "./tags.ts";
import { MORNING_LINES, TOWN_NAME, type TownEvent, townData, townStatus, townText } from "./text.ts";

declare module "../../engine/declared.ts" {
  interface Declared {
    town: {
      state: DataOf<typeof TOWN_FIELDS>;
      moment: "square" | "errand";
      event: TownEvent;
      input:
        | { readonly type: "REST" }
        | { readonly type: "VISIT"; readonly scene: string; readonly time: number }
        | { readonly type: "POUR"; readonly drug: string }
        | { readonly type: "AIM"; readonly aim: string | null }
        | { readonly type: "AS_LAST_NIGHT"; readonly aim: string | null; readonly mindset?: Mindset }
        | { readonly type: "SLEEP"; readonly mindset: Mindset };
      chartTag: keyof typeof townMenus;
      choiceTags: TownChoiceTags;
      scene: TownScene;
    };
  }
}

export const townRuleSet = {
  state: {
    fields: TOWN_FIELDS,
    first: () => ({
      day: 1,
      actions: ACTIONS_A_DAY,
      hour: "morning",
      doses: [],
      rent: newLease(1),
      doorstep: [],
      aim: null,
    }),
  },
  moments: ["square", "errand"],
  choiceTags: townChoiceTags,
  sceneKinds: townKinds,
  actions: townActions,
  guards: townGuards,
  prohibitions: townProhibitions,
  chartTags: townMenus,
  unlisted: (view) => (view.has("bedtime") || view.has("bedtime-all") ? aimOffers(view.turn) : []),
  text: townText,
  foreseen: ["buy", "rest", "morning"],
  calls: [MORNING_LINES, RENT_SCENE],
  variables: ({ day, rent }) => ({ day, rent_due: rent.owed }),
  facts: ({ rent, dream, hour }) => present([rent.missed && "in-arrears", !dream && hour]),
  possibleFacts: ["in-arrears", ...HOURS],
  sceneBegins(world) {
    if (world.moment === "square") readClock(world);
  },
  header: ({ turn: { world, catalogue, scenes } }) => ({
    title: catalogue.scene(scenes.current)?.title ?? TOWN_NAME,
    day: world.day + (world.episode?.days ?? 0),
  }),
  status: townStatus,
  statusData: townData,
} satisfies RuleSet<"town">;
