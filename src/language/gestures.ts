// A part of the dreamer's own body that is put to a thing gets the scene's answer to a touch.
// Moved at somebody, it gets their answer to a gesture.

import type { Sentence } from "../grammar/sentence.ts";
import { type Verb, verbCalled } from "../grammar/verbs.ts";
import { stemOf } from "../grammar/words.ts";
import { patternsOf, reactionTo } from "../systems/things/reactions.ts";
import { ANYWHERE } from "../systems/things/scope.ts";
import { type Deed, isPresent, type Referent } from "../systems/things/state.ts";
import type { Namer } from "./naming.ts";

const PARTS = new Set(
  "hand finger thumb fist palm knuckle arm elbow wrist shoulder toe foot leg knee heel hip head face nose ear eye eyebrow lip tongue tooth chin neck cheek chest sleeve".split(
    " ",
  ),
);
const MOVES =
  /^(?:put|place|lay|rest|stick|poke|dip|dunk|trail|dangle|press|hold|raise|lift|lower|wiggle|waggle|wag|shake|flap|cross|fold|roll|wrinkle|stamp|tap|drum|crack|flex|bare|purse|clench|cup|stretch|spread|tilt|cock|turn|bow|hang|puff|point|swing|twiddle|narrow|throw|shrug|crane|plunge|shove|run)\b/;
const CONTACT = /^(?:in|into|inside|on|onto|against|under|through|over|along|across)$/;

export function gestureOf(
  namer: Namer,
  { direct, words, preposition = "", isNegated }: Sentence,
  verb: Verb,
  first: Referent | undefined,
  second: Referent | undefined,
): Deed | undefined {
  const { content } = namer.turn;
  const named = direct.length > 0 ? direct : words.slice(1, 3);
  const isOwn =
    /^(?:my|an?|one|both|two)$/.test(named[0] ?? "") ||
    (named.length === 1 && first?.description?.lender === ANYWHERE.id);
  if (!isOwn || !PARTS.has(stemOf(named.at(-1) ?? "")) || !MOVES.test(verb.word)) return undefined;
  const part = first ?? second;
  const forThePart = reactionTo(content, namer.scope, { verb, target: part }, "exact");
  const withIt = reactionTo(content, namer.scope, { verb, tool: part, target: first && second }, "exact");
  if (forThePart || (withIt && patternsOf(withIt).some(({ tool }) => tool))) return undefined;
  const other = first && second?.description?.lender !== ANYWHERE.id ? second : undefined;
  // "Dip a toe in" leaves the water unsaid.
  const water = /^(?:dip|dunk|plunge|trail|dangle)/.test(verb.word)
    ? namer.scope.referents.find((each) => isPresent(each) && isWater(namer, each))
    : undefined;
  const touched = CONTACT.test(preposition) && !words.includes("front") ? (other ?? water) : water;
  const isAtSomebody = isPresent(other) && other.isPerson && preposition === "at";
  if (!touched && !isAtSomebody) return undefined;
  const deed = { verb: verbCalled(touched ? "touch" : "gesture"), target: touched ?? other, isNegated };
  // The rules for things say the line back better than they would a bare touch or gesture.
  return reactionTo(content, namer.scope, deed, "exact") && deed;
}

function isWater({ turn: { content } }: Namer, { kind }: Referent): boolean {
  const thing = content.thing(kind);
  return thing !== undefined && (thing.made.includes("water") || /\b(?:bath|tub|bathtub|basin)\b/.test(kind));
}
