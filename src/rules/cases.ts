import type { Atlas } from "./atlas.ts";
import { diceFrom, pick, streamFor } from "./dice.ts";
import { enjoy } from "./keepsakes.ts";
import { addOnce } from "./knowledge.ts";
import { knowsMythos } from "./madness/sanity.ts";
import type { Case, Question } from "./scenes.ts";
import { dreamOf, type Table } from "./table.ts";
import { AGES } from "./vocabulary.ts";
import type { Job, Note, Truth, Visit, World } from "./world.ts";

/** What the rules add to the details kept with a note. */
export const HALLUCINATED = "you were hallucinating";
export const SUSPECTED = "it is what you suspected";
export const HEARSAY = "you had it by word of mouth";

/** However late one question is answered, there are this many days for the next. */
const GRACE = 2;

/** A question that a client is waiting on. */
export interface Inquiry {
  readonly file: Case;
  readonly job: Job;
  readonly question: Question;
  readonly truth: Truth;
}

export interface Clue {
  readonly answer: string;
  readonly text: string;
  readonly flaw: Note["flaw"];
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

/** All that bears on what a clue will say. */
export interface Source extends Pick<Visit, "place" | "age" | "twin"> {
  readonly hallucinating?: boolean;
  /** It is the word of a beta simulacrum. */
  readonly bluffing?: boolean;
  /** The answer that the dreamer has pressed into this memory by suspecting it. */
  readonly imprint?: string;
}

/** What a memory says of a question. A twin, a bluff or a hallucination has its own wrong answer, and an old memory has the former one. */
export function clueIn(seed: string, { question, truth }: Inquiry, visit: Source): Clue {
  const clue = (answer: string, flaw: Note["flaw"]): Clue => ({ answer, text: answerText(question, answer), flaw });
  if (visit.twin || visit.hallucinating || visit.bluffing) {
    const flaw = visit.hallucinating ? "hallucination" : visit.twin ? "twin" : "bluff";
    const wrong = question.answers.filter(({ id }) => id !== truth.truth);
    return clue(pick(diceFrom(streamFor(seed, flaw, question.id, visit.place)), wrong)?.id ?? truth.former, flaw);
  }
  if (visit.imprint && visit.imprint !== truth.truth) return clue(visit.imprint, "expected");
  const stale = AGES.indexOf(visit.age) >= AGES.indexOf(question.changed);
  return stale ? clue(truth.former, "stale") : clue(truth.truth, null);
}

export function makeNote(
  table: Table,
  { file, question }: Inquiry,
  clue: Clue,
  source: Pick<Note, "place" | "saw" | "age" | "detail">,
): void {
  const { world } = table;
  const text = noteText(question, clue.text);
  const { place, age, detail } = source;
  const { suspects } = dreamOf(world);
  const suspected = place !== null && suspects?.question === question.id && suspects.answer === clue.answer;
  const saw = [
    ...source.saw,
    ...(clue.flaw === "hallucination" ? [HALLUCINATED] : []),
    ...(suspected ? [SUSPECTED] : []),
  ];
  const id = world.nextNote++;
  dreamOf(world).notes.push({
    id,
    day: world.day,
    question: question.id,
    answer: clue.answer,
    text,
    place,
    saw,
    flaw: clue.flaw,
    age,
    detail,
    struck: false,
  });
  table.emit({ type: "note", case: file.id, answer: clue.answer, text, saw: [...saw] });
  if (place !== null && knowsMythos(table)) table.emit({ type: "insight", source: clue.flaw ?? "sound" });
  table.emit({ type: "note-truth", question: question.id, text, flaw: clue.flaw });
}

/** A detail belongs to every note of the visit, even one made before it was seen. */
export function see(world: World, detail: string): void {
  const { visit, notes } = dreamOf(world);
  addOnce(visit.saw, detail);
  for (const note of notes) if (note.id >= visit.firstNote) addOnce(note.saw, detail);
}

/** Dawn gives whoever has suffered the night one clue from a memory only hours old. */
export function dawnClue(table: Table, atlas: Atlas): void {
  table.emit({ type: "night", does: "dawns" });
  const inquiry = pick(table.dice, inquiries(table.world, atlas));
  if (!inquiry) return;
  const clue = clueIn(table.world.seed, inquiry, { place: "", age: "days", twin: false });
  makeNote(table, inquiry, clue, { place: null, saw: [], age: "days", detail: 1 });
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
