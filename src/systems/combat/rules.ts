import { type Dice, pick, roll } from "../../engine/dice.ts";
import { die, type Formula, flat } from "../../engine/formula.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { TIERS, type Tier } from "../../referee/vocabulary.ts";
import { tireCompanion } from "../companions/rules.ts";
import { feel } from "../dream/emotions.ts";
import { odds } from "../dream/odds.ts";
import { dreamOf } from "../dream/state.ts";
import { gain, lose } from "../dreamer/resources.ts";
import { modifier, rollD20, score } from "../dreamer/rules.ts";
import type { Dreamer } from "../dreamer/state.ts";
import { stir } from "../imagining/forms.ts";
import { isWeapon } from "../imagining/judge.ts";
import type { DreamThing } from "../imagining/state.ts";
import { triggerRatingCheck } from "../sorcery/rating.ts";
import type { Creature, Foe, Shape } from "./state.ts";

/** What is added to 1d3, before multiplying by the foe's hit dice. */
const SUITED: Record<Exclude<Tier, "poor">, number> = { perfect: 1, well: 0, somewhat: -1 };
/** Foes of this many hit dice change shape when a counter hurts them. */
export const SHIFTING_HD = 4;
/** What anger adds to a blow. */
const ANGER = 2;
/** One attack in this many goes for the companion. */
const COMPANY_DIE = 3;

/** With a `face`, each die of the creature's line shows that number, so that a scene can ask for a small one. */
export function rollFoe(dice: Dice, creature: Creature, face?: number): Foe {
  const line: Dice = face === undefined ? dice : { d: (sides) => Math.min(face, sides) };
  const hd = Math.max(1, roll(line, creature.hd));
  const ac = roll(line, creature.ac);
  const attack = roll(line, creature.attack);
  const hp = roll(dice, { count: hd, sides: 8, plus: 0 });
  const shape = pick(dice, shapesFor(creature, hd).slice(0, 3)) ?? creature.shapes[0];
  return {
    creature: creature.id,
    shape: shape?.name ?? creature.id,
    hd,
    ac,
    attack,
    hp,
    fullHp: hp,
    eaten: 0,
    linked: false,
  };
}

/** Grandest first. */
export function shapesFor(creature: Creature, hd: number): Shape[] {
  return creature.shapes.filter(({ from }) => from <= hd).toSorted((a, b) => b.from - a.from);
}

function armourClass(dreamer: Dreamer): number {
  return 10 + modifier(score(dreamer, "charisma"));
}

export function attackBonus(dreamer: Dreamer): number {
  return dreamer.level + modifier(score(dreamer, "charisma"));
}

export function blow({ dreamer, dream }: World, armed: boolean): Formula {
  const anger = dream?.emotions.includes("angry") ? ANGER : 0;
  return die(armed ? 8 : 3, modifier(score(dreamer, "charisma")) + anger);
}

export function strike(turn: Turn, foe: Foe, armed: boolean): void {
  const { dreamer } = turn.world;
  const result = rollD20(turn.dice, attackBonus(dreamer), foe.ac);
  const damage = result.success ? Math.max(1, roll(turn.dice, blow(turn.world, armed))) : 0;
  foe.hp -= damage;
  turn.emit({ type: "attack", ...result, damage });
}

export function conceptDamage(dice: Dice, tier: Tier, hd: number): number {
  return tier === "poor" ? 0 : roll(dice, die(3, SUITED[tier])) * hd;
}

export function counter(
  turn: Turn,
  foe: Foe,
  creature: Creature,
  thing: DreamThing,
  verdict: { tier: Tier; why: string },
): void {
  const damage = conceptDamage(turn.dice, verdict.tier, foe.hd);
  foe.hp -= damage;
  turn.emit({ type: "concept-attack", ...verdict, hd: foe.hd, damage, thing });
  if (damage === 0 || foe.hp <= 0 || foe.hd < SHIFTING_HD || creature.duels) return;
  const next = pick(
    turn.dice,
    shapesFor(creature, foe.hd).filter(({ name }) => name !== foe.shape),
  );
  if (!next) return;
  foe.shape = next.name;
  announceFoe(turn, foe, "shifts");
}

/** A shape-changer's answer to a counter. One that is well suited needs no roll to hit. */
export function riposte(
  turn: Turn,
  foe: Foe,
  creature: Creature,
  shape: string,
  { tier, why }: Omit<JudgedThing, "thing">,
): void {
  foe.shape = shape;
  announceFoe(turn, foe, "shifts");
  if (tier === "well" || tier === "perfect") {
    turn.emit({ type: "riposte", tier, why });
    wound(turn, foe, creature);
  } else {
    foeAttacks(turn, foe, creature);
  }
}

export function foeAttacks(turn: Turn, foe: Foe, creature: Creature): void {
  const { companion } = dreamOf(turn.world);
  if (companion && turn.dice.d(COMPANY_DIE) === 1) {
    turn.emit({ type: "companion", companion: companion.id, does: "hurt" });
    tireCompanion(turn, 1);
    return;
  }
  const result = rollD20(turn.dice, foe.attack, armourClass(turn.world.dreamer));
  turn.emit({ type: "foe-attack", creature: foe.creature, shape: foe.shape, ...result });
  if (result.success) wound(turn, foe, creature);
}

function wound(turn: Turn, foe: Foe, creature: Creature): void {
  if (creature.replaces && !holdsOn(turn, foe)) return;
  const taken = lose(turn, creature.damage);
  if (creature.damage.of === "memory") foe.eaten += taken;
  if (creature.damage.of === "ego") dreamOf(turn.world).wound = creature.quirk ?? null;
  if (creature.inflicts) feel(turn, creature.inflicts);
  if (taken > 0) triggerRatingCheck(turn, "injury");
}

/** An Ego check, against being lifted out of your own head. To fail it is to be lost, whatever Ego was left. */
function holdsOn(turn: Turn, { creature }: Foe): boolean {
  const dream = dreamOf(turn.world);
  const [chance, face] = [odds(dream.ego, []).chance, turn.dice.d(100)];
  turn.emit({ type: "replacement", creature, chance, roll: face, held: face <= chance });
  if (face > chance) dream.ego = -1;
  return face <= chance;
}

export function defeat(turn: Turn, foe: Foe): void {
  announceFoe(turn, foe, "falls");
  gain(turn, { dice: flat(foe.eaten), of: "memory" });
  dreamOf(turn.world).foe = null;
  const hunter = foe.linked
    ? turn.world.hunters.findIndex(({ creature, hd }) => creature === foe.creature && hd === foe.hd)
    : -1;
  if (hunter >= 0) turn.world.hunters.splice(hunter, 1);
}

/** A creature makes every save by rolling under its hit dice + 5. */
export function foeSaves(turn: Turn, foe: Pick<Foe, "hd">, against: "trail" | "spell" = "trail"): boolean {
  const face = turn.dice.d(20);
  const under = foe.hd + 5;
  turn.emit({ type: "foe-save", against, roll: face, under, success: face < under });
  return face < under;
}

export function announceFoe(turn: Turn, foe: Foe, does: "appears" | "follows" | "shifts" | "falls"): void {
  turn.emit({ type: "foe", does, creature: foe.creature, shape: foe.shape });
  stir(turn, foe.shape, "dreaded");
  if (does === "appears" || does === "follows") triggerRatingCheck(turn, "threat");
}

/** A foe that was fled from keeps the trail if it makes its save. */
export function shakeOffFoe(turn: Turn): void {
  const fight = fightOf(turn);
  if (fight && foeSaves(turn, fight.foe)) announceFoe(turn, fight.foe, "follows");
  else dreamOf(turn.world).foe = null;
}

export function fightOf({ world, catalogue }: Situation): { foe: Foe; creature: Creature } | undefined {
  const foe = world.dream?.foe;
  const creature = foe && catalogue.find("creature", foe.creature);
  return foe && creature ? { foe, creature } : undefined;
}

export function isArmed({ world, content }: Turn): boolean {
  const { held, form } = dreamOf(world);
  return [...held, form].some((thing) => thing !== null && isWeapon(content, thing));
}

/** A thing, and how it suits a foe. */
export interface JudgedThing {
  readonly thing: DreamThing;
  readonly tier: Tier;
  readonly why: string;
}

export function bestSuited<Judged extends { readonly tier: Tier }>(judged: readonly Judged[]): Judged | undefined {
  return judged.toSorted((a, b) => TIERS.indexOf(b.tier) - TIERS.indexOf(a.tier))[0];
}
