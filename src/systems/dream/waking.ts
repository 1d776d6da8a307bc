// What ends a dream, and what comes of how it ended.

import { die, flat } from "../../engine/formula.ts";
import type { Turn } from "../../engine/turn.ts";
import { lose } from "../dreamer/resources.ts";
import { gainQuirk } from "../dreamer/rules.ts";
import type { Amount } from "../dreamer/state.ts";
import { applyBoon, bringHome } from "../keepsakes/rules.ts";
import { dropWhatWasLearned } from "./amnesia.ts";
import { type Dream, dreamOf } from "./state.ts";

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
export function comeRound(turn: Turn, quirks: readonly string[]): void {
  const { world } = turn;
  const dream = dreamOf(world);
  if (dream.night?.of) {
    turn.emit({ type: "roused" });
    lose(turn, { dice: flat(ROUSING_FEE), of: "coin" });
  } else {
    turn.emit({ type: "wake" });
  }
  if (dream.memory <= 0) forget(turn, -dream.memory);
  bringHome(turn);
  if (dream.notes.length > 0) applyBoon(turn, "notes");
  const quirk = quirks.find((each) => !world.dreamer.quirks.includes(each));
  if (dream.ego === 0 && quirk) gainQuirk(turn, quirk);
}

function forget(turn: Turn, days: number): void {
  const { world } = turn;
  const dream = dreamOf(world);
  dropWhatWasLearned(world);
  dream.rescued = null;
  // Tonight's notes never reached the journal, so the days that go are the ones before it.
  const struck = world.notes.filter((note) => !note.struck && note.day >= world.day - days && days > 0);
  for (const note of struck) note.struck = true;
  turn.emit({ type: "amnesia", days, struck: struck.length });
}
