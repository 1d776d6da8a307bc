import * as v from "valibot";
import type { SceneBase } from "../../engine/scene-kinds.ts";
import { Text, Texts } from "../../engine/schema.ts";

export const SCENES_FIELDS = {
  ending: v.nullable(Text),
  /** The cases, encounters and landmarks that the player met in earlier games. */
  seen: v.optional(Texts),
  /** A writer is trying a scene, so nothing is kept from them. */
  isTrial: v.optional(v.literal(true)),
};

export interface Ending extends SceneBase {
  readonly kind: "ending";
  readonly good: boolean;
}

/** A scene that a rule set opens by its id. */
export interface Interlude extends SceneBase {
  readonly kind: "interlude";
}

export interface RecurringLines extends SceneBase {
  readonly kind: "lines";
}

/** What must be so before a scene can happen. */
export interface Requirements {
  readonly needs: readonly string[];
  readonly unless: readonly string[];
  /** The first day. */
  readonly from: number;
}

/** What a dreamer finds in any scene that they can act in. */
export interface Surroundings {
  /** Things at home here, and so easier to manifest. */
  readonly common: readonly string[];
  /** Who is here, each as "clerk" or "Pim the clerk". */
  readonly people: readonly string[];
  /** The quirk left by losing the last of your Ego here. */
  readonly quirk?: string;
}
