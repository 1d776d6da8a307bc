// The world is all that a game is, as plain data. The engine keeps a few fields of it, and each rule set adds its own.

import * as v from "valibot";
import { copyOf } from "./copy.ts";
import type { DeclaredPart, Merged, Moment } from "./declared.ts";
import { streamFor } from "./dice.ts";
import { LastingValues } from "./lasting.ts";
import type { Rulebook } from "./rulebook.ts";
import { between, Count, type DataOf, Text, Texts } from "./schema.ts";

const Word = between(-(2 ** 31), 2 ** 31 - 1);
const StreamState = v.pipe(
  v.strictTuple([Word, Word, Word, Word]),
  v.check((words) => words.some((word) => word !== 0), "a stream of zeros never rolls"),
);

const ENGINE_FIELDS = {
  /** A digest of the seed text, which may be anything at all. */
  seed: Text,
  turn: Count,
  /** `colour` is for choices that change no rule, such as a name. */
  streams: v.object({ dice: StreamState, colour: StreamState }),
  /** The scene that the moment opens. */
  scene: Text,
  facts: Texts,
  /** The scenes' own variables that last, each under its `lastingKey`. */
  lasting: LastingValues,
  /** The words that each scene has asked `first_time` of, under "scene:" and its id. */
  timesPast: v.record(Text, Text),
  /** How often things have happened: visits to scenes, and tellings of recurring lines and tips. */
  tallies: v.record(Text, Count),
};

export type World = DataOf<typeof ENGINE_FIELDS> & { moment: Moment } & Merged<DeclaredPart<"state">>;

/** A rule set's fields of the world: the schema of each, and their values in a new game. */
export interface WorldSlice<Data> {
  readonly fields: { readonly [Field in keyof Data]: v.GenericSchema<unknown, Data[Field]> };
  first(): Data;
}

export function worldSchema({ ruleSets, moments }: Rulebook): v.GenericSchema<unknown, World> {
  const slices = ruleSets.map(({ state }) => state?.fields);
  return v.object(Object.assign({ ...ENGINE_FIELDS, moment: v.picklist(moments) }, ...slices)) as never;
}

export function firstWorld({ ruleSets }: Rulebook, seed: string, moment: Moment): World {
  const streams = { dice: streamFor(seed, "dice"), colour: streamFor(seed, "colour") };
  const own = { seed, turn: 0, streams, moment, scene: "", facts: [], lasting: {}, timesPast: {}, tallies: {} };
  return Object.assign(own, ...ruleSets.map(({ state }) => state?.first()));
}

/** `tallies` and `timesPast` are most of a late world, so copies share them. Each is replaced, never changed in place. */
export function copyOfWorld(world: World): World {
  const { tallies, timesPast } = world;
  return Object.assign(copyOf({ ...world, tallies: {}, timesPast: {} }), { tallies, timesPast });
}

export type TallyKey = `${string}:${string}`;

export function tallyOf(world: World, what: TallyKey): number {
  return world.tallies[what] ?? 0;
}

/** Counts one more, and returns how many there were before. */
export function addToTally(world: World, what: TallyKey): number {
  const before = tallyOf(world, what);
  addToTallies(world, [what]);
  return before;
}

export function addToTallies(world: World, all: readonly TallyKey[]): void {
  if (all.length > 0) world.tallies = { ...world.tallies };
  for (const what of all) world.tallies[what] = tallyOf(world, what) + 1;
}
