// What a dreamer meets on the way to a place, and who is waiting in it.

import type { Turn } from "../../engine/turn.ts";
import { companionRemarks } from "../companions/rules.ts";
import { usedVariables } from "../imagining/state.ts";
import { LOST_SCENE } from "../succession/state.ts";
import { drawEncounter, meetsSomething } from "./arrival.ts";
import { meetsOwnSimulacrum, SIMULACRUM_SCENE, takeDeed } from "./imprints.ts";
import { type Place, placeOf } from "./places.ts";
import { dreamOf } from "./state.ts";

function destination({ world, catalogue }: Turn): Place {
  return placeOf(catalogue, dreamOf(world).visit.place);
}

function lostHere({ world }: Turn): string | undefined {
  const { visit, rescued } = dreamOf(world);
  return rescued === null ? world.lost.find(({ place }) => place === visit.place)?.dreamer.name : undefined;
}

/** The id of the scene that comes before the place, if one does. */
export function rollMeeting(turn: Turn): string | undefined {
  const { foe, isCalm, visit } = dreamOf(turn.world);
  const place = destination(turn);
  if (foe || isCalm || place.undisturbed || lostHere(turn) !== undefined) return undefined;
  if (!meetsSomething(turn, place)) return meetsOwnSimulacrum(turn, visit.place) ? SIMULACRUM_SCENE.id : undefined;
  const fitting = turn.catalogue.all("encounter").filter(({ hostile }) => !hostile || place.mood !== "safe");
  return drawEncounter(turn, fitting)?.id;
}

export function openMeeting(turn: Turn, scene: string): void {
  const deed = scene === SIMULACRUM_SCENE.id ? takeDeed(turn.world, destination(turn).id) : undefined;
  turn.emit(deed ? { type: "simulacrum" } : { type: "encounter", scene });
  turn.scenes.open(
    scene,
    deed && { last_deed: deed.label.charAt(0).toLowerCase() + deed.label.slice(1), ...usedVariables(deed) },
  );
}

/** Once a place has opened: whoever is lost there, or else a word from the companion. */
export function lookRound(turn: Turn): void {
  const { foe, visit } = dreamOf(turn.world);
  const other = lostHere(turn);
  const late = visit.meetsLate && rollMeeting(turn);
  if (foe) return;
  if (late) openMeeting(turn, late);
  else if (other !== undefined) turn.scenes.open(LOST_SCENE.id, { other });
  else if (!destination(turn).undisturbed) companionRemarks(turn);
}
