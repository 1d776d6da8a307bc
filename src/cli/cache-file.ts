// Files in the cache folder. Each only makes a start quicker, so one that is damaged or cannot be written is done without.
import { mkdirSync, openSync, readdirSync, readFileSync, readSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { writeWhole } from "../save/disk.ts";

/** A file begins with this many bytes of checksum. */
const CHECKSUM_BYTES = 16;
/** Ends the name of a file that a killed game was still writing. */
const UNFINISHED = /\.\d+(\.draft)?$/;

/** What this build of the game wrote there, if it is intact. All of it is read now, so that later damage cannot reach a game. */
export function readCacheFile(path: string, build: string): Buffer | undefined {
  try {
    const file = readFileSync(path);
    const contents = file.subarray(CHECKSUM_BYTES);
    return file.subarray(0, CHECKSUM_BYTES).equals(checksum(contents, build)) ? contents : undefined;
  } catch {
    return undefined;
  }
}

export type ReadPart = (start: number, length: number) => Buffer;

/** For a file that is too large to read whole, and whose parts have checksums of their own. It stays open, so it may be deleted. */
export function openCacheFile(path: string): ReadPart | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const file = openSync(path, "r");
    return (start, length) => {
      const part = Buffer.alloc(length);
      readSync(file, part, { position: CHECKSUM_BYTES + start });
      return part;
    };
  } catch {
    return undefined;
  }
}

/** Replaces whatever is at the path. A failure leaves nothing there, since the saves may need the space. */
export function writeCacheFile(path: string, build: string, contents: Buffer): void {
  const folder = dirname(path);
  try {
    mkdirSync(folder, { recursive: true });
    const unfinished = readdirSync(folder).flatMap((name) => (UNFINISHED.test(name) ? join(folder, name) : []));
    for (const useless of [path, ...unfinished]) rmSync(useless, { recursive: true, force: true });
    writeWhole(path, Buffer.concat([checksum(contents, build), contents]));
  } catch {
    // The next start is slower, and tries again.
  }
}

/** Removes all but the newest few files of a folder. */
export function keepNewest(folder: string, count: number): void {
  try {
    const paths = readdirSync(folder).map((name) => join(folder, name));
    const newestFirst = paths.toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const old of newestFirst.slice(count)) rmSync(old, { recursive: true });
  } catch {
    // Another game is doing the same, or the folder is not ours to change.
  }
}

function checksum(contents: Buffer, build: string): Buffer {
  return Buffer.from(`${crc32(contents, crc32(build))}`.padStart(CHECKSUM_BYTES));
}
