// The madness check: one roll for what the sufferer sees, and where they drift to.

import type { Dice } from "../../engine/dice.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { fullStat, score } from "../dreamer/rules.ts";
import { STATS } from "../dreamer/state.ts";
import { catatoniaChance, DEEPEST, hallucinationChance } from "./levels.ts";
import { prophesy } from "./prophecy.ts";
import type { Domain, Madness, MadnessChange } from "./state.ts";

/** How many checks are rolled between landmarks, and on each day of a mad life. */
export const BATCH = 10;
/** The faces that bring a prophecy at ranks 1, 2 and 3. */
const PROPHETIC = [84, 42, 21];
const HUMBLING = 63;

export interface MadnessCheck extends MadnessChange {
  readonly roll: number;
  readonly catatoniaRoll: number | null;
  readonly prophecies: number;
  readonly state: Madness["state"];
}

/** What a check is not allowed to change: where the sufferer stands, or the visions that they have already. */
export type Hold = "position" | "visions";

/** Rolls one check. It sets the prophet's rank, and leaves the rest to be taken or refused. */
export function rollMadnessCheck(dice: Dice, madness: Madness, bodily: boolean, hold?: Hold): MadnessCheck {
  const { level } = madness;
  const roll = dice.d(100);
  const hallucinating = roll <= hallucinationChance(level);
  const catatoniaRoll = hallucinating && !bodily && catatoniaChance(level) > 0 ? dice.d(100) : null;
  const stilled = madness.state === "catatonic" || (catatoniaRoll !== null && catatoniaRoll <= catatoniaChance(level));
  const state =
    hallucinating && stilled ? "catatonic" : hallucinating || hold === "visions" ? "hallucinating" : "lucid";
  const rolls = catatoniaRoll === null ? [roll] : [roll, catatoniaRoll];
  return {
    state,
    roll,
    catatoniaRoll,
    shift: roll <= level ? 1 : roll > 100 - level ? -1 : 0,
    domain: rolls.reduce(domainAfter, madness.domain),
    ...(hold === "position" && { shift: 0, domain: madness.domain }),
    prophecies: rolls.filter((face) => isProphetic(madness, face)).length,
  };
}

/** Odd doubles lead to MORCOR and even ones to LAMMIA. From there, they lead to ULULO. */
export function domainAfter(domain: Domain, face: number): Domain {
  if (face % 11 !== 0 && face !== 100) return domain;
  const toward = face % 2 === 1 ? "morcor" : "lammia";
  return toward === domain ? "ululo" : toward;
}

function isProphetic(madness: Madness, face: number): boolean {
  const prophetic = PROPHETIC.slice(0, madness.rank).includes(face);
  madness.run = prophetic ? madness.run + 1 : 0;
  madness.rank =
    face === HUMBLING ? Math.max(1, madness.rank - 1) : Math.max(madness.rank, Math.min(PROPHETIC.length, madness.run));
  return prophetic;
}

export function checkMadness(turn: Turn, madness: Madness, hold?: Hold): MadnessCheck {
  const { level, domain } = madness;
  const checked = rollMadnessCheck(turn.dice, madness, turn.world.episode?.bodily ?? false, hold);
  const { roll, catatoniaRoll, shift } = checked;
  const [hallucinating, catatonic] = [checked.state !== "lucid", checked.state === "catatonic"];
  turn.emit({
    type: "madness-check",
    level,
    domain,
    roll,
    catatoniaRoll,
    hallucinating,
    catatonic,
    levelShift: shift,
    ...(hold && { hold }),
  });
  return checked;
}

/** Up from level 1 is recovery, which also ends a prophet's rank. */
export function moveMadness({ dreamer, dream }: World, levels: number, domain?: Domain): void {
  const madness = dreamer.madness ?? { level: 0, domain: "ululo", state: "lucid", rank: 1, run: 0 };
  Object.assign(madness, { level: Math.min(DEEPEST, madness.level + levels), domain: domain ?? madness.domain });
  if (madness.level <= 0 && dreamer.madness) dreamer.sanityMark = dreamer.sanity;
  dreamer.madness = madness.level > 0 ? madness : null;
  if (dream) for (const stat of STATS) dream[stat] = Math.min(dream[stat], fullStat(dreamer, stat));
}

export function isWandering({ dreamer: { madness } }: World): boolean {
  return madness !== null && madness.level < DEEPEST;
}

/** Moves the dreamer and says so. Outside an episode it also rolls the check that entering a level calls for. */
export function shiftMadness(turn: Turn, levels: number, domain?: Domain, recheck = false): void {
  const { world } = turn;
  const before = madnessOf(world);
  moveMadness(world, levels, domain);
  let entered = recheck || (!world.episode && madnessOf(world).level !== before.level);
  // To sink deeper never clears the head.
  const hold = levels > 0 && before.state === "hallucinating" ? "visions" : undefined;
  while (entered && world.dreamer.madness && isWandering(world)) {
    const checked = checkMadness(turn, world.dreamer.madness, hold);
    world.dreamer.madness.state = checked.state;
    for (let count = 0; count < checked.prophecies; count += 1) prophesy(turn);
    moveMadness(world, checked.shift, checked.domain);
    entered = checked.shift !== 0;
  }
  announceMadness(turn, before, false);
}

export type MadnessPosition = Pick<Madness, "level" | "domain" | "state">;

export function madnessOf({ dreamer: { madness } }: World): MadnessPosition {
  return { level: madness?.level ?? 0, domain: madness?.domain ?? "ululo", state: madness?.state ?? "lucid" };
}

/** Says where a stretch of wandering has led, however many turns it took on the way. */
export function announceMadness(turn: Turn, from: MadnessPosition, wandered: boolean): void {
  const to = madnessOf(turn.world);
  const same = from.level === to.level && from.domain === to.domain && from.state === to.state;
  if (wandered || !same) turn.emit({ type: "madness", from, to, wandered });
}

export function isAdept({ dreamer, facts }: World): boolean {
  return dreamer.calling === "seeker" || facts.includes("adept");
}

/** An adept refuses a change on a d20 of this or less. */
export function refusalNumber(world: World): number {
  return score(world.dreamer, "wisdom") - madnessOf(world).level;
}

export function refuseChange(turn: Turn): boolean {
  const [roll, under] = [turn.dice.d(20), refusalNumber(turn.world)];
  turn.emit({ type: "refusal", roll, under, success: roll <= under });
  return roll <= under;
}
