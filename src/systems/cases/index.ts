// Clients and their questions, the clues that answer them, and the notes that are made of those.

import type { RuleSet } from "../../engine/rule-set.ts";
import type { DataOf } from "../../engine/schema.ts";
import { casesActions, casesGuards } from "./actions.ts";
import { OUT_OF_CASES } from "./docket.ts";
import type { Marking } from "./gathering.ts";
import { caseKind } from "./header.ts";
import { casesMenus, showingOffers, withCaseOffers } from "./menus.ts";
import { closedFacts, truthFacts } from "./rules.ts";
import { CASES_FIELDS, type Case, emptyCasebook } from "./state.ts";
import { type CasesChoiceTags, type CasesLineTags, casesChoiceTags, casesLineTags } from "./tags.ts";
import { type CasesEvent, casesText, EXPECTING_LINES } from "./text.ts";

declare module "../../engine/declared.ts" {
  interface Declared {
    cases: {
      state: DataOf<typeof CASES_FIELDS>;
      moment: "sorting";
      event: CasesEvent;
      input:
        | { readonly type: "ANSWER"; readonly answer: string }
        | { readonly type: "CITE"; readonly note: number | null }
        | { readonly type: "KEEP"; readonly note: number }
        | { readonly type: "MARK"; readonly marking: Marking; readonly told: string }
        | { readonly type: "EXPECT"; readonly thing: string }
        | { readonly type: "GIVE_ACCOUNT" | "SHOW_NOTES" };
      chartTag: "answers" | "citing" | "swearing" | "showing" | "notes";
      choiceTags: CasesChoiceTags;
      lineTags: CasesLineTags;
      scene: Case;
    };
  }
}

export const casesRuleSet = {
  state: {
    fields: CASES_FIELDS,
    first: () => ({
      jobs: [],
      docket: null,
      answered: null,
      ledger: [],
      lore: [],
      notes: [],
      nextNote: 1,
      casebook: emptyCasebook(),
    }),
  },
  moments: ["sorting"],
  choiceTags: casesChoiceTags,
  lineTags: casesLineTags,
  sceneKinds: { case: caseKind },
  actions: casesActions,
  guards: casesGuards,
  chartTags: casesMenus,
  text: casesText,
  foreseen: ["caller", "job", "keep", "tally", "marked"],
  calls: [EXPECTING_LINES],
  facts: (world) => [...truthFacts(world), ...closedFacts(world.jobs.filter(({ status }) => status !== "open").length)],
  possibleFacts: [OUT_OF_CASES, ...closedFacts(Infinity)],
  amendMenu: withCaseOffers,
  unlisted: ({ turn, mode }) => (mode === "scene" || mode === "closer" ? showingOffers(turn) : []),
} satisfies RuleSet<"cases">;
