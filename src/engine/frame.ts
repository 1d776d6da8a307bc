// A frame is what the game shows after a turn. Screens draw it, saves keep it and `--json` prints it, so its fields are public.

import type { GameEvent } from "./declared.ts";

export const PHASES = ["waking", "dream", "combat", "night", "madness", "ended"] as const;
export type Phase = (typeof PHASES)[number];

/** Who a line of text speaks as, so that a screen can set each apart. */
export const VOICES = ["prose", "heading", "roll", "why", "note", "aside", "warning", "tip"] as const;
export type Voice = (typeof VOICES)[number];

export interface Line {
  readonly voice: Voice;
  readonly text: string;
}

/** What a choice's label, cost and hint say, as data. docs/playing.md lists the kinds. */
export interface ChoiceData {
  readonly kind: string;
  /** The id of the scene, place, answer or drug that it is about, or the words of a note. */
  readonly of?: string;
  /** The blank that an answer or a citation is for. */
  readonly question?: string;
  /** The ink tags that it shows the terms of. */
  readonly tags?: readonly string[];
  readonly coin?: number;
  readonly actions?: number;
  /** The last day on which a client will take an answer. */
  readonly due?: number;
  /** The last day on which a caller can still be found. */
  readonly until?: number;
  /** The case that a place may hold a clue to. */
  readonly clueFor?: string;
  readonly unvisited?: boolean;
  /** Whether it could cost Sanity, bring madness, or raise the Madness Rating. */
  readonly harms?: "sanity" | "madness" | "rating";
  /** The stat that it costs or risks. */
  readonly loses?: string;
}

/** What the prompt and the status line say, as data. */
export interface StatusData {
  /** The chart tag of the menu that is open. */
  readonly menu: string;
  readonly coin?: number;
  readonly health?: number;
  readonly actions?: number;
  readonly rent?: { readonly day: number; readonly coin: number };
  readonly emotions?: readonly string[];
  readonly form?: string;
  readonly held?: readonly string[];
  readonly freeManifestation?: boolean;
  /** The kind of obstacle, or the shape of the foe, that is in the way. */
  readonly obstacle?: string;
  readonly foeShape?: string;
  /** The id of the scene whose picture and colour go with this turn. */
  readonly scenery?: string;
}

export interface FrameChoice {
  readonly id: string;
  readonly label: string;
  readonly chance?: number;
  readonly cost?: string;
  readonly danger?: string;
  readonly hint?: string;
  /** Absent only from a frame that an older version saved. */
  readonly data?: ChoiceData;
}

type DreamStats = Readonly<Record<"memory" | "imagination" | "ego", number>>;

export interface FrameHeader {
  readonly phase: Phase;
  readonly place: string | null;
  readonly title: string;
  readonly spot: string;
  readonly day: number;
  readonly night: number;
  readonly dreaming: boolean;
  readonly dreamer: { readonly name: string; readonly calling: string } | null;
  readonly full: DreamStats;
  /** Short phrases: coin by day, and by night what you hold, are and feel. */
  readonly status: readonly string[];
  /** The names of the people and things that can be referred to. Absent only from a frame that an older version saved. */
  readonly things?: readonly string[];
  readonly foe: { readonly name: string; readonly hp: number; readonly fullHp: number } | null;
}

/** All that the screen shows after a turn, and only what the player may know. */
export interface Frame extends FrameHeader {
  readonly turn: number;
  /** What the player did to get here. */
  readonly said: string;
  readonly text: readonly string[];
  /** The voice of each line of `text`. */
  readonly voices: readonly Voice[];
  readonly events: readonly GameEvent[];
  /** What the choices are for, when that needs saying. */
  readonly prompt: string;
  readonly choices: readonly FrameChoice[];
  readonly unavailable: readonly { readonly id: string; readonly label: string; readonly reason: string }[];
  readonly stats: DreamStats & Readonly<Record<"sanity" | "madnessLevel" | "madnessRating", number>>;
  /** Absent only from a frame that an older version saved. */
  readonly data?: StatusData;
  readonly error?: string;
}

const NO_STATS = { memory: 0, imagination: 0, ego: 0 };

export const BLANK_FRAME: Frame = {
  turn: 0,
  phase: "waking",
  place: null,
  title: "",
  spot: "",
  day: 0,
  night: 0,
  dreaming: false,
  dreamer: null,
  said: "",
  text: [],
  voices: [],
  events: [],
  prompt: "",
  choices: [],
  unavailable: [],
  stats: { ...NO_STATS, sanity: 0, madnessLevel: 0, madnessRating: 0 },
  full: NO_STATS,
  status: [],
  foe: null,
};

export function linesOf({ text, voices }: Pick<Frame, "text" | "voices">): Line[] {
  return text.map((line, index) => ({ text: line, voice: voices[index] ?? "prose" }));
}

export function textOf(lines: readonly Line[]): Pick<Frame, "text" | "voices"> {
  return { text: lines.map(({ text }) => text), voices: lines.map(({ voice }) => voice) };
}

export function say(voice: Voice, text: string): Line {
  return { voice, text };
}

export function section(heading: string, lines: readonly Line[]): Line[] {
  return lines.length > 0 ? [say("heading", heading), ...lines] : [];
}

/** The same frame with other words on it, for an input that did not move the game. */
export function withText(frame: Frame, lines: readonly Line[]): Frame {
  return { ...frame, said: "", events: [], ...textOf(lines) };
}

export function refusal(frame: Frame, error: string): Frame {
  return { ...withText(frame, [say("warning", error)]), error };
}
