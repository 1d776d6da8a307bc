import type { Pair } from "./entries.ts";
import type { Thing } from "./traits.ts";

export interface Found {
  readonly pair: Pair;
  /** How far up the two things' kinds the pair was found. */
  readonly distance: number;
}

/** What beats what, for no reason but that everybody knows it. */
export class Folklore {
  private readonly byWinner = new Map<string, Pair[]>();

  constructor(pairs: readonly Pair[]) {
    for (const pair of pairs) {
      for (const winner of pair.winners) this.byWinner.set(winner, [...(this.byWinner.get(winner) ?? []), pair]);
    }
  }

  /** Of two pairs equally near, the later wins, so that a writer's own can overrule the game's. */
  nearest(winner: Thing, loser: Thing): Found | undefined {
    let nearest: Found | undefined;
    for (const [up, kind] of winner.kinds.entries()) {
      for (const pair of this.byWinner.get(kind)?.toReversed() ?? []) {
        const down = loser.kinds.findIndex((each) => pair.losers.includes(each));
        if (down >= 0 && up + down < (nearest?.distance ?? Infinity)) nearest = { pair, distance: up + down };
      }
    }
    return nearest;
  }
}
