import { addOnce } from "./knowledge.ts";
import type { Keepsake } from "./scenes.ts";
import type { Table } from "./table.ts";
import type { Boon } from "./vocabulary.ts";

/** What each boon is worth, in the units of the thing that it helps. Two keepsakes with one boon do no more than one. */
export const WORTH: Record<Boon, number> = {
  notes: 1,
  time: 1,
  pay: 4,
  rent: 6,
  price: 2,
  health: 2,
  fortitude: 4,
  calm: 1,
  travel: 10,
};

export type Owner = Pick<Table, "world" | "atlas">;

function keepsakeFor({ world, atlas }: Owner, boon: Boon): Keepsake | undefined {
  return world.keepsakes.map((id) => atlas.find("keepsake", id)).find((keepsake) => keepsake?.boon === boon);
}

export function boonOf(owner: Owner, boon: Boon): number {
  return keepsakeFor(owner, boon) ? WORTH[boon] : 0;
}

/** Tells of a boon at work, and returns its worth. */
export function enjoy(table: Table, boon: Boon): number {
  const keepsake = keepsakeFor(table, boon);
  if (keepsake) table.emit({ type: "boon", keepsake: keepsake.id, boon });
  return boonOf(table, boon);
}

export function findKeepsake(table: Table, keepsake: string): void {
  const { dream, keepsakes } = table.world;
  if (keepsakes.includes(keepsake) || !addOnce(dream?.finds ?? keepsakes, keepsake)) return;
  table.emit({ type: "keepsake", keepsake, does: dream ? "found" : "wakes" });
}

export function bringHome(table: Table): void {
  const { dream, keepsakes } = table.world;
  for (const keepsake of dream?.finds.splice(0) ?? []) {
    keepsakes.push(keepsake);
    table.emit({ type: "keepsake", keepsake, does: "wakes" });
  }
}
