// What can be carried out of a dream.

import { addOnce } from "../../engine/lists.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { addLead } from "../dream/places.ts";
import { dreamOf } from "../dream/state.ts";
import { boonOf } from "../keepsakes/rules.ts";
import { notesOn, openQuestions } from "./rules.ts";
import type { Note } from "./state.ts";

/** How many pages a new dreamer can carry out of one night. */
export const FEWEST_CARRIED = 2;

/** A page is all the notes of one visit to one memory. */
export function pagesOf(notes: readonly Note[]): [Note, ...Note[]][] {
  const pages = new Map<string, [Note, ...Note[]]>();
  for (const note of notes) {
    const key = `${note.place} ${note.visit ?? `alone ${note.id}`}`;
    pages.set(key, [...(pages.get(key) ?? []), note]);
  }
  return [...pages.values()];
}

export function pagesCarried(situation: Situation): number {
  const { dreamer, dream } = situation.world;
  const homesick = dream?.emotions.includes("homesick") ? 1 : 0;
  return FEWEST_CARRIED + Math.floor(dreamer.level / 2) + boonOf(situation, "notes") + (dream?.knots ?? 0) - homesick;
}

/** Writes down the page that has this note on it. */
export function keepPage(world: World, id: number): void {
  const dream = dreamOf(world);
  const page: readonly Note[] = pagesOf(dream.notes).find((notes) => notes.some((note) => note.id === id)) ?? [];
  world.notes.push(...page);
  dream.notes = dream.notes.filter((note) => !page.includes(note));
}

export function roomForPages(situation: Situation): number {
  const { notes, day } = situation.world;
  return pagesCarried(situation) - pagesOf(notes.filter((note) => note.day === day && !note.awake)).length;
}

export function mustChooseNotes(situation: Situation): boolean {
  const room = roomForPages(situation);
  return room > 0 && pagesOf(dreamOf(situation.world).notes).length > room;
}

/** Writes down whatever still fits. The rest fades. */
export function closeJournal(turn: Turn): void {
  const { world } = turn;
  const dream = dreamOf(world);
  for (const [{ id }] of pagesOf(dream.notes).slice(0, Math.max(0, roomForPages(turn)))) keepPage(world, id);
  const kept = world.notes.filter(({ day, awake }) => day === world.day && !awake).map(({ text }) => text);
  if (kept.length > 0) turn.emit({ type: "keep", kept, faded: dream.notes.length });
  dream.notes = [];
  followUpNotes(turn);
}

/** What comes of having a note in the casebook. */
export function followUpNotes(turn: Turn): void {
  const { world } = turn;
  for (const { question } of openQuestions(world, turn.catalogue)) {
    if (notesOn(world, question.id).length === 0) continue;
    addOnce(world.facts, `noted-${question.id}`);
    if (question.opens) addLead(turn, question.opens);
  }
}
