import { nearest } from "../rules/text.ts";
import { isOneOf, RARITIES, type Rarity, TIERS, type Tier } from "../rules/vocabulary.ts";
import { MATERIALS, type Material, POWERS, type Power, type Thing } from "./traits.ts";

/** The traits written on one line, which are laid over whatever is inherited. */
export interface Traits {
  size?: number;
  might?: number;
  grow?: number;
  strengthen?: number;
  made?: Material[];
  can?: Power[];
  weak?: Power[];
  bane?: Power[];
  not?: Power[];
  eats?: string[];
  is?: string[];
  rarity?: Rarity;
  article?: Thing["article"];
  miss?: string[];
  as?: string;
  dud?: true;
}

export interface Entry {
  readonly names: readonly string[];
  readonly parents: readonly string[];
  readonly traits: Traits;
}

export interface Pair {
  readonly winners: readonly string[];
  readonly losers: readonly string[];
  readonly tier: Tier;
  readonly why: string;
}

export interface Entries {
  readonly things: Entry[];
  readonly modifiers: Entry[];
  readonly pairs: Pair[];
}

export type Line =
  { readonly type: "thing" | "modifier"; readonly entry: Entry } | { readonly type: "pair"; readonly pair: Pair };

/** A line of a data file that its writer must mend. */
export class EntryError extends Error {}

const POWER_NAMES = Object.keys(POWERS) as Power[];
const MATERIAL_NAMES = Object.keys(MATERIALS) as Material[];
const ARTICLES = { mass: "none", the: "the", count: "a" } as const;

export function parseLine(text: string): Line {
  const [, subject = "", body = ""] = /^([^:]*):?(.*)$/.exec(text) ?? [];
  if (subject.includes(">")) {
    const [winners = "", losers = ""] = subject.split(">");
    const [tier = "", ...why] = body.split(";");
    const sentence = why.join(";").trim();
    if (sentence === "") throw new EntryError('A pair needs its reason, as in "cat > mouse: well; Cats catch mice."');
    const pair = { winners: names(winners), losers: names(losers), tier: known("tier", TIERS, tier), why: sentence };
    return { type: "pair", pair };
  }
  const [own = "", parents = ""] = subject.replace(/^~/, "").split("<");
  const traits: Traits = Object.assign({}, ...items(body, ";").map(parseTrait));
  const entry = { names: names(own), parents: names(parents), traits };
  if (entry.names.length === 0) throw new EntryError("Begin the line with the thing's name.");
  return { type: subject.startsWith("~") ? "modifier" : "thing", entry };
}

function parseTrait(text: string): Traits {
  const [, name = "", value = ""] = /^(\S+) *(.*)$/.exec(text) ?? [];
  if (isOneOf(RARITIES, name)) return { rarity: name };
  switch (name) {
    case "size":
      return { [/^[+-]/.test(value) ? "grow" : "size"]: number(value) };
    case "might":
      return { [/^[+-]/.test(value) ? "strengthen" : "might"]: number(value) };
    case "made":
      return { made: names(value).map((word) => known("material", MATERIAL_NAMES, word)) };
    case "can":
    case "weak":
    case "bane":
    case "not":
      return { [name]: names(value).map((word) => known("power", POWER_NAMES, word)) };
    case "eats":
    case "is":
      return { [name]: names(value) };
    case "miss":
      return { miss: items(value, ",") };
    case "as":
      return { as: value };
    case "mass":
    case "the":
    case "count":
      return { article: ARTICLES[name] };
    case "dud":
      return { dud: true };
    default:
      throw new EntryError(`There is no trait "${name}". Traits are split by ";", and begin with a word like "can".`);
  }
}

function items(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter((item) => item !== "");
}

function names(text: string): string[] {
  return items(text.toLowerCase(), ",");
}

function number(text: string): number {
  if (/^[+-]?\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new EntryError(`"${text}" should be a number.`);
}

function known<Word extends string>(what: string, words: readonly Word[], text: string): Word {
  const word = text.trim();
  if (isOneOf(words, word)) return word;
  const near = nearest(word, words);
  throw new EntryError(
    `There is no ${what} "${word}". ${near ? `Did you mean "${near}"?` : `Use one of: ${words.join(", ")}.`}`,
  );
}
