// Fuzzes the readers of commands, saves, tags and packs: npm run fuzz -- SECONDS SEED [TARGET...]
// The script that starts this caps the heap. One case that takes over two seconds is a finding too.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { builtAssets } from "../../src/cli/built-assets.ts";
import { Library } from "../../src/game/library.ts";
import { commands } from "./commands.js";
import { packs } from "./packs.js";
import { saves } from "./saves.js";
import { tags } from "./tags.js";

const SLOWEST_CASE = 2000;
const [seconds = 30, seed = 1] = process.argv.slice(2, 4).map(Number);
const assets = builtAssets("dist/content");
const library = new Library(assets);
const scenes = ["place", "encounter", "town", "landmark", "case"].flatMap((kind) => library.catalogue.all(kind));

const TARGETS = {
  commands: () => commands(library, scenes),
  saves: (folder) => saves(library, folder),
  tags: (folder) => tags(assets, folder),
  packs: (folder) => packs(assets, folder),
};
const named = process.argv.slice(4);
const unknown = named.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown) throw new Error(`There is no target "${unknown}". Use ${Object.keys(TARGETS).join(", ")}.`);

/** Processor time, so that a busy machine is not taken for a slow reader. */
function millisecondsUsed() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

for (const name of named.length > 0 ? named : Object.keys(TARGETS)) {
  const folder = mkdtempSync(join(tmpdir(), "floating-realm-fuzz-"));
  const property = TARGETS[name](folder);
  let began;
  let slowest = 0;
  property.beforeEach(() => {
    began = millisecondsUsed();
  });
  property.afterEach(() => {
    slowest = Math.max(slowest, millisecondsUsed() - began);
  });
  const result = fc.check(property, { seed, numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 });
  const found = result.errorInstance !== null || slowest > SLOWEST_CASE;
  console.log(
    `${found ? "FOUND" : "ok   "} ${name}: ${result.numRuns} cases, the slowest in ${Math.round(slowest)} ms`,
  );
  if (result.errorInstance)
    console.log(
      JSON.stringify(result.counterexample.map((part) => (JSON.stringify(part).length > 2999 ? "…" : part))),
      result.errorInstance,
    );
  if (found) process.exitCode = 1;
  rmSync(folder, { recursive: true });
}
