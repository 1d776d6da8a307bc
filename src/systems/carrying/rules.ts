import * as v from "valibot";
import { flat } from "../../engine/formula.ts";
import { addOnce } from "../../engine/lists.ts";
import { Count, Text } from "../../engine/schema.ts";
import type { Turn } from "../../engine/turn.ts";
import type { Amount } from "../dreamer/state.ts";

export const CARRYING_FIELDS = {
  /** What has been taken from a memory, and on which day. It lasts from dream to dream. */
  carried: v.array(v.object({ id: Text, text: Text, day: Count })),
  /** What was planted tonight, and where, until the morning tells what came of it. */
  planted: v.array(v.object({ id: Text, scene: Text })),
};

/** To plant a thing is to leave an imprint on purpose. */
export const PLANTING_COST: Amount = { dice: flat(1), of: "ego" };

/** Nothing can be carried twice, since there was only one of it. */
export function carry(turn: Turn, id: string, text: string): void {
  const { carried, facts, day } = turn.world;
  if (facts.includes(`planted-${id}`) || carried.some((each) => each.id === id)) return;
  carried.push({ id, text, day });
  turn.emit({ type: "carry", id, text });
}

export function plant(turn: Turn, id: string): void {
  const { world, scenes } = turn;
  world.carried = world.carried.filter((each) => each.id !== id);
  addOnce(world.facts, `planted-${id}`);
  world.planted.push({ id, scene: scenes.current });
  turn.emit({ type: "plant", id });
}

/** What was planted in a forgotten dream stays planted, as it is in somebody else's head. */
export function forgetCarried({ world }: Turn): void {
  if (world.dream && world.dream.memory <= 0) world.carried = world.carried.filter(({ day }) => day < world.day);
}

export function tellOfChanges(turn: Turn): void {
  for (const planted of turn.world.planted.splice(0)) turn.emit({ type: "changed", ...planted });
}
