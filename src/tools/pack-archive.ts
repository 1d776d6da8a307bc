// A pack as one .zip. An archive may be anyone's, so nothing that it says of itself is believed.

import { crc32 } from "node:zlib";
import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { printable } from "../engine/strings.ts";
import { MANIFEST_FILE } from "../save/manifest.ts";

const MB = 1024 * 1024;
export const LIMITS = { packed: 5 * MB, unpacked: 10 * MB, files: 1000, path: 200 } as const;

/** Deflate expands a thousandfold at most, so one piece cannot carry the total far past its limit. */
const PIECE = 8 * 1024;
/** With one date for every file, the same folder always makes the same archive. */
const DATE = new Date(2000, 0, 1);

/** Each file's bytes, by its path inside the pack, with forward slashes. */
export type PackFiles = ReadonlyMap<string, Uint8Array>;

class Refusal extends Error {}

const DAMAGED = "It is not a .zip file, or it is damaged. Get a fresh copy.";
const ASK = "Ask its author for one that is made with the pack command.";

/** Scenes, words for the referee, and notes for people. Nothing else is packed or unpacked. */
export function belongsInPack(path: string): boolean {
  const isHidden = path.split("/").some((part) => part.startsWith(".") || ["node_modules", "__MACOSX"].includes(part));
  return !isHidden && (path === MANIFEST_FILE || /\.(ink|things|md|txt)$|^licen[cs]e$/i.test(path));
}

/** Whether a path stays inside its folder, and means the same, on every platform. */
export function isSafePath(path: string): boolean {
  const isBad = (part: string): boolean =>
    /^$|[. ]$|[\\:*?"<>|]|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i.test(part);
  return Buffer.byteLength(path) <= LIMITS.path && path === printable(path) && !path.split("/").some(isBad);
}

export function tooLarge(what: "packed" | "unpacked" | "files", amount: number): string | undefined {
  if (amount <= LIMITS[what]) return undefined;
  const most = what === "files" ? `${LIMITS.files} files` : `${LIMITS[what] / MB} MB ${what}`;
  return `It is too large. A pack can be ${most} at most, so it must be split in two.`;
}

export function zipPack(files: PackFiles): Uint8Array {
  return zipSync(Object.fromEntries(files), { level: 9, mtime: DATE });
}

/** Throws the one line that says why not. */
export function unzipPack(archive: Buffer): PackFiles {
  try {
    const names = listing(archive);
    const files = inflated(archive);
    if (files.size !== names.length || !names.every((name) => isIntact(archive, files.get(name))))
      throw new Refusal(DAMAGED);
    return fromManifestDown(files);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}

function refuse(reason: string | undefined | false): void {
  if (reason) throw new Refusal(reason);
}

/** Reads the archive's index, and inflates nothing. */
function listing(archive: Buffer): string[] {
  const names: string[] = [];
  let claimed = 0;
  unzipSync(archive, {
    filter({ name, originalSize }) {
      claimed += originalSize;
      refuse(tooLarge("files", names.push(name)) ?? tooLarge("unpacked", claimed));
      const shown = printable(name).slice(0, 80);
      refuse(
        !isSafePath(name.replace(/\/$/, "")) && `It holds "${shown}", which is not a safe name for a file. ${ASK}`,
      );
      return false;
    },
  });
  const distinct = new Set(names.map((name) => name.toLowerCase().normalize()));
  const isFolderToo = (name: string): boolean =>
    [...name.matchAll(/\//g)].some(({ index }) => distinct.has(name.slice(0, index)));
  refuse((distinct.size < names.length || [...distinct].some(isFolderToo)) && `Two of its files have one name. ${ASK}`);
  return names;
}

/** Counts the bytes as they come, since the index may lie about them. */
function inflated(archive: Buffer): Map<string, Buffer> {
  const pieces = new Map<string, Uint8Array[]>();
  let [total, count] = [0, 0];
  let failure: string | undefined;
  const reader = new Unzip((file) => {
    refuse(tooLarge("files", ++count));
    const own: Uint8Array[] = [];
    pieces.set(file.name, own);
    file.ondata = (error, piece) => {
      total += piece?.length ?? 0;
      failure ??= error ? DAMAGED : tooLarge("unpacked", total);
      if (!failure) own.push(piece);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += PIECE) {
    reader.push(archive.subarray(at, at + PIECE), at + PIECE >= archive.length);
    refuse(failure);
  }
  return new Map([...pieces].map(([name, own]) => [name, Buffer.concat(own)]));
}

/** fflate neither checks a file's CRC nor tells it, so the one that these bytes have is looked for in the archive. */
function isIntact(archive: Buffer, bytes: Buffer | undefined): boolean {
  if (!bytes?.length) return bytes !== undefined;
  const sum = Buffer.alloc(4);
  sum.writeUInt32LE(crc32(bytes));
  return archive.lastIndexOf(sum) >= 0;
}

/** A file manager that zips a folder puts everything inside that folder's name. */
function fromManifestDown(files: PackFiles): PackFiles {
  const [manifest] = [...files.keys()]
    .filter((name) => name === MANIFEST_FILE || name.endsWith(`/${MANIFEST_FILE}`))
    .toSorted((a, b) => a.length - b.length);
  if (manifest === undefined) throw new Refusal(`It has no ${MANIFEST_FILE}, so it is not a pack. ${ASK}`);
  const top = manifest.slice(0, -MANIFEST_FILE.length);
  const inside = [...files].flatMap(([name, bytes]) =>
    name.startsWith(top) ? [[name.slice(top.length), bytes] as const] : [],
  );
  return new Map(inside.filter(([name]) => belongsInPack(name)));
}
