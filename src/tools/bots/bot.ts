import type { Frame, FrameChoice } from "../../game/frame.ts";
import { type Dice, pick } from "../../rules/dice.ts";

export const BOTS = ["careful", "gullible", "random"] as const;
export type BotName = (typeof BOTS)[number];

/** A player. It is shown each frame of one game, in order, and nothing else of it. */
export type Bot = (frame: Frame) => string;

export function randomBot(dice: Dice): Bot {
  return ({ choices }) => `${dice.d(choices.length)}`;
}

export function find({ choices }: Frame, id: RegExp): FrameChoice | undefined {
  return choices.find((choice) => id.test(choice.id));
}

/** The first number that a pattern catches in any of some texts. */
export function figure(texts: readonly (string | undefined)[], pattern: RegExp): number | undefined {
  const digits = texts.map((text) => pattern.exec(text ?? "")?.[1]).find((found) => found !== undefined);
  return digits === undefined ? undefined : Number(digits);
}

/** One of those that score highest. */
export function best<Item>(dice: Dice, items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return pick(
    dice,
    items.filter((_, index) => scores[index] === top),
  );
}

/** How often each thing has been done. */
export class Habits {
  private readonly counts = new Map<string, number>();

  count(...what: readonly (string | number | null)[]): number {
    return this.counts.get(what.join("|")) ?? 0;
  }

  add(...what: readonly (string | number | null)[]): void {
    this.counts.set(what.join("|"), this.count(...what) + 1);
  }
}
