// What a dream has taught, kept so that forgetting it can take all of that back.

import { lastingKey } from "../../engine/lasting.ts";
import { addOnce } from "../../engine/lists.ts";
import { bareId } from "../../engine/pack-ids.ts";
import type { Situation } from "../../engine/turn.ts";
import { tallyOf, type World } from "../../engine/world.ts";
import { isSame } from "../cases/gathering.ts";
import { type Before, dreamOf } from "./state.ts";

/** What was done to somebody else's memory stays done, whoever forgets doing it. */
const PLANTED = "planted-";

export function asItStands({ casebook: { heard, learned, hints } }: World): Before {
  const casebook = { heard: heard.length, learned: learned.length, hints: hints.length };
  return { facts: {}, visits: {}, timesPast: {}, lasting: {}, casebook };
}

/** Sets or unsets a fact for a scene, and returns whether that changed it. */
export function setFact(world: World, fact: string, isTrue: boolean): boolean {
  const was = world.facts.includes(fact);
  const before = world.dream?.before.facts;
  if (before && !Object.hasOwn(before, fact) && !bareId(fact).startsWith(PLANTED)) before[fact] = was;
  if (isTrue) addOnce(world.facts, fact);
  else world.facts = world.facts.filter((each) => each !== fact);
  return was !== isTrue;
}

export function noteHowItStood({ world, catalogue }: Situation, id: string): void {
  const before = world.dream?.before;
  const scene = catalogue.scene(id);
  if (!before || !scene || `visit:${id}` in before.visits) return;
  before.visits[`visit:${id}`] = tallyOf(world, `visit:${id}`);
  before.timesPast[`scene:${id}`] = world.timesPast[`scene:${id}`] ?? null;
  for (const key of (scene.lasting ?? []).map(({ name }) => lastingKey(scene, name)))
    if (!(key in before.lasting)) before.lasting[key] = world.lasting[key] ?? null;
}

export function dropWhatWasLearned(world: World): void {
  const dream = dreamOf(world);
  const { before, knew } = dream;
  dream.notes = [];
  dream.finds = [];
  world.map = world.map.slice(0, knew.map);
  world.ways = world.ways.filter(({ from, to }) => world.map.includes(from) && world.map.includes(to));
  world.lore = world.lore.slice(0, knew.lore);
  for (const [fact, was] of Object.entries(before.facts)) setFact(world, fact, was);
  world.secrets = world.secrets.filter(({ id }) => before.facts[`knows-${id}`] !== false);
  // What a scene gives only on a first visit could otherwise never be had again.
  world.tallies = { ...world.tallies, ...before.visits };
  world.timesPast = restored(world.timesPast, before.timesPast);
  world.lasting = restored(world.lasting, before.lasting);
  dropGatherings(world, before.casebook);
  dream.before = asItStands(world);
}

function restored<Value>(now: Record<string, Value>, before: Record<string, Value | null>): Record<string, Value> {
  const entries = Object.entries({ ...now, ...before });
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => entry[1] !== null));
}

/** A mark goes with the name that it was made against. */
function dropGatherings({ casebook }: World, lengths: Before["casebook"]): void {
  const unheard = casebook.heard.splice(lengths.heard);
  casebook.learned.splice(lengths.learned);
  casebook.hints.splice(lengths.hints);
  for (const marks of ["pencilled", "struckOut"] as const)
    casebook[marks] = casebook[marks].filter((mark) => !unheard.some(isSame(mark)));
}
