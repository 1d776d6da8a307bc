// Taking a case on as a job, and answering its questions.

import type { Catalogue } from "../../engine/catalogue.ts";
import { addOnce } from "../../engine/lists.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { applyBoon } from "../keepsakes/rules.ts";
import { type Account, accountsOf, drawTruths, filledIn, sourceOf, wrongedFact } from "./accounts.ts";
import { isBacked, isSettled } from "./proof.ts";
import type { Answer, Case, Job, Note, Question, Truth } from "./state.ts";

/** However late one question is answered, there are this many days for the next. */
export const GRACE = 2;
const MOST_COUNTED = 9;
export const GAP = "____";

/** A question that a client is waiting on. */
export interface OpenQuestion {
  readonly file: Case;
  readonly job: Job;
  readonly question: Question;
  readonly truth: Truth;
}

export function takeJob(turn: Turn, file: Case): void {
  const { world } = turn;
  if (world.jobs.some(({ id }) => id === file.id)) return;
  const truths = drawTruths(world.seed, file);
  const due = world.day + file.days + applyBoon(turn, "time");
  addOnce(world.facts, `taken-${file.id}`);
  world.jobs.push({ id: file.id, status: "open", due, truths });
  for (const place of file.places) addOnce(world.map, place);
  for (const fact of file.known) addOnce(world.lore, fact);
  turn.emit({ type: "job", case: file.id, due });
}

/** The account that a job has reached, whether or not there is still time to give it. */
export function currentAccount(
  catalogue: Catalogue,
  job: Job,
): { file: Case; account: Account; open: OpenQuestion[] } | undefined {
  const file = catalogue.find("case", job.id);
  if (!file) return undefined;
  for (const account of accountsOf(file)) {
    const open = account.blanks.flatMap((question) => {
      const truth = job.truths.find((each) => each.question === question.id && each.said === null);
      return truth ? [{ file, job, question, truth }] : [];
    });
    if (open.length > 0) return { file, account, open };
  }
  return undefined;
}

export function openQuestions(world: World, catalogue: Catalogue): OpenQuestion[] {
  return world.jobs.flatMap((job) => (job.status === "open" && currentAccount(catalogue, job)?.open) || []);
}

/** A question whose clues are wanted: one that is open, or one that an open blank asks the past of. */
export function wantedQuestion({ world, catalogue }: Situation, id: string): OpenQuestion | undefined {
  const asking = openQuestions(world, catalogue).find(({ question }) => (question.formerly ?? question.id) === id);
  const truth = asking?.job.truths.find(({ question }) => question === id);
  return asking && truth && { ...asking, question: sourceOf(asking.file, asking.question), truth };
}

/** The first open blank of each job, for whatever is said once of a client. */
export function openJobs(world: World, catalogue: Catalogue): OpenQuestion[] {
  return openQuestions(world, catalogue).filter(({ job }, at, all) => all[at - 1]?.job !== job);
}

/** What the client wants, in a line. */
export function jobInWords(catalogue: Catalogue, job: Job): string {
  const { account, open = [] } = currentAccount(catalogue, job) ?? {};
  return account?.text ? accountInWords(job, account, () => undefined) : (open[0]?.question.text ?? "");
}

/** An account with what has been said in its blanks, or else whatever `answerFor` puts there, or else a gap. */
export function accountInWords(
  job: Job,
  { text = "", blanks }: Account,
  answerFor: (question: string) => string | undefined,
): string {
  return filledIn(text, (id) => {
    const question = blanks.find((each) => each.id === id);
    const answer = answerFor(id) ?? job.truths.find((each) => each.question === id)?.said;
    return question && answer ? answerText(question, answer) : GAP;
  });
}

/** Brings an open job into line with a case that has been rewritten since, and gives back the time that it may need. */
export function mendJob({ world, catalogue }: Turn, job: Job): void {
  const file = catalogue.find("case", job.id);
  if (!file || job.status !== "open") return;
  const drawn = drawTruths(world.seed, file, job.truths);
  const isNew = drawn.some((truth) => !job.truths.includes(truth));
  const dropped = job.truths.filter((truth) => !drawn.some(({ question }) => question === truth.question));
  // A note that was true of an answer that has gone would otherwise mislead with no tell.
  for (const note of [...world.notes, ...(world.dream?.notes ?? [])]) {
    const [before, now] = [job.truths, drawn].map((truths) =>
      truths.find(({ question }) => question === note.question),
    );
    if (before && now && before.truth !== now.truth) note.mark = "doubted";
  }
  job.truths = [...dropped.filter(({ said }) => said !== null), ...drawn];
  if (job.truths.every(({ said }) => said !== null)) closeJob(world, job, "closed");
  if (!isNew) return;
  Object.assign(job, { revised: true, due: Math.max(job.due, world.day + file.days) });
  for (const place of file.places) addOnce(world.map, place);
  for (const fact of file.known) addOnce(world.lore, fact);
}

/** What ink's `has()` is told of each job: "jar-is-well", "jar-was-hive" and "jar-said-belfry". */
export function truthFacts({ jobs }: World): string[] {
  return jobs.flatMap(({ truths }) =>
    truths.flatMap(({ question, truth, former, said }) => [
      `${question}-is-${truth}`,
      `${question}-was-${former}`,
      ...(said === null ? [] : [`${question}-said-${said}`]),
    ]),
  );
}

/** The facts that the acts of a campaign go by, for so many cases that are over. */
export function closedFacts(count: number): string[] {
  return Array.from({ length: Math.min(count, MOST_COUNTED) }, (_, at) => `cases-closed-${at + 1}`);
}

export function overdue(world: World, catalogue: Catalogue): OpenQuestion | undefined {
  return openQuestions(world, catalogue).find(({ job }) => world.day > job.due);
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
export function payFor({ file }: OpenQuestion, proved: boolean): number {
  return proved ? file.pay : Math.floor(file.pay / 3);
}

export function closeJob({ facts }: World, job: Job, status: "closed" | "late"): void {
  job.status = status;
  facts.push(`closed-${job.id}`, ...(status === "late" ? [`late-${job.id}`] : []));
}

/** Drops what is gathered on a question once it is settled, and the client's briefing once the job is. The casebook is for work in hand. */
export function fileAway({ world, catalogue }: Turn, question: string): void {
  const over = world.jobs.flatMap(({ id, status }) =>
    status === "open" ? [] : (catalogue.find("case", id)?.known ?? []),
  );
  const others = <Entry extends { question: string }>(entries: Entry[]): Entry[] =>
    entries.filter((each) => each.question !== question);
  const { heard, learned, struckOut, pencilled, hints, verdict } = world.casebook;
  world.notes = others(world.notes);
  world.lore = world.lore.filter((fact) => !over.includes(fact));
  world.casebook = {
    heard: others(heard),
    learned: others(learned),
    struckOut: others(struckOut),
    pencilled: others(pencilled),
    hints: others(hints),
    verdict,
  };
}

/** With no note `cited`, as for a question that stands alone, any note that says the same is proof. */
export function giveAnswer(
  world: World,
  openQuestion: OpenQuestion,
  said: string,
  cited?: number | null,
): { right: boolean; proved: boolean; pay: number } {
  const { job, truth, question } = openQuestion;
  truth.said = said;
  if (job.truths.every((each) => each.said !== null)) closeJob(world, job, "closed");
  else job.due = Math.max(job.due, world.day + GRACE);
  const right = said === truth.truth;
  const backed = right && isBacked(openQuestion, world.notes, cited ?? null);
  const isShown =
    cited === undefined
      ? notesOn(world, truth.question).some(({ answer }) => answer === said)
      : backed && isSettled(openQuestion, world.notes);
  const proved = isShown || (right && isForetold(world, truth.question));
  world.facts.push(
    `${right ? "right" : "wrong"}-${truth.question}`,
    ...(backed ? [`backed-${truth.question}`] : []),
    ...(right && proved ? [`proved-${truth.question}`] : []),
  );
  if (!right && question.accuses) addOnce(world.facts, wrongedFact(question.id, said));
  return { right, proved, pay: right ? payFor(openQuestion, proved) : 0 };
}

/** The answers that the player has words for. */
export function candidatesFor({ casebook }: World, question: Question): Answer[] {
  const source = question.formerly ?? question.id;
  return question.answers.filter(
    ({ id, unheard }) => !unheard || casebook.heard.some((each) => each.question === source && each.answer === id),
  );
}

export function addLore(turn: Turn, text: string): void {
  if (addOnce(turn.world.lore, text)) turn.emit({ type: "learn", text });
}
