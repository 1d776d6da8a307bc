// What a reaction answers to, as its writer puts it: "kiss/hug Osk", "give drink/coffee to boy", "ask Osk about jar/yeast".

import { isOneOf, isSameList } from "../engine/lists.ts";
import { Memo } from "../engine/memo.ts";
import { ACTIONS, FAMILIES, type Family } from "./actions.ts";
import { rewordings } from "./contractions.ts";
import { ownVerb, splitVerb, type Verb } from "./verbs.ts";
import { DETERMINERS, isSmallWord, PREPOSITIONS, stemOf, wordsOf } from "./words.ts";

export const ANYTHING = "anything";
/** In place of a verb: the thing named is not here. */
export const MISSING = "missing";

/** Each of the ways to fill a slot, as stems. */
export type Slot = readonly (readonly string[])[];

export interface Pattern {
  readonly verb: Verb | Family | typeof ANYTHING | typeof MISSING;
  /** What is acted on, or spoken to. */
  readonly target?: Slot;
  /** What is used, given or imagined. */
  readonly tool?: Slot;
  readonly topic?: Slot;
}

const PARSED = new Memo<readonly Pattern[]>();

/** Semicolons part patterns, and slashes the alternatives within one. */
export function parsePatterns(text: string): readonly Pattern[] {
  return PARSED.recall(text, () =>
    text.split(";").flatMap((each) => {
      const tokens = each.split("/").flatMap((part, index) => [...(index > 0 ? ["/"] : []), ...wordsOf(part)]);
      const verbs: Pattern["verb"][] = [];
      let rest = ["/", ...tokens];
      while (rest[0] === "/" && rest.length > 1) {
        // "Look behind/through teeth" has two verbs, with one first word.
        const shared = verbs.length > 0 && PREPOSITIONS.has(rest[1] ?? "") ? tokens.slice(0, 1) : [];
        const [verb, after] = patternVerb([...shared, ...rest.slice(1)]);
        verbs.push(verb);
        rest = after;
      }
      return verbs.map((verb) => ({ verb, ...slotsOf(verb, rest) }));
    }),
  );
}

function patternVerb(words: readonly string[]): [Pattern["verb"], string[]] {
  const [first = "", ...rest] = words;
  if (first === ANYTHING || first === MISSING || isOneOf(FAMILIES, first)) return [first, rest];
  const end = words.includes("/") ? words.indexOf("/") : words.length;
  // "Say yes" is a verb, but "say yes you could" gives the words that are said.
  const verbEnd = first === "say" && /^(?:yes|no)$/.test(rest[0] ?? "") && end > 2 && rest[1] !== "to" ? 1 : end;
  const [verb, after] = splitVerb(words.slice(0, verbEnd)) ?? [ownVerb(first), words.slice(1, end)];
  return [verb, [...after, ...words.slice(verbEnd)]];
}

function slotsOf(verb: Pattern["verb"], words: readonly string[]): Omit<Pattern, "verb"> {
  const action = typeof verb === "string" ? undefined : verb.action;
  if (action === "say" || action === "think") return { topic: slotOf(words, "topic") };
  const speaks = action === "ask" || action === "tell";
  const links = (word: string, at: number): boolean =>
    speaks
      ? ["about", "for", "to", "that"].includes(word)
      : at > 0 && word !== "of" && PREPOSITIONS.has(word) && words[at - 1] !== "/";
  const at = words.findIndex(links);
  const [direct, indirect] =
    at < 0 ? [slotOf(words)] : [slotOf(words.slice(0, at)), slotOf(words.slice(at + 1), speaks ? "topic" : "thing")];
  if (speaks) return { target: direct, topic: indirect };
  if (handsOver(verb, indirect !== undefined)) return { tool: direct, target: indirect };
  return { target: direct, tool: ["with", "using"].includes(words[at] ?? "") ? indirect : undefined };
}

/** Whether a verb's first noun is what it uses. One feeds a dog, but feeds a bone to it. */
export function handsOver(verb: Pattern["verb"], hasTwoNouns: boolean): boolean {
  if (typeof verb === "string") return false;
  if (!hasTwoNouns && (verb.action === "use" || ["feed", "bribe"].includes(verb.shade))) return false;
  return verb.action === "manifest" || verb.action === "become" || ACTIONS[verb.action].handsOver === true;
}

function slotOf(words: readonly string[], of: "thing" | "topic" = "thing"): Slot | undefined {
  const options = words
    .join(" ")
    .split("/")
    .flatMap((option) => {
      const all = wordsOf(option);
      const start = all.findIndex((word) => !DETERMINERS.has(word) && !PREPOSITIONS.has(word));
      // Without its first word, a topic such as "over it" would be met by any "it".
      const isWhole = start < 0 || (of === "topic" && all.slice(start).every(isSmallWord));
      const kept = isWhole ? all : all.slice(start);
      // The stem of "what's" is "what", so "what's it" would be met by "what it costs".
      const isDistinct = (other: string[]): boolean =>
        !other.every(isSmallWord) || !other.some((word) => word.endsWith("'s"));
      return [kept, ...(of === "topic" ? rewordings(kept).filter(isDistinct) : [])].map((each) => each.map(stemOf));
    })
    .filter((option, at, all) => option.length > 0 && all.findIndex((other) => isSameList(other, option)) === at);
  return options.length > 0 ? options : undefined;
}

export function isWild(slot: Slot | undefined): boolean {
  return slot?.some((option) => option.join() === ANYTHING) ?? false;
}
