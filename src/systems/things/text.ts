import pluralize from "pluralize";
import type { Variables } from "../../engine/content.ts";
import { type CalledScene, calledScene, type EventTexts, untold } from "../../engine/event-wording.ts";
import { capital } from "../../engine/strings.ts";
import type { Action } from "../../grammar/actions.ts";
import { HANDLINGS, knotsOf, OWN_DOINGS, POSTURES, TENDINGS } from "./manners.ts";
import type { Referent } from "./state.ts";

// biome-ignore format: a list of words.
export const DONE_ALONE = ["search", "listen", "smell", "count", "sing", "shout", "laugh", "cry", "gesture", "wait", "dance", "think", "pray", "jump", "sit", "lie", "hide", "swim", "fly", "dig", "climb", "knock", "clean", "write", "leave", "attack", "buy", "manifest", "become"] as const;
// biome-ignore format: a list of words.
export const DONE_TO_PEOPLE = ["talk", "ask", "tell", "say", "agree", "refuse", "thank", "apologise", "threaten", "comfort", "kiss", "help", "gesture", "follow", "go", "dance", "sing", "shout", "search", "smell", "listen", "touch", "buy", "stop", "ride"] as const;
/** The changes that show when a thing is looked at again. */
// biome-ignore format: a list of words.
export const VISIBLE_CHANGES = ["awake", "open", "shut", "lit", "out", "burnt", "broken", "cut", "wet", "frozen", "clean", "tied", "covered", "moved", "marked", "worn", "fed"] as const;
// biome-ignore format: a list of words.
const RESULTS = [
  "look_way", "missing", "elsewhere", "gone", "not_held", "not_its_place", "refrain", "already", "already_held", "directions",
  "examine", "examine_held", "examine_person", "examine_foe", "found", "search", "read", "unwritten",
  "count", "listen", "heard", "smell", "touch", "taste", "hot", "taken",
  "take_awake", "take_large", "take_fixed", "take_bodiless", "moved", "heaved", "too_heavy", "turned",
  "shaken", "knock", "played", "toyed", "eaten", "drunk", "inedible", "undrinkable",
  "worn", "worn_anyway", "unworn", "opened", "unopenable", "closed", "locked", "forced",
  "not_locked", "lit", "ashes", "charred", "melted", "too_wet", "fireproof", "needs_fire",
  "needs_water", "needs_cold", "needs_edge", "needs_rope", "needs_cloth", "wrong_tool", "doused", "soaked",
  "warmed", "frozen", "cleaned", "torn", "broken", "smashed", "too_strong", "struck",
  "cut", "past_mending", "not_broken", "knotted", "tied", "untied", "not_tied", "covered",
  "marked", "dug", "blown", "use", "stop", "buy", "approach", "entered",
  "hidden", "too_small", "climbed", "jumped", "jump", "bounced", "ridden", "sat", "lain",
  "paddled", "swim", "out_of_reach", "harm_awake", "talk_thing", "befriend_thing", "other_thing", "other_alone",
  "self", "harm_self", "thrown", "poured", "brandished", "thrown_at", "placed", "fed_to_fire",
  "woken", "not_asleep", "sleeps_on", "drawn", "fed", "fed_animal", "offered", "offered_animal",
  "empty_handed", "harm_person", "harm_person_awake", "shift_person", "talk_animal", "befriend_animal", "other_person", "talk_alone", "ask_alone",
  "steadied", "blown_out", "folded", "beside_person",
] as const;

const KNOTS = [
  ...RESULTS,
  ...DONE_ALONE.map((action) => `${action}_alone` as const),
  ...DONE_TO_PEOPLE.map((action) => `${action}_person` as const),
  ...VISIBLE_CHANGES.map((condition) => `now_${condition}` as const),
];
// biome-ignore format: a list of words.
const HANDLING_KNOTS = [
  ...knotsOf(HANDLINGS), ...knotsOf(POSTURES), ...knotsOf(OWN_DOINGS),
  "peered", "gripped", "drawn_over", "shifted", "poured_on", "put_back",
  "put_in", "put_on", "put_over", "put_under", "put_round", "put_between", "put_behind", "put_against", "put_beside",
  "own_hands", "own_limbs", "own_feet", "own_head", "own_clothes", "own_offered",
  "tracks_sought", "tracks_hidden", "cover_sought", "kettle_on", "bite_got", "jotted", "fetched",
] as const;
// biome-ignore format: a list of words.
const TENDING_KNOTS = [
  ...knotsOf(TENDINGS), "laid_down", "pulse_taken", "brow_felt", "condoled", "lulled", "stays_asleep", "animal_bears_it",
  "given_drink", "given_seat", "given_cloth", "given_pencil", "given_cushion", "put_in_reach",
] as const;
export type MeddlingKnot = (typeof KNOTS | typeof HANDLING_KNOTS | typeof TENDING_KNOTS)[number];

const MEDDLING_LINES = calledScene<MeddlingKnot>("lines", "meddling", KNOTS);
export const LINES_FOR_THINGS = [
  MEDDLING_LINES,
  calledScene<MeddlingKnot>("lines", "handling", HANDLING_KNOTS),
  calledScene<MeddlingKnot>("lines", "tending", TENDING_KNOTS),
];
/** These have a knot for each kind of thing that anybody has written for, so none is insisted on. */
export const CONJURED_LINES = calledScene("lines", "conjured");
export const FORM_LINES = calledScene("lines", "forms");

export function linesWith(knot: MeddlingKnot): CalledScene<MeddlingKnot> {
  return LINES_FOR_THINGS.find(({ knots }) => knots.includes(knot)) ?? MEDDLING_LINES;
}

export type ThingsEvent =
  | { readonly type: "reaction"; readonly action: Action; readonly thing?: string }
  | { readonly type: "itself"; readonly scene: string; readonly knot: string; readonly words: Variables }
  | {
      readonly type: "meddle";
      readonly action: Action;
      readonly result: MeddlingKnot;
      readonly words: Variables;
      readonly isCutShort?: true;
    };

export const thingsText: EventTexts<ThingsEvent> = {
  reaction: untold,
  itself: ({ scene, knot, words }) => [{ scene, knot, variables: words }],
  meddle: ({ result, words, isCutShort }) => [{ ...linesWith(result).cue(result, words), isCutShort }],
};

/** The words that let one line serve for "the oven", "the stairs" and "Osk". */
export function agreement({ called, name, isPerson }: Referent): Variables {
  const head = name.split(" of ")[0] ?? name;
  const isPlural = !/^\p{Lu}/u.test(called) && pluralize.singular(head) !== head;
  const words = isPlural
    ? { s: "", es: "", is: "are", was: "were", have: "have", does: "do", they: "they", them: "them" }
    : { s: "s", es: "es", is: "is", was: "was", have: "has", does: "does", they: "it", them: isPerson ? "them" : "it" };
  return { ...words, it: called, It: capital(called), They: capital(words.they) };
}
