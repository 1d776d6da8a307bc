import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Setup } from "../game/step.ts";
import { forkSave, freshPath, type Listing, listSaves, nameFault, nameOf, newId, pathOf } from "./folder.ts";
import { type Header, SaveError } from "./format.ts";
import { readSave, type Timeline } from "./reading.ts";
import { type OpenLibrary, Session } from "./session.ts";
import { Settings } from "./settings.ts";

/** A save read whole, for watching, checking or forking. */
export interface Recording extends Timeline {
  readonly name: string;
  readonly header: Header;
}

/** The player's save folder, the example games beside it, and the one game that is open. */
export class Desk {
  session: Session | undefined;
  readonly settings: Settings;

  constructor(
    readonly folder: string,
    private readonly examplesFolder: string,
    readonly openLibrary: OpenLibrary,
  ) {
    this.settings = new Settings(folder);
  }

  saves(): Listing[] {
    return listSaves(this.folder);
  }

  examples(): Listing[] {
    return listSaves(this.examplesFolder).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** A save by its name, an example by its name, or any file by its path. */
  locate(save: string): string {
    const named = nameFault(save) ? [] : [pathOf(this.folder, save), pathOf(this.examplesFolder, save)];
    const found = [...named, save, join(this.folder, `${save}.jsonl`)].find((path) => existsSync(path));
    if (!found) throw new SaveError('There is no such save. "floating-realm saves" lists them.');
    return found;
  }

  newPath(): string {
    return freshPath(this.folder, `dream-${newId()}`);
  }

  /** Resumes a save, or starts it with a seed of its own unless one is given. */
  play(path: string, setup: Partial<Setup> = {}): Session {
    this.close();
    const { seed = newId(), transparent = this.settings.has("transparent"), ...rest } = setup;
    this.session = new Session(path, { ...rest, seed, ...(transparent && { transparent }) }, this.openLibrary);
    return this.session;
  }

  read(path: string): Recording {
    const save = readSave(path);
    const timeline = save.timeline();
    if (timeline.turns.length === 0) throw timeline.damage ?? new SaveError("It has no turns yet. Play it first.");
    return { name: nameOf(path), header: save.header, ...timeline };
  }

  /** Plays on from a turn of a recording, in a new save. */
  takeOver(recording: Recording, turn: number): Session {
    const path = freshPath(this.folder, `${recording.name.replace(/[^\p{L}\p{N}-]+/gu, "-")}-from-${turn}`);
    forkSave(recording.header, recording, turn, path);
    return this.play(path);
  }

  close(): void {
    this.session?.close();
  }
}
