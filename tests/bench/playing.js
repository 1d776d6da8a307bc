import { readFileSync } from "node:fs";
import { Story } from "inkjs";
import { diceFrom, pick, streamFor } from "../../src/engine/dice.ts";
import { Library } from "../../src/game/library.ts";
import { judge } from "../../src/tools/judging.ts";
import { campaigns } from "../../src/tools/simulate.ts";
import { run } from "../support/command.js";
import { assets, env, library, medianTimes, report, timed, times, untilPrinted } from "./measure.js";

/** About as many choices as a player makes in one visit to a scene. */
const CHOICES_A_VISIT = 8;
const BARE_TURNS = 10_000;

/** The time for a turn of inkjs alone, playing these stories at random. */
function bareTurn(stories, dice, turns) {
  const took = timed(() => {
    for (let turn = 0; turn < turns; ) {
      const story = pick(dice, stories);
      story.ResetState();
      for (let choice = 0; choice < CHOICES_A_VISIT; choice += 1) {
        story.ContinueMaximally();
        turn += 1;
        if (story.currentChoices.length === 0) break;
        story.ChooseChoiceIndex(dice.d(story.currentChoices.length) - 1);
      }
    }
  });
  return took / turns;
}

/** A story for each time that a bot's campaigns open a scene, so that inkjs plays the same scenes as often. */
function scenesOpenedBy(bot, runs) {
  const [watched, stories, opened] = [new Library(assets), new Map(), []];
  const open = watched.reader.open.bind(watched.reader);
  watched.reader.open = (scene, ...rest) => {
    if (!stories.has(scene)) stories.set(scene, new Story(assets.ink(scene)));
    opened.push(stories.get(scene));
    return open(scene, ...rest);
  };
  Array.from(campaigns(watched, bot, Array(runs).keys(), { seed: "watched" }));
  return opened;
}

/** The time for a turn of the command itself, from its start to its end. */
function commandTurn(...args) {
  let turns;
  const took = timed(() => {
    turns = JSON.parse(run(["simulate", "--json", ...args], [], { env }).stdout).turns;
  });
  return took / turns;
}

export async function playing() {
  const dice = diceFrom(streamFor("bare"));
  // Batches this small are partly spent warming up, which counts against the game. inkjs is timed only once it is warm.
  for (const [bot, runs] of Object.entries({ careful: 5, random: 30 })) {
    const stories = scenesOpenedBy(bot, runs / 5);
    bareTurn(stories, dice, BARE_TURNS);
    const before = bareTurn(stories, dice, BARE_TURNS);
    const game = commandTurn("--bot", bot, "--runs", `${runs}`, "--jobs", "1");
    const bare = Math.min(before, bareTurn(stories, dice, BARE_TURNS));
    report(`a turn of simulate on one thread, ${bot} bot`, game, "a turn of bare inkjs", bare, 2.5);
  }

  const cases = readFileSync("tests/referee/cases/round-1/matchups.tsv", "utf8").trim().split("\n").slice(1);
  const verdicts = times(21, () =>
    cases.map((line) => line.split("\t")).map(([thing, foe]) => judge(library, { thing, foe })),
  );
  const { node } = await medianTimes(11, { node: () => untilPrinted(["-e", "0"]) });
  report("a verdict", verdicts.median / cases.length, "node -e 0", node, 0.01);
}
