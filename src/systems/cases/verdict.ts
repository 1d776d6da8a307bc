// Giving a client their answer: each blank, the note that proves it, and then the whole account.

import { concludeChoice, payForChoice } from "../../engine/choices.ts";
import { flat } from "../../engine/formula.ts";
import { type Line, say } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import { BACK, type Menu, type Offer } from "../../engine/offer.ts";
import { capital, counted } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import { gain } from "../dreamer/resources.ts";
import { applyBoon } from "../keepsakes/rules.ts";
import { casebookOf, noteEntry, notesInWords } from "./casebook.ts";
import { noteSource } from "./evidence.ts";
import { enterInLedger } from "./ledger.ts";
import {
  accountInWords,
  answerText,
  currentAccount,
  giveAnswer,
  isForetold,
  notesOn,
  noteText,
  type OpenQuestion,
  payFor,
} from "./rules.ts";
import type { Note } from "./state.ts";
import { jobHere } from "./tags.ts";

function askedHere(turn: Turn): ReturnType<typeof currentAccount> {
  const job = jobHere(turn);
  return job && currentAccount(turn.catalogue, job);
}

/** Any of the case's notes can be cited for any blank. Which bears on which is for the player to see. */
function citable({ world }: Turn, { file }: OpenQuestion): Note[] {
  return file.questions.flatMap(({ id }) => notesOn(world, id)).sort((a, b) => a.id - b.id);
}

export function standsAlone(turn: Turn): boolean {
  return askedHere(turn)?.account.text === undefined;
}

export function nextBlank(turn: Turn): OpenQuestion | undefined {
  return askedHere(turn)?.open[turn.world.casebook.verdict.length];
}

export function blankAwaitingProof(turn: Turn): OpenQuestion | undefined {
  const { verdict } = turn.world.casebook;
  const blank = verdict.at(-1)?.cited === undefined ? askedHere(turn)?.open[verdict.length - 1] : undefined;
  return blank && citable(turn, blank).length > 0 ? blank : undefined;
}

export function evidenceInHand(turn: Turn): Line[] {
  const blank = nextBlank(turn);
  if (!blank || turn.world.casebook.verdict.length > 0) return [];
  const notes = citable(turn, blank);
  if (notes.length === 0) return [say("aside", "You have no notes on this. It would be a guess.")];
  if (!standsAlone(turn))
    return [
      say(
        "aside",
        "Fill in each blank, and cite a note for it. It is proved if your true notes leave no other answer. You can still open the casebook, or think again.",
      ),
    ];
  return [
    ...blank.file.known.map((fact) => say("aside", fact)),
    ...notesInWords(notes.map((note) => noteEntry(turn, note))),
  ];
}

export function answerMenu(turn: Turn): Menu {
  const blank = nextBlank(turn);
  if (!blank) return { offers: [BACK] };
  const { question, file } = blank;
  const { world } = turn;
  const entry = casebookOf(turn)
    .find(({ id }) => id === file.id)
    ?.blanks.find(({ id }) => id === question.id);
  const isAlone = standsAlone(turn);
  const offers = (entry?.candidates ?? []).map(({ id, text, mark }): Offer => {
    const proofs = notesOn(world, question.id).filter(({ answer, sign }) => answer === id && !sign).length;
    const worth = `${proofs > 0 ? counted(proofs, "note") : "no proof"} · ${payFor(blank, proofs > 0)} coin if right`;
    return {
      id: `answer:${id}`,
      label: capital(text),
      said: `Answer: ${text}`,
      hint: present([mark, isAlone && !question.signs && worth]).join(" · "),
      data: { kind: "answer", of: id, question: question.id },
      input: { type: "ANSWER", answer: id },
    };
  });
  const foretold = isForetold(world, question.id) ? " Your prophecy is proof of the right one." : "";
  return { prompt: `${question.text}${isAlone ? " You get one answer." : ""}${foretold}`, offers: [...offers, BACK] };
}

export function citingMenu(turn: Turn): Menu {
  const blank = blankAwaitingProof(turn);
  const said = turn.world.casebook.verdict.at(-1)?.answer ?? "";
  if (!blank) return { offers: [BACK] };
  const notes = citable(turn, blank).map(
    (note): Offer => ({
      id: `cite:${note.id}`,
      label: capital(note.text),
      said: `Cite note ${note.id}`,
      hint: present([`note ${note.id}`, noteSource(note, turn.catalogue), note.mark]).join(", "),
      data: { kind: "cite", of: note.text, question: blank.question.id },
      input: { type: "CITE", note: note.id },
    }),
  );
  const none: Offer = {
    id: "cite-nothing",
    label: "Cite nothing",
    hint: `${payFor(blank, false)} coin if right, not ${payFor(blank, true)}`,
    data: { kind: "cite", question: blank.question.id },
    input: { type: "CITE", note: null },
  };
  return {
    prompt: `Which note shows that ${noteText(blank.question, answerText(blank.question, said))}?`,
    offers: [...notes, none, BACK],
  };
}

export function accountSoFar(turn: Turn): Line[] {
  const [job, account] = [jobHere(turn), askedHere(turn)?.account];
  const said = (id: string): string | undefined =>
    turn.world.casebook.verdict.find(({ question }) => question === id)?.answer;
  return job && account ? [say("why", accountInWords(job, account, said))] : [];
}

export function swearingMenu(turn: Turn): Menu {
  const accuses = askedHere(turn)?.open.some(({ question }) => question.accuses);
  const give: Offer = {
    id: "give-account",
    label: "Give this account",
    danger: accuses ? "a wrong name will stick" : undefined,
    data: { kind: "give-account" },
    input: { type: "GIVE_ACCOUNT" },
  };
  return { prompt: "You can give it only once.", offers: [{ ...BACK, label: "Think again", exit: undefined }, give] };
}

/** Each blank that is right is paid for, and the scene's `worked` is whether they all are. */
export function giveVerdict(turn: Turn): void {
  const { world, scenes } = turn;
  const { account, open = [] } = askedHere(turn) ?? {};
  const verdict = world.casebook.verdict.splice(0);
  const [first] = open;
  if (!first || !scenes.pending) return;
  // A scene may take a second answer before it ends.
  enterInLedger(turn);
  const outcome = payForChoice(turn, scenes.pending);
  const results = open.map((blank, index) => {
    const { answer = "", cited = null } = verdict[index] ?? {};
    return { question: blank.question.id, ...giveAnswer(world, blank, answer, account?.text ? cited : undefined) };
  });
  const { question, truth } = first;
  const proved = results.every((each) => each.proved);
  Object.assign(outcome.variables, {
    proved,
    said: truth.said ?? "",
    answer: truth.truth,
    clue: answerText(question, truth.truth),
  });
  concludeChoice(turn, { ...outcome, worked: results.every(({ right }) => right) });
  for (const { question: id, right, proved: shown } of results)
    turn.emit({ type: "answer", question: id, right, proved: right && shown });
  const pay = results.reduce((sum, each) => sum + each.pay, 0);
  gain(turn, { dice: flat(results.some(({ right }) => right) ? pay + applyBoon(turn, "pay") : pay), of: "coin" });
  world.answered = question.id;
}
