// Whether a turn in town was worth the trip, for `simulate` to count.

import type { GameEvent } from "../engine/declared.ts";
import type { Frame } from "../engine/frame.ts";

/**
 * It gained a note, a fact about a suspect, a cure, something bought to keep, or a move against the rival.
 * Doses do not count, as one is bought nearly every day.
 */
export function isGainInTown(before: Frame, after: Frame, events: readonly GameEvent[]): boolean {
  if (before.dreaming || after.dreaming || before.day !== after.day) return false;
  const isPaidFor = events.some((event) => event.type === "loss" && event.of === "coin");
  return events.some((event) => {
    if (event.type === "madness") return event.to.level === 0;
    if (event.type === "gain") return isPaidFor && (event.of === "sanity" || event.of === "health");
    if (event.type === "keepsake" || event.type === "tome" || event.type === "companion") return isPaidFor;
    return ["note", "about", "candidate", "spy", "outwit"].includes(event.type);
  });
}
