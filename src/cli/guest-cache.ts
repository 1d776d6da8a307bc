import { createHash } from "node:crypto";
import { mkdirSync, openSync, readdirSync, readSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Shelves } from "../game/library.ts";
import type { Entries } from "../referee/entries.ts";
import { filesUnder } from "../tools/file-list.ts";
import { readCatalogue, writeCatalogue } from "./catalogue.ts";

// Compiling a scene takes about as long as starting the game, so a large folder of guests is compiled once and kept.

/** Fewer files than this compile quickly enough, and are the ones being edited. */
const WORTH_KEEPING = 10;
const MOST_KEPT = 4;
/** A cache file begins with the length of its index, in this many digits. After the index come the catalogue and the ink. */
const DIGITS = 10;

interface Index {
  /** The bytes in the catalogue, then in each of its scenes' ink. The game's own scenes have none here. */
  readonly lengths: readonly number[];
  readonly entries?: Entries;
  readonly reports: readonly string[];
}

type Compile = (report: (message: string) => void) => Shelves & { readonly sources?: readonly string[] };

export class GuestCache {
  /** `build` tells one build of the game from another. */
  constructor(
    private readonly folder: string,
    private readonly build: string,
  ) {}

  /** What `compile` gives and reports, from the cache if no file in the folders has changed. */
  shelves(own: Shelves, folders: readonly string[], report: (message: string) => void, compile: Compile): Shelves {
    const { path, files } = this.stamp(folders) ?? {};
    const kept = path === undefined ? undefined : read(path, { ...own, folders }, report);
    if (kept) return kept;
    const reports: string[] = [];
    const shelves = compile((message) => {
      reports.push(message);
      report(message);
    });
    // An INCLUDE can read a file that is not listed, such as a hidden one, and nothing would show that it had changed.
    const listed = new Set(files);
    if (path !== undefined && shelves.sources?.every((file) => listed.has(file)))
      this.write(path, own, shelves, reports);
    return shelves;
  }

  /** The folders' files, and the name of the cache for them just as they are now. */
  private stamp(folders: readonly string[]): { path: string; files: string[] } | undefined {
    try {
      const files = folders.flatMap((folder) => filesUnder(folder, ""));
      if (files.length < WORTH_KEEPING) return undefined;
      const stamps = new Float64Array(files.length * 2);
      for (const [index, file] of files.entries()) {
        const { size, ctimeMs } = statSync(file);
        stamps.set([size, ctimeMs], index * 2);
      }
      const key = createHash("sha256")
        .update([this.build, ...folders, ...files].join("\0"))
        .update(stamps)
        .digest("hex");
      return { path: join(this.folder, `${key.slice(0, 32)}.guests`), files };
    } catch {
      // Compiling says what is wrong with the folder.
      return undefined;
    }
  }

  private write(path: string, own: Shelves, { scenes, ink, entries }: Shelves, reports: readonly string[]): void {
    const hashes = new Set(own.scenes.map(({ hash }) => hash));
    const texts = [writeCatalogue(scenes), ...scenes.map(({ id, hash }) => (hashes.has(hash) ? "" : ink(id)))];
    const parts = texts.map((text) => Buffer.from(text));
    const index: Index = {
      lengths: parts.map(({ length }) => length),
      reports,
      ...(entries !== own.entries && { entries: entries() }),
    };
    const head = Buffer.from(JSON.stringify(index));
    try {
      mkdirSync(this.folder, { recursive: true });
      const draft = `${path}.${process.pid}`;
      writeFileSync(draft, Buffer.concat([Buffer.from(`${head.length}`.padStart(DIGITS, "0")), head, ...parts]));
      renameSync(draft, path);
      this.tidy();
    } catch {
      // The game is only slower to start without it.
    }
  }

  private tidy(): void {
    const kept = readdirSync(this.folder).map((name) => join(this.folder, name));
    for (const old of kept.toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs).slice(MOST_KEPT)) rmSync(old);
  }
}

function read(path: string, own: Shelves, report: (message: string) => void): Shelves | undefined {
  try {
    // It stays open for the rest of the game, so that another game's tidying cannot take it away.
    const file = openSync(path, "r");
    const text = (from: number, length: number): string => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, readSync(file, bytes, 0, length, from));
    };
    const size = Number(text(0, DIGITS));
    const { lengths, entries, reports } = JSON.parse(text(DIGITS, size)) as Index;
    const part = (index: number): string =>
      text(
        lengths.slice(0, index).reduce((sum, length) => sum + length, DIGITS + size),
        lengths[index] ?? 0,
      );
    const scenes = readCatalogue(part(0));
    for (const message of reports) report(message);
    const inkOf = (scene: string): string => {
      const at = scenes.findIndex(({ id }) => id === scene);
      return (at >= 0 && part(at + 1)) || own.ink(scene);
    };
    return {
      ...own,
      scenes,
      ink: inkOf,
      ...(entries && { entries: () => entries }),
    };
  } catch {
    return undefined;
  }
}
