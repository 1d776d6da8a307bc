import { inquiries, notesOn } from "../cases.ts";
import { copyOf } from "../copy.ts";
import { type Dice, pick } from "../dice.ts";
import { newDreamer, rollMind } from "../dreamer.ts";
import { die, flat } from "../formula.ts";
import { boonOf, bringHome, enjoy, type Owner } from "../keepsakes.ts";
import { addLead, addOnce } from "../knowledge.ts";
import { lose } from "../purse.ts";
import type { Amount } from "../scenes.ts";
import { dreamOf, type Table } from "../table.ts";
import { CALLINGS } from "../vocabulary.ts";
import type { Dream, World } from "../world.ts";

export const WAKING_COST: Amount = { dice: die(2), of: "memory" };
export const ROUSING_FEE = 10;

export function isLost(dream: Dream): boolean {
  return dream.ego < 0;
}

/** Memory or Ego at 0 or less ends a dream at once, unless the dreamer is suffering the night. */
export function hasCollapsed(dream: Dream): boolean {
  return dream.night ? isLost(dream) : dream.memory <= 0 || dream.ego <= 0;
}

/** Without Imagination there is no waking and no going on: the only way out of the scene is to suffer the night. */
export function isTrapped(dream: Dream): boolean {
  return dream.imagination <= 0;
}

export function notesCarried(owner: Owner): number {
  const { dreamer, dream } = owner.world;
  const homesick = dream?.emotions.includes("homesick") ? 1 : 0;
  return 2 + Math.floor(dreamer.level / 2) + boonOf(owner, "notes") + (dream?.knots ?? 0) - homesick;
}

/** Everything that follows from how the stats stand when a dream ends. `quirks` come best suited first. */
export function comeRound(table: Table, quirks: readonly string[]): void {
  const { world } = table;
  const dream = dreamOf(world);
  if (dream.night?.of) {
    table.emit({ type: "roused" });
    lose(table, { dice: flat(ROUSING_FEE), of: "coin" });
  } else {
    table.emit({ type: "wake" });
  }
  if (dream.memory <= 0) forget(table, -dream.memory);
  bringHome(table);
  if (dream.notes.length > 0) enjoy(table, "notes");
  const quirk = quirks.find((each) => !world.dreamer.quirks.includes(each));
  if (dream.ego === 0 && quirk) acquire(table, quirk);
}

export function acquire(table: Table, quirk: string): void {
  if (addOnce(table.world.dreamer.quirks, quirk)) table.emit({ type: "quirk", quirk });
}

function forget(table: Table, days: number): void {
  const { world } = table;
  const dream = dreamOf(world);
  dropWhatWasLearned(world);
  dream.rescued = null;
  // Tonight's notes never reached the journal, so the days that go are the ones before it.
  const struck = world.notes.filter((note) => !note.struck && note.day >= world.day - days && days > 0);
  for (const note of struck) note.struck = true;
  table.emit({ type: "amnesia", days, struck: struck.length });
}

function dropWhatWasLearned(world: World): void {
  const dream = dreamOf(world);
  dream.notes = [];
  dream.finds = [];
  world.map = world.map.slice(0, dream.knew.map);
  world.lore = world.lore.slice(0, dream.knew.lore);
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

export function rollLooks(dice: Dice): "some" | "most" | "none" {
  const face = dice.d(100);
  return face <= 33 ? "some" : face <= 66 ? "most" : "none";
}

/** The mind stays in `place`, and someone else wakes in the body. */
export function loseDreamer(table: Table, place: string, name: string): void {
  const { world, dice } = table;
  const { abilities, level, health } = world.dreamer;
  dropWhatWasLearned(world);
  addOnce(world.map, place);
  world.hunters = [];
  world.lost.push({ dreamer: { ...copyOf(world.dreamer), chaos: 0, leaks: 0 }, place });
  const looks = rollLooks(dice);
  const mind = rollMind(dice);
  const stranger = newDreamer(name, pick(dice, CALLINGS) ?? "thief", { ...abilities, ...mind }, Math.max(1, level - 1));
  world.stranger = { dreamer: { ...stranger, health: Math.min(health, stranger.health) }, looks };
  table.emit({ type: "lost" });
}
