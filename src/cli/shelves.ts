import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Library, type Shelved, type Shelves } from "../game/library.ts";
import type { Entries } from "../referee/entries.ts";
import { Lexicon } from "../referee/lexicon.ts";
import { type Profile, WordIndex } from "../referee/wordnet/word-index.ts";

/** The stories and words that the build compiled into a folder. */
export function builtShelves(content: string): Shelves {
  const read = (...path: string[]): string => readFileSync(join(content, ...path), "utf8");
  return {
    scenes: JSON.parse(read("scenes.json")) as Shelved[],
    folders: [],
    ink: (scene) => read("scenes", `${scene}.json`),
    lexicon: () =>
      new Lexicon(
        JSON.parse(read("things.json")) as Entries,
        () => new WordIndex({ words: read("words.tsv"), profiles: JSON.parse(read("profiles.json")) as Profile[] }),
      ),
  };
}

/** The game's own scenes, with those of any guest folders. What cannot be used is reported and left out. */
export function openLibrary(content: string, folders: readonly string[], report: (message: string) => void): Library {
  const own = builtShelves(content);
  if (folders.length === 0) return new Library(own);
  // The compiler is large, and only guests need it. It is a bundle of its own, so that it can be loaded without waiting.
  const { compileFolder, describeProblem } = require("./guests.cjs") as typeof import("../tools/story-folder.ts");
  const realm = readFileSync(join(content, "realm.ink"), "utf8");
  const lexicon = own.lexicon();
  const scenes = [...own.scenes];
  const inks = new Map<string, string>();
  for (const folder of folders) {
    try {
      if (!existsSync(folder))
        throw new Error(`The stories folder ${folder} is missing. Put it back to have its scenes again.`);
      const { sound, problems } = compileFolder(folder, { realm, lexicon, scenes: scenes.map(({ scene }) => scene) });
      for (const problem of problems) report(`Skipped ${describeProblem(problem)}`);
      for (const { scene, hash, json = "" } of sound) {
        scenes.push({ scene, hash });
        inks.set(scene.id, json);
      }
    } catch (error) {
      report(error instanceof Error ? error.message : String(error));
    }
  }
  return new Library({ scenes, folders, ink: (scene) => inks.get(scene) ?? own.ink(scene), lexicon: () => lexicon });
}
