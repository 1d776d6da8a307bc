import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { DRUGS } from "../content/drugs.ts";
import { QUIRKS } from "../content/quirks.ts";
import type { Lexicon } from "../referee/lexicon.ts";
import { readPhrase } from "../referee/phrases.ts";
import { Atlas } from "../rules/atlas.ts";
import type { Scene } from "../rules/scenes.ts";
import { type Compiled, compileScene, type Problem, REALM_FILE } from "../story/compile.ts";
import { checkLinks } from "../story/links.ts";

const MOST_ENTRIES = 5000;
const LARGEST_SCENE = 512 * 1024;

/** The files under a folder with this ending, in an order that is the same on every machine. */
export function filesUnder(folder: string, ending: string): string[] {
  const found: string[] = [];
  const folders = [folder];
  let seen = 0;
  for (const current of folders) {
    for (const entry of readdirSync(current, { withFileTypes: true })) {
      if (++seen > MOST_ENTRIES)
        throw new Error(`${folder} holds more than ${MOST_ENTRIES} files. Give the scenes a folder of their own.`);
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) folders.push(join(current, entry.name));
      else if (entry.isFile() && entry.name.toLowerCase().endsWith(ending)) found.push(join(current, entry.name));
    }
  }
  return found.sort((a, b) => (basename(a) < basename(b) ? -1 : 1));
}

export interface Surroundings {
  readonly realm: string;
  readonly lexicon: Lexicon;
  /** Scenes already in the game, which these may name. */
  readonly scenes: readonly Scene[];
}

/** Compiles a folder of scenes. Those with problems are left out of `sound`. */
export function compileFolder(
  folder: string,
  { realm, lexicon, scenes }: Surroundings,
): { sound: Compiled[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const compiled: Compiled[] = [];
  for (const file of filesUnder(folder, ".ink").filter((each) => basename(each) !== REALM_FILE)) {
    const text = readStory(file);
    if (typeof text !== "string") {
      problems.push(text);
      continue;
    }
    const next = compileScene(file, text, realm);
    const taken = [...scenes, ...compiled.map(({ scene }) => scene)].some(({ id }) => id === next.scene.id);
    if (taken)
      problems.push({ file, line: 1, message: `Another scene is called "${next.scene.id}". Rename this file.` });
    else compiled.push(next);
  }
  const atlas = new Atlas([...scenes, ...compiled.map(({ scene }) => scene)]);
  const known = {
    drugs: [...DRUGS.keys()],
    quirks: [...QUIRKS.keys()],
    isThing: (phrase: string) => readPhrase(lexicon, phrase) !== undefined,
  };
  problems.push(...compiled.flatMap((each) => [...each.problems, ...checkLinks(each, atlas, known)]));
  return { sound: compiled.filter(({ file }) => !problems.some((problem) => problem.file === file)), problems };
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}:${line}: ${message}`;
}

function readStory(file: string): string | Problem {
  if (statSync(file).size > LARGEST_SCENE)
    return { file, line: 1, message: `A scene can be ${LARGEST_SCENE / 1024} KB at most. Split it up.` };
  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { file, line: 1, message: "This file is not UTF-8 text. Save it again, with UTF-8 as the encoding." };
  }
}
