// What any verb does to any thing, from the referee's traits, where the scene has not said.

import type { Content } from "../../engine/content.ts";
import { isOneOf } from "../../engine/lists.ts";
import { ACTIONS, type Action } from "../../grammar/actions.ts";
import { hasBody, isAlive, isWeakTo, type Material, type Power, type Thing } from "../../referee/traits.ts";
import type { Dream } from "../dream/state.ts";
import { heldThing } from "./scope.ts";
import { type Condition, type Deed, isPresent, type Referent } from "./state.ts";
import { DONE_ALONE, DONE_TO_PEOPLE, type MeddlingKnot } from "./text.ts";

export interface Outcome {
  readonly knot: MeddlingKnot;
  /** What it is about, and what was used, where those are not what the line named. */
  readonly target?: Referent;
  readonly tool?: Referent;
  readonly becomes?: Condition;
  /** The tool is eaten, poured away or let go of. */
  readonly spendsTool?: true;
  /** It says little, so a scene's own last resort is told in its place. */
  readonly isWeak?: true;
}

/** The largest thing that goes in one hand, and that a person can shift. */
export const PORTABLE = 3.6;
const MOVABLE = 5;

/** A deed done to a thing that is here. */
interface Attempt {
  readonly deed: Deed;
  readonly target: Referent;
  readonly thing: Thing;
  readonly isDreaming: boolean;
  is(condition: Condition): boolean;
  isMadeOf(...materials: Material[]): boolean;
  isA(...kinds: string[]): boolean;
  /** Does it with the tool that was named, or else with whatever the dreamer holds or is that has the power. */
  using(powers: readonly Power[], outcome: Outcome, otherwise: MeddlingKnot): Outcome;
}

const told = (knot: MeddlingKnot, becomes?: Condition): Outcome => ({ knot, becomes });
const weak = (knot: MeddlingKnot): Outcome => ({ knot, isWeak: true });

function takeRule({ deed, target, thing, is, isDreaming }: Attempt): Outcome {
  if (target.origin === "held") return told("already_held");
  if (!hasBody(thing)) return told("take_bodiless");
  if (deed.verb.word === "hold" && (thing.size > PORTABLE || is("fixed"))) return told("steadied");
  if (thing.size > PORTABLE) return told("take_large");
  if (is("fixed") || thing.kinds.includes("body part")) return told("take_fixed");
  return isDreaming ? told("taken", "taken") : told("take_awake");
}

function moveRule({ thing, is, using }: Attempt): Outcome {
  if (!hasBody(thing)) return told("take_bodiless");
  if (is("fixed")) return told("take_fixed");
  return thing.size <= MOVABLE ? told("moved", "moved") : using(["lift"], told("heaved", "moved"), "too_heavy");
}

function consumeRule({ isA, isMadeOf, isDreaming, target, deed }: Attempt): Outcome {
  const isDrink = isA("drink") || isMadeOf("water");
  if (!isDrink && !isMadeOf("food")) return told(deed.verb.action === "drink" ? "undrinkable" : "inedible");
  if (!isDreaming) return told("take_awake");
  return isDrink ? told("drunk", target.held && "gone") : told("eaten", "gone");
}

function burnRule({ thing, is, isA, using }: Attempt): Outcome {
  if (is("lit") || thing.made.includes("fire")) return told("already");
  if (isA("lamp") || thing.can.includes("burn")) return using(["burn"], told("lit", "lit"), "needs_fire");
  if (is("wet")) return told("too_wet");
  if (thing.made.includes("ice") || thing.made.includes("wax"))
    return using(["burn"], told("melted", "gone"), "needs_fire");
  if (!isWeakTo(thing, "burn") && !thing.made.includes("food")) return told("fireproof");
  return using(["burn"], thing.size <= PORTABLE ? told("ashes", "gone") : told("charred", "burnt"), "needs_fire");
}

function wetRule({ thing, is, using }: Attempt): Outcome {
  const isFire = is("lit") || thing.made.includes("fire") || (thing.can.includes("burn") && !is("out"));
  return using(
    isFire ? ["soak", "smother"] : ["soak"],
    isFire ? told("doused", "out") : told("soaked", "wet"),
    "needs_water",
  );
}

function breakRule({ thing, is, isMadeOf, using }: Attempt): Outcome {
  if (!hasBody(thing)) return told("take_bodiless");
  if (is("broken")) return told("already");
  const isFrail =
    isMadeOf("glass", "clay", "paper", "ice", "food", "wax") ||
    (thing.size <= PORTABLE && !isMadeOf("iron", "metal", "stone"));
  if (isFrail) return told(isMadeOf("paper", "cloth") ? "torn" : "broken", "broken");
  return using(
    isMadeOf("stone") ? ["breach", "blast"] : ["smash", "breach", "blast"],
    told("smashed", "broken"),
    "too_strong",
  );
}

function openRule({ is, isA, using, target }: Attempt): Outcome {
  if (is("locked")) return using(["unlock", "pry"], told("forced", "open"), "locked");
  if (is("open")) return told("already");
  const opens =
    is("shut") ||
    isA("container", "book", "document", "door", "window") ||
    /door|gate|lid|drawer|window|cupboard/.test(target.name);
  return opens ? told("opened", "open") : weak("unopenable");
}

const ON_THINGS: Partial<Record<Action, (attempt: Attempt) => Outcome>> = {
  examine: ({ target }) => told(target.held ? "examine_held" : "examine"),
  seek: () => told("found"),
  search: ({ deed }) =>
    deed.verb.shade === "look through" && deed.verb.word.includes(" out") ? weak("looked_out") : told("search"),
  read: ({ isMadeOf }) => told(isMadeOf("paper") ? "read" : "unwritten"),
  count: () => told("count"),
  listen: ({ thing }) => told(thing.can.includes("sound") || thing.made.includes("sound") ? "heard" : "listen"),
  smell: () => told("smell"),
  touch: ({ thing, is }) => told(is("lit") || thing.made.includes("fire") ? "hot" : "touch"),
  taste: () => told("taste"),
  take: takeRule,
  lift: (attempt) => (attempt.thing.size <= PORTABLE ? takeRule(attempt) : moveRule(attempt)),
  remove: (attempt) => (attempt.is("worn") || attempt.target.held ? told("unworn") : takeRule(attempt)),
  push: moveRule,
  pull: moveRule,
  turn: ({ thing, deed, isMadeOf }) =>
    deed.verb.shade === "fold"
      ? told(isMadeOf("paper", "cloth") ? "folded" : "too_strong")
      : told(thing.size <= MOVABLE ? "turned" : "too_heavy"),
  shake: ({ thing }) => told(thing.size <= MOVABLE + 1 ? "shaken" : "too_heavy"),
  knock: ({ thing }) => told(thing.can.includes("sound") ? "played" : "knock"),
  eat: consumeRule,
  drink: consumeRule,
  wear: ({ isA, thing, isDreaming }) =>
    !isDreaming
      ? told("take_awake")
      : isA("garment")
        ? told("worn", "worn")
        : told(thing.size <= PORTABLE ? "worn_anyway" : "take_large"),
  open: openRule,
  unlock: (attempt) => (attempt.is("locked") ? openRule(attempt) : told("not_locked")),
  close: (attempt) => (attempt.is("open") ? told("closed", "shut") : told("already")),
  burn: burnRule,
  extinguish: (attempt) =>
    attempt.thing.size <= 3 && attempt.thing.can.includes("burn") && !attempt.is("out") && !attempt.deed.tool
      ? told("blown_out", "out")
      : wetRule(attempt),
  wet: wetRule,
  fill: ({ isA, using }) =>
    isA("container") ? using(["soak"], told("soaked", "wet"), "needs_water") : weak("other_thing"),
  heat: ({ isMadeOf, using }) =>
    using(["burn", "warm", "thaw"], isMadeOf("ice", "wax") ? told("melted", "gone") : told("warmed"), "needs_fire"),
  freeze: ({ using }) => using(["chill"], told("frozen", "frozen"), "needs_cold"),
  dry: ({ is }) => (is("wet") ? told("cleaned", "clean") : told("already")),
  clean: () => told("cleaned", "clean"),
  break: breakRule,
  attack: (attempt) =>
    attempt.deed.tool || (attempt.thing.size <= 2.5 && !attempt.isMadeOf("paper", "cloth"))
      ? breakRule(attempt)
      : told("struck"),
  cut: ({ thing, isMadeOf, using }) =>
    !hasBody(thing) || isMadeOf("iron", "metal", "stone", "glass")
      ? told("too_strong")
      : using(["cut", "gnaw"], told("cut", "cut"), "needs_edge"),
  mend: ({ is }) => told(is("broken") || is("cut") || is("burnt") ? "past_mending" : "not_broken"),
  tie: ({ isMadeOf, using }) =>
    isMadeOf("cloth") ? told("knotted", "tied") : using(["snare", "reach"], told("tied", "tied"), "needs_rope"),
  free: ({ is }) => (is("tied") ? told("untied") : weak("not_tied")),
  cover: ({ using }) => using(["smother", "shelter", "coldproof"], told("covered", "covered"), "needs_cloth"),
  write: ({ deed }) => (deed.verb.shade === "erase" ? told("cleaned", "clean") : told("marked", "marked")),
  dig: ({ isMadeOf }) => told(isMadeOf("earth") ? "dug" : "too_strong"),
  blow: ({ thing, is }) =>
    is("lit") && thing.size <= 3 ? told("blown_out", "out") : told(thing.can.includes("sound") ? "played" : "blown"),
  play: ({ thing }) => told(thing.can.includes("sound") ? "played" : "toyed"),
  use: ({ thing }) => (thing.can.includes("sound") ? told("played") : weak("use")),
  stop: () => weak("stop"),
  buy: () => weak("buy"),
  go: () => told("approach"),
  follow: () => told("approach"),
  leave: ({ deed }) => weak(deed.verb.word === "leave" ? "other_thing" : "directions"),
  enter: ({ thing }) => told(thing.size >= 4.5 ? "entered" : "too_small"),
  hide: ({ thing }) => told(thing.size >= 4 ? "hidden" : "too_small"),
  climb: ({ thing }) => told(thing.size >= 4 && hasBody(thing) ? "climbed" : "too_small"),
  jump: ({ thing, deed }) =>
    told(/ on$|bounce/.test(deed.verb.word) ? "bounced" : thing.size <= MOVABLE ? "jumped" : "jump"),
  ride: ({ thing }) => told(thing.size >= 3.5 ? "ridden" : "too_small"),
  sit: ({ thing }) => told(thing.size >= 3.5 && hasBody(thing) ? "sat" : "too_small"),
  lie: ({ thing }) => told(thing.size >= 3.5 && hasBody(thing) ? "lain" : "too_small"),
  swim: ({ isMadeOf }) => told(isMadeOf("water") ? "paddled" : "swim"),
};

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

export function outcomeOf(content: Content, dream: Dream | null, deed: Deed, here: readonly Referent[]): Outcome {
  const { verb, target, tool } = deed;
  const family = ACTIONS[verb.action].family;
  const absent = [target, tool].find((each) => each && !isPresent(each));
  if (deed.isNegated) return told("refrain");
  if (absent && verb.action === "buy") return told("buy_alone");
  // By day it cannot be imagined, so whoever it was meant for may as well answer.
  if (absent && absent === tool && target && !dream) return { ...weak(absentKnot(absent, true)), target: absent };
  if (absent) return { knot: absentKnot(absent, absent === tool), target: absent };
  const roused = ACTIONS[verb.action].power === "sound" && rouse(deed, here);
  if (roused) return roused;
  if (!target) return tool ? withToolAlone(deed, tool) : alone(deed);
  if (target.origin === "self") return weak(family === "harm" ? "harm_self" : "self");
  if (target.conditions.includes("high") && family !== "speak" && !FROM_AFAR.includes(verb.action)) {
    if (!meansOf(content, dream, undefined, ["fly", "reach", "climb"])) return told("out_of_reach");
  }
  const thing = content.thing(target.kind) ?? (content.thing("object") as Thing);
  if (target.isPerson || isAlive(thing)) return onSomebody(content, deed, target, thing, dream !== null);
  if (family === "speak") return weak("talk_thing");
  if (family === "befriend") return weak("befriend_thing");
  if (!dream && DAMAGING.includes(verb.action)) return told("harm_awake");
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
  return outcome.becomes || IS_A_REASON.test(outcome.knot) ? outcome : { ...outcome, isWeak: true };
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

function alone({ verb: { action }, direction }: Deed): Outcome {
  if (action === "examine") return told(direction ? "look_way" : "search_alone");
  if (direction || action === "go" || action === "enter") return told("directions");
  if (action === "ask") return weak("ask_alone");
  if (ACTIONS[action].family === "speak" || ACTIONS[action].family === "befriend") return weak("talk_alone");
  return isOneOf(DONE_ALONE, action) ? told(`${action}_alone`) : weak("other_alone");
}

function withToolAlone({ verb }: Deed, tool: Referent): Outcome {
  if (verb.action === "throw") return { knot: "thrown", target: tool, becomes: tool.held ? "gone" : "moved" };
  if (verb.action === "pour") return { knot: "poured", target: tool, becomes: tool.held && "gone" };
  const knot = tool.held || ["give", "show"].includes(verb.action) ? "brandished" : "not_held";
  return { knot, target: tool, isWeak: true };
}

function onSomebody(
  content: Content,
  { verb, tool, topic }: Deed,
  target: Referent,
  thing: Thing,
  isDreaming: boolean,
): Outcome {
  const { action } = verb;
  const { family, handsOver } = ACTIONS[action];
  const isAnimal = thing.kinds.includes("animal");
  const gift = tool && content.thing(tool.kind);
  if (action === "examine" || action === "seek")
    return told(target.origin === "foe" ? "examine_foe" : "examine_person");
  if (action === "wake") return weak("not_asleep");
  if (tool && action !== "throw" && handsOver) {
    if (action !== "show" && isEdibleBy(thing, gift))
      return { knot: isAnimal ? "fed_animal" : "fed", becomes: "fed", spendsTool: true };
    return weak(isAnimal ? "offered_animal" : "offered");
  }
  if (verb.shade === "feed" || verb.shade === "bribe") return weak("empty_handed");
  if (target.conditions.includes("asleep") && family !== "harm") return told("sleeps_on");
  if (family === "harm" && action !== "threaten") return weak(isDreaming ? "harm_person" : "harm_person_awake");
  if (family === "shift" || action === "remove") return weak("shift_person");
  if (action === "sit" || action === "lie") return weak("beside_person");
  if (isAnimal && (family === "speak" || family === "befriend"))
    return weak(family === "speak" ? "talk_animal" : "befriend_animal");
  if (action === "ask" && !topic?.length) return weak("talk_person");
  return weak(isOneOf(DONE_TO_PEOPLE, action) ? `${action}_person` : "other_person");
}

export function isEdibleBy(eater: Thing, meal: Thing | undefined): boolean {
  if (!meal || meal.dud) return false;
  const isFood = meal.made.includes("food") || meal.kinds.includes("drink");
  return eater.eats.some((kind) => meal.kinds.includes(kind)) || (isFood && !isAlive(meal));
}

/** One thing put to another does what it is for: a candle burns, a bucket soaks, a knife cuts. */
function broughtTogether(content: Content, attempt: Attempt, tool: Referent): Outcome {
  const { action } = attempt.deed.verb;
  const can = (power: Power): boolean => content.thing(tool.kind)?.can.includes(power) ?? false;
  const isFire = attempt.thing.can.includes("burn") || attempt.thing.made.includes("fire") || attempt.is("lit");
  const made = content.thing(tool.kind);
  if (!attempt.isDreaming) return weak("placed");
  if (can("soak")) return { ...wetRule(attempt), spendsTool: true };
  if (isFire && made && isWeakTo(made, "burn")) return { knot: "fed_to_fire", spendsTool: true };
  if (action === "throw") return { knot: "thrown_at", spendsTool: true };
  if (can("burn")) return burnRule(attempt);
  if (action !== "use") return weak("placed");
  const fitting = (["cut", "break", "unlock", "freeze", "heat", "clean", "dig", "cover"] as const).find((each) =>
    can(ACTIONS[each].power as Power),
  );
  return (fitting && ON_THINGS[fitting]?.(attempt)) ?? weak("wrong_tool");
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
