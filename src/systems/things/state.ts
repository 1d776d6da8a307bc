import * as v from "valibot";
import type { SceneChoice } from "../../engine/content.ts";
import { Text } from "../../engine/schema.ts";
import type { Verb } from "../../grammar/verbs.ts";
import type { DreamThing } from "../imagining/state.ts";

/** How a scene can say that a thing starts. */
export const FIRST_CONDITIONS = ["asleep", "high", "fixed", "locked", "open", "lit"] as const;
/** What the player can make of one. */
export const CONDITIONS = [
  ...FIRST_CONDITIONS,
  "awake",
  "shut",
  "out",
  "burnt",
  "broken",
  "cut",
  "wet",
  "frozen",
  "clean",
  "tied",
  "covered",
  "moved",
  "marked",
  "worn",
  "fed",
  "taken",
  "gone",
] as const;
export type Condition = (typeof CONDITIONS)[number];

export const THINGS_FIELDS = {
  /** What has been done on this visit. It is forgotten when the next scene begins. */
  meddling: v.object({
    changes: v.array(v.object({ thing: Text, condition: v.picklist(CONDITIONS) })),
    /** What "it" means, and "him" or "her". */
    it: v.nullable(Text),
    who: v.nullable(Text),
    /** The thing whose menu is open. */
    focus: v.nullable(Text),
  }),
};

export const NO_MEDDLING = { changes: [], it: null, who: null, focus: null };

/** Anything that a line can name. */
export interface Referent {
  readonly name: string;
  /** As a sentence has it: "the oven", "Osk". */
  readonly called: string;
  /** Each of its names, as stems. */
  readonly names: readonly (readonly string[])[];
  /** What the referee takes it for. */
  readonly kind: string;
  /** It can be talked to. */
  readonly isPerson: boolean;
  /** It belongs to the place that this scene has interrupted. */
  readonly isBeneath?: true;
  /**
   * How it comes to be here. One that is `mentioned` is in the prose and was never declared. One that is `elsewhere` was
   * in another spot's, and one that is `absent` is only in the player's line.
   */
  readonly origin: "declared" | "mentioned" | "held" | "foe" | "self" | "elsewhere" | "absent";
  readonly conditions: readonly Condition[];
  /** The choice that declares it, whose text describes it. */
  readonly description?: SceneChoice;
  readonly held?: DreamThing;
}

/** A line, read against what is here. */
export interface Deed {
  readonly verb: Verb;
  /** What is acted on, or spoken to. */
  readonly target?: Referent;
  /** What is used, given or imagined. */
  readonly tool?: Referent;
  /** What is said or asked about, in the player's words. */
  readonly topic?: readonly string[];
  readonly direction?: string;
  /** All that was typed after the verb, for how and where it is done. */
  readonly words?: readonly string[];
  readonly isNegated?: true;
  /** It is speech that named nobody, so its target is only the likeliest to hear it. */
  readonly isToAnyone?: true;
}

export function isPresent(referent: Referent | undefined): referent is Referent {
  if (!referent || referent.origin === "absent" || referent.origin === "elsewhere") return false;
  return !referent.conditions.some((condition) => condition === "gone" || condition === "taken");
}
