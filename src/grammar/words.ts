// The small words, and how two words are told to be the same.

import pluralize from "pluralize";
import { Memo } from "../engine/memo.ts";

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(" "));

export const DETERMINERS = setOf(
  "the a an some my your his her its their our this that these those another any each every one two three both",
);
export const PREPOSITIONS = setOf(
  "about above across after against along among around at before behind below beneath beside between by for from in inside into near of off on onto out outside over past round through to toward towards under underneath up upon down using with within",
);
export const PRONOUNS = setOf("it him her them that this they he she one");
export const SELF = setOf("me myself self yourself");
export const QUESTION_WORDS = setOf("who what where when why how whose which");
export const AUXILIARIES = setOf("is are am was were do does did have has had will would can could should shall may");
const FILLERS = setOf(
  "and or but if so then than as not no be been being i you we us very just really please there here again now all more own im id ill ive youre whats whos wheres shes hes theyre it's",
);

export const DIRECTIONS: Readonly<Record<string, string>> = {
  n: "north",
  s: "south",
  e: "east",
  w: "west",
  ne: "northeast",
  nw: "northwest",
  se: "southeast",
  sw: "southwest",
  u: "up",
  d: "down",
  upstairs: "up",
  downstairs: "down",
  inside: "in",
  indoors: "in",
  outside: "out",
  outdoors: "out",
  forward: "on",
};

export function directionOf(word: string): string | undefined {
  if (Object.hasOwn(DIRECTIONS, word)) return DIRECTIONS[word];
  return Object.values(DIRECTIONS).includes(word) || ["left", "right", "back"].includes(word) ? word : undefined;
}

/** Lower-case words, with an owner's apostrophe kept: "osk's", "knife". */
export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replaceAll("’", "'")
      .match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu) ?? []
  );
}

const STEMS = new Memo<string>();

/** One spelling for "loaves", "loaf" and "loaf's". */
export function stemOf(word: string): string {
  return STEMS.recall(word, () => {
    const bare = word.replace(/'s$/, "").replaceAll("'", "");
    return bare.length > 3 || /^(men|ox)$/.test(bare) ? pluralize.singular(bare) : bare;
  });
}

const LINES = new Memo<readonly string[]>();

/** For a line of prose, which is searched again on every turn. */
export function stemsOfLine(line: string): readonly string[] {
  return LINES.recall(line, () => wordsOf(line).map(stemOf));
}

export function isPronoun(words: readonly string[]): boolean {
  return words.every((word) => PRONOUNS.has(word));
}

export function isSmallWord(word: string): boolean {
  const bare = word.replaceAll("'", "");
  return [DETERMINERS, PREPOSITIONS, PRONOUNS, SELF, QUESTION_WORDS, AUXILIARIES, FILLERS].some((set) => set.has(bare));
}

/** The stems of the words that carry the meaning. */
export function keyWords(words: readonly string[]): string[] {
  return words.filter((word) => !isSmallWord(word)).map(stemOf);
}

export function hasRun(words: readonly string[], run: readonly string[]): boolean {
  for (let start = words.indexOf(run[0] as string); start >= 0; start = words.indexOf(run[0] as string, start + 1))
    if (run.every((word, at) => words[start + at] === word)) return true;
  return false;
}

/** `hasRun`, for words that are to be searched many times. */
export function runsIn(words: readonly string[]): (run: readonly string[]) => boolean {
  const all = new Set(words);
  return (run) => run.every((word) => all.has(word)) && (run.length === 1 || hasRun(words, run));
}
