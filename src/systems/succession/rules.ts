import { copyOf } from "../../engine/copy.ts";
import type { Dice } from "../../engine/dice.ts";
import { addOnce } from "../../engine/lists.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { dropWhatWasLearned } from "../dream/amnesia.ts";
import { fullHealth, newDreamer, rollMind } from "../dreamer/rules.ts";

export function rollLooks(dice: Dice): "some" | "most" | "none" {
  const face = dice.d(100);
  return face <= 33 ? "some" : face <= 66 ? "most" : "none";
}

function forgetTheMind(world: World): void {
  Object.assign(world, { hunters: [], secrets: [], deeds: [] });
}

/** The room, the journal and the clients pass to the next dreamer. What was in the last one's head does not. */
export function forgetTheDreamer(world: World): void {
  forgetTheMind(world);
  world.facts = world.facts.filter((fact) => !/^(adept$|opened-|finished-)/.test(fact));
}

/** The mind stays in `place`. Someone else wakes in the body, with its calling and all that it had learned. */
export function loseDreamer(turn: Turn, place: string, name: string): void {
  const { world, dice } = turn;
  const { abilities, level, health, calling, spells, botched, casts, taint, rotsFrom, mythos, powerSpent } = copyOf(
    world.dreamer,
  );
  dropWhatWasLearned(world);
  addOnce(world.map, place);
  forgetTheMind(world);
  world.lost.push({ dreamer: { ...copyOf(world.dreamer), chaos: 0, leaks: 0 }, place });
  const looks = rollLooks(dice);
  const mind = rollMind(dice);
  const stranger = newDreamer(name, calling, { ...abilities, ...mind }, Math.max(1, level - 1), mythos);
  const sheet = { spells, botched, casts, taint, rotsFrom, powerSpent };
  world.stranger = { dreamer: { ...stranger, ...sheet, health: Math.min(health, stranger.health) }, looks };
  turn.emit({ type: "lost" });
}

/** Until the next is chosen, the world still holds the dreamer who has gone. Nothing more must happen to them. */
export function partWith(world: World): void {
  forgetTheDreamer(world);
  world.batch = null;
  Object.assign(world.dreamer, {
    madness: null,
    spells: [],
    taint: { epic: 0, far: 0 },
    symptom: null,
    rotsFrom: null,
  });
  world.dreamer.health = fullHealth(world.dreamer);
}
