import { readFileSync } from "node:fs";
import { Story } from "inkjs";
import { diceFrom, pick, streamFor } from "../../src/rules/dice.ts";
import { judge } from "../../src/tools/judging.ts";
import { campaigns } from "../../src/tools/simulate.ts";
import { library, race, report, shelves, timed, times, untilPrinted } from "./measure.js";

/** About as many choices as a player makes in one visit to a scene. */
const CHOICES_A_VISIT = 8;

/** The time for a turn of inkjs alone, playing at random the scenes that a game has choices in. */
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

export function simulatedTurn(stories, bot, runs, seed) {
  let turns = 0;
  const took = timed(() => {
    for (const [, { lines }] of campaigns(stories, bot, runs, { seed })) turns += lines.length;
  });
  return took / turns;
}

export async function playing() {
  const scenes = ["place", "encounter", "landmark", "town", "case"].flatMap((kind) => library.atlas.all(kind));
  const stories = scenes.map(({ id }) => new Story(shelves.ink(id)));
  const dice = diceFrom(streamFor("bare"));
  const { bare, random, careful } = await race(7, {
    bare: () => bareTurn(stories, dice, 5000),
    random: (run) => simulatedTurn(library, "random", 40, `${run}`),
    careful: (run) => simulatedTurn(library, "careful", 8, `${run}`),
  });
  report("a turn of simulate, random bot", random, "a turn of bare inkjs", bare, 2);
  report("a turn of simulate, careful bot", careful, "a turn of bare inkjs", bare, 2);

  const cases = readFileSync("tests/referee/cases/round-1/matchups.tsv", "utf8").trim().split("\n").slice(1);
  const verdicts = times(21, () =>
    cases.map((line) => line.split("\t")).map(([thing, foe]) => judge(library, { thing, foe })),
  );
  const { node } = await race(11, { node: () => untilPrinted(["-e", "0"]) });
  report("a verdict", verdicts.median / cases.length, "node -e 0", node, 0.01);
}
