// The places that the dreamer knows of, as the menus list them.

import type { ChoiceData } from "../../engine/frame.ts";
import type { Offer } from "../../engine/offer.ts";
import { capital } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import { tallyOf } from "../../engine/world.ts";
import { type OpenQuestion, openJobs, openQuestions } from "../cases/rules.ts";
import { CURED_BY } from "./emotions.ts";
import { type Place, placeOf } from "./places.ts";
import { isEmptied } from "./shut-places.ts";

/** A map grows to dozens of places, and the first few are nearly always the ones wanted. */
const SHORTLIST = 6;

export function shortlist(
  places: readonly Place[],
  offer: (place: Place) => Offer,
  whole: boolean,
  ...also: readonly Offer[]
): Offer[] {
  if (whole || places.length <= SHORTLIST + 1) return [...places.map(offer), ...also];
  const more: Offer = {
    id: "more",
    label: "Elsewhere…",
    hint: `${places.length - SHORTLIST} more`,
    data: { kind: "more" },
    input: { type: "MORE" },
  };
  return [...places.slice(0, SHORTLIST).map(offer), ...also, more];
}

export function mappedPlaces({ world, catalogue }: Turn): Place[] {
  return world.map.flatMap((id) => catalogue.find("place", id) ?? []).filter(({ mood }) => mood !== "impossible");
}

/** First a place that may hold a clue or someone lost, then one never seen, the latest heard of first. A closed case's come last. */
export function byInterest(turn: Turn, places: readonly Place[], bias = (_: Place): number => 0): Place[] {
  const { world, catalogue } = turn;
  const { map, lost } = world;
  const asked = openQuestions(world, catalogue).map(({ question }) => question.formerly ?? question.id);
  const dullness = ({ id, clues }: Place): number => {
    if (clues.some((clue) => asked.includes(clue)) || lost.some(({ place }) => place === id)) return 0;
    return (
      (isEmptied(turn, id) ? 12 : tallyOf(world, `visit:${id}`) === 0 ? 5 : 7) - map.indexOf(id) / (map.length + 1)
    );
  };
  return places
    .map((place) => ({ place, rank: dullness(place) + bias(place) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ place }) => place);
}

export function placeHint(turn: Turn, { id, mood }: Place): string | undefined {
  const { dream, lost } = turn.world;
  const cured = dream?.emotions.find((emotion) => CURED_BY[emotion] === mood);
  if (cured) return `cures ${capital(cured)}`;
  if (dream?.trail.includes(id)) return "seen tonight";
  const missing = lost.find(({ place }) => place === id);
  if (missing) return `${missing.dreamer.name} is lost here`;
  const client = questionAt(turn, id)?.file.client;
  const several = openJobs(turn.world, turn.catalogue).length > 1;
  if (client) return several ? `may hold a clue for ${client}` : "may hold a clue";
  return mood ?? (tallyOf(turn.world, `visit:${id}`) === 0 ? "unvisited" : undefined);
}

export function questionAt({ world, catalogue }: Turn, place: string): OpenQuestion | undefined {
  const { clues } = placeOf(catalogue, place);
  return clues.length > 0
    ? openQuestions(world, catalogue).find(({ question }) => clues.includes(question.formerly ?? question.id))
    : undefined;
}

export function placeData(turn: Turn, kind: string, { id }: Place): ChoiceData {
  const clueFor = questionAt(turn, id)?.file.id;
  return {
    kind,
    of: id,
    ...(clueFor && { clueFor }),
    ...(tallyOf(turn.world, `visit:${id}`) === 0 && { unvisited: true }),
  };
}
