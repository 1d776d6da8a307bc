// What the rival will do next. It always answers something that the player has done.

import { bareId } from "../../engine/pack-ids.ts";
import type { Situation } from "../../engine/turn.ts";
import { tallyOf } from "../../engine/world.ts";
import { callers } from "../cases/docket.ts";
import { type OpenQuestion, openJobs, openQuestions } from "../cases/rules.ts";
import type { Place } from "../dream/places.ts";
import type { Plan } from "./state.ts";

/** How many days sooner a client wants an answer, once he has been at them. */
export const PRESSED_BY = 1;
/** He presses only a job that has this many days left. */
const WORTH_PRESSING = 3;
const LEAKED = "leaked-";

/** In the last case he wants what you want. He moves every night, and does nothing but salt the trail. */
export function isOnYourHeels({ world, catalogue }: Situation): boolean {
  return openJobs(world, catalogue).some(({ file }) => file.order === "last");
}

/** Every move that is open to him, the likeliest first. He does not like to make the same one twice running. */
export function plansOpen(situation: Situation): Plan[] {
  if (isOnYourHeels(situation))
    return saltings(situation).filter(({ target }) => !situation.catalogue.find("place", target)?.hidden);
  const plans = [...sales(situation), ...poachings(situation), ...saltings(situation), ...pressings(situation)];
  const isRepeat = ({ move }: Plan): number => Number(move === situation.world.rival.last?.move);
  return plans.toSorted((a, b) => isRepeat(a) - isRepeat(b));
}

/** The first case is left alone, as it teaches. */
export function saltableAt({ world, catalogue }: Situation, place: Place): OpenQuestion[] {
  return openQuestions(world, catalogue).filter(
    ({ file, question }) => file.order !== "first" && place.clues.includes(question.id),
  );
}

function sales({ world }: Situation): Plan[] {
  return world.facts
    .flatMap((fact) => (fact.startsWith(LEAKED) ? fact.slice(LEAKED.length) : []))
    .filter((secret) => !world.rival.sold.includes(secret))
    .map((secret) => ({ move: "sell", target: secret, words: bareId(secret) }));
}

/** A client who has come, and been left waiting. */
function poachings(situation: Situation): Plan[] {
  return callers(situation)
    .filter(({ file, until }) => until !== undefined && tallyOf(situation.world, `comes:${file.id}`) > 0)
    .map(({ file }) => ({ move: "poach", target: file.id, words: file.client }));
}

/** He gets ahead of the player, to the memory that they have been to least. */
function saltings(situation: Situation): Plan[] {
  const { world, catalogue } = situation;
  const visits = ({ id }: Place): number => tallyOf(world, `visit:${id}`);
  return catalogue
    .all("place")
    .filter((place) => world.map.includes(place.id) && saltableAt(situation, place).length > 0)
    .filter(({ id }) => !world.rival.salted.some(({ place }) => place === id))
    .toSorted((a, b) => visits(a) - visits(b))
    .map(({ id, title }) => ({ move: "salt", target: id, words: title }));
}

function pressings({ world, catalogue }: Situation): Plan[] {
  return openJobs(world, catalogue)
    .filter(({ file, job }) => file.order === "drawn" && job.due - world.day >= WORTH_PRESSING)
    .map(({ file }) => ({ move: "press", target: file.id, words: file.client }));
}
