// Dawn gives whoever has suffered the night one clue, from a memory only hours old.

import { pick } from "../../engine/dice.ts";
import { flat } from "../../engine/formula.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import { sanityCheck } from "../sanity/rules.ts";
import type { Horror } from "../sanity/state.ts";
import { clueIn, makeNote } from "./clues.ts";
import { notesOn, type OpenQuestion, openQuestions } from "./rules.ts";
import type { Sign } from "./state.ts";

/** What it costs to see a sign that only dawn shows. */
export const SHOCK_OF_DAWN: Horror = { pass: flat(2), fail: { count: 2, sides: 6, plus: 0 } };

/** The most pressing blank that has a sign of dawn's own, and no note of that yet. */
export function awaitingDawn({ world, catalogue }: Situation): OpenQuestion | undefined {
  return openQuestions(world, catalogue)
    .toSorted((a, b) => a.job.due - b.job.due)
    .find(
      ({ question: { id, dawn } }) =>
        dawn && !notesOn(world, id).some(({ sign, place }) => sign === dawn && place === null),
    );
}

export function dawnClue(turn: Turn): void {
  const { world } = turn;
  turn.emit({ type: "night", does: "dawns" });
  const awaited = awaitingDawn(turn);
  const asked = openQuestions(world, turn.catalogue).filter(({ question }) => !question.formerly);
  const openQuestion = awaited ?? pick(turn.dice, asked);
  if (!openQuestion) return;
  const { id, signs = [], dawn } = openQuestion.question;
  const isNoted = (sign: Sign): boolean => notesOn(world, id).some((note) => note.sign === sign.id && !note.flaw);
  const sign = awaited ? dawn : (signs.find((each) => !isNoted(each)) ?? signs[0])?.id;
  const clue = clueIn(world.seed, openQuestion, { place: "", age: "days", twin: false }, sign);
  if (awaited) turn.emit({ type: "dawn-shows", case: awaited.file.id, question: id, clue: clue.text });
  makeNote(turn, openQuestion, clue, { place: null, saw: [], age: "days", detail: 1 });
  if (awaited) sanityCheck(turn, SHOCK_OF_DAWN);
}
