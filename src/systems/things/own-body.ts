// What the player does with their own body and clothes.

import { ACTIONS, type Action } from "../../grammar/actions.ts";
import { stemOf } from "../../grammar/words.ts";
import { knotFor, OWN_DOINGS } from "./manners.ts";
import { type Outcome, told } from "./outcome.ts";
import { mentions } from "./phrasing.ts";
import { ANYWHERE } from "./scope.ts";
import type { Deed, Referent } from "./state.ts";
import type { MeddlingKnot } from "./text.ts";

/** By the kind that anywhere.ink gives each. */
const PARTS: Readonly<Record<string, MeddlingKnot>> = {
  hand: "own_hands",
  arm: "own_limbs",
  boot: "own_feet",
  face: "own_head",
  nose: "own_head",
  eye: "own_head",
  tooth: "own_head",
  coat: "own_clothes",
  shirt: "own_clothes",
  pocket: "own_clothes",
};
const NOT_A_MOVEMENT: readonly Action[] = [
  "examine",
  "search",
  "seek",
  "read",
  "count",
  "smell",
  "taste",
  "listen",
  "eat",
  "drink",
  "wet",
];

export function isOwn(referent: Referent | undefined): referent is Referent {
  return referent?.description?.lender === ANYWHERE.id && referent.called.startsWith("your ");
}

/** "Your boots" go by "toe" as well, and a line that said so is answered so. */
export function asTyped(referent: Referent, { words = [] }: Deed): Referent {
  const word = words.find((each) => referent.names.some((name) => name.join() === stemOf(each)));
  return word && isOwn(referent) ? { ...referent, name: word, called: `your ${word}` } : referent;
}

export function onOwnBody(deed: Deed): Outcome | undefined {
  const { verb, target, tool, words = [] } = deed;
  const own = target ?? tool;
  const isSelf = own?.origin === "self" && words.includes("my");
  const part = isSelf ? "own_limbs" : isOwn(own) && Object.hasOwn(PARTS, own.kind) ? PARTS[own.kind] : undefined;
  const isAnothers = !words.includes("my") && mentions(deed, "the its his her their");
  const { family } = ACTIONS[verb.action];
  if (!part || isAnothers || words.length === 0 || NOT_A_MOVEMENT.includes(verb.action)) return undefined;
  // The line is said back as done, so nothing that could hurt may come this way.
  if (family === "harm" || family === "speak") return undefined;
  if (mentions(deed, "rope cord noose knife blade razor fire flame"))
    return verb.action === "heat" ? told("own_rubbed") : told("harm_self");
  const isHeldOut = part === "own_hands" && (words.includes("out") || verb.action === "give");
  return told(isHeldOut ? "own_offered" : (knotFor(OWN_DOINGS, verb.word) ?? part));
}
