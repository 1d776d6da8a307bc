import { readFileSync } from "node:fs";
import { Story } from "inkjs";
import { Library } from "../../src/game/library.ts";
import { diceFrom, pick, streamFor } from "../../src/rules/dice.ts";
import { judge } from "../../src/tools/judging.ts";
import { campaigns } from "../../src/tools/simulate.ts";
import { library, race, report, shelves, timed, times, untilPrinted } from "./measure.js";

/** About as many choices as a player makes in one visit to a scene. */
const CHOICES_A_VISIT = 8;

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
  const [watched, stories, opened] = [new Library(shelves), new Map(), []];
  const open = watched.reader.open.bind(watched.reader);
  watched.reader.open = (scene, ...rest) => {
    if (!stories.has(scene)) stories.set(scene, new Story(shelves.ink(scene)));
    opened.push(stories.get(scene));
    return open(scene, ...rest);
  };
  simulatedTurn(watched, bot, runs, "watched");
  return opened;
}

export function simulatedTurn(stories, bot, runs, seed) {
  let turns = 0;
  const took = timed(() => {
    for (const [, { lines, failure }] of campaigns(stories, bot, runs, { seed })) {
      if (failure) throw new Error(failure);
      turns += lines.length;
    }
  });
  return took / turns;
}

export async function playing() {
  const stories = { random: scenesOpenedBy("random", 40), careful: scenesOpenedBy("careful", 8) };
  const dice = diceFrom(streamFor("bare"));
  const { bareRandom, bareCareful, random, careful } = await race(7, {
    bareRandom: () => bareTurn(stories.random, dice, 3000),
    bareCareful: () => bareTurn(stories.careful, dice, 3000),
    random: (run) => simulatedTurn(library, "random", 40, `${run}`),
    careful: (run) => simulatedTurn(library, "careful", 8, `${run}`),
  });
  report("a turn of simulate, random bot", random, "a turn of bare inkjs", bareRandom, 2);
  report("a turn of simulate, careful bot", careful, "a turn of bare inkjs", bareCareful, 2);

  const cases = readFileSync("tests/referee/cases/round-1/matchups.tsv", "utf8").trim().split("\n").slice(1);
  const verdicts = times(21, () =>
    cases.map((line) => line.split("\t")).map(([thing, foe]) => judge(library, { thing, foe })),
  );
  const { node } = await race(11, { node: () => untilPrinted(["-e", "0"]) });
  report("a verdict", verdicts.median / cases.length, "node -e 0", node, 0.01);
}
