import { streamFor } from "./dice.ts";
import { fullHealth } from "./dreamer.ts";
import { flat } from "./formula.ts";
import { gain } from "./purse.ts";
import type { TownScene } from "./scenes.ts";
import type { Table } from "./table.ts";
import type { Dreamer, World } from "./world.ts";

const ACTIONS_A_DAY = 2;
const STARTING_COIN = 14;

export function newWorld(seed: string, dreamer: Dreamer): World {
  return {
    seed,
    turn: 0,
    streams: { dice: streamFor(seed, "dice"), colour: streamFor(seed, "colour") },
    moment: "choosing",
    scene: "",
    day: 1,
    actions: ACTIONS_A_DAY,
    nights: 0,
    dreamer,
    coin: STARTING_COIN,
    doses: [],
    facts: [],
    lore: [],
    map: [],
    jobs: [],
    notes: [],
    nextNote: 1,
    met: [],
    tallies: {},
    lost: [],
    stranger: null,
    dream: null,
    ending: null,
  };
}

/** A dream takes one night, however long it seemed, unless the sleeper could not be woken. */
export function dayBreaks(table: Table): void {
  const { world } = table;
  world.day += Math.max(1, world.dream?.night?.suffered ?? 1);
  world.actions = ACTIONS_A_DAY;
  world.dream = null;
  world.stranger = null;
  table.emit({ type: "morning" });
}

/** Only undrugged sleep mends the body. */
export function rest(table: Table): void {
  table.emit({ type: "rest" });
  gain(table, { dice: flat(fullHealth(table.world.dreamer)), of: "health" });
}

/** Everything that a scene's `has()` is true of. */
export function marks(world: World): string[] {
  return [...world.facts, ...world.dreamer.quirks, ...(world.dream?.emotions ?? [])];
}

export function isOnOffer(world: World, { needs, unless }: TownScene): boolean {
  const has = marks(world);
  return needs.every((fact) => has.includes(fact)) && !unless.some((fact) => has.includes(fact));
}
