// Abilities, what is worked out from them, and the d20.

import type { Dice } from "../../engine/dice.ts";
import { die } from "../../engine/formula.ts";
import { addOnce } from "../../engine/lists.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import type { CallingId } from "../callings/vocabulary.ts";
import { mentalPenalty } from "../madness/levels.ts";
import { mostSanity } from "../sanity/rules.ts";
import { gain } from "./resources.ts";
import type { Ability, Dreamer, Stat } from "./state.ts";

export interface D20Roll {
  readonly roll: number;
  readonly bonus: number;
  readonly against: number;
  readonly success: boolean;
}

export type Abilities = Dreamer["abilities"];

const SOURCE: Record<Stat, Ability> = { memory: "intelligence", imagination: "wisdom", ego: "charisma" };
export function modifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** An ability as it stands. Madness weighs on the mental ones. */
export function score({ abilities, madness }: Dreamer, ability: Ability): number {
  const mental = Object.values(SOURCE).includes(ability);
  return Math.max(1, abilities[ability] + (mental ? mentalPenalty(madness?.level ?? 0) : 0));
}

export function fullStat(dreamer: Dreamer, stat: Stat): number {
  return 1 + Math.floor(score(dreamer, SOURCE[stat]) / 2);
}

export function fullStats(dreamer: Dreamer): Record<Stat, number> {
  return {
    memory: fullStat(dreamer, "memory"),
    imagination: fullStat(dreamer, "imagination"),
    ego: fullStat(dreamer, "ego"),
  };
}

export function fullHealth({ abilities, level }: Pick<Dreamer, "abilities" | "level">): number {
  return 6 + level * Math.max(1, 3 + modifier(abilities.constitution));
}

/** The mist goddess tells her own a little of what is behind the world. */
function startingMythos(calling: CallingId): number {
  return calling === "mist-priest" || calling === "paladin" ? 5 : 0;
}

export function newDreamer(
  name: string,
  calling: CallingId,
  abilities: Abilities,
  level = 1,
  mythos = startingMythos(calling),
): Dreamer {
  const health = fullHealth({ abilities, level });
  const sanity = Math.min(mostSanity({ mythos }), 5 * abilities.wisdom);
  return {
    name,
    calling,
    level,
    abilities: { ...abilities },
    health,
    quirks: [],
    sanity,
    startingSanity: sanity,
    sanityMark: sanity,
    shocks: [],
    scarred: false,
    mythos,
    madness: null,
    foothold: null,
    spells: [],
    botched: [],
    casts: { day: 0, spells: 0, epic: 0 },
    chaos: 0,
    leaks: 0,
    taint: { epic: 0, far: 0 },
    symptom: null,
    rotsFrom: null,
    powerSpent: false,
  };
}

/** 4d6, dropping the lowest. */
export function rollScore(dice: Dice): number {
  const faces = [dice.d(6), dice.d(6), dice.d(6), dice.d(6)];
  return faces.reduce((sum, face) => sum + face) - Math.min(...faces);
}

export function rollMind(dice: Dice): Pick<Abilities, "intelligence" | "wisdom" | "charisma"> {
  return { intelligence: rollScore(dice), wisdom: rollScore(dice), charisma: rollScore(dice) };
}

export function rollAbilities(dice: Dice): Abilities {
  return { strength: rollScore(dice), dexterity: rollScore(dice), constitution: rollScore(dice), ...rollMind(dice) };
}

/** What an ability adds to a check. A dream has no body in it, so there Charisma stands in for the body's three. */
export function checkModifier({ dreamer, dream }: World, ability: Ability): number {
  return modifier(score(dreamer, dream && !Object.values(SOURCE).includes(ability) ? "charisma" : ability));
}

export function fortitude({ abilities, level }: Dreamer): number {
  return modifier(abilities.constitution) + Math.floor(level / 2);
}

/** The chance, in percent, that d20 + bonus reaches a number. */
export function d20Chance(bonus: number, against: number): number {
  return 5 * Math.min(20, Math.max(0, 21 - against + bonus));
}

export function rollD20(dice: Dice, bonus: number, against: number): D20Roll {
  const roll = dice.d(20);
  return { roll, bonus, against, success: roll + bonus >= against };
}

export function d20Check(turn: Turn, of: string, bonus: number, against: number): boolean {
  const result = rollD20(turn.dice, bonus, against);
  turn.emit({ type: "check", of, ...result });
  return result.success;
}

export function raiseLevel(dreamer: Dreamer): void {
  const before = fullHealth(dreamer);
  dreamer.level += 1;
  dreamer.health += fullHealth(dreamer) - before;
}

/** Each new level gives 1d6 Sanity. */
export function levelUp(turn: Turn): void {
  const { dreamer } = turn.world;
  raiseLevel(dreamer);
  turn.emit({ type: "level", level: dreamer.level });
  gain(turn, { dice: die(6), of: "sanity" });
}

export function gainQuirk(turn: Turn, quirk: string): void {
  if (addOnce(turn.world.dreamer.quirks, quirk)) turn.emit({ type: "quirk", quirk });
}
