import { deepStrictEqual } from "node:assert";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { step } from "../../src/engine/step.ts";
import { TurnHistory } from "../../src/save/history.ts";
import { readSave } from "../../src/save/reading.ts";
import { beginScene } from "../../src/save/restore.ts";
import { openGame } from "../../src/save/resuming.ts";
import { makeBot } from "../../src/tools/bots/make-bot.ts";

const MOST_TURNS = 3000;

export function savesUnder(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => join(folder, name));
}

/** What a player would miss, in a world of any shape. */
function earned({ coin, day, jobs, notes }) {
  const answers = jobs.flatMap(({ truths }) =>
    truths.flatMap(({ question, said }) => (said ? [[question, said]] : [])),
  );
  return { coin, day, answers: Object.fromEntries(answers), notes: notes.map(({ text }) => text) };
}

/**
 * Opens a copy of an old save and plays it to an ending, or throws. The hasty bot sees to the jobs that were in hand,
 * and the random one, which is soon out of doors, does the rest.
 */
export function playToEnding(library, crib, save, copy) {
  copyFileSync(save, copy);
  const game = openGame(copy, {}, () => library);
  game.writer.close();
  let { state } = game;
  const scene = new TurnHistory(readSave(save).backwards()).scene();
  // A scene that goes on from its middle may have changed these since, so it is held to them at its start.
  const begun = game.restart ? state : beginScene(library, scene).state;
  deepStrictEqual(earned(begun.world), earned(scene.checkpoint.world));
  const openJobs = () => state.world.jobs.filter(({ status }) => status === "open").map(({ id }) => id);
  const inHand = openJobs();
  const [hasty, random] = ["hasty", "random"].map((name) => makeBot(name, "thaw", crib));
  for (let turn = 0; state.frame.phase !== "ended"; turn += 1) {
    const where = `Turn ${state.frame.turn}, in ${state.frame.title}`;
    if (turn > MOST_TURNS) throw new Error(`${where}: play has stalled.`);
    const line = (openJobs().some((id) => inHand.includes(id)) ? hasty : random)(state.frame);
    const result = step(library, state, line);
    if (result.type !== "moved") throw new Error(`${where}: "${line}" was not taken. ${result.frame?.error}`);
    const fault = result.events.find(({ type }) => type === "fault");
    if (fault) throw new Error(`${where}: ${fault.message}`);
    ({ state } = result);
  }
  return { opened: game.state, ended: state };
}
