import { distance } from "fastest-levenshtein";
import pluralize from "pluralize";
import { keyOf, type Lexicon } from "./lexicon.ts";
import type { Thing } from "./traits.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Nearly every shorter string is one slip from some word. */
const SHORTEST_TYPO = 4;
const LONGEST_WORD = 30;

/** A word's meanings, singular or plural. What was written by hand comes before WordNet. */
export function lookUp(lexicon: Lexicon, words: string): Thing[] {
  const singular = pluralize.singular(words);
  const [asTyped, asOne] = [lexicon.written(words), lexicon.written(singular)];
  if (asTyped.length > 0 && asTyped[0]?.kinds[0] !== asOne[0]?.kinds[0]) return asTyped;
  if (asOne.length > 0) return asOne;
  const [exact, single] = [lexicon.listed(words), singular === words ? [] : lexicon.listed(singular)];
  if (exact.length === 0 || single.length === 0)
    return exact.length > 0 ? exact.map((thing) => counted(thing, singular !== words)) : single;
  // WordNet lists "boots" and "brains" for their odd meanings, where a player means more than one.
  return exact[0]?.kinds.includes("object") && !single[0]?.kinds.includes("object")
    ? exact.map((thing) => counted(thing, true))
    : single;
}

/** Prose needs a singular, so "tweezers" is a set of them, unless it is already a pair. */
function counted(thing: Thing, plural: boolean): Thing {
  return plural && thing.article === "a" && thing.kinds.includes("object") && !thing.name.includes(" of ")
    ? { ...thing, name: `set of ${thing.name}` }
    : thing;
}

/** The familiar word that is one slip away. An obscure one is only suggested, since a wrong guess costs Imagination. */
export function correct(lexicon: Lexicon, words: string): Thing[] {
  const key = keyOf(words);
  if (key.length < SHORTEST_TYPO || key.length > LONGEST_WORD) return [];
  const slips = slipsOf(key);
  const isWritten = (slip: string): boolean =>
    lexicon.hasKey(slip) || (slip.endsWith("s") && lexicon.hasKey(slip.slice(0, -1)));
  const isFamiliar = (slip: string): boolean => {
    const found = lexicon.index?.get(slip);
    return found !== undefined && (found.common || key.length > 6) && lexicon.listed(slip).length > 0;
  };
  const meant =
    slips.find(isWritten) ?? (key.length > SHORTEST_TYPO && !words.includes(" ") ? slips.find(isFamiliar) : undefined);
  return meant ? lookUp(lexicon, meant) : [];
}

/** Everything one slip away, the likeliest slips first: a doubled letter, a swap, a letter missed, added or wrong. */
function slipsOf(word: string): string[] {
  const cuts = [...word, ""].map((_, at) => [word.slice(0, at), word.slice(at)] as const).reverse();
  const slips = [
    ...cuts.flatMap(([head, tail]) => (tail[0] === tail[1] && tail ? [head + tail.slice(1)] : [])),
    ...cuts.flatMap(([head, tail]) => (tail ? [head + tail[0] + tail] : [])),
    ...cuts.flatMap(([head, tail]) => (tail.length > 1 ? [head + tail[1] + tail[0] + tail.slice(2)] : [])),
    ...cuts.flatMap(([head, tail]) => LETTERS.map((letter) => head + letter + tail)),
    ...cuts.flatMap(([head, tail]) => (tail ? LETTERS.map((letter) => head + letter + tail.slice(1)) : [])),
    ...cuts.flatMap(([head, tail]) => (tail ? [head + tail.slice(1)] : [])),
  ];
  // People seldom get the first letter wrong, and in a short word that makes another word altogether.
  const others = word.length > SHORTEST_TYPO + 1 ? slips.filter((slip) => slip[0] !== word[0]) : [];
  return [...slips.filter((slip) => slip[0] === word[0]), ...others];
}

/** Up to three known words that look like this one. */
export function nearWords(lexicon: Lexicon, word: string): string[] {
  if (word.length > LONGEST_WORD || lexicon.isRefused(word)) return [];
  const listed = [...(lexicon.index?.startingWith(keyOf(word).slice(0, 2) || "?") ?? [])].filter(
    ({ common }) => common,
  );
  const scored = [...lexicon.names(), ...listed.map(({ name }) => name)].map((name) => ({
    name,
    slips: distance(word, name),
  }));
  const near = scored.filter(({ name, slips }) => slips <= Math.max(1, word.length * 0.45) && !lexicon.isRefused(name));
  return [...new Set(near.sort((a, b) => a.slips - b.slips).map(({ name }) => name))].slice(0, 3);
}
