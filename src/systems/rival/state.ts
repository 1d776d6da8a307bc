import * as v from "valibot";
import { calledScene } from "../../engine/event-wording.ts";
import { Count, type DataOf, Text, Texts } from "../../engine/schema.ts";

/** He salts a memory, poaches a waiting client, presses one that you work for, or sells a secret that leaked. */
export const MOVES = ["salt", "poach", "press", "sell"] as const;

/** Its `target` is a place, a case or a secret, and `words` are what a scene calls that. */
const Plan = v.object({ move: v.picklist(MOVES), target: Text, words: Text });
export type Plan = v.InferOutput<typeof Plan>;

export const RIVAL_FIELDS = {
  rival: v.object({
    /** The day of his next move, or null while there is no rival. */
    day: v.nullable(Count),
    /** His next move, once the player has found it out. Until then it follows whatever they do. */
    known: v.nullable(Plan),
    /** The player has been first to the memory that he is making for. */
    ambushed: v.boolean(),
    last: v.nullable(v.object({ move: v.picklist([...MOVES, "fooled"]), words: Text })),
    /** The wrong answers that he has left in memories. */
    salted: v.array(v.object({ place: Text, question: Text, answer: Text })),
    /** The secrets that he has no more use for. */
    sold: Texts,
    outwitted: Count,
  }),
};
export type Rival = DataOf<typeof RIVAL_FIELDS>["rival"];

export function noRival(): Rival {
  return { day: null, known: null, ambushed: false, last: null, salted: [], sold: [], outwitted: 0 };
}

/** The morning on which a move of his comes to light. */
export const RIVAL_SCENE = calledScene("interlude", "the-rival");
/** Lends its things to a memory that he has been in, or is making for. */
export const TRACES = calledScene("lines", "traces", ["trace", "awaited"]);
