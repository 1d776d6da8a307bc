// Compiling a scene takes about as long as starting the game, so packs and large `--stories` folders are compiled once and kept.
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join, sep } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import type { Assets } from "../game/library.ts";
import type { Entries } from "../referee/entries.ts";
import { filesUnder } from "../tools/file-list.ts";
import { keepNewest, openCacheFile, type ReadPart, readCacheFile, writeCacheFile } from "./cache-file.ts";
import { formatSceneList, parseSceneList } from "./scene-list.ts";

/** Fewer files than this compile quickly enough, and are the ones being edited. */
const FEWEST_FILES = 10;
const MOST_CACHE_FILES = 6;

/** A cache file's first line. After it come the list of scenes, and then each scene's compiled ink, each deflated by itself. */
interface Summary {
  readonly listLength: number;
  /** The bytes of each scene's ink. The game's own scenes have none. */
  readonly lengths: readonly number[];
  readonly entries?: Entries;
  readonly reports: readonly string[];
}

/** The folders of installed packs, which are never edited, and of writers, which may be at any time. */
export type Guests = Readonly<Record<"packs" | "folders", readonly string[]>>;

type Report = (message: string) => void;
type Compile = (report: Report) => Assets & { readonly sources?: readonly string[] };

export class GuestCache {
  /** `build` tells one build of the game from another. */
  constructor(
    private readonly folder: string,
    private readonly build: string,
  ) {}

  /** What `compile` gives and reports, from the cache if it is intact and no file in the folders has changed. */
  load(own: Assets, guests: Guests, report: Report, compile: Compile): Assets {
    const { path, files } = this.locate(guests) ?? {};
    if (path === undefined) return compile(report);
    // Packs alone would compile the same at any time, so their ink is kept apart, and is not read or checked until wanted.
    const inkPath = guests.folders.length === 0 ? `${path}.ink` : undefined;
    const compileAndKeep = (tell: Report): Assets => {
      const reports: string[] = [];
      const compiled = compile((message) => {
        reports.push(message);
        tell(message);
      });
      // An INCLUDE can read a file that is not listed, such as a hidden one, and nothing would show that it had changed.
      const listed = new Set(files);
      const isKnown = (file: string): boolean =>
        listed.has(file) || guests.packs.some((pack) => file.startsWith(pack + sep));
      if (compiled.sources?.every(isKnown)) {
        const [list, ink] = pack(compiled, own, reports);
        if (inkPath) writeCacheFile(inkPath, this.build, ink);
        writeCacheFile(path, this.build, inkPath ? list : Buffer.concat([list, ink]));
        keepNewest(this.folder, MOST_CACHE_FILES);
      }
      return compiled;
    };
    const cached = readCacheFile(path, this.build);
    const apart = cached && inkPath ? openCacheFile(inkPath) : undefined;
    if (!cached || (inkPath && !apart)) return compileAndKeep(report);
    const assets = unpack(cached, own, report, apart);
    let remade: Assets | undefined;
    const ink = (scene: string): string => {
      try {
        return (remade ?? assets).ink(scene);
      } catch (error) {
        // Only zlib's errors say that the cache is damaged.
        if (!(error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw error;
        remade = compileAndKeep(() => undefined);
        return remade.ink(scene);
      }
    };
    return { ...assets, ink };
  }

  /** The writers' files, and the path of the cache for them just as they are now. */
  private locate({ packs, folders }: Guests): { path: string; files: string[] } | undefined {
    try {
      const files = folders.flatMap((folder) => filesUnder(folder, ""));
      if (files.length < FEWEST_FILES && packs.length === 0) return undefined;
      // To install a pack again over a damaged copy gives it a new folder.
      const stamps = [...packs, ...files].map((file) => statSync(file)).map(({ size, ctimeMs }) => [size, ctimeMs]);
      const key = createHash("sha256")
        .update(JSON.stringify([this.build, packs, folders, files, stamps]))
        .digest("hex");
      return { path: join(this.folder, `${key.slice(0, 32)}.guests`), files };
    } catch {
      // Compiling says what is wrong with the folder.
      return undefined;
    }
  }
}

function pack({ scenes, ink, entries }: Assets, own: Assets, reports: readonly string[]): [list: Buffer, ink: Buffer] {
  const ownHashes = new Set(own.scenes.map(({ hash }) => hash));
  const list = Buffer.from(formatSceneList(scenes));
  const parts = scenes.map(({ id, hash }) => (ownHashes.has(hash) ? Buffer.alloc(0) : deflateSync(ink(id))));
  const summary: Summary = {
    listLength: list.length,
    lengths: parts.map(({ length }) => length),
    reports,
    ...(entries !== own.entries && { entries: entries() }),
  };
  return [Buffer.concat([Buffer.from(`${JSON.stringify(summary)}\n`), list]), Buffer.concat(parts)];
}

function unpack(bytes: Buffer, own: Assets, report: Report, apart: ReadPart | undefined): Assets {
  const listStart = bytes.indexOf("\n") + 1;
  const { listLength, lengths, entries, reports } = JSON.parse(bytes.toString("utf8", 0, listStart)) as Summary;
  const inkStart = listStart + listLength;
  const scenes = parseSceneList(bytes.toString("utf8", listStart, inkStart));
  const read: ReadPart = apart ?? ((start, length) => bytes.subarray(inkStart + start, inkStart + start + length));
  const ink = (scene: string): string => {
    const at = scenes.findIndex(({ id }) => id === scene);
    const length = lengths[at];
    if (!length) return own.ink(scene);
    const start = lengths.slice(0, at).reduce((sum, each) => sum + each, 0);
    return inflateSync(read(start, length)).toString();
  };
  for (const message of reports) report(message);
  return { ...own, scenes, ink, ...(entries && { entries: () => entries }) };
}
