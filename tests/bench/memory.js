import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSave } from "../../src/save/reading.ts";
import { Session } from "../../src/save/session.ts";
import { Numbering } from "../../src/ui/screen/numbering.ts";
import { BIN } from "../support/command.js";
import { folder, library, longCampaign, printRow, terminal } from "./measure.js";

const MOST_MEGABYTES = 200;

/** Has Node write down the most memory that it held, as it leaves. */
function withMemoryLog(args) {
  const [hook, log] = [join(folder, "memory-hook.cjs"), join(folder, "memory.log")];
  writeFileSync(
    hook,
    `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(log)}, "" + process.resourceUsage().maxRSS));`,
  );
  return { args: ["-r", hook, ...args], megabytes: () => readFileSync(log, "utf8") / 1024 };
}

/** Plays a bot's line as a person would: by turning the pages, and then by the number on the screen, or on the map. */
async function play(game, line, frame, entries) {
  const choice = frame.choices.find(({ id }, index) => [id, `${index + 1}`].includes(line));
  if (frame.data.menu.endsWith("-all")) {
    const title = library.catalogue.find("place", choice.data?.of)?.title;
    if (!title) return game.press("\u001b");
    const letter = title.replace(/^(The|An?) /, "")[0];
    while (!game.view().text.includes(`\n ─ ${title} ─`)) await game.press(letter);
    return game.press("\r");
  }
  while (game.view().rows.at(-1).includes("▼")) await game.press("\r");
  const keys = `${entries.find((entry) => entry.choice === choice)?.number ?? line}`;
  await game.press(keys, ({ typed }) => typed.endsWith(keys.slice(-20)));
  return game.press("\r");
}

/** Types a bot's whole campaign at the full screen. */
export async function memory() {
  const { setup, lines } = longCampaign();
  const { seed, dreamer } = setup;
  const { args, megabytes } = withMemoryLog([
    BIN,
    "--saves",
    folder,
    "--save",
    "whole",
    "--seed",
    seed,
    "--dreamer",
    dreamer,
  ]);
  const game = terminal(args);
  await game.shows(/[❯▼]/);
  // The same game, played alongside, says what number each choice has.
  const [twin, numbering] = [
    new Session(join(folder, "twin.jsonl"), { seed, dreamer }, () => library),
    new Numbering(),
  ];
  for (const line of lines) {
    await play(game, line, twin.frame, numbering.of(twin.frame));
    twin.submit(line);
  }
  await game.close();
  twin.close();
  const [{ frame }] = readSave(join(folder, "whole.jsonl")).backwards();
  if (frame.turn !== twin.frame.turn) throw new Error(`The screen played ${frame.turn} of ${twin.frame.turn} turns.`);
  const what = `peak memory over a campaign of ${lines.length} turns, full screen`;
  printRow(megabytes(), MOST_MEGABYTES, `${what}: ${Math.round(megabytes())} MB (target ${MOST_MEGABYTES} MB)`);
}
