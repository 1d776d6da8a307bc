import { inquiries, notesOn } from "../cases.ts";
import { boonOf, type Owner } from "../keepsakes.ts";
import { addLead, addOnce } from "../knowledge.ts";
import { dreamOf, type Table } from "../table.ts";
import type { World } from "../world.ts";

// What can be carried out of a dream.

export function notesCarried(owner: Owner): number {
  const { dreamer, dream } = owner.world;
  const homesick = dream?.emotions.includes("homesick") ? 1 : 0;
  return 2 + Math.floor(dreamer.level / 2) + boonOf(owner, "notes") + (dream?.knots ?? 0) - homesick;
}

export function keepNote(world: World, id: number): void {
  const dream = dreamOf(world);
  world.notes.push(...dream.notes.filter((note) => note.id === id));
  dream.notes = dream.notes.filter((note) => note.id !== id);
}

export function roomForNotes(owner: Owner): number {
  const { notes, day } = owner.world;
  return notesCarried(owner) - notes.filter((note) => note.day === day).length;
}

export function mustChooseNotes(owner: Owner): boolean {
  const room = roomForNotes(owner);
  return room > 0 && dreamOf(owner.world).notes.length > room;
}

/** Writes down whatever still fits. The rest fades. */
export function closeJournal(table: Table): void {
  const { world } = table;
  const dream = dreamOf(world);
  for (const { id } of dream.notes.slice(0, Math.max(0, roomForNotes(table)))) keepNote(world, id);
  const kept = world.notes.filter(({ day }) => day === world.day).map(({ text }) => text);
  if (kept.length > 0) table.emit({ type: "keep", kept, faded: dream.notes.length });
  dream.notes = [];
  for (const { question } of inquiries(world, table.atlas)) {
    if (notesOn(world, question.id).length === 0) continue;
    addOnce(world.facts, `noted-${question.id}`);
    if (question.opens) addLead(table, question.opens);
  }
}
