import { readdirSync } from "node:fs";
import { join, sep } from "node:path";

const MOST_ENTRIES = 5000;

/** The files under a folder with this ending, in an order that is the same on every machine. Links are not followed. */
export function filesUnder(folder: string, ending: string, deep = true): string[] {
  const found: { name: string; path: string }[] = [];
  const folders = [join(folder, sep)];
  let seen = 0;
  for (const current of folders) {
    for (const entry of readdirSync(current, { withFileTypes: true })) {
      if (++seen > MOST_ENTRIES && deep)
        throw new Error(`${folder} holds more than ${MOST_ENTRIES} files. Give the scenes a folder of their own.`);
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      // Joining thousands of paths properly would be felt in starting the game.
      const path = current + entry.name;
      if (entry.isDirectory() && deep) folders.push(path + sep);
      else if (entry.isFile() && entry.name.toLowerCase().endsWith(ending)) found.push({ name: entry.name, path });
    }
  }
  return found
    .sort((a, b) => ((a.name === b.name ? a.path < b.path : a.name < b.name) ? -1 : 1))
    .map(({ path }) => path.replace(/^\.[\\/]/, ""));
}
