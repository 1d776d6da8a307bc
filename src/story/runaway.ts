import type { Story } from "inkjs";

/** A real passage takes a few hundred steps, so this many can only be a loop. */
const MOST_STEPS = 100_000;
/** Each step looks through the unfinished line and the calls in hand, so a loop that adds to either must be caught sooner. */
const MOST_PIECES = 2000;
const MOST_CALLS = 1000;

export const LOOP = "This goes round for ever, with no choice in the loop. Add a choice, or a condition that ends it.";

export function isRunaway({ state }: Story, steps: number): boolean {
  return steps > MOST_STEPS || state.outputStream.length > MOST_PIECES || state.callStack.depth > MOST_CALLS;
}
