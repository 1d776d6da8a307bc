// A case's places are shut until it is taken, and have little left in them once it is closed.

import type { Catalogue } from "../../engine/catalogue.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import type { Case } from "../cases/state.ts";
import { type Place, publicPlaces } from "./places.ts";

const OWNERS = new WeakMap<Catalogue, Map<string, readonly Case[]>>();

/** The cases that name a place, or whose clues it holds. A guest's case cannot claim one of the game's places. */
export function casesOf(catalogue: Catalogue, id: string): readonly Case[] {
  const known = OWNERS.get(catalogue) ?? new Map<string, readonly Case[]>();
  OWNERS.set(catalogue, known);
  const place = catalogue.find("place", id);
  const owns = ({ places, questions, isGuest }: Case): boolean =>
    isGuest === place?.isGuest &&
    (places.includes(id) || questions.some((each) => each.opens === id || place?.clues.includes(each.id)));
  const owners = known.get(id) ?? catalogue.all("case").filter(owns);
  known.set(id, owners);
  return owners;
}

/** The places of a first case are the town's own, and are open whichever case a game begins with. */
export function isShutWithout(catalogue: Catalogue, place: string, taken: readonly { readonly id: string }[]): boolean {
  const owners = casesOf(catalogue, place);
  return (
    owners.length > 0 && !owners.some(({ id, order }) => order === "first" || taken.some((each) => each.id === id))
  );
}

export function isShut({ world, catalogue }: Situation, place: string): boolean {
  return !world.map.includes(place) && isShutWithout(catalogue, place, world.jobs);
}

/** Whether a lead or a door of the scene in hand comes to nothing. A client can always point the way, and so can a guest. */
export function leadsNowhere(turn: Turn, place: string): boolean {
  const { world, catalogue, scenes } = turn;
  if (world.isTrial || catalogue.scene(scenes.current)?.isGuest) return false;
  return isShut(turn, place) && !casesOf(catalogue, place).some(({ id }) => id === scenes.current);
}

export function isEmptied({ world, catalogue }: Situation, place: string): boolean {
  const jobs = world.jobs.filter((job) => casesOf(catalogue, place).some(({ id }) => id === job.id));
  return jobs.length > 0 && jobs.every(({ status }) => status !== "open");
}

/** Those that have not been emptied, if there are any. */
export function fresher(situation: Situation, places: readonly Place[]): readonly Place[] {
  const fresh = places.filter(({ id }) => !isEmptied(situation, id));
  return fresh.length > 0 ? fresh : places;
}

/** The places that a dreamer can come to by chance. */
export function openPlaces(situation: Situation): Place[] {
  return publicPlaces(situation.catalogue).filter(({ id }) => !isShut(situation, id));
}

export function unmapped(situation: Situation): Place[] {
  return openPlaces(situation).filter(({ id }) => !situation.world.map.includes(id));
}
