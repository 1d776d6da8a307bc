// Tells when a story is in a loop that will never come to a choice.

import type { Story } from "./inkjs/objects.ts";
import { isOvergrown } from "./inkjs/stepping.ts";

/** From one choice to the next takes a few hundred steps, so this many can only be a loop. */
const MOST_STEPS = 100_000;

export const LOOP = "This goes round for ever, with no choice in the loop. Add a choice, or a condition that ends it.";

export function isRunaway(story: Story, steps: number): boolean {
  return steps > MOST_STEPS || isOvergrown(story);
}
