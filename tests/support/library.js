import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { builtAssets } from "../../src/cli/built-assets.ts";
import { Library } from "../../src/game/library.ts";
import { Crib } from "../../src/tools/bots/crib.ts";
import { readFolders } from "../../src/tools/story-folder.ts";

export const assets = builtAssets("dist/content");
export const library = new Library(assets);
/** Slow to fill, so the tests share one. */
export const crib = new Crib(library);

/** A folder of these files, which lasts as long as the test. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "floating realm "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const MOST_LIBRARIES = 8;
const libraries = new Map();

/** The game with these scenes added. A library has no state that play can tell, so tests with the same files share one. */
export function libraryWith(files) {
  const key = JSON.stringify(files);
  if (!libraries.has(key)) {
    const read = readFolders([folderOf(files)], assets);
    const errors = read.problems.filter(({ warning }) => !warning);
    if (errors.length > 0) throw new Error(JSON.stringify(errors));
    if (libraries.size >= MOST_LIBRARIES) libraries.clear();
    libraries.set(key, new Library(read.assets));
  }
  return libraries.get(key);
}

export function scene(header, body) {
  return `${header.map((tag) => `# ${tag}\n`).join("")}INCLUDE realm.ink\n${body}\n`;
}

/** A plain place with one of everything, so that tests of the rules do not depend on the game's own prose. */
export const HALL = scene(
  ["title: The Hall", "themes: stone", "common: candle", "people: Osric the clerk", "quirk: pedantic"],
  `A hall.
- (top)
+ [Open the chest # obstacle: lock # try: key, banana]
    {worked: Opened by the {thing}.|Still shut.}
+ [Pass the sentry # obstacle: guard # risk: 1 ego]
    {worked: Passed.|Stopped.}
+ [Fight the big one # fight: laculum 8]
    Victory.
+ [Fight the small one # fight: malacardium 1]
    Victory.
+ [Hold the floor still # resist # risk: 2 ego]
    {worked: It holds.|It tilts.}
+ [Be humbled # cost: 1 ego]
    Humbled.
+ [Read the stain # clue: jar]
    It says {clue}. # saw: a stain
+ [Take the side door # door: market]
    Through.
+ [Pace about]
    You pace.
- -> top`,
);
