// Kills a game 200 times at random moments, and checks each time that the last turn shown is in the save.
// Then starts games together over a dead one's lock, and checks that exactly one opens.
// Last, plays every frozen save to an ending. To do only that, with any folder of saves: npm run soak -- FOLDER
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { builtAssets } from "../../src/cli/built-assets.ts";
import { diceFrom, streamFor } from "../../src/engine/dice.ts";
import { Library } from "../../src/game/library.ts";
import { Crib } from "../../src/tools/bots/crib.ts";
import { run } from "../support/command.js";
import { killOnce } from "./kill.js";
import { raceOnce } from "./race.js";
import { playToEnding, savesUnder } from "./thaw.js";

const [only] = process.argv.slice(2);
const KILLS = only ? 0 : 200;
const RACES = only ? 0 : 60;
const KILLS_A_SAVE = 10;
const folder = mkdtempSync(join(tmpdir(), "floating-realm-soak-"));
const dice = diceFrom(streamFor("soak"));
const faults = [];
let turns = 0;

for (let kill = 0; kill < KILLS; kill += 1) {
  const name = `game-${Math.floor(kill / KILLS_A_SAVE)}`;
  const { shown, saved, killed } = await killOnce(folder, name, dice.d(5) === 1 ? -dice.d(250) : dice.d(200));
  if (!killed) faults.push(`${name} would not resume before kill ${kill}.`);
  if (!isDeepStrictEqual(shown, saved)) faults.push(`${name} lost turn ${shown.turn} at kill ${kill}.`);
  if (kill % KILLS_A_SAVE < KILLS_A_SAVE - 1) continue;
  const [verdict] = run(["--saves", folder, "replay", name, "--verify", "--json"]).json();
  if (!verdict.verified || verdict.from > 0) faults.push(`${name} does not verify from its seed.`);
  turns += verdict.to;
}

for (let race = 0; race < RACES; race += 1) {
  const opened = await raceOnce(folder, "raced", 2);
  if (opened !== 1) faults.push(`${opened} games opened one save in race ${race}.`);
}

const library = new Library(builtAssets("dist/content"));
const [crib, frozen] = [new Crib(library), savesUnder(only ?? "tests/frozen")];
for (const save of frozen) {
  try {
    playToEnding(library, crib, save, join(folder, "thawed.jsonl"));
  } catch (error) {
    faults.push(`${save}: ${error.message}`);
  }
}

const done = `${KILLS} kills over ${turns} turns, ${RACES} races, and ${frozen.length} old saves`;
console.log([...faults, `${done}: ${faults.length} faults.`].join("\n"));
if (faults.length === 0) rmSync(folder, { recursive: true });
process.exitCode = faults.length > 0 ? 1 : 0;
