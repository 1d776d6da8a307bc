import * as combat from "../../src/rules/dream/combat.ts";
import { companionStrikes } from "../../src/rules/dream/company.ts";
import { payFare } from "../../src/rules/dream/travel.ts";
import { knowsMythos, sanityCheck } from "../../src/rules/madness/sanity.ts";
import type { Creature } from "../../src/rules/scenes.ts";
import { dreamOf } from "../../src/rules/table.ts";
import { TIERS, type Tier } from "../../src/rules/vocabulary.ts";
import type { Foe } from "../../src/rules/world.ts";
import type { Turn } from "../turn.ts";
import { pay, settle } from "./choices.ts";

export function fightOf({ world, atlas }: Turn): { foe: Foe; creature: Creature } | undefined {
  const foe = world.dream?.foe;
  const creature = foe && atlas.find("creature", foe.creature);
  return foe && creature ? { foe, creature } : undefined;
}

export function isArmed({ world, judge }: Turn): boolean {
  const { held, form } = dreamOf(world);
  return [...held, form].some((thing) => thing !== null && judge.isWeapon(thing));
}

export function meetFoe(turn: Turn): void {
  const fight = turn.stage.pending?.asks.fight;
  const creature = fight && turn.atlas.find("creature", fight.creature);
  pay(turn);
  if (!creature) return;
  const foe = combat.rollFoe(turn.dice, creature, fight.face);
  dreamOf(turn.world).foe = foe;
  combat.announce(turn, foe, "appears");
  if (creature.sanity) sanityCheck(turn, creature.sanity);
  if (knowsMythos(turn)) turn.emit({ type: "insight", concepts: creature.concepts });
}

export function strike(turn: Turn): void {
  const fight = fightOf(turn);
  if (fight) combat.strike(turn, fight.foe, isArmed(turn));
}

export function counter(turn: Turn): void {
  const fight = fightOf(turn);
  const thing = turn.handover.wielded?.thing;
  if (fight && thing) combat.counter(turn, fight.foe, fight.creature, thing, turn.judge.foe(thing, fight.foe));
}

/** A companion takes the best of their forms if any will do some good, and otherwise uses their fists. */
export function companionFights(turn: Turn): void {
  const fight = fightOf(turn);
  const { companion } = dreamOf(turn.world);
  const file = turn.atlas.find("companion", companion?.id ?? "");
  if (!fight || !file) return;
  const forms = companion?.form ? [] : file.forms.map((form) => turn.content.conjure(form));
  const best = bestOf(forms.map((thing) => ({ thing, ...turn.judge.foe(thing, fight.foe) })));
  if (best && best.tier !== "poor") combat.companionCounters(turn, fight.foe, best);
  else companionStrikes(turn, file, fight.foe);
}

export function riposte(turn: Turn): void {
  const fight = fightOf(turn);
  const used = turn.handover.wielded?.thing;
  if (!fight || !used) return;
  const { foe, creature } = fight;
  const others = combat.shapesFor(creature, foe.hd).filter(({ name }) => name !== foe.shape);
  const best = bestOf(others.map(({ name }) => ({ name, ...turn.judge.duel(turn.content.conjure(name), used) })));
  if (best) combat.riposte(turn, foe, creature, best.name, best);
  else combat.foeAttacks(turn, foe, creature);
}

function bestOf<Judged extends { readonly tier: Tier }>(judged: readonly Judged[]): Judged | undefined {
  return judged.toSorted((a, b) => TIERS.indexOf(b.tier) - TIERS.indexOf(a.tier))[0];
}

export function foeAttacks(turn: Turn): void {
  const fight = fightOf(turn);
  if (fight) combat.foeAttacks(turn, fight.foe, fight.creature);
}

export function winFight(turn: Turn): void {
  const fight = fightOf(turn);
  if (fight) combat.defeat(turn, fight.foe);
  settle(turn, true);
}

/** A foe that was fled from keeps the trail if it makes its save. */
export function shakeOffFoe(turn: Turn): void {
  const fight = fightOf(turn);
  if (fight && combat.foeSaves(turn, fight.foe)) combat.announce(turn, fight.foe, "follows");
  else dreamOf(turn.world).foe = null;
}

/** In a suffered night there is nowhere to run to but the next encounter. It costs what travel does. */
export function fleeIntoDark(turn: Turn): void {
  turn.emit({ type: "flee" });
  payFare(turn);
  dreamOf(turn.world).foe = null;
}
