import { calledScene } from "../../engine/event-wording.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { applyBoon, boonOf } from "../keepsakes/rules.ts";

const DAYS_A_TERM = 5;
const FIRST_RENT = 10;
/** The rent goes up every term, so that no savings outlast the work. */
const RISE = 3;
/** It goes up by this too for each blank proved, so that it bears hardest on whoever has been paid the most. */
export const RENT_A_PROOF = 3;

export function newLease(day: number): World["rent"] {
  return { day: day + DAYS_A_TERM, terms: 0, owed: 0, missed: false };
}

/** What will be asked for on the next rent day, arrears included. */
export function nextRent(situation: Situation): number {
  const { terms, owed } = situation.world.rent;
  const { jobs, facts } = situation.world;
  const proved = jobs.flatMap(({ truths }) => truths).filter(({ question }) => facts.includes(`proved-${question}`));
  return owed + FIRST_RENT + terms * RISE + proved.length * RENT_A_PROOF - boonOf(situation, "rent");
}

/** Returns whether it is rent day. Someone who slept through it is asked when they wake, and the next term runs from then. */
export function rentFallsDue(turn: Turn): boolean {
  const { world } = turn;
  if (world.day < world.rent.day) return false;
  const { terms, owed } = world.rent;
  // It is not missed if nobody was at home to be asked.
  const missed = world.doorstep.includes(RENT_SCENE.id) ? world.rent.missed : owed > 0;
  world.rent = { day: world.day + DAYS_A_TERM, terms: terms + 1, owed: nextRent(turn), missed };
  applyBoon(turn, "rent");
  return true;
}

export function payRent({ rent }: World): void {
  Object.assign(rent, { owed: 0, missed: false });
}

/** The landlady at the door. */
export const RENT_SCENE = calledScene("interlude", "rent");
