import { copyOf } from "../copy.ts";
import { type Dice, pick } from "../dice.ts";
import { newDreamer, rollMind } from "../dreamer.ts";
import { addOnce } from "../knowledge.ts";
import type { Table } from "../table.ts";
import { CALLINGS } from "../vocabulary.ts";
import type { World } from "../world.ts";
import { dropWhatWasLearned } from "./waking.ts";

// Being lost to the dream.

export function rollLooks(dice: Dice): "some" | "most" | "none" {
  const face = dice.d(100);
  return face <= 33 ? "some" : face <= 66 ? "most" : "none";
}

/** The room, the journal and the clients pass to the next dreamer. What was in the last one's head does not. */
export function forgetTheDreamer(world: World): void {
  Object.assign(world, { hunters: [], secrets: [], deeds: [] });
  world.facts = world.facts.filter((fact) => !/^(adept$|opened-|finished-)/.test(fact));
}

/** The mind stays in `place`, and someone else wakes in the body. */
export function loseDreamer(table: Table, place: string, name: string): void {
  const { world, dice } = table;
  const { abilities, level, health } = world.dreamer;
  dropWhatWasLearned(world);
  addOnce(world.map, place);
  forgetTheDreamer(world);
  world.lost.push({ dreamer: { ...copyOf(world.dreamer), chaos: 0, leaks: 0 }, place });
  const looks = rollLooks(dice);
  const mind = rollMind(dice);
  const stranger = newDreamer(name, pick(dice, CALLINGS) ?? "thief", { ...abilities, ...mind }, Math.max(1, level - 1));
  world.stranger = { dreamer: { ...stranger, health: Math.min(health, stranger.health) }, looks };
  table.emit({ type: "lost" });
}
