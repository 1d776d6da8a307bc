// An obstacle as a scene sets it: its kind, the thing in the way, what is awkward about it, and what the scene plants.

import { attemptsAgainst, type Manner } from "./dealing.ts";
import { isPrey } from "./foes.ts";
import type { Folklore } from "./folklore.ts";
import { type Attempt, attemptBy, attemptsOn, best, type Ruling } from "./obstacles.ts";
import { hasBody, isAlive, isFluid, type Power, type Thing } from "./traits.ts";
import type { Obstacle, Snag, Verb } from "./vocabulary.ts";
import { TASKS } from "./ways.ts";

export interface Predicament {
  /** A writer's own kind has none. */
  readonly kind?: Obstacle;
  readonly against?: Thing;
  readonly answers?: readonly Thing[];
  readonly yields?: readonly Power[];
  readonly snags?: readonly Snag[];
}

interface SnagRule {
  /** Said before the player chooses, so that no snag is a trap. */
  readonly warning: string;
  readonly why: string;
  stops(thing: Thing, by: Attempt["by"], verb: Verb): boolean;
}

const among = (by: Attempt["by"], ...powers: Attempt["by"][]): boolean => powers.includes(by);
const isFlame = ({ can, made }: Thing): boolean => can.includes("burn") || made.includes("fire");

export const SNAG_RULES: Record<Snag, SnagRule> = {
  cramped: {
    warning: "There is little room.",
    why: "There is no room here for {a}.",
    stops: (thing) => hasBody(thing) && thing.size > 5.8,
  },
  windy: {
    warning: "The wind is strong.",
    why: "The wind is too much for {a}.",
    stops: (thing, by) => (by === "fly" ? thing.size < 4 : isFlame(thing) && thing.size < 3),
  },
  laden: {
    warning: "You will have something to carry.",
    why: "As {a}, you could not carry what you must.",
    stops: (thing, _, verb) => verb === "become" && (thing.size < 3.6 || !hasBody(thing)),
  },
  hushed: {
    warning: "It must be done quietly.",
    why: "{a} would make far too much noise.",
    stops: (thing, by) =>
      among(by, "blast", "smash", "sound") ||
      (by === "breach" && thing.size > 3) ||
      (hasBody(thing) && thing.size >= 6.5 && thing.might >= 5),
  },
  flammable: {
    warning: "Everything here would burn.",
    why: "{a} would set light to what you came for.",
    stops: (thing, by) => by === "blast" || (isFlame(thing) && (by === "burn" || thing.size > 2.5)),
  },
  wet: { warning: "Nothing will burn here.", why: "{a} is no use in this wet.", stops: isFlame },
  narrow: {
    warning: "It is a very tight fit.",
    why: "Even {a} is too thick for this.",
    stops: (thing, by, verb) =>
      verb === "become" &&
      among(by, "slip", "body") &&
      thing.size > 1.5 &&
      hasBody(thing) &&
      !isFluid(thing) &&
      !thing.made.includes("paper"),
  },
  submerged: {
    warning: "You must go under.",
    why: "{a} would keep you on top, and you need to go under.",
    stops: (thing, by) => among(by, "fly", "float", "span") || (by === "lore" && !thing.can.includes("dry")),
  },
  sheer: {
    warning: "There is no foothold.",
    why: "There is no foothold here for {a}.",
    stops: (_, by) => among(by, "climb", "leap"),
  },
  theirs: {
    warning: "It is not you that needs freeing.",
    why: "{a} would see you through, but it is not you that needs it.",
    stops: (_, by) => among(by, "slip", "phase", "coldproof", "fireproof", "body"),
  },
};

/** Whether the scene has planted this thing, or a kind that it belongs to. */
export function isPlanted(thing: Thing, answers: readonly Thing[] = []): boolean {
  return !thing.dud && answers.some(({ kinds }) => thing.kinds.includes(kinds[0] ?? ""));
}

export function judgePredicament(folklore: Folklore, thing: Thing, verb: Verb, predicament: Predicament): Ruling {
  const { kind, answers, yields = [], snags = [] } = predicament;
  // It is this pig that is in the way, and not a pig.
  const against: Thing | undefined = predicament.against && { ...predicament.against, article: "the" };
  if (isPlanted(thing, answers))
    return best(
      [{ works: true, by: "lore", why: `{a} is the very thing${against ? " for {b}" : ""}.` }],
      "",
      thing,
      against,
    );

  const usual = (kind ? attemptsOn(folklore, thing, kind, verb) : []).map((attempt) =>
    overruled(attempt, against && kind && outdone(thing, attempt.by, verb, kind, against)),
  );
  const named = yields.flatMap(
    (power) => attemptBy(thing, verb, power, against ? "{b} gives way" : "that is what it takes") ?? [],
  );
  const direct = against ? attemptsAgainst(folklore, thing, against, { verb, manner: mannerFor(kind, against) }) : [];
  // To be rid of someone is no way to lift them.
  const apt = kind === "weight" && against && isAlive(against) ? direct.filter(({ by }) => by === "shrink") : direct;
  const isOneOfThem = kind === "guard" && verb === "become" && !thing.dud && thing.kinds[0] === against?.kinds[0];
  const alike: Attempt[] = isOneOfThem ? [{ works: true, by: "lore", why: "Nobody counts one more." }] : [];
  const attempts = [...alike, ...apt.filter(({ works }) => works), ...named, ...usual, ...apt].map((attempt) =>
    overruled(attempt, snags.map((snag) => SNAG_RULES[snag]).find(({ stops }) => stops(thing, attempt.by, verb))?.why),
  );
  const otherwise =
    against && kind !== "sorrow" ? "{a} is no answer to {b}." : kind ? TASKS[kind].otherwise : "{a} is no help here.";
  return best(attempts, otherwise, thing, against);
}

function overruled(attempt: Attempt, why: string | undefined): Attempt {
  return attempt.works && why ? { ...attempt, works: false, why } : attempt;
}

function mannerFor(kind: Obstacle | undefined, against: Thing): Manner {
  if (kind === "sorrow") return "kind";
  return kind === "guard" || isAlive(against) ? "harmless" : "rough";
}

/** Why the usual answer to a kind of obstacle will not do for this thing in particular. */
function outdone(thing: Thing, by: Attempt["by"], verb: Verb, kind: Obstacle, against: Thing): string | undefined {
  if (kind === "weight") {
    if (isAlive(against) && among(by, "pry", "blast")) return "That is no way to treat {b}.";
    // A machine or a lever multiplies what is put into it. Muscle does not.
    const most = thing.size + (isAlive(thing) ? 1 : by === "pry" ? 2.5 : 3.5);
    if (hasBody(thing) && against.size > most) return "{b} is too much even for {a}.";
  }
  if (kind === "pursuit" && against.can.includes("fly") && among(by, "fly", "trip"))
    return "{b} flies, and {a} gains you nothing.";
  if ((kind === "pursuit" || kind === "guard") && verb === "become" && by !== "run" && isPrey(thing, against))
    return "To {b}, {a} is dinner.";
  if (kind === "guard" && by === "body" && against.size - thing.size < 2)
    return "{a} is not too small for {b} to notice.";
  if (
    kind === "bonds" &&
    among(by, "cut", "gnaw", "burn") &&
    against.made.every((each) => each === "iron" || each === "metal")
  )
    return "{b} is metal, and too hard for {a}.";
  return undefined;
}
