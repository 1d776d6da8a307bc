import { roll } from "../dice.ts";
import { rollD20 } from "../dreamer.ts";
import { die } from "../formula.ts";
import type { Companion } from "../scenes.ts";
import { dreamOf, type Table } from "../table.ts";
import type { Tier } from "../vocabulary.ts";
import type { Conjured, Dream, Foe } from "../world.ts";

// A companion in the dream. Memory is the only stat that is kept for them.

/** A companion wakes with this much Memory in hand. */
const WAY_HOME = 2;
const REMARK_DIE = 3;

export function hire(table: Table, id: string): void {
  const nights = table.atlas.find("companion", id)?.nights;
  if (!nights) return;
  table.world.companion = { id, nights };
  table.emit({ type: "companion", companion: id, does: "hired" });
}

export function bringCompanion(table: Table): void {
  const { world, atlas } = table;
  const file = atlas.find("companion", world.companion?.id ?? "");
  if (!world.companion || !file) return;
  world.companion = world.companion.nights > 1 ? { id: file.id, nights: world.companion.nights - 1 } : null;
  dreamOf(world).companion = { id: file.id, memory: file.memory, form: null };
  table.emit({ type: "companion", companion: file.id, does: "joins" });
}

/** The Memory of everyone who would travel. */
export function memories({ memory, companion }: Dream): number[] {
  return companion ? [memory, companion.memory] : [memory];
}

export function tireCompanion(table: Table, points: number): void {
  const dream = dreamOf(table.world);
  const { companion } = dream;
  if (!companion) return;
  companion.memory -= points;
  if (companion.memory > WAY_HOME) return;
  dream.companion = null;
  table.emit({ type: "companion", companion: companion.id, does: "wakes" });
}

export function companionRemarks(table: Table): void {
  const { companion } = dreamOf(table.world);
  if (companion && table.dice.d(REMARK_DIE) === 1)
    table.emit({ type: "companion", companion: companion.id, does: "remarks" });
}

export function companionStrikes(table: Table, { id, attack }: Companion, foe: Foe): void {
  const damage = rollD20(table.dice, attack, foe.ac).success ? roll(table.dice, die(3)) : 0;
  foe.hp -= damage;
  table.emit({ type: "companion", companion: id, does: "strikes", damage });
}

/** A form that a companion might take, and how it suits the foe. */
export interface Trial {
  readonly thing: Conjured;
  readonly tier: Tier;
  readonly why: string;
}
