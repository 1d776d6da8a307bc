// The ways in which a case can come out, and what each tells a scene.

import type { Variables } from "../../engine/content.ts";
import { accountsOf, everyTruth, signValue, sourceOf } from "../../systems/cases/accounts.ts";
import { signNote } from "../../systems/cases/clues.ts";
import { answerText, noteText } from "../../systems/cases/rules.ts";
import type { Case, Question } from "../../systems/cases/state.ts";

export type Answers = Readonly<Record<string, string>>;

export interface Draw {
  readonly truth: Answers;
  readonly former: Answers;
}

/** Every truth. What used to be so is varied only for a question whose past `matters`. */
export function everyDraw(file: Case, matters: (question: Question) => boolean): Draw[] {
  const varied = new Set(file.questions.filter(matters));
  return everyTruth(file).flatMap((truth) =>
    file.questions
      .reduce<Answers[]>(
        (formers, question) => {
          const asked = file.questions.find(({ formerly }) => formerly === question.id);
          const others = question.answers.filter(({ id }) =>
            asked ? id === truth[asked.id] : id !== truth[question.id],
          );
          const tried = varied.has(question) ? others : others.slice(0, 1);
          return formers.flatMap((former) => tried.map(({ id }) => ({ ...former, [question.id]: id })));
        },
        [{}],
      )
      .map((former) => ({ truth, former })),
  );
}

/** The questions whose clues are wanted while these blanks are open. */
export function sourcesOf(file: Case, blanks: readonly Question[]): Question[] {
  return [...new Set(blanks.map((blank) => sourceOf(file, blank)))];
}

/** "who.arms" for each sign, or "who" for a question that has none. */
export function cluesTo({ id, signs }: Question): string[] {
  return signs?.map((sign) => `${id}.${sign.id}`) ?? [id];
}

/** What each clue to these questions tells a scene, if these are the answers that it shows. */
export function cluesShowing(questions: readonly Question[], answers: Answers): Record<string, Variables> {
  return Object.fromEntries(
    questions.flatMap((question): [string, Variables][] => {
      const answer = answers[question.id] ?? question.answers[0]?.id ?? "";
      const clue = answerText(question, answer);
      if (!question.signs) return [[question.id, { answer, clue, said: noteText(question, clue) }]];
      return question.signs.map(({ id }) => {
        const value = signValue(question, answer, id) ?? "";
        return [`${question.id}.${id}`, { clue: value, said: signNote(question, id, value) }];
      });
    }),
  );
}

export function truthFactsOf(file: Case, { truth, former }: Draw): string[] {
  return [
    `taken-${file.id}`,
    ...file.questions.flatMap(({ id }) => [`${id}-is-${truth[id]}`, `${id}-was-${former[id]}`]),
  ];
}

/** What a right account of these blanks sets. */
export function verdictFacts(file: Case, blanks: readonly Question[], { truth }: Draw): string[] {
  const isLast = accountsOf(file).at(-1)?.blanks[0] === blanks[0];
  return [
    ...blanks.flatMap(({ id }) => [`${id}-said-${truth[id]}`, `right-${id}`, `backed-${id}`, `proved-${id}`]),
    ...(isLast ? [`closed-${file.id}`] : []),
  ];
}
