import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Session } from "../../src/save/session.ts";
import { BIN } from "../support/command.js";
import { folder, library, longCampaign, medianTimes, report, terminal } from "./measure.js";

const MANY = 200;

/** A campaign's save, and a copy that stops 20 turns short. */
function saved(setup, lines) {
  const [finished, unfinished] = ["finished", "unfinished"].map((name) => join(folder, `${name}.jsonl`));
  const session = new Session(finished, setup, () => library);
  for (const [turn, line] of lines.entries()) {
    if (turn === lines.length - 20) copyFileSync(finished, unfinished);
    session.submit(line);
  }
  session.close();
  return [finished, unfinished];
}

/** A folder with a copy of each of these saves, the last of them the latest played. */
function folderWith(name, paths) {
  mkdirSync(join(folder, name));
  for (const [index, path] of paths.entries()) copyFileSync(path, join(folder, name, `game-${index}.jsonl`));
  return join(folder, name);
}

async function untilTitle(saves) {
  const game = terminal([BIN, "--saves", saves]);
  const { took } = await game.shows(/❯ 1 Continue/);
  await game.close();
  return took;
}

export async function title() {
  const { setup, lines } = longCampaign();
  const [finished, unfinished] = saved(setup, lines);
  const one = folderWith("one-save", [unfinished]);
  const open = folderWith("open-saves", Array(MANY).fill(unfinished));
  // The worst case, since every finished game is looked at before the one to continue is found.
  const ended = folderWith("ended-saves", [unfinished, ...Array(MANY - 1).fill(finished)]);
  await untilTitle(one);
  const time = await medianTimes(15, {
    one: () => untilTitle(one),
    open: () => untilTitle(open),
    ended: () => untilTitle(ended),
  });
  console.log(
    `     Each save is about ${lines.length} turns, and ${(statSync(finished).size / 2 ** 20).toFixed(1)} MB.`,
  );
  report(`title screen with ${MANY} unfinished saves`, time.open, "with one", time.one, 1.5);
  report("the same, with all but the oldest finished", time.ended, "with one", time.one, 1.5);
}
