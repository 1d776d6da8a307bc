// What makes a right answer more than a good guess.

import { everyTruth, narrows, signValue, sourceOf } from "./accounts.ts";
import type { Case, Job, Note, Question, Truth } from "./state.ts";

interface Blank {
  readonly file: Case;
  readonly job: Job;
  readonly question: Question;
  readonly truth: Truth;
}

/** Whether the cited note is true, and bears on the blank. That is half of a proof. */
export function isBacked(blank: Blank, notes: readonly Note[], cited: number | null): boolean {
  return notes.some((note) => note.id === cited && bearsOn(blank, note));
}

/** Whether a note is true of the time that a blank asks about, and so is proof of its answer. */
export function isSoundFor({ question, truth }: Blank, note: Note): boolean {
  return (
    note.question === (question.formerly ?? question.id) &&
    note.answer === truth.truth &&
    note.flaw === (question.formerly ? "stale" : null)
  );
}

/** A true note of another blank counts too, if it rules out some answer to this one. */
function bearsOn(blank: Blank, note: Note): boolean {
  const isTrue = blank.job.truths.some(({ question, truth }) => question === note.question && truth === note.answer);
  return isSoundFor(blank, note) || (isTrue && note.flaw === null && narrows(blank.file, note, blank.question));
}

/** The other half: the true notes together leave the blank no other answer. */
export function isSettled(
  { file, job, question: asked, truth: { truth: right } }: Blank,
  notes: readonly Note[],
): boolean {
  const tests = file.questions.flatMap((question) => {
    const truth = job.truths.find((each) => each.question === question.id);
    const sound = truth ? notes.filter((note) => isSoundFor({ file, job, question, truth }, note)) : [];
    return sound.map(({ sign, value, answer }) => (account: Readonly<Record<string, string>>): boolean => {
      const given = account[question.id] ?? "";
      return sign ? signValue(sourceOf(file, question), given, sign) === value : given === answer;
    });
  });
  return everyTruth(file).every((account) => account[asked.id] === right || !tests.every((fits) => fits(account)));
}
