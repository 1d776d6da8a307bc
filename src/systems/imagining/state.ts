import * as v from "valibot";
import type { Variables } from "../../engine/content.ts";
import { Text } from "../../engine/schema.ts";

/** Something held, or a form. `means` is the phrase the referee judges it by; a useless miss has none. */
export const DreamThing = v.object({ name: Text, called: Text, means: v.nullable(Text) });
export type DreamThing = v.InferOutput<typeof DreamThing>;

/** A thing put to use, and whether the dreamer is that thing or only holds it. */
export interface UsedThing {
  readonly thing: DreamThing;
  readonly became: boolean;
  /** What was asked for, if it has just been imagined. A miss gives something else. */
  readonly wished?: DreamThing;
  readonly isFeat?: true;
  readonly isSomebodyHere?: true;
  /** It gets past any obstacle, whatever the referee would say. */
  readonly unstoppable?: true;
}

export function thingVariables({ name, called }: DreamThing): Variables {
  return { thing: name, a_thing: called };
}

export function usedVariables({ thing, became }: UsedThing): Variables {
  return { ...thingVariables(thing), became };
}
