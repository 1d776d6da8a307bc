// The casebook, as data for the screen and in words. It sets out what has been gathered, and draws no conclusion.

import { type Line, say, section } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import { capital, counted } from "../../engine/strings.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import { carriedLines } from "../carrying/text.ts";
import { secretsOnMind } from "../dream/imprints.ts";
import { placeOf } from "../dream/places.ts";
import { rivalLines } from "../rival/text.ts";
import { clientsToCome } from "./docket.ts";
import { noteSource } from "./evidence.ts";
import { isSame } from "./gathering.ts";
import { pagesCarried } from "./keeping-notes.ts";
import { answerText, candidatesFor, currentAccount, GAP, type OpenQuestion, openJobs } from "./rules.ts";
import type { Mark, Note } from "./state.ts";

export const CASEBOOK_TITLE = "Casebook";

export interface CandidateEntry {
  readonly id: string;
  readonly text: string;
  readonly mark?: "pencilled" | "struck out";
  /** What has been learned of it. */
  readonly about: readonly string[];
}

export interface BlankEntry {
  readonly id: string;
  readonly question: string;
  readonly candidates: readonly CandidateEntry[];
  /** There are candidates that have not been heard of yet. */
  readonly hasMore: boolean;
}

export interface NoteEntry {
  /** Its number for as long as it is kept, which is what the player calls it by. */
  readonly id: number;
  readonly text: string;
  readonly source: string;
  /** What was seen of the source, and what is known of that place when awake. */
  readonly saw: readonly string[];
  readonly known: readonly string[];
  readonly suspected?: string;
  readonly mark?: Mark;
  /** It has not been carried out of the dream yet. */
  readonly isTonight: boolean;
}

export interface CaseEntry {
  readonly id: string;
  readonly title: string;
  readonly client: string;
  readonly due: number;
  /** With [id] for each open blank. A question that stands alone is followed by its one blank. */
  readonly account: string;
  readonly blanks: readonly BlankEntry[];
  readonly notes: readonly NoteEntry[];
  /** What the client said. */
  readonly known: readonly string[];
  /** What has been learned since the job was taken, latest first. Some of it may date a memory. */
  readonly since: readonly string[];
  readonly prophecies: readonly string[];
  readonly hints: readonly string[];
}

export function casebookOf(situation: Situation): CaseEntry[] {
  const { world, catalogue } = situation;
  const briefings = briefingsOf(situation);
  return openJobs(world, catalogue).flatMap(({ file, job }) => {
    const { account, open = [] } = currentAccount(catalogue, job) ?? {};
    if (!account) return [];
    const ids = file.questions.map(({ id }) => id);
    const said = (id: string): string | null | undefined => job.truths.find(({ question }) => question === id)?.said;
    const text = account.blanks.reduce((words, blank) => {
      const answer = said(blank.id);
      return answer ? words.replaceAll(`[${blank.id}]`, () => answerText(blank, answer)) : words;
    }, account.text ?? `${open[0]?.question.text} [${open[0]?.question.id}]`);
    const notes = [...world.notes, ...(world.dream?.notes ?? [])].filter(({ question }) => ids.includes(question));
    return {
      id: file.id,
      title: file.title,
      client: file.client,
      due: job.due,
      account: text,
      blanks: open.map((each) => blankEntry(situation, each)),
      notes: notes.map((note) => noteEntry(situation, note)),
      known: file.known.filter((fact) => world.lore.includes(fact)),
      since: world.lore
        .slice(Math.max(0, world.lore.indexOf(file.known[0] ?? "")))
        .filter((fact) => !briefings.has(fact))
        .toReversed(),
      prophecies: world.prophecies.flatMap((each) => (each.case === file.id ? each.text : [])),
      hints: world.casebook.hints.flatMap((each) => (ids.includes(each.question) ? each.text : [])),
    };
  });
}

function briefingsOf({ world, catalogue }: Situation): Set<string> {
  return new Set(world.jobs.flatMap(({ id }) => catalogue.find("case", id)?.known ?? []));
}

function blankEntry({ world }: Situation, { question }: OpenQuestion): BlankEntry {
  const { pencilled, struckOut, learned } = world.casebook;
  const known = candidatesFor(world, question);
  const candidates = known.map(({ id, text }): CandidateEntry => {
    const isThis = isSame({ question: question.id, answer: id });
    const mark = pencilled.some(isThis) ? "pencilled" : struckOut.some(isThis) ? "struck out" : undefined;
    const about = learned
      .filter(isSame({ question: question.formerly ?? question.id, answer: id }))
      .map((each) => each.text);
    return { id, text, mark, about };
  });
  return { id: question.id, question: question.text, candidates, hasMore: known.length < question.answers.length };
}

export function noteEntry({ world, catalogue }: Situation, note: Note): NoteEntry {
  const { id, text, saw, place, struck, mark, suspected } = note;
  const entry = { id, source: noteSource(note, catalogue), mark, isTonight: !world.notes.includes(note) };
  if (struck) return { ...entry, text: "Struck out. You do not remember writing it", saw: [], known: [] };
  if (place === null)
    return { ...entry, text: capital(text), saw: ["it was only hours old, and dawn has no twin"], known: [] };
  return { ...entry, text: capital(text), saw, known: placeOf(catalogue, place).known, suspected };
}

/** Notes from one visit share what was seen there, and notes from one place what is known of it. Each is said once. */
export function notesInWords(notes: readonly NoteEntry[]): Line[] {
  const visitOf = (note?: NoteEntry): string => `${note?.source} ${note?.saw.join()} ${note?.suspected}`;
  return notes.flatMap((note, index) => {
    const { id, text, source, saw, known, suspected, mark, isTonight } = note;
    const isLastOfVisit = visitOf(notes[index + 1]) !== visitOf(note);
    const isLastOfPlace = !notes.slice(index + 1).some((other) => other.source === source);
    return present([
      say("note", `Note ${id}: ${text} (${present([source, isTonight && "tonight", mark]).join(", ")})`),
      isLastOfVisit && saw.length > 0 && say("aside", `Seen there: ${saw.join("; ")}.`),
      isLastOfVisit && suspected && say("aside", `That night you suspected ${suspected}.`),
      isLastOfPlace && known.length > 0 && say("aside", `Known of ${source}: ${known.join(" ")}`),
    ]);
  });
}

export function pencilledAccount({ account, blanks }: CaseEntry): string {
  return blanks.reduce((words, { id, candidates }) => {
    const guess = candidates.find(({ mark }) => mark === "pencilled");
    return words.replaceAll(`[${id}]`, () => (guess ? `${guess.text} (in pencil)` : GAP));
  }, account);
}

export function caseInWords(entry: CaseEntry): Line[] {
  const { title, client, due, blanks, notes, known, prophecies, hints } = entry;
  const candidates = blanks.flatMap(({ question, candidates: all, hasMore }, index) => [
    say("prose", `Blank ${index + 1}. ${question}${hasMore ? " You have not heard of every answer yet." : ""}`),
    ...all.map(({ text, mark, about }) =>
      say("aside", `${capital(text)}${mark ? ` (${mark})` : ""}${about.length > 0 ? `: ${about.join("; ")}` : ""}`),
    ),
  ]);
  return [
    say("heading", `${title}, for ${client}, by day ${due}`),
    say("why", pencilledAccount(entry)),
    ...candidates,
    ...section("Notes", notesInWords(notes)),
    ...section(
      "What you were told",
      known.map((fact) => say("aside", fact)),
    ),
    ...section(
      "Prophecies, which never lie",
      prophecies.map((text) => say("note", text)),
    ),
    ...section(
      "Hints",
      hints.map((text) => say("aside", text)),
    ),
  ];
}

export const MARKING_HELP = 'To mark it, type "trust 2", "doubt 2", "pencil" and a name, or "rule out" and a name.';

export function casebookPage(turn: Turn): Line[] {
  const cases = casebookOf(turn);
  const none = [say("prose", "Nobody is waiting on you for an answer.")];
  return [
    say("heading", CASEBOOK_TITLE),
    ...(cases.length > 0 ? [...cases.flatMap(caseInWords), say("tip", MARKING_HELP)] : none),
    ...backPages(turn),
  ];
}

/** What belongs to no open case. */
export function backPages(turn: Turn): Line[] {
  const { world, catalogue } = turn;
  const briefings = briefingsOf(turn);
  const here = world.moment === "place" ? placeOf(catalogue, world.scene).known : [];
  const open = openJobs(world, catalogue).map(({ job }) => job.id);
  const toCome = clientsToCome(turn);
  const closed = world.jobs.flatMap(({ id, truths }) =>
    truths.flatMap(({ question, truth, said }) => {
      const text = catalogue.find("case", id)?.questions.find((each) => each.id === question)?.text;
      return said === null || !text ? [] : [say("aside", `${text} You were ${said === truth ? "right" : "wrong"}.`)];
    }),
  );
  return [
    ...(world.dream?.notes.length
      ? [
          say(
            "aside",
            `You can carry ${counted(pagesCarried(turn), "page")} out of the dream. A page is all that you noted in one memory.`,
          ),
        ]
      : []),
    ...(toCome > 0 ? [say("aside", `Before your story ends, you can take on ${counted(toCome, "more client")}.`)] : []),
    ...rivalLines(world),
    ...carriedLines(world),
    ...section(
      "What you know of this place",
      here.map((fact) => say("aside", fact)),
    ),
    ...section(
      "Old prophecies",
      world.prophecies.flatMap((each) => (open.includes(each.case) ? [] : say("note", each.text))),
    ),
    ...section(
      "Secrets on your mind",
      secretsOnMind(world).map(({ text, until }) => say("aside", `${capital(text)} (until day ${until})`)),
    ),
    ...section(
      "What you know, latest first",
      world.lore.toReversed().flatMap((fact) => (briefings.has(fact) ? [] : say("aside", fact))),
    ),
    ...section("Answered", closed),
  ];
}
