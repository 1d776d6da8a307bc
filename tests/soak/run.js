// Kills a game 200 times at random moments, and checks each time that the last turn shown is in the save.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { diceFrom, streamFor } from "../../src/rules/dice.ts";
import { run } from "../support/command.js";
import { killOnce } from "./kill.js";

const KILLS = 200;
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

console.log([...faults, `${KILLS} kills over ${turns} turns: ${faults.length} faults.`].join("\n"));
if (faults.length === 0) rmSync(folder, { recursive: true });
process.exitCode = faults.length > 0 ? 1 : 0;
