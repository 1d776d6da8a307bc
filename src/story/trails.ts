// A line behind many conditions is best sought from where some walk has already met most of them.

import type { Dice } from "../engine/dice.ts";
import { type Coverage, type Gap, type SourceLine, whereIs } from "./coverage.ts";
import type { CompiledInk } from "./ink-compiler.ts";
import type { Instruction } from "./inkjs/objects.ts";
import type { WalkChoice } from "./walker.ts";

export interface Attempt {
  /** The number of its walk, which seeds its dice. */
  readonly number: number;
  readonly sought?: SourceLine;
}

/** A walk's circumstances, and its choices. */
export interface Trail {
  readonly first: Attempt;
  /** One for each condition that it has been drawn again to get past. */
  readonly redraws: readonly (Attempt & { readonly at: Instruction })[];
  readonly lead?: readonly WalkChoice[];
}

export class Trails {
  private readonly byWalk = new Map<number, Trail>();

  constructor(
    private readonly ink: CompiledInk,
    private readonly coverage: Coverage,
    private readonly dice: Dice,
  ) {}

  keep(walk: number, trail: Trail): void {
    this.byWalk.set(walk, trail);
  }

  /** The way to where a gap was last found shut. Now and then there is none, so that other ways are tried too. */
  retrace(number: number, gap: Gap | undefined): Trail | undefined {
    const at = gap && this.dice.d(4) > 1 ? this.coverage.nearestTo(gap) : undefined;
    const reached = at && this.coverage.reached.get(at);
    const trail = reached && this.byWalk.get(reached.walk);
    if (!trail) return undefined;
    const sought = this.dice.d(4) > 1 ? whereIs(this.ink, at) : gap;
    return {
      first: trail.first,
      redraws: [...trail.redraws.filter((each) => each.at !== at), { number, sought, at }],
      lead: trail.lead?.slice(0, reached.choices),
    };
  }
}
