// Mends slips of the fingers, towards the words that this scene knows.

import { plainForms, tableVerbs } from "../grammar/verbs.ts";
import { DETERMINERS, isSmallWord, PREPOSITIONS, QUESTION_WORDS, stemOf, wordsOf } from "../grammar/words.ts";
import { lookUp } from "../referee/spelling.ts";
import { patternsOf } from "../systems/things/reactions.ts";
import type { Namer } from "./naming.ts";

/** A slip in one of these is pointed out, and never mended. */
export const POWER_VERBS = ["manifest", "become", "imagine", "travel", "journal", "inventory"];

const SHORTHAND = new Map(
  Object.entries({ u: "you", ur: "your", r: "are", wat: "what", wot: "what", abt: "about", wiv: "with" }),
);
/** A shorter word with a letter missing is too often another word: "met", "sent". */
const SHORTEST_WITH_A_GAP = 5;

export function mended(namer: Namer, line: string): string {
  const { content } = namer.turn;
  const words = wordsOf(line);
  let own: readonly string[] | undefined;
  let at = -1;
  return line.replace(/[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu, (word) => {
    at += 1;
    if (words.length > 2 && SHORTHAND.has(word)) return SHORTHAND.get(word) ?? word;
    const isKnown =
      !/^[a-z]{3,}$/.test(word) ||
      isSmallWord(word) ||
      word === "too" ||
      plainForms(word).some((form) => tableVerbs().has(form) || content.actionOf(form)) ||
      content.lexicon.isAdjective(word) ||
      lookUp(content.lexicon, word).length > 0;
    if (isKnown) return word;
    own ??= wordsOfScene(namer);
    if (own.includes(stemOf(word)) || wordsOf(namer.scope.prose).includes(word)) return word;
    const small = [...PREPOSITIONS, ...QUESTION_WORDS, "the"];
    const verbs = at === 0 ? [...tableVerbs().keys()].filter((verb) => !POWER_VERBS.includes(verb)) : [];
    const mayLackALetter = word.length >= SHORTEST_WITH_A_GAP || DETERMINERS.has(words[at - 1] ?? "");
    const meant = [verbs, small, own]
      .map((known) => known.filter((each) => isSlipFor(word, each, mayLackALetter || known === small)))
      .find((found) => found.length > 0);
    return meant?.length === 1 ? (meant[0] ?? word) : word;
  });
}

function wordsOfScene({ scope }: Namer): string[] {
  const slots = scope.reactions
    .flatMap(patternsOf)
    .flatMap(({ target = [], tool = [], topic = [] }) => [...target, ...tool, ...topic]);
  return [...new Set([...scope.referents.flatMap(({ names }) => names), ...slots].flat())];
}

/** Two letters swapped, one doubled or undoubled, or one left out of the middle. A wrong letter could be any word. */
export function isSlipFor(typed: string, meant: string, mayLackALetter = true): boolean {
  if (typed[0] !== meant[0] || typed === meant || Math.abs(typed.length - meant.length) > 1) return false;
  const single = (word: string): string => word.replace(/(.)\1+/g, "$1");
  if (single(typed) === single(meant)) return true;
  const at = [...typed].findIndex((letter, index) => letter !== meant[index]);
  if (at < 0) return false;
  const isSwap = `${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}` === meant.slice(at);
  return isSwap || (mayLackALetter && typed.slice(at) === meant.slice(at + 1));
}

/** Players leave them out: "whats that", "take osks knife". */
export function withApostrophes(namer: Namer, line: string): string {
  return line.replace(/\b(\p{L}+)s (?=(\p{L}+))/gu, (whole, stem: string, next: string) => {
    const owner = namer.byName([stem]);
    const isOwner = owner?.isPerson && !isSmallWord(next) && owner.name.at(-1) !== "s";
    return isOwner || /^(what|who|where|that|there|he|she)$/.test(stem) ? `${stem}'s ` : whole;
  });
}
