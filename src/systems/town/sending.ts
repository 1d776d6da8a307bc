// Sending out for another dose of last night's drug.

import { tagObjection } from "../../engine/choices.ts";
import type { SceneChoice } from "../../engine/content.ts";
import type { Turn } from "../../engine/turn.ts";
import { sceneVariables } from "../../engine/variables.ts";
import { tallyOf } from "../../engine/world.ts";
import { readyScenes } from "../scenes/rules.ts";
import { activeSymptom } from "../sorcery/rating.ts";
import { buyDose, DRUGS, type Drug } from "./drugs.ts";
import type { TownScene } from "./state.ts";

/** The shops that it takes no time to go to. */
export function shopsAtHand(turn: Turn): TownScene[] {
  return readyScenes(
    turn,
    turn.catalogue.all("town").filter(({ sells, time, knocks }) => sells && time === 0 && !knocks),
  );
}

/** Each shop's own scene is asked, without being played, so that nothing is sent that it would not sell. */
function isOnSale(turn: Turn, drug: string): boolean {
  const { world, content } = turn;
  if (activeSymptom(world) === "suspicion") return false;
  const choices = shopsAtHand(turn).flatMap(({ id }) => {
    const past = { visits: tallyOf(world, `visit:${id}`), times_past: world.timesPast[`scene:${id}`] ?? "" };
    return content.reader.open(id, world.turn, { ...sceneVariables(turn, id), ...past }).bookmark.choices;
  });
  const isPlainSale = ({ tags }: SceneChoice): boolean => tags.buy === drug && !tags.cost;
  return choices.some((choice) => isPlainSale(choice) && !tagObjection(turn, choice));
}

/** Last night's drug, if there is no dose in hand and it can be had. */
export function drugToSendFor(turn: Turn): Drug | undefined {
  const { doses, lastNight } = turn.world;
  return doses.length === 0 && lastNight && isOnSale(turn, lastNight.drug) ? DRUGS.get(lastNight.drug) : undefined;
}

/** It is paid for only at the last moment, so that backing out of bed costs nothing. */
export function sendForDose(turn: Turn): void {
  const { doses, lastNight } = turn.world;
  if (doses.length === 0 && lastNight) buyDose(turn, lastNight.drug);
}
