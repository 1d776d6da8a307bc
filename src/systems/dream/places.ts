// Places and encounters, as their headers describe them.

import type { Catalogue } from "../../engine/catalogue.ts";
import type { SceneBase } from "../../engine/scene-kinds.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import type { Requirements, Surroundings } from "../scenes/state.ts";
import type { Way } from "./state.ts";
import type { Age, Mood } from "./vocabulary.ts";

export interface Place extends SceneBase, Surroundings {
  readonly kind: "place";
  readonly blurb: string;
  readonly themes: readonly string[];
  readonly oldest: Age;
  /** It is a happening, such as a fair, and `oldest` is how long it went on. */
  readonly event?: true;
  readonly depth: number;
  readonly mood?: Mood;
  /** Reached only by a lead or a door, and never by chance. */
  readonly hidden: boolean;
  /** Nothing comes upon a dreamer here but what the scene itself brings. */
  readonly undisturbed: boolean;
  /** What anyone in town could tell you of it: the facts that its twin gets wrong. */
  readonly known: readonly string[];
  /** The questions that its choices hold clues to. */
  readonly clues: readonly string[];
  /** The signs that those show, such as "feeder.arms". */
  readonly signs?: readonly string[];
  /** Whether any of those is somebody's word. */
  readonly witness: boolean;
}

export interface Encounter extends SceneBase, Surroundings, Requirements {
  readonly kind: "encounter";
  readonly hostile: boolean;
}

/** The places that a dreamer can set out for. */
export function destinations(catalogue: Catalogue): Place[] {
  return catalogue.all("place").filter(({ mood }) => mood !== "impossible");
}

export function destinationIds(catalogue: Catalogue): string[] {
  return destinations(catalogue).map(({ id }) => id);
}

/** The places that need no lead or door. */
export function publicPlaces(catalogue: Catalogue): Place[] {
  return destinations(catalogue).filter(({ hidden }) => !hidden);
}

/** A save can name a place whose file has since gone. It is then an empty one. */
export function placeOf(catalogue: Catalogue, id: string): Place {
  const place = catalogue.find("place", id);
  if (place) return place;
  const empty = { title: "A Forgotten Place", blurb: "", themes: [], common: [], people: [], known: [], clues: [] };
  return { kind: "place", id, oldest: "ancient", depth: 1, hidden: true, witness: false, undisturbed: false, ...empty };
}

export function onTheWayTo(catalogue: Catalogue, place: string): string {
  return `On the way to ${placeOf(catalogue, place).title}`;
}

export function isHushed({ world: { moment, dream, episode }, catalogue }: Situation): boolean {
  return moment === "place" && dream !== null && !episode && placeOf(catalogue, dream.visit.place).undisturbed;
}

export function addLead(turn: Turn, place: string, consolation = false): void {
  if (!consolation) markWay(turn.world, place, "lead");
  if (turn.world.map.includes(place)) return;
  turn.world.map.push(place);
  turn.emit({ type: "lead", place, ...(consolation && { consolation }) });
}

/** Draws a way on the map, from the place where the dreamer stands. A door takes the place of a lead. */
export function markWay(world: World, to: string, by: Way["by"]): void {
  const from = world.moment === "place" ? world.dream?.visit.place : undefined;
  if (from === undefined || from === to) return;
  const known = world.ways.find((way) => way.from === from && way.to === to);
  if (!known) world.ways.push({ from, to, by });
  else if (by === "door") known.by = by;
}
