// A job at some point in its life, for `check`'s walks. Its facts agree with one another, as they do in a game.

import type { Variables } from "../engine/content.ts";
import { type Dice, pick } from "../engine/dice.ts";
import { accountsOf, drawTruths, signValue, wrongedFact } from "../systems/cases/accounts.ts";
import { signNote } from "../systems/cases/clues.ts";
import { answerText, noteText } from "../systems/cases/rules.ts";
import type { Case, Job, Question, Truth } from "../systems/cases/state.ts";
import { splitClue } from "../systems/cases/tags.ts";

export class MockJob {
  readonly facts: string[] = [];
  private truths: Truth[] = [];
  /** The blanks of each account that has yet to be given. */
  private readonly waiting: (readonly Question[])[] = [];

  constructor(
    readonly file: Case,
    private readonly stage: Job["status"] | "offered",
    private readonly dice: Dice,
  ) {
    if (stage === "offered") return;
    this.take();
    const given = stage === "closed" ? this.waiting.length : dice.d(this.waiting.length) - 1;
    for (let count = 0; count < given; count += 1) this.report(dice.d(2) === 1);
    if (stage === "late") this.facts.push(`closed-${file.id}`, `late-${file.id}`);
  }

  take(): void {
    const { file, dice } = this;
    if (this.truths.length > 0) return;
    this.truths = drawTruths(`${dice.d(2 ** 30)}`, file);
    this.waiting.push(...accountsOf(file).map(({ blanks }) => blanks));
    this.facts.push(`taken-${file.id}`);
    for (const { question, truth, former } of this.truths) {
      this.facts.push(`${question}-is-${truth}`, `${question}-was-${former}`);
      if (dice.d(2) === 1) this.facts.push(`noted-${question}`);
    }
  }

  /** What the client's scene is told of the first open blank. */
  get firstBlank(): Record<"question" | "answer" | "clue", string> | undefined {
    const question = this.waiting[0]?.[0];
    const answer = question ? this.truthOf(question) : "";
    return question && { question: question.id, answer, clue: answerText(question, answer) };
  }

  wants(clue: string): boolean {
    const { question } = splitClue(clue);
    return this.stage !== "late" && (this.waiting[0] ?? []).some(({ id, formerly }) => (formerly ?? id) === question);
  }

  /** A memory can lie, so a clue may show any answer. */
  anyNote(clue: string): Variables {
    const { question: id, sign } = splitClue(clue);
    const question = this.file.questions.find((each) => each.id === id);
    const answer = question && pick(this.dice, question.answers);
    if (!question || !answer) return {};
    if (!sign) return { answer: answer.id, clue: answer.text, said: noteText(question, answer.text) };
    const value = signValue(question, answer.id, sign) ?? "";
    return { clue: value, said: signNote(question, sign, value) };
  }

  /** Gives the open account, with every blank right or else at least one wrong. */
  report(worked: boolean): Variables {
    const { dice, facts, firstBlank } = this;
    const blanks = this.waiting.shift() ?? [];
    const slip = worked ? undefined : pick(dice, blanks);
    const provesAll = dice.d(2) === 1;
    const given = blanks.map((question) => {
      const { id, answers, accuses } = question;
      const truth = this.truthOf(question);
      const right = worked || (question !== slip && dice.d(2) === 1);
      const said =
        pick(
          dice,
          answers.filter((answer) => (answer.id === truth) === right),
        )?.id ?? truth;
      // A question that stands alone can be answered wrongly with a note to show for it.
      const proved = (right || blanks.length === 1) && (provesAll || dice.d(3) === 1);
      facts.push(`${id}-said-${said}`, `${right ? "right" : "wrong"}-${id}`);
      if (right && proved) facts.push(`backed-${id}`, `proved-${id}`);
      if (!right && accuses) facts.push(wrongedFact(id, said));
      return { said, proved };
    });
    if (this.waiting.length === 0) facts.push(`closed-${this.file.id}`);
    const { answer = "", clue = "" } = firstBlank ?? {};
    return { answer, clue, said: given[0]?.said ?? "", proved: given.every(({ proved }) => proved) };
  }

  private truthOf({ id }: Question): string {
    return this.truths.find(({ question }) => question === id)?.truth ?? "";
  }
}
