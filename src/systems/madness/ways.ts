// Into the Realm of Madness, through it, and out.

import { pick } from "../../engine/dice.ts";
import { die } from "../../engine/formula.ts";
import type { Turn } from "../../engine/turn.ts";
import { tallyOf, type World } from "../../engine/world.ts";
import { beginDream, leaveScene } from "../dream/arrival.ts";
import { dreamOf } from "../dream/state.ts";
import { score } from "../dreamer/rules.ts";
import type { Amount, Dreamer } from "../dreamer/state.ts";
import { unseenFirst } from "../scenes/rules.ts";
import { triggerRatingCheck } from "../sorcery/rating.ts";
import { DEEPEST } from "./levels.ts";
import { unforetold } from "./prophecy.ts";
import type { Landmark, WayIn } from "./state.ts";
import { announceMadness, madnessOf, moveMadness } from "./wandering.ts";

/** The difficulty of the save that each servant forces, and the deepest level that it can fetch anyone from. */
export const SERVANTS = { minion: { difficulty: 50, reach: 6 }, demon: { difficulty: 75, reach: 9 } };
/** What it costs to tear out of an episode early, besides the Memory that waking always takes. */
export const TEARING_OUT: Amount = { dice: die(4), of: "sanity" };

/** The least that a d100 must show. */
export function saveNumber(dreamer: Dreamer, difficulty: number): number {
  return difficulty - dreamer.level - score(dreamer, "wisdom");
}

export function levelsLost(needed: number, roll: number): number {
  return roll >= needed ? 0 : 1 + Math.floor((needed - roll) / 10);
}

/** Returns how many levels the failure is worth, which is 0 for a pass. */
export function saveVersusMadness(turn: Turn, difficulty: number): number {
  const [roll, needed] = [turn.dice.d(100), saveNumber(turn.world.dreamer, difficulty)];
  turn.emit({ type: "madness-save", roll, needed, success: roll >= needed });
  triggerRatingCheck(turn, "will");
  return levelsLost(needed, roll);
}

/** The level that a way in leads to. Each deepens a madness that has begun. */
export function levelBeyond({ by, level }: WayIn, from: number): number {
  return Math.min(DEEPEST, by === "follow" ? Math.max(from, level) : Math.max(from + 1, level));
}

/** Begins an episode: by a way in, or with none, because the mind has wandered off by itself. */
export function beginEpisode(turn: Turn, way: WayIn | undefined): void {
  const { world, dice } = turn;
  const from = madnessOf(world);
  const bodily = way !== undefined && way.by !== "follow";
  world.episode = { bodily, landmarks: 2 + dice.d(3), goal: way?.goal ?? null, seen: [], days: 0 };
  if (way) {
    // A portal's level shifts: a step up on a 1, and a step down on a 6.
    const drift = way.by === "portal" ? ([-1, 0, 0, 0, 0, 1][dice.d(6) - 1] ?? 0) : 0;
    moveMadness(
      world,
      levelBeyond({ ...way, level: Math.max(1, way.level + drift) }, from.level) - from.level,
      way.domain,
    );
  }
  // One who crosses from a dream keeps its form and its things.
  Object.assign(world.dream ?? beginDream(world), { night: null, foe: null });
  turn.emit({ type: "episode", bodily });
  announceMadness(turn, { ...from, level: way ? from.level : 0 }, false);
}

/** Whoever chose a way in meets their first landmark at the level that it led to. */
export function isOnTheThreshold({ episode }: World): boolean {
  return (
    episode !== null && (episode.bodily || episode.goal !== null) && episode.seen.length === 0 && episode.landmarks > 0
  );
}

/** The goal comes last. Whoever has a question open meets a new prophet second, and otherwise the domain's own are likelier than the rest. */
export function drawLandmark(turn: Turn): Landmark | undefined {
  const { world, catalogue, dice } = turn;
  const { episode } = world;
  if (!episode) return undefined;
  const { level, domain } = madnessOf(world);
  const near = catalogue
    .all("landmark")
    .filter(
      ({ id, hidden, levels }) => !hidden && level >= levels[0] && level <= levels[1] && !episode.seen.includes(id),
    );
  const anywhere = near.filter((landmark) => landmark.domain === "any");
  const local = near.filter((landmark) => landmark.domain === domain);
  const isNew = (id: string): boolean => tallyOf(world, `visit:${id}`) === 0;
  const pools = [
    episode.landmarks === 1
      ? [catalogue.find("landmark", episode.goal ?? "")].filter((goal) => goal !== undefined)
      : [],
    episode.seen.length === 1 && unforetold(turn) ? anywhere.filter(({ id, foretells }) => foretells && isNew(id)) : [],
    episode.seen.length > 0 && dice.d(4) === 1 ? anywhere : [],
    local.filter(({ id }) => isNew(id)),
    local,
    anywhere,
  ];
  const landmark = pick(dice, unseenFirst(world, pools.find((pool) => pool.length > 0) ?? []));
  if (episode.seen.length > 0) leaveScene(world);
  world.dreamer.foothold = { level, domain };
  episode.landmarks -= 1;
  episode.seen.push(landmark?.id ?? "");
  return landmark;
}

export function headHome(world: World): void {
  if (world.episode) world.episode.landmarks = 0;
  dreamOf(world).foe = null;
}

/** Whether somebody who was followed in has yet to be reached. */
export function isSearching({ episode }: World): boolean {
  return episode?.goal != null && episode.landmarks > 0;
}

/** How far a step really goes. Nobody drifts out of Madness while they are still searching it. */
export function stepWhileSearching(world: World, levels: number): number {
  return isSearching(world) ? Math.max(levels, 1 - madnessOf(world).level) : levels;
}
