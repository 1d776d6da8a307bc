import * as v from "valibot";
import { type ChoiceData, type Frame, PHASES, type StatusData, VOICES } from "../engine/frame.ts";
import { Count, Points, Text } from "../engine/schema.ts";
import { STARTS } from "../game/start.ts";
import { CALLINGS } from "../systems/callings/vocabulary.ts";
import { FLAWS } from "../systems/cases/state.ts";
import { AGES } from "../systems/dream/vocabulary.ts";
import { Manifest } from "./manifest.ts";
import { COPY } from "./pack-shelf.ts";

// The lines of a save. docs/saves.md describes them; everything here is checked, since a save may be anyone's.

export const FORMAT = "floating-realm";
export const VERSION = 1;
export const LARGEST_SAVE = 256 * 1024 * 1024;

/** A save that cannot be used. The message gives the cause and the cure. */
export class SaveError extends Error {}

export const SaveHeader = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  id: Text,
  setup: v.object({
    seed: v.string(),
    dreamer: v.optional(v.picklist(CALLINGS)),
    start: v.optional(v.picklist(STARTS)),
    transparent: v.optional(v.boolean()),
    case: v.optional(Text),
    alone: v.optional(v.boolean()),
    only: v.optional(Text),
    another: v.optional(v.boolean()),
    seen: v.optional(v.pipe(v.array(Text), v.readonly())),
    packs: v.optional(v.pipe(v.array(Manifest), v.readonly())),
  }),
  practice: v.optional(v.boolean()),
});
export type SaveHeader = v.InferOutput<typeof SaveHeader>;

/** Events come and go between versions, so a save's are held only to be small, flat enough and printable. */
function plainData(depth: number): v.GenericSchema {
  const scalar = v.union([Text, v.number(), v.boolean(), v.null()]);
  if (depth === 0) return scalar;
  const inner = plainData(depth - 1);
  return v.lazy((data) =>
    Array.isArray(data) ? v.array(inner) : typeof data === "object" && data !== null ? v.record(Text, inner) : scalar,
  );
}

const Event = v.pipe(
  plainData(4),
  v.check((event) => typeof (event as { type?: unknown } | null)?.type === "string"),
) as v.GenericSchema<Frame["events"][number]>;

const FrameData = v.record(Text, plainData(2)) as v.GenericSchema;

const stats = { memory: Points, imagination: Points, ego: Points };

const SavedFrame: v.GenericSchema<unknown, Frame> = v.object({
  turn: Count,
  phase: v.picklist(PHASES),
  place: v.nullable(Text),
  title: Text,
  spot: Text,
  day: Count,
  night: Count,
  dreaming: v.boolean(),
  dreamer: v.nullable(v.object({ name: Text, calling: Text })),
  said: Text,
  text: v.array(Text),
  voices: v.array(v.picklist(VOICES)),
  events: v.array(Event),
  prompt: Text,
  choices: v.array(
    v.object({
      id: Text,
      label: Text,
      chance: v.optional(Count),
      cost: v.optional(Text),
      danger: v.optional(Text),
      hint: v.optional(Text),
      data: v.optional(FrameData as v.GenericSchema<ChoiceData>),
    }),
  ),
  unavailable: v.array(v.object({ id: Text, label: Text, reason: Text })),
  stats: v.object({ ...stats, sanity: Points, madnessLevel: Points, madnessRating: Points }),
  full: v.object(stats),
  status: v.array(Text),
  data: v.optional(FrameData as v.GenericSchema<StatusData>),
  things: v.optional(v.array(Text)),
  foe: v.nullable(v.object({ name: Text, hp: Points, fullHp: Points })),
});

const Checkpoint = v.object({
  /** Which shape of world this is. It is migrated and validated only when it is resumed, so watching never depends on it. */
  shape: Count,
  world: v.looseObject({}),
  source: Text,
  stories: v.array(v.string()),
});
export type Checkpoint = v.InferOutput<typeof Checkpoint>;

export const Secret = v.variant("type", [
  v.object({ type: v.literal("memory-truth"), place: Text, age: v.picklist(AGES), twin: v.boolean() }),
  v.object({
    type: v.literal("note-truth"),
    question: Text,
    text: Text,
    flaw: v.nullable(v.picklist(FLAWS)),
  }),
  v.object({ type: v.literal("secret-leaks"), secret: Text }),
  v.object({ type: v.literal("rival-moves"), move: Text, target: Text }),
]);

const played = {
  turn: Count,
  input: v.nullable(v.union([v.object({ id: Text }), v.object({ typed: Text })])),
  frame: SavedFrame,
  hash: Text,
  undoable: v.optional(v.boolean()),
  /** The copies of installed packs that it was played with. */
  packs: v.optional(v.array(v.pipe(v.string(), v.regex(COPY)))),
  secrets: v.optional(v.array(Secret)),
};

export const SaveEntry = v.variant("type", [
  v.object({ type: v.literal("turn"), ...played, checkpoint: v.optional(Checkpoint) }),
  v.object({ type: v.literal("rebase"), ...played, checkpoint: Checkpoint }),
  v.object({ type: v.literal("rewind"), turn: Count }),
]);
export type SaveEntry = v.InferOutput<typeof SaveEntry>;
export type TurnEntry = Exclude<SaveEntry, { type: "rewind" }>;
