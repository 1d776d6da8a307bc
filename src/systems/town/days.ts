// The turn of the day, and rest.

import { flat } from "../../engine/formula.ts";
import type { Turn } from "../../engine/turn.ts";
import { tallyOf } from "../../engine/world.ts";
import { renewPower } from "../callings/callings.ts";
import { isInCampaign } from "../cases/docket.ts";
import { gain } from "../dreamer/resources.ts";
import { fullHealth } from "../dreamer/rules.ts";
import { applyBoon, boonOf } from "../keepsakes/rules.ts";
import { readyScenes } from "../scenes/rules.ts";
import { releaseChaos } from "../sorcery/chaos.ts";
import { ratingAtDawn } from "../sorcery/rating.ts";
import { setClock } from "./hours.ts";
import { RENT_SCENE, rentFallsDue } from "./rent.ts";
import type { TownScene } from "./state.ts";

const A_QUEUE = 3;

/** A dream takes one night, however long it seemed, unless the sleeper could not be woken or lay catatonic. */
export function dayBreaks(turn: Turn): void {
  const { world } = turn;
  const daysPassed = Math.max(1, world.dream?.night?.suffered ?? 1) + (world.episode?.days ?? 0);
  world.day += daysPassed;
  world.drained = [];
  world.episode = null;
  setClock(world, "morning");
  world.dream = null;
  world.stranger = null;
  releaseChaos(world);
  turn.emit({ type: "morning" });
  ratingAtDawn(turn, daysPassed);
  if (boonOf(turn, "health") > 0 && world.dreamer.health < fullHealth(world.dreamer))
    gain(turn, { dice: flat(applyBoon(turn, "health")), of: "health" });
  gatherAtDoor(turn);
}

/** The landlady has rent day to herself. On any other, one person comes, or two if there is a queue. Those with a day of their own go first. */
function gatherAtDoor(turn: Turn): void {
  const { world, catalogue } = turn;
  if (rentFallsDue(turn) && !world.doorstep.includes(RENT_SCENE.id)) world.doorstep.push(RENT_SCENE.id);
  if (world.doorstep.length > 0) return;
  const knockers = catalogue
    .all("town")
    .filter(({ id, knocks }) => knocks && isInCampaign(world, id) && tallyOf(world, `visit:${id}`) === 0);
  const dueOn = ({ from }: TownScene): number => (from > 1 ? from : world.day + 1);
  const waiting = readyScenes(turn, knockers).toSorted((a, b) => dueOn(a) - dueOn(b));
  world.doorstep.push(...waiting.slice(0, waiting.length >= A_QUEUE ? 2 : 1).map(({ id }) => id));
}

/** Only undrugged sleep mends the body. */
export function rest(turn: Turn): void {
  turn.emit({ type: "rest" });
  gain(turn, { dice: flat(fullHealth(turn.world.dreamer)), of: "health" });
  renewPower(turn);
}
