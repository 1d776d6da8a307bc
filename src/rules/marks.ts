import { isAdept } from "./madness/wandering.ts";
import type { Awaited } from "./scenes.ts";
import { activeSymptom, madnessRating } from "./sorcery/rating.ts";
import type { World } from "./world.ts";

/** Everything that a scene's `has()` is true of. */
export function marks(world: World): string[] {
  const { calling, madness, scarred, quirks, spells, rotsFrom } = world.dreamer;
  const mind = [
    madness && "mad",
    (scarred || madness) && "scarred",
    isAdept(world) && "adept",
    spells.length > 0 && "sorcery",
    madnessRating(world.dreamer) > 0 && "rated",
    rotsFrom !== null && "diseased",
    activeSymptom(world),
    world.rent.missed && "in-arrears",
  ].filter((mark) => typeof mark === "string");
  const kept = [...world.keepsakes, ...(world.dream?.finds ?? [])].map((id) => `kept-${id}`);
  return [...world.facts, calling, ...quirks, ...kept, ...mind, ...(world.dream?.emotions ?? [])];
}

/** Those of the scenes that can happen now. */
export function readyOf<Scene extends Awaited>(world: World, scenes: readonly Scene[]): Scene[] {
  if (scenes.length === 0) return [];
  const has = new Set(marks(world));
  return scenes.filter(
    ({ needs, unless, from }) =>
      world.day >= from && needs.every((fact) => has.has(fact)) && !unless.some((fact) => has.has(fact)),
  );
}
