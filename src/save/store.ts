import { join } from "node:path";
import type { Setup } from "../game/start.ts";
import * as disk from "./disk.ts";
import { seenIn } from "./earlier-games.ts";
import { forkSave, freshPath, isTaken, listSaves, type SaveFile, type SaveListing, saveFiles } from "./folder.ts";
import { SaveError, type SaveHeader } from "./format.ts";
import { Forwarding } from "./forwarding.ts";
import { nameOf, newId, pathOf, spellingFault } from "./names.ts";
import type { PackShelf } from "./pack-shelf.ts";
import { type CheckedTurns, readSave } from "./reading.ts";
import type { OpenLibrary } from "./resuming.ts";
import { Session } from "./session.ts";
import { Settings } from "./settings.ts";

/** A save read whole, for watching, checking or forking. */
export interface SavedGame extends CheckedTurns {
  readonly name: string;
  readonly header: SaveHeader;
}

/** The player's save folder, the example games beside it, and the one game that is open. */
export class SaveStore {
  session: Session | undefined;
  /** Set when a person is playing, whose pace leaves time for it. */
  syncEveryTurn = false;
  /** Whether a new game is given the installed packs. */
  usesPacks = true;
  /** Whether a new game with no seed given looks at the others, to prefer what they have not shown. */
  recallsEarlierGames = false;
  readonly settings: Settings;

  constructor(
    readonly folder: string,
    private readonly examplesFolder: string,
    readonly openLibrary: OpenLibrary,
    readonly forwarding = new Forwarding(),
    readonly shelf?: PackShelf,
  ) {
    this.settings = new Settings(folder);
  }

  saves(): SaveListing[] {
    return listSaves(this.folder, this.forwarding);
  }

  files(): SaveFile[] {
    return saveFiles(this.folder, this.forwarding);
  }

  examples(): SaveListing[] {
    return listSaves(this.examplesFolder, this.forwarding).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Whether the folder has a save of this name, or had one that was moved. */
  has(name: string): boolean {
    return isTaken(pathOf(this.folder, name), this.forwarding);
  }

  /** A save by its name, an example by its name, or any file by its path. */
  locate(save: string): string {
    const named = spellingFault(save) ? [] : [pathOf(this.folder, save), pathOf(this.examplesFolder, save)];
    const found = [...named, save, join(this.folder, `${save}.jsonl`)].find((path) => isTaken(path, this.forwarding));
    if (!found) throw new SaveError('There is no such save. "floating-realm saves" lists them.');
    return found;
  }

  freshPath(name = `dream-${newId()}`): string {
    return freshPath(this.folder, name, this.forwarding);
  }

  /** Resumes a save, wherever it has been moved to, or starts it with a seed of its own unless one is given. */
  play(path: string, setup: Partial<Setup> = {}): Session {
    this.close();
    const { seed = newId(), transparent = this.settings.has("transparent"), ...rest } = setup;
    const { forwarding, syncEveryTurn } = this;
    const now = forwarding.follow(path);
    const seen = this.recallsEarlierGames && setup.seed === undefined && !disk.exists(now) ? seenIn(this.files()) : [];
    const whole = {
      ...rest,
      seed,
      ...(transparent && { transparent }),
      ...(seen.length > 0 && { seen }),
      ...this.packsFor(setup),
    };
    this.session = new Session(now, whole, this.openLibrary, { forwarding, syncEveryTurn });
    // A save that has been put back by hand has outlived its forwarding address.
    if (now === path) disk.succeeds(() => forwarding.forget(path));
    return this.session;
  }

  /** What a new game's setup says of packs. A campaign that is made only of one has no other. */
  packsFor({ only }: Partial<Setup>): Pick<Setup, "packs"> {
    const installed = (this.usesPacks && this.shelf?.list()) || [];
    const packs = installed.flatMap(({ id, name, author, version }) =>
      only === undefined || id === only ? { name, author, version } : [],
    );
    return packs.length > 0 ? { packs } : {};
  }

  read(path: string): SavedGame {
    const save = readSave(this.forwarding.follow(path));
    const checked = save.allTurns();
    if (checked.turns.length === 0) throw checked.damage ?? new SaveError("It has no turns yet. Play it first.");
    return { name: nameOf(path), header: save.header, ...checked };
  }

  /** Plays on from a turn of a saved game, in a new save. */
  forkAndPlay({ name, header, turns }: SavedGame, turn: number): Session {
    const path = this.freshPath(`${name.replace(/[^\p{L}\p{N}-]+/gu, "-")}-from-${turn}`);
    forkSave(header, turns, turn, path);
    return this.play(path);
  }

  close(): void {
    this.session?.close();
  }
}
