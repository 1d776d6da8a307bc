// Hints come in steps: where to look, which note to think twice about, and at last a candidate to strike out.

import { present } from "../../engine/lists.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import { tallyOf } from "../../engine/world.ts";
import { sourceOf } from "./accounts.ts";
import { noteSource } from "./evidence.ts";
import { isSoundFor } from "./proof.ts";
import { candidatesFor, notesOn, type OpenQuestion, openQuestions } from "./rules.ts";

interface Hint {
  readonly question: string;
  readonly text: string;
}

/** The gentlest that has not been given, on the job that is due first. */
export function nextHint(situation: Situation): Hint | undefined {
  const { world, catalogue } = situation;
  const open = openQuestions(world, catalogue).toSorted((a, b) => a.job.due - b.job.due);
  const asked = open.filter(({ job }) => job === open[0]?.job);
  const given = world.casebook.hints.map(({ text }) => text);
  const steps = [whereToLook, whatToDoubt, whatToStrike].map((step) =>
    asked.flatMap((each) => step(situation, each).map((text) => ({ question: each.question.id, text }))),
  );
  // One of each sort, and then round again.
  const fresh = steps.map((hints) => ({
    hint: hints.find(({ text }) => !given.includes(text)),
    used: hints.filter(({ text }) => given.includes(text)).length,
  }));
  return fresh.filter(({ hint }) => hint).sort((a, b) => a.used - b.used)[0]?.hint;
}

export function giveHint(turn: Turn): void {
  const hint = nextHint(turn);
  if (!hint) return;
  turn.world.casebook.hints.push(hint);
  turn.emit({ type: "hint", text: hint.text });
}

function whereToLook({ world, catalogue }: Situation, asked: OpenQuestion): string[] {
  const { id, signs, dawn } = sourceOf(asked.file, asked.question);
  const sound = notesOn(world, id).filter((note) => isSoundFor(asked, note));
  const lacking = (signs?.map((sign) => sign.id) ?? [undefined]).filter(
    (sign) => !sound.some((note) => note.sign === sign),
  );
  const places = catalogue
    .all("place")
    .filter((place) =>
      lacking.some((sign) => (sign ? place.signs?.includes(`${id}.${sign}`) : place.clues.includes(id))),
    );
  const [place] = places
    .filter((each) => world.map.includes(each.id))
    .toSorted((a, b) => tallyOf(world, `visit:${a.id}`) - tallyOf(world, `visit:${b.id}`));
  const unlearned = signs?.some(
    ({ id: sign, plain }) =>
      !plain && !world.casebook.learned.some((each) => each.question === id && each.sign === sign),
  );
  return present([
    place &&
      `${asked.question.text} There is more on that in ${asked.question.formerly ? "an old" : "a"} memory of ${place.title}.`,
    dawn && lacking.includes(dawn) && `${asked.question.text} There is more on that at dawn, if you suffer the night.`,
    sound.length > 0 &&
      unlearned &&
      `${asked.question.text} Your notes will mean more once you have been round the town by day, and compared.`,
  ]);
}

function whatToDoubt({ world, catalogue }: Situation, { question }: OpenQuestion): string[] {
  const reasons = {
    stale: "Ask yourself how old that memory was.",
    twin: "Set what you saw there against what you know of the place.",
    bluff: "Whose idea of that witness was it?",
    expected: "What had you gone to sleep suspecting?",
    hallucination: "You were not well.",
    salted: "Was there anything there that did not belong?",
  };
  return notesOn(world, question.id).flatMap((note) =>
    note.flaw ? `"${note.text}", from ${noteSource(note, catalogue)}. ${reasons[note.flaw]}` : [],
  );
}

function whatToStrike({ world }: Situation, { question, truth }: OpenQuestion): string[] {
  const wrong = candidatesFor(world, question).filter(({ id }) => id !== truth.truth);
  // The last wrong one is left standing, so that hints alone never settle a blank.
  return wrong
    .slice(0, -1)
    .filter(({ id }) => !world.casebook.struckOut.some((each) => each.question === question.id && each.answer === id))
    .map(({ text }) => `${question.text} It is not ${text}.`);
}
