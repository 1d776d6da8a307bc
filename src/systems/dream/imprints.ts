// What a dreamer brings into the Realm without meaning to, and leaves there.

import { calledScene } from "../../engine/event-wording.ts";
import { flat } from "../../engine/formula.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import { tallyOf, type World } from "../../engine/world.ts";
import { lose } from "../dreamer/resources.ts";
import type { Amount } from "../dreamer/state.ts";
import { applyBoon, boonOf } from "../keepsakes/rules.ts";
import { setFact } from "./amnesia.ts";
import { dreamOf, type Suspicion } from "./state.ts";

/** The dreamer's own simulacrum, still doing what they last did in a place. */
export const SIMULACRUM_SCENE = calledScene("interlude", "your-simulacrum");

/** One memory in this many takes the shape of what the dreamer suspects. */
export const IMPRINT_DIE = 3;
/** A secret on the mind leaks on one night in this many. */
export const LEAK_DIE = 4;
/** A suspicion is something to steer by. */
export const HUNCH = 10;
const CLEARING = 3;
const DAYS_ON_THE_MIND = 6;
const SIMULACRUM_DIE = 4;
/** After this many meetings the dreamer has learned to look away. */
const MOST_MEETINGS = 5;

/** How a dreamer goes to sleep: with a clear mind, or with whatever is on it. */
export type Mindset = "clear" | { readonly suspects: Suspicion | null };

export function clearingCost(situation: Situation): Amount {
  return { dice: flat(CLEARING - boonOf(situation, "calm")), of: "ego" };
}

export function learnSecret(turn: Turn, id: string, text: string): void {
  const { world } = turn;
  if (!setFact(world, `knows-${id}`, true)) return;
  world.secrets.push({ id, text, until: world.day + DAYS_ON_THE_MIND });
  turn.emit({ type: "secret", text });
}

export function secretsOnMind({ secrets, day }: World): World["secrets"] {
  return secrets.filter(({ until }) => day <= until);
}

export function carryIn(turn: Turn, mindset: Mindset): void {
  const { world, dice } = turn;
  if (mindset === "clear") {
    applyBoon(turn, "calm");
    lose(turn, clearingCost(turn));
    return;
  }
  dreamOf(world).suspects = mindset.suspects;
  const leaked = secretsOnMind(world).filter(() => dice.d(LEAK_DIE) === 1);
  world.secrets = secretsOnMind(world).filter((secret) => !leaked.includes(secret));
  for (const { id } of leaked) {
    world.facts.push(`leaked-${id}`);
    turn.emit({ type: "secret-leaks", secret: id });
  }
}

export function leaveDeed(world: World, deed: World["deeds"][number]): void {
  world.deeds = [...world.deeds.filter(({ place }) => place !== deed.place), deed];
}

export function meetsOwnSimulacrum({ world, dice }: Turn, place: string): boolean {
  const isThere = world.deeds.some((each) => each.place === place);
  return isThere && tallyOf(world, `visit:${SIMULACRUM_SCENE.id}`) < MOST_MEETINGS && dice.d(SIMULACRUM_DIE) === 1;
}

/** What the dreamer's own simulacrum is doing. It is met once for each deed. */
export function takeDeed(world: World, place: string): World["deeds"][number] | undefined {
  const deed = world.deeds.find((each) => each.place === place);
  world.deeds = world.deeds.filter((each) => each !== deed);
  return deed;
}
