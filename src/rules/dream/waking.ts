import { die, flat } from "../formula.ts";
import { bringHome, enjoy } from "../keepsakes.ts";
import { addOnce } from "../knowledge.ts";
import { lose } from "../purse.ts";
import type { Amount } from "../scenes.ts";
import { dreamOf, type Table } from "../table.ts";
import type { Dream, World } from "../world.ts";

export const WAKING_COST: Amount = { dice: die(2), of: "memory" };
const ROUSING_FEE = 10;

export function isLost(dream: Dream): boolean {
  return dream.ego < 0;
}

/** Memory or Ego at 0 or less ends a dream at once, unless the dreamer is suffering the night. */
export function hasCollapsed(dream: Dream): boolean {
  return dream.night ? isLost(dream) : dream.memory <= 0 || dream.ego <= 0;
}

/** Without Imagination there is no waking and no going on: the only way out of the scene is to suffer the night. */
export function isTrapped(dream: Dream): boolean {
  return dream.imagination <= 0;
}

/** Everything that follows from how the stats stand when a dream ends. `quirks` come best suited first. */
export function comeRound(table: Table, quirks: readonly string[]): void {
  const { world } = table;
  const dream = dreamOf(world);
  if (dream.night?.of) {
    table.emit({ type: "roused" });
    lose(table, { dice: flat(ROUSING_FEE), of: "coin" });
  } else {
    table.emit({ type: "wake" });
  }
  if (dream.memory <= 0) forget(table, -dream.memory);
  bringHome(table);
  if (dream.notes.length > 0) enjoy(table, "notes");
  const quirk = quirks.find((each) => !world.dreamer.quirks.includes(each));
  if (dream.ego === 0 && quirk) acquire(table, quirk);
}

export function acquire(table: Table, quirk: string): void {
  if (addOnce(table.world.dreamer.quirks, quirk)) table.emit({ type: "quirk", quirk });
}

function forget(table: Table, days: number): void {
  const { world } = table;
  const dream = dreamOf(world);
  dropWhatWasLearned(world);
  dream.rescued = null;
  // Tonight's notes never reached the journal, so the days that go are the ones before it.
  const struck = world.notes.filter((note) => !note.struck && note.day >= world.day - days && days > 0);
  for (const note of struck) note.struck = true;
  table.emit({ type: "amnesia", days, struck: struck.length });
}

export function dropWhatWasLearned(world: World): void {
  const dream = dreamOf(world);
  dream.notes = [];
  dream.finds = [];
  world.map = world.map.slice(0, dream.knew.map);
  world.lore = world.lore.slice(0, dream.knew.lore);
}
