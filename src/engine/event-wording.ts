// The pieces that a rule set words an event with. They are plain data: narration.ts turns them into lines.

import type { Variables } from "./content.ts";
import type { SceneKind } from "./declared.ts";
import type { Line } from "./frame.ts";
import type { Situation } from "./turn.ts";

/** A knot of recurring lines, of which one is to be told. */
export interface Cue {
  readonly scene: string;
  readonly knot: string;
  readonly variables?: Variables;
  /** Nothing hangs on it, so it is left out once every line has been told. */
  readonly optional?: true;
  /** It is left out if an event of this type comes later in the turn, and the scene then has its own say. */
  readonly givesWayTo?: string;
  /** It is left out if an event of this type comes later in the turn, which has a line in its place. */
  readonly replacedBy?: string;
  /** Only its first sentence is told, since something else tells what came of it. */
  readonly isCutShort?: true;
}

/** Advice for a newcomer, given once in a game, after the turn's story. */
export interface Tip {
  readonly tip: string;
  readonly text: string;
}

/** A roll's line, in one of three ways of sharing it with what comes next. */
export interface SharedRoll {
  /** `awaits-price`: a `price` in the very next event joins it. `series`: figures with one label share a line. */
  readonly shared: "awaits-price" | "price" | "series";
  readonly text: string;
  readonly label?: string;
}

export type Telling = Line | Cue | Tip | SharedRoll;

/** How one type of event is told, from the world as it stood at the time. A private one is for tools, and is in no frame. */
export type EventText<Event> =
  ((event: Event, situation: Situation) => readonly (Telling | false | undefined)[]) | "private";

export type EventTexts<Event extends { readonly type: string }> = {
  readonly [Type in Event["type"]]: EventText<Event & { readonly type: Type }>;
};

/** For an event that the scene's own prose tells. */
export function untold(): [] {
  return [];
}

export function pricedRoll(text: string): SharedRoll {
  return { shared: "awaits-price", text };
}

/** A scene that a rule set calls by its id, with any knots of recurring lines that it takes from it. */
export interface CalledScene<Knot extends string = string> {
  readonly id: string;
  readonly kind: string;
  readonly knots: readonly Knot[];
  cue(knot: Knot, variables?: Variables): Cue;
  optionalCue(knot: Knot, variables?: Variables): Cue;
}

export function calledScene<const Knot extends string = never>(
  kind: SceneKind,
  id: string,
  knots: readonly Knot[] = [],
): CalledScene<Knot> {
  return {
    id,
    kind,
    knots,
    cue: (knot, variables) => ({ scene: id, knot, variables }),
    optionalCue: (knot, variables) => ({ scene: id, knot, variables, optional: true }),
  };
}
