// What the words of a note say, as the crib has them.

import type { Age } from "../../systems/dream/vocabulary.ts";
import type { Answers } from "../solver/draws.ts";

/** A clue, such as "who.arms", and the value or the answer's words. */
export interface Reading {
  readonly clue: string;
  readonly value: string;
  /** In an event, the stages at which the words mean this. */
  readonly stages?: readonly Age[];
  /** The blank that the meaning turns on, and the value for each of its answers. */
  readonly turn?: { readonly question: string; readonly values: Answers };
}

/** What the words mean if this account is the true one. */
export function valueIn({ value, turn }: Pick<Reading, "value" | "turn">, account: Answers): string {
  return turn?.values[account[turn.question] ?? ""] ?? value;
}
