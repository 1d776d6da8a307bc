import { answerText, fileAway, giveAnswer, inquiryOf, notesOn, noteText } from "../../src/rules/cases.ts";
import { copyOf } from "../../src/rules/copy.ts";
import { levelUp } from "../../src/rules/days.ts";
import { flat } from "../../src/rules/formula.ts";
import { enjoy } from "../../src/rules/keepsakes.ts";
import { gain } from "../../src/rules/purse.ts";
import { as, type Input, type Turn } from "../turn.ts";
import { pay } from "./choices.ts";

// Giving a client their answer, and learning what was true.

export function report(turn: Turn, input: Input): void {
  const { world, stage } = turn;
  const job = world.jobs.find(({ id }) => id === stage.scene);
  const inquiry = job && inquiryOf(turn.atlas, job);
  if (!inquiry) return;
  // A scene may take a second answer before it ends.
  reckon(turn);
  pay(turn);
  const said = as(input, "ANSWER").answer;
  const { question, truth } = inquiry;
  const { right, proved, pay: fee } = giveAnswer(world, inquiry, said);
  stage.play({ worked: right, proved, said, answer: truth.truth, clue: answerText(question, truth.truth) });
  turn.emit({ type: "answer", question: question.id, right, proved: right && proved });
  gain(turn, { dice: flat(right ? fee + enjoy(turn, "pay") : fee), of: "coin" });
  world.answered = question.id;
}

/** Told once the client's scene is over, so that the story is the first to say how it came out. */
export function reckon(turn: Turn): void {
  const { world, atlas } = turn;
  const job = world.jobs.find(({ truths }) => truths.some(({ question }) => question === world.answered));
  const truth = job?.truths.find(({ question }) => question === world.answered);
  const question = atlas.find("case", job?.id ?? "")?.questions.find(({ id }) => id === world.answered);
  world.answered = null;
  if (!job || !truth || !question) return;
  turn.emit({
    type: "reckoning",
    question: question.id,
    right: truth.said === truth.truth,
    proved: world.facts.includes(`proved-${question.id}`),
    truth: noteText(question, answerText(question, truth.truth)),
    notes: copyOf(notesOn(world, question.id)),
  });
  fileAway(turn, question.id);
  if (job.status === "closed" && job.truths.some((each) => each.said === each.truth)) levelUp(turn);
}
