import { die, type Formula, flat, most } from "../../engine/formula.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import type { Emotion } from "../dream/vocabulary.ts";
import { lose } from "../dreamer/resources.ts";
import { applyBoon, boonOf } from "../keepsakes/rules.ts";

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

const LIST: readonly Drug[] = [
  {
    id: "scrapings",
    name: "kettle scrapings",
    price: 0,
    strays: 3,
    dc: 14,
    harm: die(4),
    brings: "frightened",
    maddens: 1,
  },
  { id: "delobia", name: "delobia", price: 6, strays: 1, dc: 9, harm: die(3) },
  { id: "plumb", name: "plumb-line", price: 13, strays: 0, dc: 4, harm: die(2) },
];

export const DRUGS: ReadonlyMap<string, Drug> = new Map(LIST.map((drug) => [drug.id, drug]));

export function drugPrice(situation: Situation, { price }: Drug): number {
  return Math.max(0, price - boonOf(situation, "price"));
}

export function buyDose(turn: Turn, id: string): void {
  const drug = DRUGS.get(id);
  if (!drug) return;
  if (drug.price > 0) lose(turn, { dice: flat(drug.price - applyBoon(turn, "price")), of: "coin" });
  turn.world.doses.push(id);
  turn.emit({ type: "buy", drug: id });
}

export function tooIllFor(world: World, drug: Drug): boolean {
  return world.dreamer.health <= most(drug.harm);
}
