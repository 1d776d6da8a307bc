// The time of day in town, which goes by the actions that have been spent.

import type { World } from "../../engine/world.ts";

export const ACTIONS_A_DAY = 2;
export const HOURS = ["morning", "afternoon", "evening"] as const;
export type Hour = (typeof HOURS)[number];

/** Called as a scene begins, and before its own time is spent, so that the hour holds to its end. */
export function readClock(world: World): void {
  world.hour = HOURS[ACTIONS_A_DAY - world.actions] ?? "morning";
}

/** For the writer's kit. */
export function setClock(world: World, hour: Hour): void {
  world.hour = hour;
  world.actions = ACTIONS_A_DAY - HOURS.indexOf(hour);
}
