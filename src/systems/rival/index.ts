// An opponent, who moves every few days in answer to what the player has done.

import { sceneOffer } from "../../engine/choices.ts";
import type { Variables } from "../../engine/content.ts";
import type { Offer } from "../../engine/offer.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { DataOf } from "../../engine/schema.ts";
import type { View } from "../../engine/view.ts";
import { findTraces, isSaltedHere, MOST_OUTWITTINGS, rivalFacts, rivalMoves } from "./rules.ts";
import { MOVES, noRival, RIVAL_FIELDS, RIVAL_SCENE, TRACES } from "./state.ts";
import { type RivalChoiceTags, type RivalLineTags, rivalChoiceTags, rivalLineTags } from "./tags.ts";
import { type RivalEvent, rivalText } from "./text.ts";

declare module "../../engine/declared.ts" {
  interface Declared {
    rival: {
      state: DataOf<typeof RIVAL_FIELDS>;
      event: RivalEvent;
      choiceTags: RivalChoiceTags;
      lineTags: RivalLineTags;
    };
  }
}

export const rivalRuleSet = {
  state: { fields: RIVAL_FIELDS, first: () => ({ rival: noRival() }) },
  choiceTags: rivalChoiceTags,
  lineTags: rivalLineTags,
  actions: { rivalMoves, findTraces },
  text: rivalText,
  calls: [RIVAL_SCENE, TRACES],
  variables: ({ scene, rival: { last } }): Variables => (scene === RIVAL_SCENE.id && last ? { other: last.words } : {}),
  facts: rivalFacts,
  possibleFacts: [
    ...["rival", "rival-did-fooled", "rival-was-here", "rival-comes-here"],
    ...MOVES.flatMap((move) => [`rival-plans-${move}`, `rival-did-${move}`]),
    ...Array.from({ length: MOST_OUTWITTINGS }, (_, at) => `outwitted-${at + 1}`),
  ],
  unlisted: scrubOffer,
} satisfies RuleSet<"rival">;

/** Anyone who knows the word can type it, without first looking at what he left. */
function scrubOffer({ turn, mode }: View): Offer[] {
  const choices = mode === "scene" && isSaltedHere(turn.world) ? turn.scenes.lentBy(TRACES.id) : [];
  const choice = choices.find(({ tags }) => tags.scrub);
  return choice ? [{ ...sceneOffer(turn, choice), id: "scrub", input: { type: "REACT", choice } }] : [];
}
