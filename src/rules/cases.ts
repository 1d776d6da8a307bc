import type { Atlas } from "./atlas.ts";
import { diceFrom, pick, streamFor } from "./dice.ts";
import { enjoy } from "./keepsakes.ts";
import { addOnce } from "./knowledge.ts";
import type { Case, Question } from "./scenes.ts";
import type { Table } from "./table.ts";
import type { Job, Note, Truth, World } from "./world.ts";

/** However late one question is answered, there are this many days for the next. */
const GRACE = 2;

/** A question that a client is waiting on. */
export interface Inquiry {
  readonly file: Case;
  readonly job: Job;
  readonly question: Question;
  readonly truth: Truth;
}

/** The truth comes from the seed and the case alone, so one seed is one mystery whoever plays it. */
export function takeJob(table: Table, file: Case): void {
  const { world } = table;
  if (world.jobs.some(({ id }) => id === file.id)) return;
  const truths = file.questions.map(({ id, answers }): Truth => {
    const dice = diceFrom(streamFor(world.seed, "truth", file.id, id));
    const truth = pick(dice, answers)?.id ?? "";
    const former =
      pick(
        dice,
        answers.filter((answer) => answer.id !== truth),
      )?.id ?? "";
    return { question: id, truth, former, said: null };
  });
  const due = world.day + file.days + enjoy(table, "time");
  addOnce(world.facts, `taken-${file.id}`);
  world.jobs.push({ id: file.id, status: "open", due, truths });
  for (const place of file.places) addOnce(world.map, place);
  for (const fact of file.known) addOnce(world.lore, fact);
  table.emit({ type: "job", case: file.id, due });
}

/** The question that a job has reached, whether or not there is still time to answer it. */
export function inquiryOf(atlas: Atlas, job: Job): Inquiry | undefined {
  const file = atlas.find("case", job.id);
  const truth = job.truths.find(({ said }) => said === null);
  const question = file?.questions.find(({ id }) => id === truth?.question);
  return file && truth && question && { file, job, question, truth };
}

export function inquiries(world: World, atlas: Atlas): Inquiry[] {
  return world.jobs.flatMap((job) => (job.status === "open" && inquiryOf(atlas, job)) || []);
}

export function overdue(world: World, atlas: Atlas): Inquiry | undefined {
  return inquiries(world, atlas).find(({ job }) => world.day > job.due);
}

export function answerText(question: Question, id: string): string {
  return question.answers.find((answer) => answer.id === id)?.text ?? id;
}

export function noteText({ note }: Question, answer: string): string {
  return note.replace("___", () => answer);
}

export function notesOn(world: World, question: string): Note[] {
  return world.notes.filter((note) => note.question === question && !note.struck);
}

/** A prophecy spoken before witnesses is as good as a note. */
export function isForetold(world: World, question: string): boolean {
  return world.prophecies.some((prophecy) => prophecy.question === question && prophecy.spoken);
}

/** A right answer with no note to show pays a third. */
export function payFor({ file }: Inquiry, proved: boolean): number {
  return proved ? file.pay : Math.floor(file.pay / 3);
}

export function closeJob({ facts }: World, job: Job, status: "closed" | "late"): void {
  job.status = status;
  facts.push(`closed-${job.id}`, ...(status === "late" ? [`late-${job.id}`] : []));
}

/** Drops a question's notes once it is settled, and the client's briefing once the job is. The journal is for work in hand. */
export function fileAway({ world, atlas }: Table, question: string): void {
  const over = world.jobs.flatMap(({ id, status }) => (status === "open" ? [] : (atlas.find("case", id)?.known ?? [])));
  world.notes = world.notes.filter((note) => note.question !== question);
  world.lore = world.lore.filter((fact) => !over.includes(fact));
}

export function giveAnswer(
  world: World,
  inquiry: Inquiry,
  said: string,
): { right: boolean; proved: boolean; pay: number } {
  const { job, truth } = inquiry;
  truth.said = said;
  if (job.truths.every((each) => each.said !== null)) closeJob(world, job, "closed");
  else job.due = Math.max(job.due, world.day + GRACE);
  const right = said === truth.truth;
  const proved =
    notesOn(world, truth.question).some(({ answer }) => answer === said) ||
    (right && isForetold(world, truth.question));
  world.facts.push(
    `${right ? "right" : "wrong"}-${truth.question}`,
    ...(right && proved ? [`proved-${truth.question}`] : []),
  );
  return { right, proved, pay: right ? payFor(inquiry, proved) : 0 };
}
