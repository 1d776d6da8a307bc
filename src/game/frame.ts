import type { OpenEvent } from "../rules/events.ts";
import type { Stat } from "../rules/vocabulary.ts";

export const PHASES = ["waking", "dream", "combat", "night", "madness", "ended"] as const;
export type Phase = (typeof PHASES)[number];

/** Who a line of text speaks as, so that a screen can set each apart. */
export const VOICES = ["prose", "heading", "roll", "why", "note", "aside", "warning", "tip"] as const;
export type Voice = (typeof VOICES)[number];

export interface Line {
  readonly voice: Voice;
  readonly text: string;
}

export interface FrameChoice {
  readonly id: string;
  readonly label: string;
  readonly chance?: number;
  readonly cost?: string;
  readonly danger?: string;
  readonly hint?: string;
}

/** All that the screen shows after a turn, and only what the player may know. */
export interface Frame {
  readonly turn: number;
  readonly phase: Phase;
  readonly place: string | null;
  readonly title: string;
  readonly spot: string;
  readonly day: number;
  readonly night: number;
  readonly dreaming: boolean;
  readonly dreamer: { readonly name: string; readonly calling: string } | null;
  /** What the player did to get here. */
  readonly said: string;
  readonly text: readonly string[];
  /** The voice of each line of `text`. */
  readonly voices: readonly Voice[];
  readonly events: readonly OpenEvent[];
  /** What the choices are for, when that needs saying. */
  readonly prompt: string;
  readonly choices: readonly FrameChoice[];
  readonly unavailable: readonly { readonly id: string; readonly label: string; readonly reason: string }[];
  readonly stats: Readonly<Record<Stat | "sanity" | "madnessLevel" | "madnessRating", number>>;
  readonly full: Readonly<Record<Stat, number>>;
  /** Short facts for the header: coin by day, and by night what you hold, are and feel. */
  readonly status: readonly string[];
  readonly foe: { readonly name: string; readonly hp: number; readonly fullHp: number } | null;
  readonly error?: string;
}

export function linesOf({ text, voices }: Pick<Frame, "text" | "voices">): Line[] {
  return text.map((line, index) => ({ text: line, voice: voices[index] ?? "prose" }));
}

export function textOf(lines: readonly Line[]): Pick<Frame, "text" | "voices"> {
  return { text: lines.map(({ text }) => text), voices: lines.map(({ voice }) => voice) };
}

export function say(voice: Voice, text: string): Line {
  return { voice, text };
}
