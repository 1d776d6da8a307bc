import { distance } from "fastest-levenshtein";
import pluralize from "pluralize";
import type { Lexicon } from "./lexicon.ts";
import type { Thing } from "./traits.ts";

const MOST_WORDS = 8;
const FILLER = /^(?:(?:a|an|the|some|my|one|two|three|very|really|please)\s+)+|\s+please$/g;
/** What follows one of these describes the thing, and is not the thing. */
const TRAILING = /\s(?:with|that|which|who|for|to|from|in|on|and)\s.*/;

/** The thing that some words name: "an enormous stone lion", "keys", "a bucket of water". */
export function readPhrase(lexicon: Lexicon, phrase: string): Thing | undefined {
  const text = tidy(phrase);
  if (text === "" || text.split(" ").length > MOST_WORDS) return undefined;
  const bare = text.replace(TRAILING, "");
  const [container = "", contents] = bare.split(/ of (.*)/);
  return (
    lookUp(lexicon, text) ??
    lookUp(lexicon, bare) ??
    (contents === undefined ? undefined : readContents(lexicon, container, contents)) ??
    readModified(lexicon, container.split(" "))
  );
}

/** Known words that are a slip or two away from the last word typed. */
export function suggest(lexicon: Lexicon, phrase: string): string[] {
  const word = tidy(phrase).split(" ").at(-1) ?? "";
  return lexicon
    .names()
    .map((name) => ({ name, slips: distance(word, name) }))
    .filter(({ slips }) => slips <= Math.min(2, word.length / 3))
    .sort((a, b) => a.slips - b.slips)
    .slice(0, 3)
    .map(({ name }) => name);
}

function tidy(phrase: string): string {
  return phrase
    .toLowerCase()
    .replace(/[^\p{L}\p{N}'’-]+/gu, " ")
    .trim()
    .replace(FILLER, "");
}

function lookUp(lexicon: Lexicon, words: string): Thing | undefined {
  return lexicon.find(words) ?? lexicon.find(pluralize.singular(words));
}

function readContents(lexicon: Lexicon, container: string, contents: string): Thing | undefined {
  const inside = readModified(lexicon, contents.replace(FILLER, "").split(" "));
  const outside = readModified(lexicon, container.split(" "));
  return outside && !outside.kinds.includes("container") ? outside : inside;
}

/** The longest known ending is the thing, and the words before it change it where they can. */
function readModified(lexicon: Lexicon, words: readonly string[]): Thing | undefined {
  for (let start = 0; start < words.length; start += 1) {
    const head = lookUp(lexicon, words.slice(start).join(" "));
    if (head) return words.slice(0, start).reduceRight((thing, word) => lexicon.modify(thing, word) ?? thing, head);
  }
  return undefined;
}
