import { join } from "node:path";
import { Session } from "../../src/save/session.ts";
import { makeBot } from "../../src/tools/bots/make-bot.ts";
import { pagesOf } from "../support/board.js";
import { crib, folder, library, printRow } from "./measure.js";

const [GAMES, NIGHTS, MOST_PRESSES] = [8, 4, 17];

export function paging() {
  let presses = 0;
  for (let run = 0; run < GAMES; run += 1) {
    const setup = { seed: `paging ${run}`, dreamer: "thief" };
    const session = new Session(join(folder, `paging-${run}.jsonl`), setup, () => library);
    const bot = makeBot("careful", `${run}`, crib);
    for (let { frame } = session; frame.phase !== "ended" && frame.night <= NIGHTS; frame = session.frame) {
      const picture = library.catalogue.scene(frame.data.scenery ?? "")?.art?.picture;
      presses += pagesOf(frame, [80, 24], { picture }).length - 1;
      session.submit(bot(frame));
    }
    session.close();
  }
  const mean = presses / GAMES;
  const what = `presses of "Enter to go on" in the first ${NIGHTS} nights at 80×24`;
  printRow(mean, MOST_PRESSES, `${what}: ${mean.toFixed(1)} (target ${MOST_PRESSES})`);
}
