import type { Atlas } from "./atlas.ts";
import type { Dice } from "./dice.ts";
import type { GameEvent } from "./events.ts";
import type { Dream, World } from "./world.ts";

/** What a rule is played on. Rules change the world in place: it is a draft, made for this one turn. */
export interface Table {
  readonly world: World;
  readonly atlas: Atlas;
  readonly dice: Dice;
  emit(event: GameEvent): void;
}

export function dreamOf(world: World): Dream {
  if (!world.dream) throw new Error("A rule of dreaming was called on a waking dreamer.");
  return world.dream;
}

export function tally(world: World, what: `${string}:${string}`): number {
  return world.tallies[what] ?? 0;
}

/** Counts one more, and returns how many there were before. */
export function bump(world: World, what: `${string}:${string}`): number {
  const before = tally(world, what);
  world.tallies[what] = before + 1;
  return before;
}
