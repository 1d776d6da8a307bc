import { type Formula, parseFormula } from "../rules/formula.ts";
import type { Amount, Horror, Suggestion } from "../rules/scenes.ts";
import { listed, nearest, printable } from "../rules/text.ts";
import { isOneOf, STATS } from "../rules/vocabulary.ts";

/** A tag that a writer must mend. Its message holds the cause and the cure. */
export class TagError extends Error {}

export interface Tag {
  readonly name: string;
  readonly value: string;
}

export function splitTag(text: string): Tag {
  const [name = "", ...rest] = printable(text).split(":");
  return { name: name.trim().toLowerCase(), value: rest.join(":").trim().replace(/\s+/g, " ") };
}

export function unknownWord(what: string, word: string, words: readonly string[]): string {
  const near = nearest(word, words);
  if (near) return `There is no ${what} "${word}". Did you mean "${near}"?`;
  const few = words.length > 0 && words.length <= 30;
  return `There is no ${what} "${word}". ${few ? `Use ${listed(words, "or")}.` : "Check its spelling."}`;
}

export function word<Word extends string>(what: string, words: readonly Word[], value: string): Word {
  const lower = value.toLowerCase();
  if (isOneOf(words, lower)) return lower;
  throw new TagError(unknownWord(what, value, words));
}

export function text(value: string): string {
  if (value === "") throw new TagError("This tag is empty. Write its value after the colon.");
  return value;
}

export function id(value: string): string {
  return text(value).toLowerCase().normalize();
}

export function list(value: string): string[] {
  return id(value)
    .split(",")
    .map((item) => item.trim())
    .filter((item) => item !== "");
}

export function whole(value: string, low: number, high: number): number {
  if (/^\d+$/.test(value) && Number(value) >= low && Number(value) <= high) return Number(value);
  throw new TagError(`"${value}" should be a whole number from ${low} to ${high}.`);
}

export function formula(value: string): Formula {
  const dice = parseFormula(value);
  if (!dice) throw new TagError(`"${value}" is not a number or dice. Write it like 2, 1d6 or 1d4-1.`);
  return dice;
}

export function amount(value: string): Amount {
  const match = /^(.+) (\S+)$/.exec(value);
  if (!match?.[1] || !match[2]) throw new TagError(`"${value}" should say how much of what, like "1d3 ego".`);
  return { dice: formula(match[1]), of: word("stat", [...STATS, "coin", "health", "sanity"], match[2]) };
}

/** "0/1d4" */
export function horror(value: string): Horror {
  const [pass, fail] = value.split("/");
  if (!pass || !fail) throw new TagError(`"${value}" should be the loss on a pass and on a failure, like 0/1d4.`);
  return { pass: formula(pass), fail: formula(fail) };
}

export function suggestions(value: string): Suggestion[] {
  return list(value).map((item) => ({
    verb: item.startsWith("become ") ? "become" : "manifest",
    phrase: item.replace(/^(become|manifest) /, ""),
  }));
}

/** "jar = Where is the jar?" */
export function named(value: string): { id: string; text: string } {
  const match = /^([\w-]+) ?= ?(.+)$/.exec(value);
  if (!match?.[1] || !match[2]) throw new TagError(`"${value}" should be a short id, then "=", then the words.`);
  return { id: match[1].toLowerCase(), text: match[2] };
}
