// What an action does to a thing by the referee's traits: fire burns wood, and an edge cuts rope.

import type { Content } from "../../engine/content.ts";
import { ACTIONS, type Action } from "../../grammar/actions.ts";
import { hasBody, isWeakTo, type Material, type Power, type Thing } from "../../referee/traits.ts";
import { placed } from "./handling.ts";
import { type Outcome, told, weak } from "./outcome.ts";
import { isOwn } from "./own-body.ts";
import { linkOf } from "./phrasing.ts";
import { MOVABLE, PORTABLE } from "./sorts.ts";
import type { Condition, Deed, Referent } from "./state.ts";
import type { MeddlingKnot } from "./text.ts";

/** A deed done to a thing that is here. */
export interface Attempt {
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

export const ON_THINGS: Partial<Record<Action, (attempt: Attempt) => Outcome>> = {
  examine: ({ target }) => told(target.held ? "examine_held" : "examine"),
  seek: () => told("found"),
  search: () => told("search"),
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

/** One thing put to another does what it is for: a candle burns, a bucket soaks, a knife cuts. */
export function broughtTogether(content: Content, attempt: Attempt, tool: Referent): Outcome {
  const { action } = attempt.deed.verb;
  const can = (power: Power): boolean => content.thing(tool.kind)?.can.includes(power) ?? false;
  const isFire = attempt.thing.can.includes("burn") || attempt.thing.made.includes("fire") || attempt.is("lit");
  const made = content.thing(tool.kind);
  // A candle that is stood on a table does not burn it, nor does a bucket soak it.
  const isSetDown =
    ["put", "drop"].includes(action) &&
    !isFire &&
    ["on", "onto", "by", "beside", "near", "behind"].includes(linkOf(attempt.deed));
  if (!attempt.isDreaming || isSetDown || isOwn(tool)) return placed(attempt.deed, made);
  if (can("soak")) return { ...wetRule(attempt), spendsTool: true };
  if (isFire && made && isWeakTo(made, "burn")) return { knot: "fed_to_fire", spendsTool: true };
  if (action === "throw") return { knot: "thrown_at", spendsTool: true };
  if (can("burn")) return burnRule(attempt);
  if (action !== "use") return placed(attempt.deed, made);
  const fitting = (["cut", "break", "unlock", "freeze", "heat", "clean", "dig", "cover"] as const).find((each) =>
    can(ACTIONS[each].power as Power),
  );
  return (fitting && ON_THINGS[fitting]?.(attempt)) ?? weak("wrong_tool");
}
