import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { REALM_FILE } from "../story/compile.ts";
import type { Include } from "../story/ink-compiler.ts";

// Reading a writer's files, which may be anyone's.

const MOST_ENTRIES = 5000;
const LARGEST_FILE = 1024 * 1024;
const LONGEST_LINE = 5000;

/** The files under a folder with this ending, in an order that is the same on every machine. Links are not followed. */
export function filesUnder(folder: string, ending: string, deep = true): string[] {
  const found: string[] = [];
  const folders = [folder];
  let seen = 0;
  for (const current of folders) {
    for (const entry of readdirSync(current, { withFileTypes: true })) {
      if (++seen > MOST_ENTRIES && deep)
        throw new Error(`${folder} holds more than ${MOST_ENTRIES} files. Give the scenes a folder of their own.`);
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory() && deep) folders.push(join(current, entry.name));
      else if (entry.isFile() && entry.name.toLowerCase().endsWith(ending)) found.push(join(current, entry.name));
    }
  }
  return found.sort((a, b) => (basename(a) < basename(b) ? -1 : 1));
}

/** A file's text, or throws the one line that says why not. */
export function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file "${basename(file)}". Check its name.`);
  if (stats.size > LARGEST_FILE) throw new Error("A file can be 1 MB at most. Split it up.");
  const text = decode(readFileSync(file));
  if (text === undefined || text.includes("\0"))
    throw new Error(`"${basename(file)}" is not UTF-8 text. Save it again, with UTF-8 as the encoding.`);
  const lines = text.split(/\r\n?|\n/);
  if (lines.some(({ length }) => length > LONGEST_LINE))
    throw new Error(`A line can be ${LONGEST_LINE} characters at most. Break it up.`);
  return stripVTControlCharacters(lines.join("\n"));
}

function decode(bytes: Buffer): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function isRealm(file: string): boolean {
  return basename(file.replaceAll("\\", "/")).toLowerCase() === REALM_FILE;
}

/** Resolves includes from the story's own place, as Inky does, but never out of `root`. realm.ink is always the game's. */
export function includesFor(file: string, root: string, realm: string): Include {
  return (name) => {
    if (isRealm(name)) return { file: REALM_FILE, text: realm };
    const path = join(dirname(file), name.replaceAll("\\", "/"));
    const leaves = (from: string, to: string): boolean =>
      /^\.\.([\\/]|$)/.test(relative(from, to)) || isAbsolute(relative(from, to));
    if (
      isAbsolute(name) ||
      leaves(root, path) ||
      (existsSync(path) && leaves(realpathSync(root), realpathSync(path)))
    ) {
      throw new Error("An INCLUDE cannot reach outside the stories folder. Move that file inside it.");
    }
    return { file: path, text: readText(path) };
  };
}
