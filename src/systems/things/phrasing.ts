// What a deed's own words say besides its verb and its things: "over the spot", "my elbow".

import { PREPOSITIONS, stemOf } from "../../grammar/words.ts";
import type { Deed, Referent } from "./state.ts";

const TURNED: Readonly<Record<string, string>> = { my: "your", me: "you", myself: "yourself", i: "you", mine: "yours" };
const LONGEST_PLACE = 5;

/** Whether the line has one of these words, which are parted by spaces. */
export function mentions({ words = [] }: Deed, wanted: string): boolean {
  const stems = wanted.split(" ").map(stemOf);
  return words.some((word) => stems.includes(stemOf(word)));
}

/** The first preposition. */
export function linkOf({ words = [] }: Deed): string {
  return words.find((word) => word !== "of" && PREPOSITIONS.has(word)) ?? "";
}

/** "over the spot", where that comes after the thing that is moved. */
export function placeOf(deed: Deed): readonly string[] {
  const { words = [] } = deed;
  const at = words.indexOf(linkOf(deed));
  const place = at > 0 && !["with", "using", "for", "at"].includes(linkOf(deed)) ? words.slice(at) : [];
  // In "sit him down on the kerb", the "down" is the verb's.
  const bare = ["up", "down"].includes(place[0] ?? "") && PREPOSITIONS.has(place[1] ?? "") ? place.slice(1) : place;
  return bare.length > 1 && bare.length <= LONGEST_PLACE ? bare : [];
}

/** The player's words as the narrator would say them back, with their capitals given back to those who are here. */
export function saidBack(words: readonly string[], here: readonly Referent[]): string {
  const names = here.flatMap(({ called, name }) => (called === name ? name.split(" ") : []));
  const named = (word: string): string | undefined => {
    const name = names.find((each) => each.toLowerCase() === word.replace(/'s$/, ""));
    return name && name + word.slice(name.length);
  };
  return words.map((word) => (Object.hasOwn(TURNED, word) ? TURNED[word] : (named(word) ?? word))).join(" ");
}
