// The broad sort of a thing, which decides how it takes being handled.

import { hasBody, isKind, type Material, type Thing } from "../../referee/traits.ts";
import type { Referent } from "./state.ts";

/** The largest thing that goes in one hand, and that a person can shift. */
export const PORTABLE = 3.6;
export const MOVABLE = 5;
const VAST = 7;

// biome-ignore format: a list of words.
export type Sort = "fire" | "container" | "liquid" | "air" | "door" | "window" | "cord" | "paper" | "furniture" | "cloth" | "food" | "machine" | "ground" | "vast" | "loose" | "plant" | "thing";

export function sortOf(thing: Thing, { conditions }: Referent): Sort {
  const isOf = (...materials: Material[]): boolean => materials.some((material) => thing.made[0] === material);
  if (isOf("fire") || (conditions.includes("lit") && !isKind(thing, "lamp"))) return "fire";
  if (isKind(thing, "container")) return "container";
  if (isOf("water", "slime") || isKind(thing, "drink", "bath")) return "liquid";
  if (!hasBody(thing)) return "air";
  if (isKind(thing, "door")) return "door";
  if (isKind(thing, "window")) return "window";
  if (isKind(thing, "rope", "string", "thread", "chain")) return "cord";
  if (isOf("paper")) return "paper";
  if (isKind(thing, "furniture")) return "furniture";
  if (isOf("cloth")) return "cloth";
  if (isKind(thing, "flour", "sand", "straw", "dust", "salt", "sawdust", "ash", "snow", "mud")) return "loose";
  if (isOf("food")) return "food";
  if (isKind(thing, "machine", "wheel", "pump")) return "machine";
  if (isOf("earth") || isKind(thing, "ground", "floor")) return "ground";
  if (thing.size >= VAST) return "vast";
  return isOf("plant") ? "plant" : "thing";
}
