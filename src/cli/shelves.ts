import { readFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { Library, type Shelved, type Shelves } from "../game/library.ts";
import type { Entries } from "../referee/entries.ts";
import { type Profile, WordIndex } from "../referee/wordnet/word-index.ts";
import { GuestCache } from "./guest-cache.ts";

/** The stories and words that the build compiled into a folder. */
export function builtShelves(content: string): Shelves {
  const read = (...path: string[]): string => readFileSync(join(content, ...path), "utf8");
  let index: WordIndex | undefined;
  return {
    scenes: JSON.parse(read("scenes.json")) as Shelved[],
    folders: [],
    ink: (scene) => read("scenes", `${scene}.json`),
    realm: () => read("realm.ink"),
    starter: (name) => read("starters", `${name}.ink`),
    entries: () => JSON.parse(read("things.json")) as Entries,
    index: () =>
      (index ??= new WordIndex({ words: read("words.tsv"), profiles: JSON.parse(read("profiles.json")) as Profile[] })),
  };
}

/** The game's own scenes, with those of any guest folders. What cannot be used is reported and left out. */
export function openLibrary(content: string, folders: readonly string[], report: (message: string) => void): Library {
  const own = builtShelves(content);
  if (folders.length === 0) return new Library(own);
  const cache = new GuestCache(
    join(envPaths("floating-realm", { suffix: "" }).cache, "guests"),
    readFileSync(join(content, "build"), "utf8"),
  );
  const shelves = cache.shelves(own, folders, report, (tell) => {
    // The ink compiler is large, and only guests need it. It is a bundle of its own, so that it can be loaded on the spot.
    const { withGuestFolders } = require("./guests.cjs") as typeof import("../tools/guests.ts");
    return withGuestFolders(own, folders, tell);
  });
  return new Library(shelves);
}
