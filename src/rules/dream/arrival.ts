import type { Atlas } from "../atlas.ts";
import { type Dice, pick } from "../dice.ts";
import { check, fortitude, fullStats } from "../dreamer.ts";
import { type Formula, most } from "../formula.ts";
import { addOnce } from "../knowledge.ts";
import { shift } from "../madness/wandering.ts";
import { lose } from "../purse.ts";
import type { Encounter, Place } from "../scenes.ts";
import { dreamOf, type Table } from "../table.ts";
import { AGES, type Age, type Emotion } from "../vocabulary.ts";
import type { Dream, World } from "../world.ts";
import { feel } from "./emotions.ts";
import type { Landing } from "./travel.ts";

/** The way into the Realm. */
export interface Drug {
  readonly id: string;
  readonly name: string;
  readonly price: number;
  /** The chance in 6 of landing somewhere other than you meant. */
  readonly strays: number;
  /** Fortitude against this, or the body takes the harm. */
  readonly dc: number;
  readonly harm: Formula;
  /** What a failed save also brings into the dream. */
  readonly brings?: Emotion;
  /** The chance in 6 that it brings a level of madness too. */
  readonly maddens?: number;
}

export function tooIllFor(world: World, drug: Drug): boolean {
  return world.dreamer.health <= most(drug.harm);
}

/** Every dream begins at full stats, with empty hands. */
export function beginDream(world: World): Dream {
  world.dream = {
    ...fullStats(world.dreamer),
    emotions: [],
    held: [],
    form: null,
    visit: { place: "", age: "days", twin: false, detail: 1, spot: "", saw: [], firstNote: world.nextNote },
    trail: [],
    fumbled: [],
    tricks: [],
    foe: null,
    night: null,
    notes: [],
    knew: { map: world.map.length, lore: world.lore.length },
    wound: null,
    rescued: null,
    knots: 0,
    shortcut: null,
  };
  return world.dream;
}

/** With no drug, the dose is a gift of the story, and has no side effects. */
export function fallAsleep(table: Table, atlas: Atlas, drug: Drug | undefined, aim: string | null): Landing {
  const { world, dice } = table;
  world.nights += 1;
  beginDream(world);
  if (drug && !check(table, "fortitude", fortitude(world.dreamer), drug.dc)) {
    lose(table, { dice: drug.harm, of: "health" });
    if (drug.brings) feel(table, drug.brings);
    if (drug.maddens && dice.d(6) <= drug.maddens) shift(table, 1, "ululo");
  }
  table.emit({ type: "sleep", drug: drug?.id ?? null });
  const strays = aim !== null && drug !== undefined && dice.d(6) <= drug.strays;
  if (aim !== null && !strays) return { place: aim, twin: false };
  if (strays) table.emit({ type: "astray", how: "drug" });
  const anywhere = atlas.commons().filter(({ id }) => id !== aim);
  return { place: pick(dice, anywhere)?.id ?? "", twin: false };
}

/** Nobody remembers a place from before it was there. */
export function rollAge(dice: Dice, oldest: Age): Age {
  for (;;) {
    const index = dice.d(6) - 1;
    const age = AGES[index];
    if (age && index <= AGES.indexOf(oldest)) return age;
  }
}

export function arrive(table: Table, place: Place, twin: boolean): void {
  const { world, dice } = table;
  const dream = dreamOf(world);
  const age = rollAge(dice, place.oldest);
  dream.visit = { place: place.id, age, twin, detail: dice.d(3), spot: "", saw: [], firstNote: world.nextNote };
  dream.trail.push(place.id);
  leaveScene(world);
  if (place.mood !== "impossible") addOnce(world.map, place.id);
  table.emit({ type: "memory-truth", place: place.id, age, twin });
}

/** A form lasts only as long as its scene. */
export function leaveScene(world: World): void {
  Object.assign(dreamOf(world), { form: null, fumbled: [] });
}

export function meetsSomething(dice: Dice, place: Place): boolean {
  return dice.d(6) <= place.depth;
}

/** Draws from those never met, and once all have been, from the two met longest ago. */
export function drawEncounter({ world, dice }: Table, from: readonly Encounter[]): Encounter | undefined {
  const unmet = from.filter(({ id }) => !world.met.includes(id));
  const stalest = from.toSorted((a, b) => world.met.indexOf(a.id) - world.met.indexOf(b.id)).slice(0, 2);
  const drawn = pick(dice, unmet.length > 0 ? unmet : stalest);
  if (drawn) world.met = [...world.met.filter((id) => id !== drawn.id), drawn.id];
  return drawn;
}
