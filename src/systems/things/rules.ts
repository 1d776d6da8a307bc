// Which rule answers a deed, where the scene has not said.

import type { Content } from "../../engine/content.ts";
import { isOneOf } from "../../engine/lists.ts";
import { ACTIONS, type Action } from "../../grammar/actions.ts";
import { isAlive, type Power, type Thing } from "../../referee/traits.ts";
import type { Dream } from "../dream/state.ts";
import { type Attempt, broughtTogether, ON_THINGS } from "./effects.ts";
import { errandOf, withFetched } from "./errands.ts";
import { handled } from "./handling.ts";
import { knotFor, POSTURES } from "./manners.ts";
import { leading, type Outcome, told, weak } from "./outcome.ts";
import { onOwnBody } from "./own-body.ts";
import { heldThing } from "./scope.ts";
import { PORTABLE } from "./sorts.ts";
import { type Deed, isPresent, type Referent } from "./state.ts";
import { isEdibleBy, onSomebody } from "./tending.ts";
import { DONE_ALONE, type MeddlingKnot } from "./text.ts";

/** By day these would be done to somebody's property, and for good. */
const DAMAGING: readonly Action[] = ["burn", "break", "cut", "attack", "write", "wet", "dig"];
/** What is out of reach can still be looked at, called to or thrown at. */
const FROM_AFAR: readonly Action[] = [
  "examine",
  "seek",
  "read",
  "count",
  "listen",
  "smell",
  "throw",
  "gesture",
  "shout",
];

/** These tell the player what a thing is like or what they lack, which a scene's line for any verb would not. */
const IS_A_REASON = /^(needs_|examine|already|locked|wrong_tool|found|read|search|count|smell|taste|listen|heard)/;

export function outcomeOf(content: Content, dream: Dream | null, typed: Deed, here: readonly Referent[]): Outcome {
  const deed = dream ? typed : withFetched(typed);
  const { verb, target, tool } = deed;
  const family = ACTIONS[verb.action].family;
  const absent = [target, tool].find((each) => each && !isPresent(each));
  if (deed.isNegated) return told("refrain");
  const errand = errandOf(deed, dream !== null);
  if (errand) return errand;
  if (absent && verb.action === "buy") return told("buy_alone");
  // By day it cannot be imagined, so whoever it was meant for may as well answer.
  if (absent && absent === tool && target && !dream) return { ...weak(absentKnot(absent, true)), target: absent };
  if (absent) return { knot: absentKnot(absent, absent === tool), target: absent };
  const roused = ACTIONS[verb.action].power === "sound" && rouse(deed, here);
  if (roused) return roused;
  const movement = onOwnBody(deed);
  if (movement) return movement;
  if (!target) return tool ? withToolAlone(content, deed, tool) : alone(deed);
  if (target !== typed.target && verb.action === "take") return told("fetched");
  if (target.origin === "self") return weak(family === "harm" ? "harm_self" : "self");
  if (target.conditions.includes("high") && family !== "speak" && !FROM_AFAR.includes(verb.action)) {
    if (!meansOf(content, dream, undefined, ["fly", "reach", "climb"])) return told("out_of_reach");
  }
  const thing = thingOf(content, target);
  if (target.isPerson || isAlive(thing)) return onSomebody(content, deed, target, thing, dream !== null);
  if (family === "speak") return weak("talk_thing");
  if (family === "befriend") return handled(deed, target, thing, weak("befriend_thing"));
  if (!dream && DAMAGING.includes(verb.action)) return handled(deed, target, thing, told("harm_awake"));
  const attempt: Attempt = {
    deed,
    target,
    thing,
    isDreaming: dream !== null,
    is: (condition) => target.conditions.includes(condition),
    isMadeOf: (...materials) => materials.some((material) => thing.made.includes(material)),
    isA: (...kinds) => kinds.some((kind) => thing.kinds.includes(kind)),
    using(powers, outcome, otherwise) {
      const means = meansOf(content, dream, tool, powers);
      return means ? { ...outcome, tool: means } : told(tool ? "wrong_tool" : otherwise);
    },
  };
  if (tool && ACTIONS[verb.action].handsOver) return broughtTogether(content, attempt, tool);
  const outcome = ON_THINGS[verb.action]?.(attempt) ?? weak("other_thing");
  // What changes nothing about a thing gives way to anything that the scene has to say of it.
  const stands = outcome.becomes || IS_A_REASON.test(outcome.knot);
  return handled(deed, target, thing, stands ? outcome : { ...outcome, isWeak: true });
}

export function thingOf(content: Content, { kind }: Referent): Thing {
  return content.thing(kind) ?? (content.thing("object") as Thing);
}

function absentKnot({ origin, conditions }: Referent, isTool: boolean): MeddlingKnot {
  if (origin === "elsewhere") return "elsewhere";
  return conditions.length > 0 ? "gone" : isTool ? "not_held" : "missing";
}

function meansOf(
  content: Content,
  dream: Dream | null,
  tool: Referent | undefined,
  powers: readonly Power[],
): Referent | undefined {
  const own = [...(dream?.held ?? []), ...(dream?.form ? [dream.form] : [])].map(heldThing);
  return (tool ? [tool] : own).find(({ kind }) => powers.some((power) => content.thing(kind)?.can.includes(power)));
}

/** Noise wakes whoever is asleep. */
function rouse({ verb, target }: Deed, here: readonly Referent[]): Outcome | undefined {
  const isGentle = target && (verb.action === "wake" || (verb.action === "knock" && target.isPerson));
  const sleeper = [...(target ? [target] : []), ...(isGentle ? [] : here)].find(({ conditions }) =>
    conditions.includes("asleep"),
  );
  return sleeper && verb.action !== "sing" ? { knot: "woken", target: sleeper, becomes: "awake" } : undefined;
}

function alone({ verb: { action, word }, direction }: Deed): Outcome {
  const posture = knotFor(POSTURES, word);
  if (posture && !direction) return { knot: posture, isWeak: action === "other" || undefined };
  if (action === "examine") return told(direction ? "look_way" : "search_alone");
  if (direction || action === "go" || action === "enter") return told("directions");
  if (action === "ask") return weak("ask_alone");
  if (ACTIONS[action].family === "speak" || ACTIONS[action].family === "befriend") return weak("talk_alone");
  return isOneOf(DONE_ALONE, action) ? told(`${action}_alone`) : weak("other_alone");
}

function withToolAlone(content: Content, deed: Deed, tool: Referent): Outcome {
  const plain = toolRule(content, deed, tool);
  if (tool.isPerson) return plain;
  return { ...handled(deed, tool, thingOf(content, tool), plain), target: tool };
}

function toolRule(content: Content, { verb }: Deed, tool: Referent): Outcome {
  // What is carried from another memory is planted by a choice, where it would mean something.
  if (tool.origin === "held" && !tool.held && verb.action !== "show") return { ...weak("not_its_place"), target: tool };
  if (verb.action === "throw") return { knot: "thrown", target: tool, becomes: tool.held ? "gone" : "moved" };
  if (verb.action === "pour") return { knot: "poured", target: tool, becomes: tool.held && "gone" };
  if (tool.held || ["give", "show"].includes(verb.action)) return { ...weak("brandished"), target: tool };
  const isHandy = verb.action === "put" && !tool.isPerson && thingOf(content, tool).size <= PORTABLE;
  return { ...(isHandy ? leading("put_back") : weak("not_held")), target: tool };
}

/** What a thing does merely by appearing: food draws animals, and noise wakes sleepers. */
export function ambientOutcome(content: Content, tool: Referent, here: readonly Referent[]): Outcome | undefined {
  const thing = content.thing(tool.kind);
  const sleeper = thing?.can.includes("sound") && here.find(({ conditions }) => conditions.includes("asleep"));
  if (sleeper) return { knot: "woken", target: sleeper, becomes: "awake" };
  const drawn = here.find(({ kind, conditions }) => {
    const animal = content.thing(kind);
    return animal?.kinds.includes("animal") && !conditions.includes("asleep") && isEdibleBy(animal, thing);
  });
  return drawn && { knot: "drawn", target: drawn };
}
