// The reckoning of a verdict, and the level that it earns. Both wait for morning, so that a client has the last word.

import { copyOf } from "../../engine/copy.ts";
import type { Turn } from "../../engine/turn.ts";
import { levelUp, raiseLevel } from "../dreamer/rules.ts";
import { type Account, accountsOf } from "./accounts.ts";
import { hasClientsLeft } from "./docket.ts";
import { accountInWords, answerText, fileAway, notesOn, noteText } from "./rules.ts";
import type { Job, Question, Reckoning } from "./state.ts";

/** Enters the account that has just been given, once the client's scene is over, and clears it out of the casebook. */
export function enterInLedger(turn: Turn): void {
  const { world, catalogue } = turn;
  const { answered } = world;
  const job = world.jobs.find(({ truths }) => truths.some(({ question }) => question === answered));
  const file = catalogue.find("case", job?.id ?? "");
  const account = file && accountsOf(file).find(({ blanks }) => blanks.some(({ id }) => id === answered));
  world.answered = null;
  if (!job || !account) return;
  const truthOf = (id: string): string | undefined => job.truths.find(({ question }) => question === id)?.truth;
  const earnsLevel = job.status === "closed" && job.truths.some((each) => each.said === each.truth);
  world.ledger.push({
    case: job.id,
    day: world.day,
    ...(account.text && { account: accountInWords(job, account, truthOf) }),
    blanks: account.blanks.map((question) => reckon(turn, job, account, question)),
    ...(earnsLevel && { levelFor: world.dreamer.name }),
  });
  for (const { id } of account.blanks) fileAway(turn, id);
  const hasNoMorning = file.order === "last" || world.isTrial || world.campaign?.alone || !hasClientsLeft(turn);
  if (hasNoMorning) readLedger(turn, Infinity);
  turn.emit({ type: "next-job", case: job.id });
}

function reckon({ world }: Turn, job: Job, { blanks }: Account, question: Question): Reckoning {
  const { said = null, truth = "" } = job.truths.find((each) => each.question === question.id) ?? {};
  // An old memory's note goes under the blank that asked about its time, if one did.
  const past = blanks.some(({ formerly }) => formerly === (question.formerly ?? question.id));
  const notes = notesOn(world, question.formerly ?? question.id).filter(
    ({ flaw }) => !past || (flaw === "stale") === Boolean(question.formerly),
  );
  return {
    question: question.id,
    right: said === truth,
    proved: world.facts.includes(`proved-${question.id}`),
    truth: noteText(question, answerText(question, truth)),
    notes: copyOf(notes),
    ...(said === null && { late: true }),
    ...(question.accuses && said !== null && said !== truth && { wronged: answerText(question, said) }),
  };
}

/** Tells the entries that were made before this day. */
export function readLedger(turn: Turn, today: number): void {
  const { world } = turn;
  const due = world.ledger.filter(({ day }) => day < today);
  world.ledger = world.ledger.filter((entry) => !due.includes(entry));
  for (const { case: id, account, blanks, levelFor } of due) {
    turn.emit({ type: "truth", case: id, ...(account !== undefined && { account }) });
    for (const blank of blanks) turn.emit({ type: "reckoning", ...blank });
    if (levelFor !== undefined) grantLevel(turn, levelFor);
  }
}

/** A level belongs to whoever earned it, who may have been lost or have died in the night. */
function grantLevel(turn: Turn, name: string): void {
  const { lost, dreamer, facts } = turn.world;
  const missing = lost.find((each) => each.dreamer.name === name);
  if (missing) raiseLevel(missing.dreamer);
  else if (dreamer.name === name && !facts.includes(`gone:${name}`)) levelUp(turn);
}
