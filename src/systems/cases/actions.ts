import type { Variables } from "../../engine/content.ts";
import { type Guard, onEvent } from "../../engine/rule-set.ts";
import type { Turn } from "../../engine/turn.ts";
import { expectSomething } from "./clues.ts";
import { dawnClue } from "./dawn.ts";
import { firstCase, hearOfCallers } from "./docket.ts";
import { applyMarking } from "./gathering.ts";
import { closeJournal, keepPage, mustChooseNotes } from "./keeping-notes.ts";
import { enterInLedger, readLedger } from "./ledger.ts";
import { answerText, closeJob, currentAccount, mendJob, overdue, takeJob } from "./rules.ts";
import { blankAwaitingProof, giveVerdict, nextBlank, standsAlone } from "./verdict.ts";

export const casesActions = {
  hearOfCallers: (turn: Turn): void => hearOfCallers(turn),

  /** A game opens with its first client at the door. */
  firstClientKnocks(turn: Turn): void {
    turn.world.scene = firstCase(turn)?.id ?? "";
  },

  /** For a game that starts past that. */
  takeFirstJob(turn: Turn): void {
    const file = firstCase(turn);
    if (file) takeJob(turn, file);
  },

  dreamOfFirstJob(turn: Turn): void {
    turn.raise({ type: "FALL_ASLEEP", bedtime: { aim: firstCase(turn)?.places[0] ?? null } });
  },

  missDeadline(turn: Turn): void {
    const { job, question, file } = overdue(turn.world, turn.catalogue) ?? {};
    if (!job || !question) return;
    // A failure should teach, so an account that was never given is still told.
    if (file?.accounts) turn.world.answered = question.id;
    closeJob(turn.world, job, "late");
    turn.world.scene = job.id;
    turn.emit({ type: "deadline" });
  },

  nameAnswer: onEvent("ANSWER", (turn, { answer }) => {
    const question = nextBlank(turn)?.question.id;
    if (question) turn.world.casebook.verdict.push({ question, answer });
  }),
  citeNote: onEvent("CITE", ({ world }, { note }) =>
    Object.assign(world.casebook.verdict.at(-1) ?? {}, { cited: note }),
  ),
  dropVerdict({ world }: Turn): void {
    world.casebook.verdict = [];
  },
  giveVerdict: (turn: Turn): void => giveVerdict(turn),
  enterInLedger: (turn: Turn): void => enterInLedger(turn),
  readLedger: (turn: Turn): void => readLedger(turn, turn.world.day),
  closeLedger: (turn: Turn): void => readLedger(turn, Infinity),

  markCasebook: onEvent("MARK", (turn, { marking, told }) => {
    applyMarking(turn, marking);
    turn.emit({ type: "marked", text: told });
  }),
  expect: onEvent("EXPECT", (turn, { thing }) => expectSomething(turn, thing)),

  mendJobs(turn: Turn): void {
    for (const job of turn.world.jobs) mendJob(turn, job);
  },
  tellOfRevisions(turn: Turn): void {
    for (const job of turn.world.jobs.filter(({ revised }) => revised)) {
      delete job.revised;
      if (job.status === "open") turn.emit({ type: "revised", case: job.id, due: job.due });
    }
  },

  keepNote: onEvent("KEEP", ({ world }, { note }) => keepPage(world, note)),
  closeJournal: (turn: Turn): void => closeJournal(turn),
  giveDawnClue: (turn: Turn): void => dawnClue(turn),

  countAnswers(turn: Turn): void {
    const answers = turn.world.jobs.flatMap(({ truths }) => truths.filter(({ said }) => said !== null));
    const solved = answers.filter(({ said, truth }) => said === truth).length;
    turn.emit({ type: "tally", days: turn.world.day, answered: answers.length, solved });
  },
};

export const casesGuards = {
  deadlinePassed: ({ world, catalogue }) => overdue(world, catalogue),
  questionStandsAlone: (turn) => standsAlone(turn),
  proofWanted: (turn) => blankAwaitingProof(turn),
  blanksRemain: (turn) => nextBlank(turn),
  tooManyNotes: (turn) => mustChooseNotes(turn),
} satisfies Record<string, Guard>;

/** What a client's scene is told as it opens. */
export function caseVariables({ world, catalogue }: Turn): Variables {
  const job = world.jobs.find(({ id }) => id === world.scene);
  const asked = job && currentAccount(catalogue, job)?.open[0];
  if (!asked) return {};
  const { question, truth } = asked;
  const told = job.status === "late" && { answer: truth.truth, clue: answerText(question, truth.truth) };
  return { stage: job.status, question: question.id, ...told };
}
