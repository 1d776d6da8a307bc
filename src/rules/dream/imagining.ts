import { pick } from "../dice.ts";
import type { Imagined, Modifier, Reading } from "../events.ts";
import { die, flat } from "../formula.ts";
import { lose } from "../purse.ts";
import type { Amount } from "../scenes.ts";
import { dreamOf, type Table } from "../table.ts";
import type { Rarity } from "../vocabulary.ts";
import type { Conjured, Dream } from "../world.ts";
import { odds } from "./odds.ts";

/** What a miss at something all-purpose costs. */
export const BACKLASH: Amount = { dice: die(3), of: "ego" };
const HANDS = 2;
/** How many obstacles one trick can beat in a night. */
const PATIENCE = 2;
const RARITY: Record<Rarity, number> = { mundane: 0, unlikely: -20, magical: -50 };
const STANDING = { weaker: 20, equal: 0, stronger: -20, exotic: -20 };

export type Standing = keyof typeof STANDING;
export type Feat = "manifest" | "alter" | "power" | "resist";

/** Something to manifest or become, priced by the referee. */
export interface Wish {
  readonly thing: Conjured;
  readonly modifiers: readonly Modifier[];
  /** The related but wrong things that a miss may give. */
  readonly misses: readonly Conjured[];
  readonly backlash?: Amount;
  /** A feat is done and over, and is neither held nor worn. */
  readonly fleeting?: true;
  readonly reading?: Reading;
}

/** What the Realm holds against a wish, whether for a thing or a form. */
interface Excess {
  readonly allPurpose?: boolean;
  readonly stale?: boolean;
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

export function alterModifiers(form: Excess & { standing: Standing; present?: "individual" | "kind" }): Modifier[] {
  return [
    ...withExcess({ by: STANDING[form.standing], why: form.standing }, form),
    { by: form.present === "individual" ? -20 : 0, why: "already here" },
    { by: form.present === "kind" ? -10 : 0, why: "like someone here" },
  ].filter(({ by }) => by !== 0);
}

/** Anything all-purpose is as hard to come by as magic. */
function withExcess(own: Modifier, { allPurpose, stale }: Excess): Modifier[] {
  const priced = allPurpose && own.by > RARITY.magical ? { by: RARITY.magical, why: "good for too much" } : own;
  return [priced, { by: stale ? -20 : 0, why: "an old trick" }];
}

export function isStale({ tricks }: Dream, trick: string): boolean {
  return tricks.filter((each) => each === trick).length >= PATIENCE;
}

/** The Realm tires of a repeated trick, and takes the thing or the form away. */
export function countTrick(table: Table, trick: string, thing: Conjured): void {
  const dream = dreamOf(table.world);
  dream.tricks.push(trick);
  const kept = [dream.form, ...dream.held].some((each) => each?.name === thing.name);
  if (!kept || !isStale(dream, trick)) return;
  dream.held = dream.held.filter(({ name }) => name !== thing.name);
  if (dream.form?.name === thing.name) dream.form = null;
  table.emit({ type: "tire", thing });
}

/** Each encounter of a suffered night grants one manifestation. */
export function isFree(dream: Dream, feat: Feat): boolean {
  return feat === "manifest" && dream.night?.freeWish === true;
}

export function imaginingBar(dream: Dream, feat: Feat): "hopeless" | "disheartened" | "overdrawn" | undefined {
  if (isFree(dream, feat)) return undefined;
  if (dream.emotions.includes("hopeless")) return "hopeless";
  if (feat === "alter" && dream.emotions.includes("disheartened")) return "disheartened";
  return dream.imagination < 0 ? "overdrawn" : undefined;
}

/** Whether this would take Imagination below 0, and leave the dreamer past waking. */
export function overdraws(dream: Dream, feat: Feat): boolean {
  return dream.imagination === 0 && !isFree(dream, feat);
}

/** Manifests or becomes something, hit or miss, and returns what came. */
export function imagine(table: Table, type: "manifest" | "alter", wish: Wish): Conjured {
  const dream = dreamOf(table.world);
  const free = isFree(dream, type);
  const result = rollImagination(table, wish.modifiers);
  const got = result.success ? wish.thing : (pick(table.dice, wish.misses) ?? { ...wish.thing, means: null });
  if (wish.reading) table.emit({ type: "reading", ...wish.reading });
  table.emit({ type, ...result, got, free, ...(wish.fleeting && { feat: true }) });
  if (free && dream.night) dream.night.freeWish = false;
  else spendPoint(table);
  if (wish.backlash && !result.success) {
    table.emit({ type: "backlash" });
    lose(table, wish.backlash);
    dream.wound = "boastful";
  }
  if (wish.fleeting) return got;
  if (type === "alter") dream.form = got;
  else takeUp(table, got);
  return got;
}

/** A power that the dreamer has when awake needs no roll. */
export function callPower(table: Table, got: Conjured): void {
  table.emit({ type: "power", got });
  spendPoint(table);
}

export function resist(table: Table): boolean {
  const result = rollImagination(table, []);
  table.emit({ type: "resist", ...result });
  spendPoint(table);
  return result.success;
}

export function takeUp(table: Table, thing: Conjured): void {
  const dream = dreamOf(table.world);
  dream.held = [...dream.held.filter(({ name }) => name !== thing.name), thing];
  if (dream.held.length <= HANDS) return;
  // A useless miss is let go before anything real.
  const useless = dream.held.slice(0, -1).findIndex(({ means }) => means === null);
  for (const dropped of dream.held.splice(Math.max(0, useless), 1)) table.emit({ type: "drop", thing: dropped });
}

function spendPoint(table: Table): void {
  lose(table, { dice: flat(1), of: "imagination" });
}

function rollImagination(table: Table, modifiers: readonly Modifier[]): Imagined {
  const { imagination } = dreamOf(table.world);
  const { modifier, chance } = odds(imagination, modifiers);
  const roll = table.dice.d(100);
  return { imagination, modifier, modifiers, chance, roll, success: roll <= chance };
}
