import { roll } from "../../engine/dice.ts";
import { type Formula, most, rangeOf } from "../../engine/formula.ts";
import type { Stake } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import { modifier, score } from "../dreamer/rules.ts";
import type { Dreamer } from "../dreamer/state.ts";
import { DEEPEST } from "../madness/levels.ts";
import { shiftMadness } from "../madness/wandering.ts";
import type { Horror } from "./state.ts";

export function mostSanity({ mythos }: Pick<Dreamer, "mythos">): number {
  return 99 - mythos;
}

/** This much lost within 48 hours brings temporary insanity. */
const REELING = 7;

/** Wisdom softens a horror that is only witnessed. A negative buffer adds only to a loss of 1 or more. */
function buffered(dreamer: Dreamer, loss: number): number {
  return loss === 0 ? 0 : Math.max(0, loss - modifier(score(dreamer, "wisdom")));
}

export function horrorInWords({ pass, fail }: Horror): string {
  return `Sanity ${rangeOf(pass)} or ${rangeOf(fail)}`;
}

export function sanityCheck(turn: Turn, { pass, fail }: Horror, unbuffered?: "unbuffered"): boolean {
  const { dreamer } = turn.world;
  const { sanity } = dreamer;
  const face = turn.dice.d(100);
  const passed = face <= sanity;
  const rolled = roll(turn.dice, passed ? pass : fail);
  const loss = Math.min(sanity, unbuffered ? rolled : buffered(dreamer, rolled));
  dreamer.sanity -= loss;
  turn.emit({ type: "sanity-check", sanity, roll: face, passed, loss });
  afterSanityLoss(turn, loss);
  return passed;
}

/** How much more can be lost before indefinite insanity: a quarter of starting Sanity, counted from the start or the last cure. */
export function sanityInHand({ startingSanity, sanity, sanityMark }: Dreamer): number {
  return Math.min(sanity, Math.floor(startingSanity / 4) - (sanityMark - sanity));
}

export function afterSanityLoss(turn: Turn, loss: number): void {
  const { world } = turn;
  const { dreamer } = world;
  if (loss === 0) return;
  dreamer.scarred = true;
  dreamer.shocks = [...dreamer.shocks.filter(({ day }) => day >= world.day - 1), { day: world.day, loss }];
  if (dreamer.shocks.reduce((sum, shock) => sum + shock.loss, 0) >= REELING) {
    dreamer.shocks = [];
    world.reeling = true;
    // By day, a fit puts an end to any errands still to run.
    const actionsLost = world.dream ? 0 : world.actions;
    world.actions -= actionsLost;
    turn.emit({ type: "insanity", lasting: false, ...(actionsLost > 0 && { actionsLost }) });
  }
  if (sanityInHand(dreamer) > 0) return;
  dreamer.sanityMark = dreamer.sanity;
  turn.emit({ type: "insanity", lasting: true });
  // Horror leads to MORCOR, unless the mind is somewhere else already.
  shiftMadness(turn, dreamer.sanity <= 0 ? DEEPEST : 1, dreamer.madness?.domain ?? "morcor");
}

export function grow(turn: Turn, of: "mythos" | "wisdom", by: number): void {
  const { dreamer } = turn.world;
  if (of === "mythos") {
    dreamer.mythos = Math.min(98, dreamer.mythos + by);
  } else {
    const moved = Math.min(99, Math.max(1, dreamer.abilities.wisdom + by)) - dreamer.abilities.wisdom;
    dreamer.abilities.wisdom += moved;
    dreamer.sanity = Math.max(1, dreamer.sanity + 5 * moved);
    dreamer.sanityMark += 5 * moved;
  }
  dreamer.sanity = Math.min(dreamer.sanity, mostSanity(dreamer));
  turn.emit({ type: "grow", of, by });
}

/** Rolled in secret, and only by those who have ranks. */
export function knowsMythos({ world, dice }: Turn): boolean {
  return world.dreamer.mythos > 0 && dice.d(100) <= world.dreamer.mythos;
}

/** A clinic's healer is trained, with 5 ranks in psychology for +2 more. */
export const CARE: { dc: number; bonus: number; short: Formula; long: Formula } = {
  dc: 15,
  bonus: 8 + 2,
  short: { count: 1, sides: 3, plus: 0 },
  long: { count: 1, sides: 6, plus: 0 },
};

/** The most Sanity that these stakes could take. */
export function worstShock(dreamer: Dreamer, stakes: readonly Stake[]): number {
  const worst = ({ loss, horror }: Stake): number =>
    (loss?.of === "sanity" ? most(loss.dice) : 0) + (horror ? buffered(dreamer, most(horror.fail)) : 0);
  return stakes.reduce((sum, stake) => sum + worst(stake), 0);
}
