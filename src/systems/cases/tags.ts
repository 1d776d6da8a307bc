import { counted } from "../../engine/strings.ts";
import { readFlag, readId, readText, TagError } from "../../engine/tag-values.ts";
import type { ChoiceTagTable, LineTagTable, LinkChecker } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import type { Visit } from "../dream/state.ts";
import { boonOf } from "../keepsakes/rules.ts";
import { activeSymptom } from "../sorcery/rating.ts";
import { type Clue, type ClueSource, clueIn, HEARSAY, makeNote, noticeDetail } from "./clues.ts";
import { hearOf, learnAbout } from "./gathering.ts";
import { giveHint, nextHint } from "./hints.ts";
import { addLore, type OpenQuestion, takeJob, wantedQuestion } from "./rules.ts";
import type { Candidate, Job, Note, Question } from "./state.ts";

declare module "../../engine/tags.ts" {
  interface ChoiceOutcome {
    /** What the clue says on this visit, from before the choice's text until its note is made. */
    found?: { readonly asked: OpenQuestion; readonly clue: Clue; readonly from: number; readonly scene: string };
  }
}

declare module "../../engine/content.ts" {
  interface SceneChoice {
    /** The note that somebody is being shown. */
    readonly note?: Note;
  }
}

export const ANY_NOTE = "any";

export interface CasesChoiceTags {
  accept: true;
  report: true;
  clue: string;
  witness: true;
  /** The sign of the note that it answers, or "any". */
  shown: string;
  hint: true;
}

export const casesChoiceTags: ChoiceTagTable<CasesChoiceTags> = {
  accept: {
    read: readFlag,
    onlyIn: ["case"],
    hides: (turn) => jobHere(turn) !== undefined,
    preview(turn) {
      const file = turn.catalogue.find("case", turn.scenes.current);
      return {
        hint:
          file &&
          `${file.pay} coin ${file.accounts ? "a proved blank" : "an answer"}, ${counted(file.days + boonOf(turn, "time"), "day")}`,
      };
    },
    afterText(turn) {
      const file = turn.catalogue.find("case", turn.scenes.current);
      if (file) takeJob(turn, file);
    },
  },
  report: {
    read: readFlag,
    onlyIn: ["case"],
    decides: true,
    canFail: true,
    hides: (turn) => jobHere(turn)?.status !== "open",
    preview: () => ({ opensMenu: true }),
  },
  clue: {
    read: readId,
    onlyIn: ["place", "town", "case", "landmark"],
    barredByWithdrawal: true,
    links: checkClue,
    hides: (turn, clue) => askedOf(turn, clue) === undefined,
    // A question of the older sort has its answer in one clue, and the menu has always said where.
    preview: (_, clue) => (splitClue(clue).sign ? undefined : { hint: "a clue" }),
    beforeText(turn, written, outcome) {
      const asked = askedOf(turn, written);
      const { question, sign } = splitClue(written);
      if (!asked) return;
      const clue = clueIn(turn.world.seed, asked, clueSource(turn, question, outcome.choice.tags.witness), sign);
      outcome.found = { asked, clue, from: turn.record.length, scene: turn.scenes.current };
      Object.assign(outcome.variables, { clue: clue.text, ...(!sign && { answer: clue.answer }) });
    },
    afterText(turn, _, { worked, found, choice }) {
      if (!worked || !found) return;
      const visit = memoryHere(turn.world) ?? { place: found.scene, saw: [], age: "days", detail: 1 };
      const saw = [...visit.saw, ...(choice.tags.witness ? [HEARSAY] : [])];
      const wording = turn.record
        .slice(found.from)
        .flatMap((each) => (each.kind === "event" && each.event.type === "wording" ? each.event.text : []));
      makeNote(turn, found.asked, found.clue, { ...visit, saw }, wording.at(-1));
    },
  },
  witness: { read: readFlag, onlyIn: ["place"] },
  shown: {
    read: readId,
    unlisted: true,
    links: (check, sign) => sign !== ANY_NOTE && checkSign(check, sign),
    beforeText(_, __, { choice: { note }, variables }) {
      Object.assign(variables, { clue: note?.value ?? "", said: note?.text ?? "" });
    },
  },
  hint: {
    read: readFlag,
    forbids: (turn) => !nextHint(turn) && "there is nothing that a hint could help with",
    afterText: (turn, _, { worked }) => worked && giveHint(turn),
  },
};

export interface CasesLineTags {
  saw: string;
  know: string;
  noted: string;
  heard: Candidate;
  about: Candidate & { readonly sign: string; readonly text?: string };
}

export const casesLineTags: LineTagTable<CasesLineTags> = {
  saw: {
    read: readText,
    apply: (turn, detail) => turn.world.dream && noticeDetail(turn, detail),
  },
  know: { read: readText, apply: (turn, text) => addLore(turn, text) },
  noted: { read: readText, apply: (turn, text) => turn.emit({ type: "wording", text }) },
  heard: {
    read(text) {
      const [, question, answer] = /^([\w-]+)\.([\w-]+)$/.exec(text.toLowerCase()) ?? [];
      if (!question || !answer)
        throw new TagError(`"${text}" should be a question and one of its answers, like "feeder.agnes".`);
      return { question, answer };
    },
    links: checkCandidate,
    apply: hearOf,
  },
  about: {
    read(text) {
      const [, ids = "", words] = /^([\w-]+\.[\w-]+\.[\w-]+)(?: ?= ?(.+))?$/.exec(text) ?? [];
      const [question, answer, sign] = ids.toLowerCase().split(".");
      if (!question || !answer || !sign)
        throw new TagError(
          `"${text}" should be a question, an answer and a sign, like "feeder.agnes.arms = rope burns".`,
        );
      return { question, answer, sign, ...(words && { text: words }) };
    },
    links(check, about) {
      checkCandidate(check, about);
      checkSign(check, `${about.question}.${about.sign}`);
    },
    apply: learnAbout,
  },
};

export function jobHere({ world, scenes }: Turn): Job | undefined {
  return world.jobs.find(({ id }) => id === scenes.current);
}

/** "feeder.arms" is one sign of a question, and "feeder" its whole answer. */
export function splitClue(clue: string): { question: string; sign?: string } {
  const [question = "", sign] = clue.split(".");
  return { question, sign };
}

function questionCalled(check: LinkChecker, id: string): Question | undefined {
  const questions = check.catalogue.all("case").flatMap((file) => file.questions.filter(({ formerly }) => !formerly));
  check.among(
    "question",
    id,
    questions.map((question) => question.id),
  );
  return questions.find((question) => question.id === id);
}

function checkSign(check: LinkChecker, clue: string): void {
  const { question, sign } = splitClue(clue);
  const found = questionCalled(check, question);
  if (found) check.among("sign", sign, found.signs?.map(({ id }) => id) ?? []);
}

/** A clue that gives the whole answer plays, but leaves the signs with nothing to do. */
function checkClue(check: LinkChecker, clue: string): void {
  checkSign(check, clue);
  const questions = check.catalogue.all("case").flatMap((file) => file.questions);
  const [sign] = questions.find(({ id }) => id === clue)?.signs ?? [];
  if (sign) check.warn(`This gives "${clue}" away whole. Name one of its signs, like "# clue: ${clue}.${sign.id}".`);
}

function checkCandidate(check: LinkChecker, { question, answer }: Candidate): void {
  const found = questionCalled(check, question);
  if (found)
    check.among(
      "answer",
      answer,
      found.answers.map(({ id }) => id),
    );
}

function askedOf(turn: Turn, clue: string): OpenQuestion | undefined {
  return wantedQuestion(turn, splitClue(clue).question);
}

/** Neither the town nor the Realm of Madness is anybody's memory. */
function memoryHere({ dream, episode }: World): Visit | undefined {
  return episode ? undefined : dream?.visit;
}

function clueSource({ world, scenes }: Turn, question: string, witness = false): ClueSource {
  const hallucinating = world.dreamer.madness?.state === "hallucinating" || activeSymptom(world) === "delusion";
  const visit = memoryHere(world);
  if (!visit) return { place: scenes.current, age: "days", twin: false, hallucinating };
  const suspects = world.dream?.suspects;
  return {
    salt: world.rival.salted.find((each) => each.place === visit.place && each.question === question)?.answer,
    ...visit,
    hallucinating,
    bluffing: visit.beta && witness,
    imprint: visit.imprinted && suspects?.question === question ? suspects.answer : undefined,
  };
}
