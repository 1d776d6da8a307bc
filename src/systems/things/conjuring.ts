// The line in which a thing that has just been imagined is itself, and does what it does.

import type { Content, SceneChoice, Variables } from "../../engine/content.ts";
import { capital, slug } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import { sceneVariables } from "../../engine/variables.ts";
import { isKind, type Thing } from "../../referee/traits.ts";
import { isHushed } from "../dream/places.ts";
import { thingVariables, type UsedThing } from "../imagining/state.ts";
import { patternsOf } from "./reactions.ts";
import type { Referent } from "./state.ts";
import { agreement, CONJURED_LINES, FORM_LINES } from "./text.ts";

/** These kinds say less of a thing than its powers do. */
const VAGUE = ["object", "substance", "idea", "phenomenon", "being", "tool", "device", "machine"];
const SOMEBODY_HERE = "somebody_here";
export const RECIPIENTS = ["somebody", "sleeper", "animal", "something"] as const;

/** Tells the line for a wish that came as wished, and says whether that put it to use on what it was meant for. */
export function showItself(turn: Turn, used: UsedThing): boolean {
  const { content, world } = turn;
  const { thing: got, wished, became, aim } = used;
  const scene = (became ? FORM_LINES : CONJURED_LINES).id;
  if (!world.dream || got.means === null || got.means !== wished?.means || used.isFeat) return false;
  if (isHushed(turn) || !content.catalogue.scene(scene)) return false;
  const thing = content.thing(got.means);
  if (!thing || !isTrueToKind(thing)) return false;

  const target = !became && aim && ["give", "use", "put"].includes(aim.verb.action) ? aim.target : undefined;
  const own = used.isSomebodyHere && isKind(thing, "person") ? [SOMEBODY_HERE] : knotsFor(content, thing);
  const uses = target ? own.map((knot) => `${knot}_for_${recipientOf(content, target)}`) : [];
  const words = wordsFor(used, target);
  const variables = { ...sceneVariables(turn, scene), ...words };
  const linesIn = (knot: string): number => content.knotLines.variants(scene, knot, variables).length;
  const { shown } = world.dream;
  const knot = [uses.find(linesIn), own.find(linesIn)].find(
    (each) => each && shown.filter((told) => told === `${scene}.${each}`).length < linesIn(each),
  );
  if (!knot) return false;
  shown.push(`${scene}.${knot}`);
  turn.emit({ type: "itself", scene, knot, words });
  return uses.includes(knot);
}

/** A broken key, a tiny elephant and a stone lion do not do what their kinds do. To be taller is not to be anything. */
function isTrueToKind(thing: Thing): boolean {
  const isEffigy = isKind(thing, "animal", "person") && !thing.made.includes("flesh");
  return !thing.dud && !thing.shrunk && !isEffigy && !isKind(thing, "self");
}

/** An answer to any animal at all knows no more of a skunk than a catch-all does. */
export function isForAnyAnimal(choice: SceneChoice): boolean {
  const wanted = patternsOf(choice).flatMap(({ target = [], tool = [] }) => [...target, ...tool]);
  return !choice.tags.solves && wanted.length > 0 && wanted.every((stems) => stems.join() === "animal");
}

export function knotOfKind(kind: string): string {
  return `is_${slug(kind).replaceAll("-", "_")}`;
}

/** The knots that would be true of a thing, the most particular first. */
function knotsFor({ lexicon }: Content, { head, kinds, can }: Thing): string[] {
  const vague = kinds.findIndex((kind) => VAGUE.includes(kind));
  // A thimble counts as a button, and may still have a line of its own. The fish may not have the weapon's, in "pike".
  const word = lexicon.find(head)?.kinds[0] === kinds[0] ? [head] : [];
  return [
    ...[...word, ...(vague < 0 ? kinds : kinds.slice(0, vague))].map(knotOfKind),
    ...can.map((power) => `can_${power}`),
    ...(vague < 0 ? [] : kinds.slice(vague, vague + 1).map(knotOfKind)),
  ];
}

function recipientOf(content: Content, { kind, isPerson, conditions }: Referent): (typeof RECIPIENTS)[number] {
  if (conditions.includes("asleep")) return "sleeper";
  if (content.thing(kind)?.kinds.includes("animal")) return "animal";
  return isPerson ? "somebody" : "something";
}

function wordsFor({ thing }: UsedThing, target: Referent | undefined): Variables {
  const whose = thing.means?.startsWith("my ") ? "your" : "the";
  const definite = /^\p{Lu}/u.test(thing.called) ? thing.called : `${whose} ${thing.name}`;
  return {
    ...thingVariables(thing),
    the_thing: definite,
    The_thing: capital(definite),
    ...(target && agreement(target)),
  };
}
