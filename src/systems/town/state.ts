import * as v from "valibot";
import type { SceneBase } from "../../engine/scene-kinds.ts";
import { Count, Text, Texts } from "../../engine/schema.ts";
import { Suspicion } from "../dream/state.ts";
import type { Requirements } from "../scenes/state.ts";
import { HOURS } from "./hours.ts";

export const TOWN_FIELDS = {
  day: Count,
  /** How many errands there is still time for today. */
  actions: Count,
  /** When the scene in hand began. */
  hour: v.picklist(HOURS),
  doses: Texts,
  /** The next rent day, how many there have been, and what was left unpaid at the last. */
  rent: v.object({ day: Count, terms: Count, owed: Count, missed: v.boolean() }),
  /** The scenes waiting at the door this morning. */
  doorstep: Texts,
  /** Where tonight's dream is to begin, while the dreamer settles their mind. */
  aim: v.nullable(Text),
  /** How the dreamer last went to bed on a dose of their own. */
  lastNight: v.optional(
    v.object({
      drug: Text,
      aim: v.nullable(Text),
      mindset: v.optional(v.union([v.literal("clear"), v.object({ suspects: v.nullable(Suspicion) })])),
    }),
  ),
};

export interface TownScene extends SceneBase, Requirements {
  readonly kind: "town";
  /** The line in the day's menu. */
  readonly errand: string;
  readonly time: number;
  /** How far it is from the town, or under it, and so how much chaos it holds. */
  readonly depth: number;
  /** It comes to the player one morning, and is on no menu. */
  readonly knocks: boolean;
  /** Whether a dose can be had here. */
  readonly sells: boolean;
  readonly people: readonly string[];
}
