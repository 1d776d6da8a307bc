// Taking chaos from people and from creatures.

import { roll } from "../../engine/dice.ts";
import { die, flat } from "../../engine/formula.ts";
import { addOnce } from "../../engine/lists.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { announceFoe, foeSaves } from "../combat/rules.ts";
import { placeOf } from "../dream/places.ts";
import { dreamOf } from "../dream/state.ts";
import { lose } from "../dreamer/resources.ts";
import { releaseChaos, TRICKLE, takeInChaos } from "./chaos.ts";
import { saveVersusMagic } from "./rating.ts";

/** Somebody that chaos can be taken from. */
export interface Victim {
  readonly id: string;
  readonly called: string;
  readonly kind: "sorcerer" | "person";
  /** Given for one who is being fought. */
  readonly hd?: number;
}

/** The hit dice with which a sorcerer and an ordinary person save. */
export const VICTIM_HD = { sorcerer: 4, person: 1 };
const DAMAGE = { sorcerer: flat(1), person: die(6) };
/** What each hit die is worth to somebody whose hit points were never rolled. */
const HIT_POINTS = 4;

function damageToday({ drained }: World, { id }: Victim): number {
  return drained.find((each) => each.id === id)?.damage ?? 0;
}

/** The damage never kills. Once it reaches their hit points, they have no more to give until tomorrow. */
export function isSpent(world: World, victim: Victim): boolean {
  return victim.hd === undefined && damageToday(world, victim) >= HIT_POINTS * VICTIM_HD[victim.kind];
}

/** Steals from a sorcerer, who steals back, or drains a person, who is marked. Returns whether any came. */
export function takeChaos(turn: Turn, victim: Victim): boolean {
  const { world, dice } = turn;
  const taken = !foeSaves(turn, { hd: victim.hd ?? VICTIM_HD[victim.kind] }, "spell");
  const damage = taken ? roll(dice, DAMAGE[victim.kind]) : 0;
  if (victim.hd !== undefined && world.dream?.foe) world.dream.foe.hp -= damage;
  else
    world.drained = [
      ...world.drained.filter(({ id }) => id !== victim.id),
      { id: victim.id, damage: damageToday(world, victim) + damage },
    ];
  turn.emit({ type: victim.kind === "person" ? "drain" : "steal", victim: victim.id, called: victim.called, damage });
  if (taken) takeInChaos(turn, roll(dice, TRICKLE), victim.kind);
  if (victim.kind === "person") for (const fact of ["marked", `marked-${victim.id}`]) addOnce(world.facts, fact);
  else stealBack(turn);
  return taken;
}

function stealBack(turn: Turn): void {
  turn.emit({ type: "steal-back" });
  if (saveVersusMagic(turn)) return;
  releaseChaos(turn.world, roll(turn.dice, TRICKLE));
  lose(turn, { dice: flat(1), of: turn.world.dream ? "ego" : "health" });
}

export function siphon(turn: Turn): void {
  const { foe } = dreamOf(turn.world);
  if (!foe || foeSaves(turn, foe, "spell")) return;
  foe.hp -= 1;
  if (!foe.linked) turn.world.hunters.push({ ...foe, linked: true, hp: foe.fullHp, eaten: 0 });
  foe.linked = true;
  turn.emit({ type: "siphon", creature: foe.creature });
  takeInChaos(turn, roll(turn.dice, { count: Math.ceil(foe.hd / 3), sides: 6, plus: 0 }), "creature");
}

/** The chance in 6, on each arrival, that a linked creature has found you. */
const HUNTED = 2;

export function hunt(turn: Turn): void {
  const dream = dreamOf(turn.world);
  const [hunter] = turn.world.hunters;
  const { mood, undisturbed } = placeOf(turn.catalogue, dream.visit.place);
  if (!hunter || dream.foe || dream.isCalm || mood === "safe" || undisturbed || turn.dice.d(6) > HUNTED) return;
  dream.foe = { ...hunter };
  announceFoe(turn, dream.foe, "follows");
}
