import { copyFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { diceFrom, pick, streamFor } from "../../src/engine/dice.ts";
import { Library } from "../../src/game/library.ts";
import { readSave } from "../../src/save/reading.ts";
import { SaveStore } from "../../src/save/store.ts";
import { SaveWriter } from "../../src/save/writer.ts";
import { makeBot } from "../../src/tools/bots/make-bot.ts";
import { withGuestFolders } from "../../src/tools/guests.ts";
import { BIN } from "../support/command.js";
import {
  assets,
  crib,
  folder,
  medianTimes,
  percentiles,
  report,
  terminal,
  timed,
  times,
  untilPrinted,
} from "./measure.js";

/** About the length of a campaign. */
const CAMPAIGN = 1000;
const BEFORE_ENTER_MS = 30;

/** A game that can go on for ever, because the rent is never asked for. */
function endlessLibrary() {
  const guests = join(folder, "free-lodging");
  mkdirSync(guests);
  writeFileSync(
    join(guests, "rent.ink"),
    "# kind: interlude\n# title: No Rent\nINCLUDE realm.ink\n* [Thank her # act: pay-rent]\n-> DONE\n",
  );
  return new Library({ ...withGuestFolders(assets, [guests], console.error), folders: [] });
}

/** A saved game, played by a bot that will not end the story. */
function endlessGame(library, name) {
  const store = new SaveStore(folder, folder, () => library);
  const session = store.play(join(folder, `${name}.jsonl`), { seed: "long", dreamer: "thief" });
  const bot = makeBot("gullible", "long", crib);
  const dice = diceFrom(streamFor("long"));
  const timeTurn = () => {
    const { choices } = session.frame;
    const lasting = choices.filter(({ label, danger }) => !/the story|giving it all up/.test(`${label} ${danger}`));
    const line = bot(session.frame);
    const final =
      !/ /.test(line) &&
      choices.some(({ id }, at) => [id, `${at + 1}`].includes(line) && !lasting.includes(choices[at]));
    return timed(() => session.submit(final ? pick(dice, lasting).id : line));
  };
  const playTo = (turn) => {
    while (session.frame.turn < turn) timeTurn();
  };
  // Both saves stop in the square, so that resuming has the same scene to open.
  const stop = () => {
    while (!session.frame.choices.some(({ id }) => id === "rest")) timeTurn();
    store.close();
  };
  return { name, path: session.path, timeTurn, playTo, stop };
}

function appending(path, entry) {
  copyFileSync(path, `${path}.copy`);
  const writer = SaveWriter.resume(`${path}.copy`, readSave(`${path}.copy`));
  const { median } = times(2001, () => writer.append([entry], false));
  writer.close();
  return median;
}

/** From the Enter after a turn's number to the end of that turn's frame. */
async function seeking(path) {
  const replay = terminal([BIN, "--saves", folder, "replay", path]);
  await replay.shows(/Playing/);
  const all = [];
  for (let run = 1; run <= 201; run += 1) {
    const turn = (run * 7919) % 10_000;
    await replay.press(`${turn}`, ({ text }) => text.includes(`Go to turn ${turn} `));
    await pause(BEFORE_ENTER_MS);
    all.push((await replay.press("\r", ({ text }) => text.includes(`Paused ×1 · turn ${turn}/`))).took);
  }
  await replay.close();
  return percentiles(all);
}

export async function moreTurns() {
  const library = endlessLibrary();
  const [fresh, short, long] = ["fresh", "short", "long"].map((name) => endlessGame(library, name));
  short.playTo(CAMPAIGN / 2);
  long.playTo(CAMPAIGN * 9);
  const turn = await medianTimes(CAMPAIGN, { first: fresh.timeTurn, early: short.timeTurn, late: long.timeTurn });
  for (const game of [fresh, short, long]) game.stop();
  const megabytes = ({ path }) => (statSync(path).size / 2 ** 20).toFixed(0);
  console.log(`     Saves of 1,000 and 10,000 turns are ${megabytes(fresh)} and ${megabytes(long)} MB.`);
  report("a saved turn near turn 10,000", turn.late, "near turn 1,000", turn.early, 1.2);
  report("the same", turn.late, "one of the first 1,000", turn.first);

  const { checkpoint: _, ...entry } = readSave(fresh.path).allTurns().turns[5];
  report("appending at turn 10,000", appending(long.path, entry), "at turn 1,000", appending(fresh.path, entry), 1.5);

  const resuming = ({ name }) => untilPrinted([BIN, "--saves", folder, "--save", name], /\n1\. /);
  const start = await medianTimes(21, {
    bare: () => untilPrinted(["-e", "0"]),
    short: () => resuming(fresh),
    long: () => resuming(long),
  });
  report("resuming 10,000 turns", start.long, "resuming 1,000", start.short, 1.2);

  const seek = await seeking(long.path);
  report("seeking in that replay, 95th percentile", seek.p95, "node -e 0", start.bare, 1);
}
