import * as v from "valibot";
import { LastingValues } from "../../engine/lasting.ts";
import { between, Count, Points, Text, Texts } from "../../engine/schema.ts";
import type { World } from "../../engine/world.ts";
import { Note } from "../cases/state.ts";
import { Foe } from "../combat/state.ts";
import { DreamThing } from "../imagining/state.ts";
import { AGES, EMOTIONS } from "./vocabulary.ts";

const Visit = v.object({
  place: Text,
  age: v.picklist(AGES),
  twin: v.boolean(),
  /** Whether its witness is somebody else's idea of them. */
  beta: v.boolean(),
  /** Whether it has taken the shape of what the dreamer suspects. */
  imprinted: v.boolean(),
  detail: between(1, 3),
  spot: Text,
  saw: Texts,
  /** The first note id that belongs to this visit. */
  firstNote: Count,
  /** It was saved by a release that rolled for foes and encounters after the opening, and must replay in that order. */
  meetsLate: v.optional(v.literal(true)),
});
export type Visit = v.InferOutput<typeof Visit>;

const Night = v.object({
  suffered: Count,
  /** How many must be suffered in all. Unknown until a sleeper turns out to be past waking. */
  of: v.nullable(between(1, 3)),
  met: Count,
  hostile: Count,
  freeWish: v.boolean(),
});
export type Night = v.InferOutput<typeof Night>;

export const Suspicion = v.object({ question: Text, answer: Text });
export type Suspicion = v.InferOutput<typeof Suspicion>;

/** How things stood at bedtime, so far as tonight's scenes have changed them. A null was not there at all. */
const Before = v.object({
  facts: v.record(Text, v.boolean()),
  visits: v.record(Text, Count),
  timesPast: v.record(Text, v.nullable(Text)),
  lasting: v.record(Text, v.nullable(LastingValues.value)),
  /** How long each of the casebook's lists was. */
  casebook: v.object({ heard: Count, learned: Count, hints: Count }),
});
export type Before = v.InferOutput<typeof Before>;

const Dream = v.object({
  memory: Points,
  imagination: Points,
  ego: Points,
  emotions: v.array(v.picklist(EMOTIONS)),
  held: v.array(DreamThing),
  /** The names of those that the story gave, which take up no hand. */
  gifts: Texts,
  form: v.nullable(DreamThing),
  visit: Visit,
  /** Where this dream has been, latest last. */
  trail: Texts,
  /** Obstacles in this scene that the dreamer's skill has failed at, and "missed:ID" for each wish that has missed at one. */
  fumbled: Texts,
  /** What has beaten an obstacle tonight, once for each time. */
  tricks: Texts,
  /** The knots in which an imagined thing has been itself tonight, once for each time. */
  shown: Texts,
  foe: v.nullable(Foe),
  night: v.nullable(Night),
  notes: v.array(Note),
  /** How long the map and the lore were at bedtime, so that forgetting can take back the rest. */
  knew: v.object({ map: Count, lore: Count }),
  before: Before,
  /** Nothing is met on the way: it is the first of a game, or one that a scene began. */
  isCalm: v.boolean(),
  /** The quirk that suits whatever last hurt the Ego. */
  wound: v.nullable(Text),
  rescued: v.nullable(Text),
  /** Extra notes that can be kept tonight. */
  knots: Count,
  /** A place that the next journey cannot miss, or "*" for any. */
  shortcut: v.nullable(Text),
  suspects: v.nullable(Suspicion),
  /** Keepsakes found tonight, which are not safe until the dreamer wakes and remembers. */
  finds: Texts,
  companion: v.nullable(v.object({ id: Text, memory: Points, form: v.nullable(DreamThing) })),
});
export type Dream = v.InferOutput<typeof Dream>;

export const Way = v.object({ from: Text, to: Text, by: v.picklist(["lead", "door"]) });
export type Way = v.InferOutput<typeof Way>;

export const DREAM_FIELDS = {
  nights: Count,
  /** The places that the dreamer knows of. */
  map: Texts,
  /** The doors and leads that have been found between them. */
  ways: v.array(Way),
  /** Secrets on the dreamer's mind, and the last day that each will be. */
  secrets: v.array(v.object({ id: Text, text: Text, until: Count })),
  /** What the dreamer last did in each place, which their simulacrum goes on doing. */
  deeds: v.array(v.object({ place: Text, label: Text, thing: DreamThing, became: v.boolean() })),
  /** Encounters, least recently met first. */
  met: Texts,
  /** The mind's stats and things, in a dream or in the Realm of Madness. */
  dream: v.nullable(Dream),
};

export function dreamOf(world: World): Dream {
  if (!world.dream) throw new Error("A rule of dreaming was called on a waking dreamer.");
  return world.dream;
}
