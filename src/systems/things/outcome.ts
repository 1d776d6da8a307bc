// What the rules for things decide.

import type { Condition, Referent } from "./state.ts";
import type { MeddlingKnot } from "./text.ts";

export interface Outcome {
  readonly knot: MeddlingKnot;
  /** What it is about, and what was used, where those are not what the line named. */
  readonly target?: Referent;
  readonly tool?: Referent;
  readonly becomes?: Condition;
  /** The tool is eaten, poured away or let go of. */
  readonly spendsTool?: true;
  /** It says little, so a scene's own last resort is told in its place. */
  readonly isWeak?: true;
  /** Its first sentence is the deed alone, so a scene's last resort for that thing can be told as what came of it. */
  readonly leads?: true;
  /** What is told after that first sentence, in place of the rest, where the scene has nothing. */
  readonly sequel?: MeddlingKnot;
}

export const told = (knot: MeddlingKnot, becomes?: Condition): Outcome => ({ knot, becomes });
export const weak = (knot: MeddlingKnot): Outcome => ({ knot, isWeak: true });
export const leading = (knot: MeddlingKnot): Outcome => ({ knot, leads: true });
