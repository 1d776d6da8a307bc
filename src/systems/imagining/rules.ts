// The Imagination check, what modifies it, and what comes of it.

import { pick } from "../../engine/dice.ts";
import { die, flat } from "../../engine/formula.ts";
import { addOnce } from "../../engine/lists.ts";
import type { Turn } from "../../engine/turn.ts";
import { addToTally, tallyOf, type World } from "../../engine/world.ts";
import type { Rarity } from "../../referee/vocabulary.ts";
import { type Modifier, odds } from "../dream/odds.ts";
import { type Dream, dreamOf } from "../dream/state.ts";
import { lose } from "../dreamer/resources.ts";
import type { Amount } from "../dreamer/state.ts";
import type { Feeling } from "./forms.ts";
import type { DreamThing } from "./state.ts";

/** Which meaning of a word was taken, and which were not. */
export interface WordSense {
  readonly word: string;
  readonly sense: string;
  readonly others: readonly string[];
}

export interface ImaginationRoll {
  readonly imagination: number;
  readonly modifier: number;
  readonly modifiers: readonly Modifier[];
  readonly chance: number;
  readonly roll: number;
  readonly success: boolean;
}

export const IMAGINATION_POINT: Amount = { dice: flat(1), of: "imagination" };

/** What a miss at something all-purpose costs. */
export const BACKLASH: Amount = { dice: die(3), of: "ego" };
const HANDS = 2;
/** How many obstacles one trick can beat in a night. */
const PATIENCE = 2;
/** How many obstacles one trick beats in a campaign for each 10% that it loses. */
const WINS_TO_WEAR = 2;
const RARITY: Record<Rarity, number> = { mundane: 0, unlikely: -20, magical: -50 };
/** What admiration or dread adds to a form. */
const FEELING = 20;
const STALE = -20;
const VERSATILE = -30;
const FORM_STRENGTH = { weaker: 20, equal: 0, stronger: -20, exotic: -20, magical: RARITY.magical };

export type FormStrength = keyof typeof FORM_STRENGTH;

/** Something to manifest or become, priced by the referee. */
export interface Wish {
  readonly thing: DreamThing;
  readonly modifiers: readonly Modifier[];
  /** The related but wrong things that a miss may give. */
  readonly misses: readonly DreamThing[];
  readonly backlash?: Amount;
  /** A feat is done and over, and is neither held nor worn. */
  readonly fleeting?: true;
  /** It is to become somebody who is in the scene. */
  readonly isSomebodyHere?: true;
  readonly reading?: WordSense;
}

/** What the Realm holds against a wish, whether for a thing or a form. */
interface Excess {
  readonly allPurpose?: boolean;
  readonly versatile?: boolean;
  readonly stale?: boolean;
  readonly wins?: number;
}

export function manifestModifiers(
  thing: Excess & { rarity: Rarity; owned?: boolean; common?: boolean; angry?: boolean },
): Modifier[] {
  return [
    ...withExcess({ by: RARITY[thing.rarity], why: thing.rarity }, thing),
    { by: thing.owned ? 20 : 0, why: "you own one" },
    { by: thing.common ? 20 : 0, why: "common here" },
    { by: thing.angry ? -20 : 0, why: "angry" },
  ].filter(({ by }) => by !== 0);
}

export function alterModifiers(
  form: Excess & { strength: FormStrength; present?: "individual" | "kind"; feeling?: Feeling; common?: boolean },
): Modifier[] {
  return [
    ...withExcess({ by: FORM_STRENGTH[form.strength], why: form.strength }, form),
    { by: form.feeling ? FEELING : 0, why: `you have ${form.feeling} one` },
    { by: form.common ? 20 : 0, why: "common here" },
    { by: form.present === "individual" ? -20 : 0, why: "already here" },
    { by: form.present === "kind" ? -10 : 0, why: "like someone here" },
  ].filter(({ by }) => by !== 0);
}

/** Anything all-purpose is as hard to come by as magic, and a jack of all trades is part of the way there. */
function withExcess(own: Modifier, { allPurpose, versatile, stale, wins = 0 }: Excess): Modifier[] {
  const ceiling = allPurpose
    ? { by: RARITY.magical, why: "it would get past almost anything" }
    : versatile
      ? { by: VERSATILE, why: "a jack of all trades" }
      : own;
  const priced = own.by > ceiling.by ? ceiling : own;
  const worn = { by: wear(wins), why: "well worn" };
  return [priced, stale && worn.by > STALE ? { by: STALE, why: "an old trick" } : worn];
}

/** The Realm does not forget by morning, so no few words will see a dreamer through a campaign. */
export function wear(wins: number): number {
  return 0 - 10 * Math.floor(wins / WINS_TO_WEAR);
}

export function winsOf(world: World, trick: string): number {
  return tallyOf(world, `trick:${trick}`);
}

export function isStale({ tricks }: Dream, trick: string): boolean {
  return tricks.filter((each) => each === trick).length >= PATIENCE;
}

/** The Realm tires of a repeated trick, and takes the thing or the form away. */
export function countTrick(turn: Turn, trick: string, thing: DreamThing): void {
  const dream = dreamOf(turn.world);
  dream.tricks.push(trick);
  addToTally(turn.world, `trick:${trick}`);
  const kept = [dream.form, ...dream.held].some((each) => each?.name === thing.name);
  if (!kept || !isStale(dream, trick)) return;
  dream.held = dream.held.filter(({ name }) => name !== thing.name);
  if (dream.form?.name === thing.name) dream.form = null;
  turn.emit({ type: "tire", thing });
}

/** Each encounter of a suffered night grants one manifestation. */
export function isFree(dream: Dream, use: "manifest" | "alter"): boolean {
  return use === "manifest" && dream.night?.freeWish === true;
}

/** Manifests or becomes something, hit or miss, and returns what came. */
export function imagine(turn: Turn, type: "manifest" | "alter", wish: Wish): DreamThing {
  const dream = dreamOf(turn.world);
  const free = isFree(dream, type);
  const result = rollImagination(turn, wish.modifiers);
  const got = result.success ? wish.thing : (pick(turn.dice, wish.misses) ?? { ...wish.thing, means: null });
  if (wish.reading) turn.emit({ type: "reading", ...wish.reading });
  turn.emit({ type, ...result, got, free, ...(wish.fleeting && { feat: true }) });
  if (free && dream.night) dream.night.freeWish = false;
  else spendPoint(turn);
  if (wish.backlash && !result.success) {
    turn.emit({ type: "backlash" });
    lose(turn, wish.backlash);
    dream.wound = "boastful";
  }
  if (wish.fleeting) return got;
  if (type === "alter") dream.form = got;
  else takeUp(turn, got);
  return got;
}

export function resist(turn: Turn): boolean {
  const result = rollImagination(turn, []);
  turn.emit({ type: "resist", ...result });
  spendPoint(turn);
  return result.success;
}

/** A gift takes up no hand, so it pushes nothing out, and nothing pushes it out. */
export function takeUp(turn: Turn, thing: DreamThing, isGift = false): void {
  const dream = dreamOf(turn.world);
  dream.gifts = dream.gifts.filter((gift) => dream.held.some(({ name }) => name === gift));
  if (isGift) addOnce(dream.gifts, thing.name);
  dream.held = [...dream.held.filter(({ name }) => name !== thing.name), thing];
  const inHand = dream.held.filter(({ name }) => !dream.gifts.includes(name));
  // A useless miss is let go before anything real.
  const dropped = inHand.slice(0, -1).find(({ means }) => means === null) ?? inHand[0];
  if (!dropped || inHand.length <= HANDS) return;
  dream.held = dream.held.filter((each) => each !== dropped);
  turn.emit({ type: "drop", thing: dropped });
}

function rollImagination(turn: Turn, modifiers: readonly Modifier[]): ImaginationRoll {
  const { imagination } = dreamOf(turn.world);
  const { modifier, chance } = odds(imagination, modifiers);
  const roll = turn.dice.d(100);
  return { imagination, modifier, modifiers, chance, roll, success: roll <= chance };
}

export function spendPoint(turn: Turn): void {
  lose(turn, IMAGINATION_POINT);
}
