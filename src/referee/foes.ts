import type { Tier } from "../rules/vocabulary.ts";
import type { Pair } from "./entries.ts";
import { sentence } from "./naming.ts";
import { hasBody, isAlive, MATERIALS, POWERS, type Power, type Thing } from "./traits.ts";

export interface Matchup {
  readonly tier: Tier;
  readonly why: string;
}

/** Powers that need only a start, however large the foe. */
const SPREADING: readonly Power[] = ["burn", "corrode", "silence", "shine", "blast"];

export function judgeFoe(pairs: readonly Pair[], thing: Thing, foe: Thing): Matchup {
  return judgeIdea(pairs, thing, foe) ?? worded(byAppetite(thing, foe) ?? byMight(thing, foe), thing, foe);
}

/** The verdict of folklore or of a weakness, where there is one. Mere strength does not come into it. */
export function judgeIdea(pairs: readonly Pair[], thing: Thing, foe: Thing): Matchup | undefined {
  const matchup = byFolklore(pairs, thing, foe) ?? byWeakness(thing, foe);
  return matchup && worded(matchup, thing, foe);
}

function worded({ tier, why }: Matchup, thing: Thing, foe: Thing): Matchup {
  return { tier, why: sentence(why, thing, foe) };
}

function byFolklore(pairs: readonly Pair[], thing: Thing, foe: Thing): Matchup | undefined {
  if (thing.dud) return undefined;
  const ours = nearestPair(pairs, thing, foe);
  const theirs = nearestPair(pairs, foe, thing);
  if (theirs && theirs.pair.tier !== "poor" && theirs.distance < (ours?.distance ?? Infinity)) {
    return { tier: "poor", why: "It goes the other way: {b} gets the better of {a}." };
  }
  return ours?.pair;
}

function nearestPair(
  pairs: readonly Pair[],
  winner: Thing,
  loser: Thing,
): { pair: Pair; distance: number } | undefined {
  let nearest: { pair: Pair; distance: number } | undefined;
  for (const pair of pairs) {
    const up = winner.kinds.findIndex((kind) => pair.winners.includes(kind));
    const down = up < 0 ? -1 : loser.kinds.findIndex((kind) => pair.losers.includes(kind));
    if (down >= 0 && up + down < (nearest?.distance ?? Infinity)) nearest = { pair, distance: up + down };
  }
  return nearest;
}

function byWeakness(thing: Thing, foe: Thing): Matchup | undefined {
  const among = (weaknesses: readonly Power[]): Power | undefined =>
    thing.can.find((power) => weaknesses.includes(power));
  const because = (power: Power): string => `{a} ${POWERS[power][0]}, and {b} ${POWERS[power][1]}.`;
  const bane = among(foe.bane);
  if (bane) return { tier: "perfect", why: because(bane) };
  const weakness = among(foe.weak);
  if (weakness) return { tier: "well", why: because(weakness) };
  const flaw = among(foe.made.flatMap((material) => MATERIALS[material]));
  if (!flaw) return undefined;
  if (foe.size - thing.size <= 3 || SPREADING.includes(flaw)) return { tier: "well", why: because(flaw) };
  return { tier: "somewhat", why: `{a} ${POWERS[flaw][0]}, but there is a great deal of {b} to get through.` };
}

function byAppetite(thing: Thing, foe: Thing): Matchup | undefined {
  const eats = (hunter: Thing, prey: Thing): boolean =>
    prey.size <= hunter.size + 1.5 &&
    prey.might <= hunter.might &&
    hunter.eats.some((kind) => prey.kinds.includes(kind));
  if (eats(thing, foe)) return { tier: "well", why: "To {a}, {b} is dinner." };
  if (eats(foe, thing)) return { tier: "poor", why: "To {b}, {a} is dinner." };
  return undefined;
}

function byMight(thing: Thing, foe: Thing): Matchup {
  if (thing.might < 2) {
    const small = isAlive(thing) && foe.size - thing.size >= 3;
    return { tier: "poor", why: small ? "{a} is too small for {b} to notice." : "{a} is nothing that {b} need fear." };
  }
  if (!hasBody(foe)) return { tier: "poor", why: "There is nothing in {b} for {a} to get hold of." };
  const lead = thing.might - foe.might;
  if (lead >= 2) return { tier: "well", why: "{a} is simply too much for {b}." };
  if (lead >= -1) return { tier: "somewhat", why: "{a} is a fair match for {b}, and no more." };
  return { tier: "poor", why: "{a} is outmatched by {b}." };
}
