// What goes into the casebook besides notes: candidates, what is learned of them, and the player's own marks.

import type { Turn } from "../../engine/turn.ts";
import { signValue } from "./accounts.ts";
import { answerText, wantedQuestion } from "./rules.ts";
import type { Candidate, Mark, Question } from "./state.ts";

export type Marking =
  | { readonly does: "mark"; readonly note: number; readonly mark?: Mark }
  | ({ readonly does: "pencil" | "strike" } & Candidate);

export function isSame(one: Candidate): (other: Candidate) => boolean {
  return ({ question, answer }) => question === one.question && answer === one.answer;
}

/** A client tells much of what they know before the job is taken. */
function questionInHand(turn: Turn, id: string): Question | undefined {
  const { world, catalogue, scenes } = turn;
  const isOnOffer = !world.jobs.some((job) => job.id === scenes.current);
  const offered = isOnOffer ? catalogue.find("case", scenes.current)?.questions : undefined;
  return wantedQuestion(turn, id)?.question ?? offered?.find((question) => question.id === id);
}

export function hearOf(turn: Turn, candidate: Candidate): void {
  const { heard } = turn.world.casebook;
  const answer = questionInHand(turn, candidate.question)?.answers.find(({ id }) => id === candidate.answer);
  if (!answer?.unheard || heard.some(isSame(candidate))) return;
  heard.push({ question: candidate.question, answer: candidate.answer });
  turn.emit({ type: "candidate", question: candidate.question, answer: candidate.answer, text: answer.text });
}

export function learnAbout(turn: Turn, about: Candidate & { readonly sign: string; readonly text?: string }): void {
  const { learned } = turn.world.casebook;
  const { question: id, answer, sign } = about;
  const question = questionInHand(turn, id);
  const text = about.text ?? (question && signValue(question, answer, sign));
  if (!question || !text || learned.some((each) => isSame(about)(each) && each.sign === sign)) return;
  hearOf(turn, about);
  // Two blanks may have the same suspects.
  const isNew = !learned.some((each) => each.answer === answer && each.text === text);
  learned.push({ question: id, answer, sign, text });
  turn.emit({ type: "about", question: id, answer, sign, name: answerText(question, answer), text, isNew });
}

/** To pencil in or strike out a second time rubs the mark out. */
export function applyMarking({ world }: Turn, marking: Marking): void {
  const { casebook } = world;
  if (marking.does === "mark") {
    const note = [...world.notes, ...(world.dream?.notes ?? [])].find(({ id }) => id === marking.note);
    if (note && marking.mark) note.mark = marking.mark;
    else if (note) delete note.mark;
    return;
  }
  const candidate = { question: marking.question, answer: marking.answer };
  const was = (marking.does === "pencil" ? casebook.pencilled : casebook.struckOut).some(isSame(candidate));
  casebook.struckOut = casebook.struckOut.filter((each) => !isSame(candidate)(each));
  casebook.pencilled = casebook.pencilled.filter((each) =>
    marking.does === "pencil" ? each.question !== candidate.question : !isSame(candidate)(each),
  );
  if (!was) (marking.does === "pencil" ? casebook.pencilled : casebook.struckOut).push(candidate);
}
