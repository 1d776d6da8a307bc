// A case's header: its client, its questions and their answers, and what ties those together.

import type { HeaderFields, SceneKindDefinition } from "../../engine/scene-kinds.ts";
import {
  readId,
  readList,
  readNamed,
  readText,
  readWhole,
  readWord,
  readYesOrNo,
  TagError,
} from "../../engine/tag-values.ts";
import type { LinkChecker } from "../../engine/tags.ts";
import { destinationIds } from "../dream/places.ts";
import { AGES } from "../dream/vocabulary.ts";
import { answersThatFit, blanksIn, everyTruth, wrongedFact } from "./accounts.ts";
import { type Answer, type Case, ORDERS, type Question } from "./state.ts";

const MOST_BLANKS = 5;
const CASE_TAGS = ["client", "order", "needs", "unless", "pay", "days", "places", "known", "account"];
const QUESTION_TAGS = [
  "question",
  "note",
  "changed",
  "opens",
  "sign",
  "plain",
  "formerly",
  "unlike",
  "accuses",
  "dawn",
];
const ANSWER_TAGS = ["answer", "omen", "shows", "only", "unheard"];

export const caseKind: SceneKindDefinition<Case> = {
  tags: [...CASE_TAGS, ...QUESTION_TAGS, ...ANSWER_TAGS],
  read: readCase,
  links: checkCase,
  opens: (file) => ({
    scenes: [...file.places, ...file.questions.flatMap(({ opens }) => opens ?? [])],
    facts: factsOf(file),
  }),
};

/** Every fact that the game can set of a case. */
export function factsOf({ id, questions }: Case): string[] {
  return [
    ...["taken", "closed", "late"].map((prefix) => `${prefix}-${id}`),
    ...questions.flatMap((question) => [
      ...["noted", "right", "wrong", "backed", "proved"].map((prefix) => `${prefix}-${question.id}`),
      ...question.answers.flatMap((answer) => [
        ...["is", "was", "said"].map((verb) => `${question.id}-${verb}-${answer.id}`),
        ...(question.accuses ? [wrongedFact(question.id, answer.id)] : []),
      ]),
    ]),
  ];
}

/** A save knows a case by a hash of this, so whatever a header does not use is left out. */
function readCase(fields: HeaderFields): Omit<Case, "kind" | "id" | "title"> {
  const questions: Question[] = [];
  for (const group of fields.groups("question")) questions.push(readQuestion(group, questions));
  if (questions.length === 0) fields.fail('A case needs a question. Add one like "# question: where = Where is it?".');
  const accounts = fields.all("account", readText);
  const [needs, unless] = [fields.list("needs"), fields.list("unless")];
  return {
    ...(needs.length > 0 && { needs }),
    ...(unless.length > 0 && { unless }),
    client: fields.needed("client", readText, "Ann Smith"),
    order: fields.one("order", (value) => readWord("order", ORDERS, value)) ?? "always",
    pay: fields.needed("pay", (value) => readWhole(value, 0, 999), "30"),
    days: fields.needed("days", (value) => readWhole(value, 1, 99), "6"),
    places: fields.needed("places", readList, "market"),
    known: fields.all("known", readText),
    questions,
    accounts: orNothing(accounts),
  };
}

function orNothing<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function readQuestion(group: HeaderFields, earlier: readonly Question[]): Question {
  const earlierId = (value: string): string =>
    readWord(
      "earlier question",
      earlier.map(({ id }) => id),
      value,
    );
  const formerly = group.one("formerly", earlierId);
  const source = earlier.find(({ id }) => id === formerly);
  const plain = group.list("plain");
  const signs = group
    .all("sign", readNamed)
    .map(({ id, text }) => ({ id, note: text, ...(plain.includes(id) && { plain: true as const }) }));
  const answers =
    source?.answers.map(({ only: _, omen: __, ...answer }) => answer) ??
    group.groups("answer").flatMap((each) => readAnswer(each, earlier));
  if (answers.length < 3 || answers.length > 5)
    group.fail('A question needs three to five answers. Follow it with tags like "# answer: well = the well".');
  if (new Set(answers.map(({ id }) => id)).size < answers.length)
    group.fail("Two of this question's answers have one id. Give each its own.");
  const dawn = group.one("dawn", readId);
  const stray = [
    ...plain,
    ...(dawn ? [dawn] : []),
    ...(source ? [] : answers.flatMap(({ shows = {} }) => Object.keys(shows))),
  ].find((id) => !signs.some((sign) => sign.id === id));
  if (stray) group.fail(`This question has no sign "${stray}". Add one like "# sign: ${stray} = it had ___".`);
  for (const sign of signs) {
    const bare = answers.find(({ shows }) => !shows?.[sign.id]);
    if (bare)
      group.fail(`"${bare.id}" has no value for the sign "${sign.id}". Follow it with "# shows: ${sign.id} = …".`);
  }
  if (source && group.all("unlike", readText).length > 0)
    group.fail('A question with "formerly" takes no "unlike": its answer is whatever the other one used to be.');
  if (source?.changed === "never")
    group.fail(`"${source.id}" never changed, so there is nothing that it used to be. Give it an age in "changed".`);
  return {
    ...group.needed("question", readNamed, "where = Where is it?"),
    note: group.one("note", readText) ?? "___",
    changed: group.one("changed", (value) => readWord("age", [...AGES, "never"], value)) ?? "years",
    opens: group.one("opens", readId),
    dawn,
    answers,
    signs: orNothing(signs),
    formerly,
    unlike: orNothing(group.all("unlike", (value) => readList(value).map(earlierId)).flat()),
    accuses: group.one("accuses", readYesOrNo) || undefined,
  };
}

function readAnswer(group: HeaderFields, earlier: readonly Question[]): Answer[] {
  const shown = group.all("shows", (value) => value.split(/ ?; ?/).map(readNamed)).flat();
  const only = group.all("only", (value) => {
    const [, id = "", listed = ""] = /^([\w-]+) is (.+)$/.exec(value.toLowerCase()) ?? [];
    const other = earlier.find((question) => question.id === id);
    if (!other)
      throw new TagError(`"${value}" should name an earlier question and its answers, like "where is well/hive".`);
    const ids = other.answers.map((answer) => answer.id);
    return { question: id, answers: listed.split(/ ?\/ ?/).map((answer) => readWord("answer", ids, answer)) };
  });
  return group.all("answer", readNamed).map((answer) => ({
    ...answer,
    omen: group.one("omen", readText),
    shows: shown.length > 0 ? Object.fromEntries(shown.map(({ id, text }) => [id, text])) : undefined,
    only: orNothing(only),
    unheard: group.one("unheard", readYesOrNo) || undefined,
  }));
}

function checkCase(check: LinkChecker, file: Case): void {
  const { places, questions, accounts = [] } = file;
  if (file.order === "first" && file.needs)
    check.fail('No fact is set when a game opens. Remove either "needs" or "order: first".', "", "needs");
  const reachable = destinationIds(check.catalogue);
  const everyId = check.catalogue.all("case").flatMap((each) => each.questions.map(({ id }) => id));
  for (const { opens } of questions) check.among("place", opens, reachable, "opens");
  for (const place of places) check.among("place", place, reachable, "places");
  for (const { id } of questions) {
    if (everyId.filter((each) => each === id).length > 1)
      check.fail(`Another question has the id "${id}". Give this one its own.`, id, "question");
  }
  for (const account of accounts) {
    const blanks = new Set(blanksIn(account));
    for (const blank of blanks)
      check.among(
        "question",
        blank,
        questions.map(({ id }) => id),
        "account",
      );
    if (blanks.size === 0 || blanks.size > MOST_BLANKS)
      check.fail(
        `An account has one to ${MOST_BLANKS} blanks, each a question's id in [brackets].`,
        account,
        "account",
      );
  }
  for (const [index, question] of questions.entries()) {
    const isTied = question.unlike || question.answers.some(({ only }) => only);
    const stuck =
      isTied &&
      everyTruth({ ...file, questions: questions.slice(0, index) }).find(
        (settled) => answersThatFit(question, settled).length === 0,
      );
    const when = Object.entries(stuck || {}).map(([id, answer]) => `${id} is ${answer}`);
    if (stuck)
      check.fail(
        `No answer to "${question.id}" fits when ${when.join(" and ")}. Loosen an "only" or an "unlike".`,
        question.id,
        "question",
      );
  }
}
