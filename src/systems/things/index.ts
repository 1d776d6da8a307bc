// The things and people of a scene, its reactions, and what any verb does to any thing where it has none.

import type { SceneChoice } from "../../engine/content.ts";
import type { Offer } from "../../engine/offer.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { DataOf } from "../../engine/schema.ts";
import { thingsActions, thingsGuards } from "./actions.ts";
import { thingsMenus, withLookCloser } from "./menus.ts";
import { ANYWHERE, nearbyAt, TERADAR } from "./scope.ts";
import { type Deed, NO_MEDDLING, THINGS_FIELDS } from "./state.ts";
import { type ThingsChoiceTags, type ThingsLineTags, thingsChoiceTags, thingsLineTags } from "./tags.ts";
import { CONJURED_LINES, FORM_LINES, LINES_FOR_THINGS, type ThingsEvent, thingsText } from "./text.ts";

declare module "../../engine/declared.ts" {
  interface Declared {
    things: {
      state: DataOf<typeof THINGS_FIELDS>;
      event: ThingsEvent;
      input:
        | { readonly type: "REACT"; readonly choice: SceneChoice; readonly focus?: string }
        | { readonly type: "MEDDLE"; readonly deed: Deed; readonly focus?: string }
        | { readonly type: "LOOK_CLOSER" }
        | { readonly type: "ASK_FIRST"; readonly offer: Offer };
      chartTag: "closer" | "confirm";
      choiceTags: ThingsChoiceTags;
      lineTags: ThingsLineTags;
    };
  }
}

declare module "../imagining/state.ts" {
  interface UsedThing {
    /** What the player said that it was for. */
    readonly aim?: Deed;
  }
}

declare module "../imagining/rules.ts" {
  interface Wish {
    readonly aim?: Deed;
  }
}

export const thingsRuleSet = {
  state: { fields: THINGS_FIELDS, first: () => ({ meddling: structuredClone(NO_MEDDLING) }) },
  sceneBegins(world) {
    world.meddling = { ...NO_MEDDLING, changes: [] };
  },
  choiceTags: thingsChoiceTags,
  lineTags: thingsLineTags,
  actions: thingsActions,
  guards: thingsGuards,
  chartTags: thingsMenus,
  amendMenu: withLookCloser,
  text: thingsText,
  calls: [...LINES_FOR_THINGS, CONJURED_LINES, FORM_LINES, ANYWHERE, TERADAR],
  facts: ({ meddling }) => meddling.changes.map(({ thing, condition }) => `${thing}-is-${condition}`),
  header: (view) => ({ things: view.mode === "ended" ? [] : nearbyAt(view).things.map(({ name }) => name) }),
} satisfies RuleSet<"things">;
