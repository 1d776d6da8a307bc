import { streamFor } from "./dice.ts";
import { fullHealth } from "./dreamer.ts";
import { die, flat } from "./formula.ts";
import { isAdept } from "./madness/wandering.ts";
import { gain } from "./purse.ts";
import type { TownScene } from "./scenes.ts";
import { release } from "./sorcery/chaos.ts";
import { activeSymptom, madnessRating, ratingAtDawn } from "./sorcery/rating.ts";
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
    episode: null,
    batch: null,
    reeling: false,
    prophecies: [],
    pools: [],
    drawn: { leak: [], mishap: [], overload: [] },
    hunters: [],
    transparent: false,
    fate: null,
    ending: null,
  };
}

/** A dream takes one night, however long it seemed, unless the sleeper could not be woken or lay catatonic. */
export function dayBreaks(table: Table): void {
  const { world } = table;
  world.day += Math.max(1, world.dream?.night?.suffered ?? 1) + (world.episode?.days ?? 0);
  world.episode = null;
  world.actions = ACTIONS_A_DAY;
  world.dream = null;
  world.stranger = null;
  release(world);
  table.emit({ type: "morning" });
  ratingAtDawn(table);
}

/** Only undrugged sleep mends the body. */
export function rest(table: Table): void {
  table.emit({ type: "rest" });
  gain(table, { dice: flat(fullHealth(table.world.dreamer)), of: "health" });
}

/** Each new level gives 1d6 Sanity. */
export function levelUp(table: Table): void {
  const { dreamer } = table.world;
  const before = fullHealth(dreamer);
  dreamer.level += 1;
  dreamer.health += fullHealth(dreamer) - before;
  table.emit({ type: "level", level: dreamer.level });
  gain(table, { dice: die(6), of: "sanity" });
}

/** Everything that a scene's `has()` is true of. */
export function marks(world: World): string[] {
  const { madness, scarred, quirks, spells, rotsFrom } = world.dreamer;
  const mind = [
    madness && "mad",
    (scarred || madness) && "scarred",
    isAdept(world) && "adept",
    spells.length > 0 && "sorcery",
    madnessRating(world.dreamer) > 0 && "rated",
    rotsFrom !== null && "diseased",
    activeSymptom(world),
  ].filter((mark) => typeof mark === "string");
  return [...world.facts, ...quirks, ...mind, ...(world.dream?.emotions ?? [])];
}

export function isOnOffer(world: World, { needs, unless }: TownScene): boolean {
  const has = marks(world);
  return needs.every((fact) => has.includes(fact)) && !unless.some((fact) => has.includes(fact));
}
