// What a memory says of a question, and the note that is made of it.

import { diceFrom, pick, streamFor } from "../../engine/dice.ts";
import { addOnce } from "../../engine/lists.ts";
import type { Turn } from "../../engine/turn.ts";
import { dreamOf, type Visit } from "../dream/state.ts";
import { knowsMythos } from "../sanity/rules.ts";
import { isStale, signValue } from "./accounts.ts";
import { followUpNotes } from "./keeping-notes.ts";
import { answerText, noteText, type OpenQuestion } from "./rules.ts";
import type { Note, Question } from "./state.ts";

/** What the rules add to the details kept with a note. */
export const HALLUCINATED = "you were hallucinating";

export const EXPECTED_AND_FOUND = "you expected something absurd, and it was there";

const EXPECTED_IN_VAIN = "you expected something absurd, and it was not there";

export const FORESTALLED = "somebody had been there before you";

export const HEARSAY = "you had it by word of mouth";

export interface Clue {
  readonly answer: string;
  /** The answer's words, or its value for the sign. */
  readonly text: string;
  readonly sign?: string;
  readonly flaw: Note["flaw"];
}

/** All that bears on what a clue will say. */
export interface ClueSource extends Pick<Visit, "place" | "age" | "twin"> {
  readonly hallucinating?: boolean;
  /** It is the word of a beta simulacrum. */
  readonly bluffing?: boolean;
  /** The answer that the dreamer has pressed into this memory by suspecting it. */
  readonly imprint?: string;
  /** The answer that a rival has left in it. */
  readonly salt?: string;
}

/** What a memory says of a question. A twin, a bluff or a hallucination has its own wrong answer, and an old memory has the former one. */
export function clueIn(seed: string, { question, truth }: OpenQuestion, visit: ClueSource, sign?: string): Clue {
  const shown = (answer: string): string =>
    sign ? (signValue(question, answer, sign) ?? "") : answerText(question, answer);
  const clue = (answer: string, flaw: Note["flaw"]): Clue => ({ answer, text: shown(answer), sign, flaw });
  const stale = isStale(question, visit.age);
  // A lie about a sign is one that makes a difference to what is seen.
  const honest = shown(sign && stale ? truth.former : truth.truth);
  if (visit.twin || visit.hallucinating || visit.bluffing) {
    const flaw = visit.hallucinating ? "hallucination" : visit.twin ? "twin" : "bluff";
    const wrong = question.answers.filter(({ id }) => shown(id) !== honest);
    return clue(pick(diceFrom(streamFor(seed, flaw, question.id, visit.place)), wrong)?.id ?? truth.former, flaw);
  }
  if (visit.salt && shown(visit.salt) !== honest) return clue(visit.salt, "salted");
  if (visit.imprint && shown(visit.imprint) !== honest) return clue(visit.imprint, "expected");
  return stale ? clue(truth.former, "stale") : clue(truth.truth, null);
}

export function signNote({ signs = [] }: Question, sign: string, value: string): string {
  return signs.find(({ id }) => id === sign)?.note.replace("___", () => value) ?? value;
}

/** `words` are the scene's own for what was seen. A note made by day goes straight into the casebook. */
export function makeNote(
  turn: Turn,
  { file, question }: OpenQuestion,
  clue: Clue,
  source: Pick<Note, "place" | "saw" | "age" | "detail">,
  words?: string,
): void {
  const { world } = turn;
  const { answer, sign, flaw } = clue;
  const { place, age, detail } = source;
  const { dream } = world;
  const text = words ?? (sign ? signNote(question, sign, clue.text) : noteText(question, clue.text));
  const made = dream ? dream.notes.filter(({ id }) => id >= dream.visit.firstNote) : world.notes;
  // To look twice is not to have two notes.
  if (
    sign &&
    made.some(
      (note) => note.place === place && note.question === question.id && note.sign === sign && note.text === text,
    )
  )
    return;
  const saw = [...source.saw, ...(flaw === "hallucination" ? [HALLUCINATED] : [])];
  const suspects = place !== null && dream?.suspects?.question === question.id ? dream.suspects : undefined;
  (dream ?? world).notes.push({
    id: world.nextNote++,
    day: world.day,
    question: question.id,
    answer,
    ...(sign && { sign, value: clue.text }),
    text,
    place,
    saw,
    flaw,
    age,
    detail,
    struck: false,
    ...(dream ? { visit: dream.visit.firstNote } : { awake: true }),
    ...(suspects && { suspected: answerText(question, suspects.answer) }),
  });
  turn.emit({ type: "note", case: file.id, text, saw: [...saw] });
  if (!dream) followUpNotes(turn);
  if (dream && place !== null && knowsMythos(turn)) turn.emit({ type: "insight", source: flaw ?? "sound" });
  turn.emit({ type: "note-truth", question: question.id, text, flaw });
}

/** A detail belongs to every note of the visit, even one made before it was seen. */
export function noticeDetail(turn: Turn, detail: string): void {
  const { visit, notes } = dreamOf(turn.world);
  if (addOnce(visit.saw, detail)) turn.emit({ type: "detail", text: detail });
  for (const note of notes) if (note.id >= visit.firstNote) addOnce(note.saw, detail);
}

/** The test for a memory that has taken the shape of the dreamer's own thoughts: expect something absurd, and see if it is there. */
export function expectSomething(turn: Turn, thing: string): void {
  const found = dreamOf(turn.world).visit.imprinted;
  turn.emit({ type: "expect", thing, found });
  noticeDetail(turn, found ? EXPECTED_AND_FOUND : EXPECTED_IN_VAIN);
}
