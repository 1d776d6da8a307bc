// A night in the Floating Realm: arriving, travelling, suffering the night and waking, and what a dreamer feels and leaves there.

import type { RuleSet } from "../../engine/rule-set.ts";
import type { DataOf } from "../../engine/schema.ts";
import { dreamActions, dreamGuards, dreamProhibitions } from "./actions.ts";
import { noteHowItStood } from "./amnesia.ts";
import type { Bedtime } from "./arrival.ts";
import { SIMULACRUM_SCENE } from "./imprints.ts";
import { dreamData, dreamStatus, nightHeader, placeHeader } from "./look.ts";
import { journeyOffers, stayOffer, TRAVEL_TIP, travelMenu, waysOut } from "./menus.ts";
import { type Encounter, isHushed, type Place } from "./places.ts";
import { DREAM_FIELDS } from "./state.ts";
import {
  type DreamChoiceTags,
  type DreamLineTags,
  dreamChoiceTags,
  dreamKinds,
  dreamLineTags,
  dreamVariables,
} from "./tags.ts";
import { type DreamEvent, dreamText, NIGHT_LINES, TRAVELLING_LINES, WAKING_LINES } from "./text.ts";
import type { Landing, Leaning } from "./travel.ts";
import { EMOTIONS } from "./vocabulary.ts";

declare module "../../engine/declared.ts" {
  interface Declared {
    dream: {
      state: DataOf<typeof DREAM_FIELDS>;
      moment: "way" | "place" | "night";
      event: DreamEvent;
      input:
        | { readonly type: "OPEN_TRAVEL" | "MORE" | "CLOSE_MENU" | "WAKE" | "SUFFER" }
        | { readonly type: "TRAVEL"; readonly to: string | null; readonly leaning?: Leaning };
      signal:
        | { readonly type: "FALL_ASLEEP"; readonly bedtime: Bedtime }
        | { readonly type: "DOOR_OPENS"; readonly place: string }
        | { readonly type: "WAY_CLEAR" }
        | { readonly type: "LAND"; readonly landing: Landing };
      chartTag: "dream" | "night" | "travel" | "travel-all";
      choiceTags: DreamChoiceTags;
      lineTags: DreamLineTags;
      scene: Place | Encounter;
    };
  }
}

export const dreamRuleSet = {
  state: {
    fields: DREAM_FIELDS,
    first: () => ({ nights: 0, map: [], ways: [], secrets: [], deeds: [], met: [], dream: null }),
  },
  moments: ["way", "place", "night"],
  choiceTags: dreamChoiceTags,
  lineTags: dreamLineTags,
  sceneKinds: dreamKinds,
  actions: dreamActions,
  guards: dreamGuards,
  prohibitions: dreamProhibitions,
  chartTags: {
    dream: { isDreaming: () => true, header: placeHeader },
    night: { isDreaming: () => true, header: nightHeader },
    travel: { menu: ({ turn }) => travelMenu(turn, false), tip: TRAVEL_TIP },
    "travel-all": { menu: ({ turn }) => travelMenu(turn, true), tip: TRAVEL_TIP },
  },
  amendMenu: ({ turn, mode, isDreaming }, menu) =>
    isDreaming && (mode === "scene" || mode === "combat")
      ? { ...menu, offers: [...menu.offers, ...waysOut(turn)] }
      : menu,
  unlisted: (view) => [
    ...(view.isDreaming ? waysOut(view.turn) : []),
    ...(view.has("dream") ? [...journeyOffers(view.turn), stayOffer(view.turn)] : []),
  ],
  text: dreamText,
  foreseen: ["return"],
  calls: [TRAVELLING_LINES, NIGHT_LINES, WAKING_LINES, SIMULACRUM_SCENE],
  beforeSceneRemembers: noteHowItStood,
  isHushed,
  variables: dreamVariables,
  facts: ({ dream }) => dream?.emotions ?? [],
  possibleFacts: EMOTIONS,
  header: ({ turn }) => ({ night: turn.world.nights }),
  status: dreamStatus,
  statusData: dreamData,
} satisfies RuleSet<"dream">;
