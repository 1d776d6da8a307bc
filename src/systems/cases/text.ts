import { calledScene, type EventTexts, type Tip, untold } from "../../engine/event-wording.ts";
import { type Line, say } from "../../engine/frame.ts";
import { bareId } from "../../engine/pack-ids.ts";
import { capital, counted } from "../../engine/strings.ts";
import type { Situation } from "../../engine/turn.ts";
import { RENT_A_PROOF } from "../town/rent.ts";
import { HEARSAY } from "./clues.ts";
import { noteSource, reckoning } from "./evidence.ts";
import { pagesCarried, pagesOf } from "./keeping-notes.ts";
import { jobInWords, openJobs } from "./rules.ts";
import type { Candidate, Note, Reckoning } from "./state.ts";

export type CasesEvent =
  | { readonly type: "caller"; readonly case: string; readonly does: "comes" | "leaves" }
  | { readonly type: "job"; readonly case: string; readonly due: number }
  | { readonly type: "deadline" }
  | { readonly type: "dawn-shows"; readonly case: string; readonly question: string; readonly clue: string }
  | { readonly type: "revised"; readonly case: string; readonly due: number }
  | { readonly type: "next-job"; readonly case: string }
  | { readonly type: "learn" | "detail" | "wording" | "hint" | "marked"; readonly text: string }
  | { readonly type: "expect"; readonly thing: string; readonly found: boolean }
  | ({ readonly type: "candidate"; readonly text: string } & Candidate)
  | ({
      readonly type: "about";
      readonly sign: string;
      readonly name: string;
      readonly text: string;
      readonly isNew: boolean;
    } & Candidate)
  | { readonly type: "truth"; readonly case: string; readonly account?: string }
  | {
      readonly type: "note";
      readonly case: string;
      readonly text: string;
      readonly saw: readonly string[];
    }
  | { readonly type: "note-truth"; readonly question: string; readonly text: string; readonly flaw: Note["flaw"] }
  | { readonly type: "keep"; readonly kept: readonly string[]; readonly faded: number }
  | { readonly type: "answer"; readonly question: string; readonly right: boolean; readonly proved: boolean }
  | ({ readonly type: "reckoning" } & Reckoning)
  | { readonly type: "tally"; readonly days: number; readonly answered: number; readonly solved: number };

const NOTE_TIP: Tip = {
  tip: "note",
  text: "A note can be false. Look about for what dates this memory, and type casebook to set it against what you know.",
};

const WITNESS_TIP: Tip = {
  tip: "witness",
  text: "That was somebody's word, and some people in memories are only another person's idea of them. Those bluff. Ask them something that you know.",
};

const ABOUT_TIP: Tip = {
  tip: "about",
  text: "That is in your casebook, beside the name. Does it match anything in your notes?",
};

const RENT_TIP: Tip = {
  tip: "rent-rises",
  text: `The owners of your room hear how well you are doing. Each blank that you prove puts ${RENT_A_PROOF} coin on the rent.`,
};

function carryingTip(situation: Situation): Tip {
  return {
    tip: "carrying",
    text: `All that you note in one memory goes on one page, and you can write only ${counted(pagesCarried(situation), "page")} on waking. A blank pays in full only if your true notes leave it no other answer, so proof may take another night.`,
  };
}

export const EXPECTING_LINES = calledScene("lines", "expecting", ["found", "not_found"]);

function jobLine(lead: string, id: string, { world, catalogue }: Situation): Line[] {
  const jobs = world.jobs.filter((job) => job.id === id && job.status === "open");
  return jobs.map((job) => say("note", `${lead}: ${jobInWords(catalogue, job)} Answer by day ${job.due}.`));
}

export const casesText: EventTexts<CasesEvent> = {
  caller(event, { catalogue }) {
    const client = capital(catalogue.find("case", event.case)?.client ?? "somebody");
    return event.does === "comes"
      ? [say("note", `${client} has been asking for you.`)]
      : [say("aside", `${client} has given up waiting for you.`)];
  },
  job: (event, situation) => jobLine("The job", event.case, situation),
  "next-job": (event, situation) => [
    jobLine("The job now", event.case, situation)[0] ?? say("note", "The case is closed."),
    situation.world.facts.some((fact) => fact.startsWith("proved-")) && RENT_TIP,
  ],
  revised: (event, situation) => [
    say(
      "warning",
      `"${situation.catalogue.scene(event.case)?.title}" has been rewritten since this game was saved. Your answers stand, and so do your notes, though any on a blank that was drawn afresh is marked as doubted. You have been given more time.`,
    ),
    ...jobLine("The job now", event.case, situation),
  ],
  detail: untold,
  wording: untold,
  hint: ({ text }) => [say("note", `A hint: ${text}`)],
  marked: ({ text }) => [say("aside", text)],
  expect: ({ thing, found }) => [EXPECTING_LINES.cue(found ? "found" : "not_found", { a_thing: thing })],
  candidate: ({ text }) => [say("note", `A new word for the casebook: ${text}`)],
  about: ({ name, text, isNew }) => (isNew ? [say("note", `${capital(name)}: ${text}`), ABOUT_TIP] : []),
  truth: ({ case: id, account }, { catalogue }) => [
    say("heading", `What was true: ${catalogue.scene(id)?.title ?? "an old case"}`),
    account !== undefined && say("why", account),
  ],
  deadline: untold,
  "dawn-shows": ({ case: scene, question, clue }) => [
    { scene, knot: "dawn", variables: { question: bareId(question), clue } },
  ],
  learn: ({ text }) => [say("note", `You know: ${text}`)],
  note: ({ text, saw }, situation) => [
    say("note", `Noted: ${text}`),
    NOTE_TIP,
    saw.includes(HEARSAY) && WITNESS_TIP,
    pagesOf(situation.world.dream?.notes ?? []).length > 1 && carryingTip(situation),
  ],
  "note-truth": "private",
  keep: ({ faded }, { world, catalogue }) => [
    ...world.notes
      .filter(({ day, awake }) => day === world.day && !awake)
      .map((note) => say("note", `In your casebook: ${note.text} (${noteSource(note, catalogue)})`)),
    faded > 0 && say("aside", "The rest fades before you can find the pen."),
  ],
  answer: untold,
  reckoning: (event, { catalogue }) => reckoning(event, catalogue),
  tally({ days, answered, solved }) {
    const record = `In ${counted(days, "day")} you gave ${counted(answered, "answer")}, and got ${solved} right.`;
    return [
      say("note", `${record} A new game draws other cases and other truths, and each calling has a story of its own.`),
    ];
  },
};

/** The answers that are due today or tomorrow. */
export function answersDue({ world, catalogue }: Situation): Line[] {
  return openJobs(world, catalogue).flatMap(({ file, job }) => {
    if (job.due === world.day) return [say("warning", `${capital(file.client)} wants an answer today.`)];
    return job.due === world.day + 1 ? [say("aside", `${capital(file.client)} wants an answer by tomorrow.`)] : [];
  });
}
