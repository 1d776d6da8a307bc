// What is done to a person or an animal, where the scene has not said.

import type { Content } from "../../engine/content.ts";
import { isOneOf } from "../../engine/lists.ts";
import { ACTIONS } from "../../grammar/actions.ts";
import { isAlive, isKind, type Thing } from "../../referee/traits.ts";
import { knotFor, TENDINGS } from "./manners.ts";
import { type Outcome, told, weak } from "./outcome.ts";
import { linkOf, mentions } from "./phrasing.ts";
import type { Deed, Referent } from "./state.ts";
import { DONE_TO_PEOPLE, type MeddlingKnot } from "./text.ts";

/** The rest take an elbow, a chair or a knowledge of manners. */
// biome-ignore format: a list of words.
const FOR_ANIMALS_TOO: readonly MeddlingKnot[] = ["covered_up", "kept_warm", "kept_cool", "washed", "dried_off", "groomed", "nursed", "embraced", "soothed", "stroked", "rubbed", "nudged", "tickled", "shielded", "mimicked", "sized_up", "waved_to", "bowed_to", "smiled_at"];

export function onSomebody(content: Content, deed: Deed, target: Referent, thing: Thing, isDreaming: boolean): Outcome {
  const { verb, tool, topic } = deed;
  const { action } = verb;
  const { family, handsOver } = ACTIONS[action];
  const isAnimal = isKind(thing, "animal");
  const isAsleep = target.conditions.includes("asleep");
  const gift = tool && content.thing(tool.kind);
  if (action === "examine" || action === "seek")
    return told(target.origin === "foe" ? "examine_foe" : "examine_person");
  if (action === "wake") return weak("not_asleep");
  if (isAsleep && verb.word === "shake") return told("woken", "awake");
  const isHanded = tool && action !== "throw" && handsOver;
  if (isHanded && action !== "show" && isEdibleBy(thing, gift)) {
    const knot = isAnimal ? "fed_animal" : gift && isKind(gift, "drink") ? "given_drink" : "fed";
    return { knot, becomes: "fed", spendsTool: true };
  }
  const care = isHanded ? courtesyOf(deed, tool, gift) : careOf(deed);
  const isFit = isAnimal ? care && FOR_ANIMALS_TOO.includes(care) : isKind(thing, "person");
  if (care && isFit && target.origin !== "foe")
    return { knot: care, leads: true, sequel: isAsleep ? "stays_asleep" : isAnimal ? "animal_bears_it" : undefined };
  if (isHanded) return weak(isAnimal ? "offered_animal" : "offered");
  if (verb.shade === "feed" || verb.shade === "bribe") return weak("empty_handed");
  if (isAsleep && family !== "harm")
    return told(action === "sing" || verb.shade === "whisper" ? "lulled" : "sleeps_on");
  if (family === "harm" && action !== "threaten") return weak(isDreaming ? "harm_person" : "harm_person_awake");
  if (family === "shift" || action === "remove") return weak("shift_person");
  if (action === "sit" || action === "lie") return weak("beside_person");
  if (isAnimal && (family === "speak" || family === "befriend"))
    return weak(family === "speak" ? "talk_animal" : "befriend_animal");
  if (action === "ask" && !topic?.length) return weak("talk_person");
  return weak(isOneOf(DONE_TO_PEOPLE, action) ? `${action}_person` : "other_person");
}

function careOf(deed: Deed): MeddlingKnot | undefined {
  const { word } = deed.verb;
  // "Sit her down" is done to her, and "sit down next to her" is not.
  const [first = ""] = deed.words ?? [];
  const isDirect = first !== "" && first !== linkOf(deed) && !/^(next|opposite|close|still|quietly)$/.test(first);
  if (/^sit( down)?$/.test(word)) return isDirect ? "seated" : undefined;
  if (/^(lie|lay) down$/.test(word)) return isDirect ? "laid_down" : undefined;
  if (mentions(deed, "hand arm") && word === "hold") return "soothed";
  const knot = knotFor(TENDINGS, word);
  // "Turn to her" and "roll in the hay with her" leave her as she is.
  return isOneOf(["seated", "rolled_over", "supported"], knot ?? "") && !isDirect ? undefined : knot;
}

function courtesyOf(deed: Deed, tool: Referent, gift: Thing | undefined): MeddlingKnot | undefined {
  const { action } = deed.verb;
  if (action === "show") return undefined;
  if (/\b(chair|stool|seat|bench)s?$/.test(tool.name)) return "given_seat";
  if (/\b(hank(y|ie)|handkerchief|tissue|napkin|towel|flannel)s?$/.test(tool.name)) return "given_cloth";
  if (/\b(pen|pencil|chalk)s?$/.test(tool.name)) return "given_pencil";
  if (/\b(cushion|pillow)s?$/.test(tool.name)) return "given_cushion";
  const isDraped = action !== "pour" && ["over", "round", "around"].includes(linkOf(deed));
  if (gift?.made.includes("cloth") && (isDraped || /\b(blanket|quilt|shawl|coat|cloak|rug)s?$/.test(tool.name)))
    return "covered_up";
  return action === "put" && mentions(deed, "hand lap arms") ? "put_in_reach" : undefined;
}

export function isEdibleBy(eater: Thing, meal: Thing | undefined): boolean {
  if (!meal || meal.dud) return false;
  const isFood = meal.made.includes("food") || meal.kinds.includes("drink");
  return eater.eats.some((kind) => meal.kinds.includes(kind)) || (isFood && !isAlive(meal));
}
