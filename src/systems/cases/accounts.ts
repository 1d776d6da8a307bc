// A case as a puzzle: its accounts and their blanks, the truths that can be drawn, and what a sign says of them.

import { diceFrom, pick, streamFor } from "../../engine/dice.ts";
import { idInPack, packOf } from "../../engine/pack-ids.ts";
import { AGES, type Age } from "../dream/vocabulary.ts";
import type { Answer, Case, Note, Question, Truth } from "./state.ts";

/** The blanks that are asked together. A question that stands alone has no `text`. */
export interface Account {
  readonly text?: string;
  readonly blanks: readonly Question[];
}

const BLANK = /\[([\w-]+)\]/g;

export function blanksIn(account: string): string[] {
  return [...account.matchAll(BLANK)].map(([, id = ""]) => id.toLowerCase());
}

const ACCOUNTS = new WeakMap<Case, readonly Account[]>();

/** In the order in which they are asked. */
export function accountsOf(file: Case): readonly Account[] {
  if (!ACCOUNTS.has(file)) ACCOUNTS.set(file, readAccounts(file));
  return ACCOUNTS.get(file) ?? [];
}

function readAccounts({ questions, accounts = [] }: Case): Account[] {
  const textOf = ({ id }: Question): string | undefined => accounts.find((text) => blanksIn(text).includes(id));
  return questions.flatMap((question, index): Account[] => {
    const text = textOf(question);
    if (text === undefined) return [{ blanks: [question] }];
    if (questions.findIndex((other) => textOf(other) === text) < index) return [];
    return [{ text, blanks: [...new Set(blanksIn(text))].flatMap((id) => questions.filter((each) => each.id === id)) }];
  });
}

export function filledIn(account: string, wordsFor: (question: string) => string): string {
  return account.replace(BLANK, (_, id: string) => wordsFor(id.toLowerCase()));
}

/** The question whose notes bear on this one: itself, unless it asks what another used to be. */
export function sourceOf({ questions }: Case, question: Question): Question {
  return questions.find(({ id }) => id === question.formerly) ?? question;
}

/** The fact that a wrong accusation sets. An answer's id is only its question's own, so two packs can each have an "ann". */
export function wrongedFact(question: string, answer: string): string {
  return `wronged-${idInPack(packOf(question), answer)}`;
}

export function isStale({ changed }: Question, age: Age): boolean {
  return changed !== "never" && AGES.indexOf(age) >= AGES.indexOf(changed);
}

export function signValue({ answers }: Question, answer: string, sign: string): string | undefined {
  return answers.find(({ id }) => id === answer)?.shows?.[sign];
}

/** The answers that hang together with those that other questions already have. */
export function answersThatFit(question: Question, settled: Readonly<Record<string, string>>): Answer[] {
  const others = [...(question.unlike ?? []), ...(question.formerly ? [question.formerly] : [])].map(
    (id) => settled[id],
  );
  return question.answers.filter(
    ({ id, only = [] }) =>
      !others.includes(id) && only.every(({ question: other, answers }) => answers.includes(settled[other] ?? "")),
  );
}

/** Every way in which a case can come out, as each question's answer. */
export function everyTruth({ questions }: Case): Record<string, string>[] {
  return questions.reduce<Record<string, string>[]>(
    (truths, question) =>
      truths.flatMap((settled) =>
        answersThatFit(question, settled).map(({ id }) => ({ ...settled, [question.id]: id })),
      ),
    [{}],
  );
}

/** Whether what a note says of its own question leaves fewer answers for another, as when only some people could have had the thing. */
export function narrows(file: Case, note: Note, blank: Question): boolean {
  const source = file.questions.find(({ id }) => id === note.question);
  if (!source || source.id === sourceOf(file, blank).id) return false;
  const fits = (answer = ""): boolean =>
    note.sign ? signValue(source, answer, note.sign) === note.value : answer === note.answer;
  const answersIn = (truths: readonly Record<string, string>[]): number =>
    new Set(truths.map((truth) => truth[blank.id])).size;
  const all = everyTruth(file);
  return answersIn(all.filter((truth) => fits(truth[source.id]))) < answersIn(all);
}

/**
 * The truth comes from the seed and the case alone, so one seed is one mystery whoever plays it. Whatever of an earlier
 * draw is still an answer is `kept`, so that a case can be edited under an open job.
 */
export function drawTruths(seed: string, file: Case, kept: readonly Truth[] = []): Truth[] {
  const truths: Truth[] = [];
  for (const question of file.questions) {
    const { id, answers, formerly } = question;
    const before = kept.find((each) => each.question === id);
    const isAnswer = (answer: string): boolean => answers.some((each) => each.id === answer);
    const earlier = truths.find((each) => each.question === formerly)?.former;
    const [still, was] = [before?.truth, before?.former].map((answer) => (isAnswer(answer ?? "") ? answer : undefined));
    if (before && (before.said !== null || (still && was && (earlier ?? still) === still))) {
      truths.push(before);
      continue;
    }
    const dice = diceFrom(streamFor(seed, "truth", file.id, id));
    const fitting = answersThatFit(question, Object.fromEntries(truths.map((each) => [each.question, each.truth])));
    const besides = (among: readonly Answer[], other?: string): string | undefined =>
      pick(
        dice,
        among.filter((answer) => answer.id !== other),
      )?.id;
    const truth = earlier ?? still ?? besides(fitting, was) ?? besides(fitting.length > 0 ? fitting : answers) ?? "";
    const former = (was === truth ? undefined : was) ?? besides(answers, truth) ?? "";
    truths.push({ question: id, truth, former, said: null });
  }
  return truths;
}
