import { basename, dirname, join, resolve } from "node:path";
import type { Frame } from "../engine/frame.ts";
import * as disk from "./disk.ts";
import { causeOf } from "./disk-errors.ts";
import { SaveError, type SaveHeader, type TurnEntry } from "./format.ts";
import { type Forwarding, MovedAwayError } from "./forwarding.ts";
import { whileUnlocked } from "./lock.ts";
import { ENDING, nameFault, nameLike, nameOf, newId, pathOf } from "./names.ts";
import { DamagedSaveError, readSave } from "./reading.ts";
import { SaveWriter } from "./writer.ts";

// What is done to the saves in a folder as whole files: listing, renaming, deleting and forking.

export interface SaveListing {
  readonly name: string;
  readonly path: string;
  /** Where it is now, if "save to" has taken it from `path`. */
  readonly movedTo?: string;
  readonly lastPlayed: Date;
  readonly practice: boolean;
  /** The latest frame, unless there is a problem. */
  readonly frame?: Frame;
  readonly problem?: string;
  /** The last good turn of a damaged save. */
  readonly intact?: number;
  /** Whether there is a game here to go on with, even if its problem must be mended first. */
  readonly unfinished: boolean;
}

/** A path in the folder that nothing has yet, as near to this name as can be. */
export function freshPath(folder: string, name: string, forwarding: Forwarding, avoid?: string): string {
  for (let copy = 1; ; copy += 1) {
    const path = pathOf(folder, nameLike(name, copy));
    if (!isTaken(path, forwarding) && (avoid === undefined || resolve(path) !== resolve(avoid))) return path;
  }
}

/** The path for a new save that the player has named. */
export function vacantPath(folder: string, name: string, forwarding: Forwarding): string {
  const fault = nameFault(name);
  if (fault) throw new SaveError(fault);
  const path = pathOf(folder, name);
  if (isTaken(path, forwarding))
    throw new SaveError(`There is already a save called "${nameOf(path)}". Pick another name.`);
  return path;
}

export function isTaken(path: string, forwarding: Forwarding): boolean {
  return disk.exists(path) || forwarding.has(path);
}

/** A save that has not been read. */
export type SaveFile = Pick<SaveListing, "path" | "movedTo" | "lastPlayed">;

/** Latest first. */
export function saveFiles(folder: string, forwarding: Forwarding): SaveFile[] {
  const moved = forwarding.namesIn(folder);
  return [...new Set([...disk.namesIn(folder), ...moved])]
    .filter((name) => name.endsWith(ENDING))
    .map((name): SaveFile => {
      const path = join(folder, name);
      const now = moved.includes(name) && disk.succeeds(() => forwarding.follow(path)) ? forwarding.follow(path) : path;
      const lastPlayed = disk.factsOf(now)?.modified ?? forwarding.movedAt(path) ?? new Date(0);
      return { path, ...(now !== path && { movedTo: now }), lastPlayed };
    })
    .sort((a, b) => +b.lastPlayed - +a.lastPlayed);
}

export function listSaves(folder: string, forwarding: Forwarding): SaveListing[] {
  return saveFiles(folder, forwarding).map((file) => describeSave(file, forwarding));
}

/** The latest game that can be gone on with. It reads no more saves than it must, since a title screen waits for it. */
export function latestUnfinished(files: readonly SaveFile[], forwarding: Forwarding): SaveListing | undefined {
  for (const file of files) {
    const listing = hasEnded(file) ? undefined : describeSave(file, forwarding);
    if (listing?.unfinished) return listing;
  }
  return undefined;
}

/** Enough to hold an ending's frame and its checkpoint. If it is not, the save is merely read whole. */
const LAST_TURN_BYTES = 65_536;

export function hasEnded({ path, movedTo }: SaveFile): boolean {
  let tail: Buffer = Buffer.alloc(0);
  disk.succeeds(() => {
    tail = disk.readTail(movedTo ?? path, LAST_TURN_BYTES);
  });
  return tail.includes('"phase":"ended"', tail.lastIndexOf("\n", -2) + 1);
}

export function describeSave(file: SaveFile, forwarding: Forwarding): SaveListing {
  const name = nameOf(file.path);
  try {
    const save = readSave(forwarding.follow(file.path));
    const [latest] = save.backwards();
    const frame = latest?.frame;
    const unfinished = Boolean(frame?.dreamer) && frame?.phase !== "ended";
    return { name, ...file, practice: save.header.practice === true, frame, unfinished };
  } catch (error) {
    const intact = error instanceof DamagedSaveError && error.intact >= 0 ? error.intact : undefined;
    const unfinished = intact !== undefined || error instanceof MovedAwayError;
    return { name, ...file, practice: false, problem: causeOf(error), intact, unfinished };
  }
}

export function renameSave(path: string, name: string, forwarding: Forwarding): string {
  refuseIfMoved(path, forwarding.follow(path));
  const folder = dirname(path);
  const target = isRespelling(path, name) ? pathOf(folder, name) : vacantPath(folder, name, forwarding);
  whileUnlocked(path, () => {
    forwarding.forget(path);
    disk.rename(path, target);
  });
  return target;
}

/** Where the file system ignores case, a save seems to be in the way of its own name with other capitals. */
function isRespelling(path: string, name: string): boolean {
  const target = pathOf(dirname(path), name);
  const sameLetters = basename(target).toLowerCase() === basename(path).toLowerCase();
  return sameLetters && disk.exists(target) && !disk.namesIn(dirname(path)).includes(basename(target));
}

/** Of a save that was moved and has since gone, this deletes what was left behind. */
export function deleteSave(path: string, forwarding: Forwarding): void {
  if (disk.succeeds(() => forwarding.follow(path))) refuseIfMoved(path, forwarding.follow(path));
  whileUnlocked(path, () => {
    disk.remove(path);
    forwarding.forget(path);
  });
}

/** Only a folder's own files are renamed or deleted. */
function refuseIfMoved(path: string, now: string): void {
  if (now !== path) throw new SaveError(`It was moved to ${now}. Name that folder with --saves.`);
}

/** Writes a new save that holds a game's turns up to one of them. To leave out any that were played makes it practice. */
export function forkSave(header: SaveHeader, turns: readonly TurnEntry[], turn: number, path: string): void {
  if (!turns[turn])
    throw new SaveError(
      turns.length > 0 ? `It has no turn ${turn}. Pick one from 0 to ${turns.length - 1}.` : "It has no turns.",
    );
  const kept = turns.slice(0, turn + 1);
  const practice = header.practice || kept.length < turns.length || undefined;
  const writer = SaveWriter.create(path, { ...header, id: newId(), practice });
  writer.append(kept, true);
  writer.close();
  if (writer.problem)
    throw new SaveError(`The copy could not be written: ${writer.problem}. Make room, or use another folder.`);
}
