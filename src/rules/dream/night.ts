import { die } from "../formula.ts";
import { lose } from "../purse.ts";
import type { Amount, Encounter } from "../scenes.ts";
import { dreamOf, type Table } from "../table.ts";
import type { Night, World } from "../world.ts";
import { drawEncounter, leaveScene } from "./arrival.ts";

export const ENCOUNTERS_A_NIGHT = 5;
export const NIGHTS_TOLL: Amount = { dice: die(6, -1), of: "ego" };
const MOST_HOSTILE = 3;

function nightOf(world: World): Night {
  const dream = dreamOf(world);
  dream.night ??= { suffered: 0, of: null, met: 0, hostile: 0, freeWish: false };
  return dream.night;
}

export function nightFalls(table: Table): void {
  Object.assign(nightOf(table.world), { met: 0, hostile: 0 });
  table.emit({ type: "night", does: "falls" });
}

export function nextEncounter(table: Table): Encounter | undefined {
  const night = nightOf(table.world);
  const allowed = table.atlas.all("encounter").filter(({ hostile }) => !hostile || night.hostile < MOST_HOSTILE);
  const encounter = drawEncounter(table, allowed);
  night.met += 1;
  night.hostile += encounter?.hostile ? 1 : 0;
  night.freeWish = true;
  leaveScene(table.world);
  dreamOf(table.world).foe = null;
  return encounter;
}

export function encountersRemain(world: World): boolean {
  return (world.dream?.night?.met ?? 0) < ENCOUNTERS_A_NIGHT;
}

/** Takes the night's toll. A sleeper with Imagination below 0 learns here how many nights there will be. */
export function nightEnds(table: Table): void {
  const dream = dreamOf(table.world);
  const night = nightOf(table.world);
  night.suffered += 1;
  dream.foe = null;
  table.emit({ type: "night", does: "ends" });
  if (lose(table, NIGHTS_TOLL) > 0) dream.wound = null;
  if (dream.imagination >= 0 || dream.ego < 0 || night.of !== null) return;
  night.of = table.dice.d(3);
  table.emit({ type: "past-waking", days: night.of });
}

export function nightsRemain(world: World): boolean {
  const night = world.dream?.night;
  return night ? night.suffered < (night.of ?? 1) : false;
}
