// Times a key from the keyboard to the end of the frame that Ink redraws for it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { build } from "esbuild";
import { bundling } from "../../src/build/bundling.mjs";
import { resume, step } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { FORMAT, VERSION } from "../../src/save/format.ts";
import { newId } from "../../src/save/names.ts";
import { record } from "../../src/save/recording.ts";
import { Session } from "../../src/save/session.ts";
import { SaveWriter } from "../../src/save/writer.ts";
import { readingOfLine } from "../../src/ui/screen/line-reading.ts";
import { BIN } from "../support/command.js";
import { folder, library, longCampaign, percentiles, report, terminal } from "./measure.js";

/** A quick typist. */
const BETWEEN_KEYS = 60;
const ERASE_LINE = "\u0015";

/** Wishes, one with a typo, talk and deeds. */
function linesAbout(things) {
  const person = things.find((name) => /^[A-Z]/.test(name)) ?? "him";
  const [first, second] = things.filter((name) => name !== person);
  return [
    "become an enormous stone hippopotamus with wings",
    "manifest a bucket of wter",
    `ask ${person} about the ${first}`,
    `tell ${person} that I am sorry about all this`,
    `look under the ${second}`,
    `throw the ${second} at the ${first}`,
  ];
}

function richestPlace() {
  const reactions = (id) => readFileSync(`stories/places/${id}.ink`, "utf8").split(/# on\b/).length;
  return library.catalogue.ids("place").toSorted((a, b) => reactions(b) - reactions(a))[0];
}

/** A save in which a campaign's last arrival anywhere is made an arrival at this place. */
function lateSaveIn(place) {
  const { setup, lines } = longCampaign();
  let [moved, world] = [start(library, setup)];
  for (const line of lines) {
    moved = step(library, moved.state, line);
    if (moved.checkpoint?.moment === "place") world = moved.checkpoint;
  }
  const dream = { ...world.dream, visit: { ...world.dream.visit, place } };
  const arrival = resume(library, { ...world, turn: 0, scene: place, dream });
  const path = join(folder, "late.jsonl");
  const writer = SaveWriter.create(path, { format: FORMAT, version: VERSION, id: newId(), setup });
  writer.append([record(library, arrival)], false);
  writer.close();
  return path;
}

/** Each line to type, and how the screen's reading of it begins. */
function readingsAt(save) {
  const session = new Session(save, {}, () => library);
  const { things, title, night } = session.frame;
  console.log(`     Typing in ${title}, on night ${night}.`);
  const readings = linesAbout(things).map((line) => [line, readingOfLine(session, line).terms.slice(0, 12)]);
  session.close();
  return readings;
}

/** Presses a key that should leave `line` before the cursor. */
function timeKey(program, key, line) {
  return program.press(key, ({ typed }) => typed === ` › ${line}`);
}

async function bareInkApp(rows) {
  await build({
    ...bundling,
    entryPoints: ["tests/bench/bare-ink-app.js"],
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    splitting: true,
    minify: true,
    define: { "process.env.NODE_ENV": '"production"', "process.env.CI": "undefined" },
  });
  const app = terminal([join(folder, "bare-ink-app.mjs"), ...rows]);
  await app.shows(/›/);
  return app;
}

export async function typing() {
  const readings = readingsAt(lateSaveIn(richestPlace()));
  const game = terminal([BIN, "--saves", folder, "--save", "late"]);
  await game.shows(/[❯▼]/);
  // The first key turns to the last page of the story.
  await timeKey(game, "b", "b");
  const { rows } = await timeKey(game, ERASE_LINE, "");
  const bare = await bareInkApp(rows.slice(0, -1));
  const times = new Map([
    [game, []],
    [bare, []],
  ]);
  for (const [whole, reading] of [...readings, ...readings]) {
    for (const [at, key] of [...whole, ERASE_LINE].entries()) {
      const line = key === ERASE_LINE ? "" : whole.slice(0, at + 1);
      for (const [program, all] of times) {
        await pause(BETWEEN_KEYS / 2);
        const { took, text } = await timeKey(program, key, line);
        if (program === game && line === whole && !(reading && text.includes(reading)))
          throw new Error(`The frame that was timed does not say how "${whole}" is read:\n${text}`);
        all.push(took);
      }
    }
  }
  await Promise.all([game.close(), bare.close()]);
  const [ours, theirs] = [game, bare].map((program) => percentiles(times.get(program)));
  report("key to the whole frame, 95th percentile", ours.p95, "a bare Ink app", theirs.p95, 2);
  report("key to the whole frame, median", ours.median, "a bare Ink app", theirs.median);
}
