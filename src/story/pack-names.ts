// Gives a pack ids and facts of its own, by rewriting each name in its ink before that is compiled. Every line keeps its number.

import { idInPack } from "../engine/pack-ids.ts";
import type { Include } from "./ink-compiler.ts";

/** What a pack calls its own. It is plain data, since a compiled scene is kept under a digest of it. */
export interface PackNames {
  readonly pack: string;
  /** The game's id for each, under its sort and its written name, such as "place:quay" or "fact:met-marl". */
  readonly own: ReadonlyMap<string, string>;
  /** Some scene works out in play which fact to ask about, as in has("met-" + who). */
  readonly computesFacts?: boolean;
}

interface Naming {
  /** A kind of scene, or some other sort of thing that has a name. */
  readonly sort: string;
  /** Matches each name in the tag's value. */
  readonly at: RegExp;
  /** To write this tag makes the name the pack's own. */
  readonly defines?: true;
}

const WHOLE = /^.+$/g;
const FIRST = /^(?:game:)?[^\s.=]+/gi;
const LISTED = /[^,\s](?:[^,]*[^,\s])?/g;
const THIRD = /(?<=^\S+\s+\S+\s+)\S+/g;
const BRACKETED = /(?<=\[)[\w-]+(?=\])/g;

/** Every tag whose value names something that a pack can own. */
export const NAMING_TAGS: ReadonlyMap<string, Naming> = new Map<string, Naming>([
  ["fact", { sort: "fact", at: WHOLE, defines: true }],
  ["unset", { sort: "fact", at: WHOLE }],
  ["needs", { sort: "fact", at: LISTED }],
  ["unless", { sort: "fact", at: LISTED }],
  ["secret", { sort: "secret", at: FIRST, defines: true }],
  ["carry", { sort: "carried", at: FIRST, defines: true }],
  ["plant", { sort: "carried", at: WHOLE }],
  ["question", { sort: "question", at: FIRST, defines: true }],
  ["account", { sort: "question", at: BRACKETED }],
  ["formerly", { sort: "question", at: WHOLE }],
  ["unlike", { sort: "question", at: LISTED }],
  ["only", { sort: "question", at: FIRST }],
  ["clue", { sort: "question", at: FIRST }],
  ["shown", { sort: "question", at: FIRST }],
  ["heard", { sort: "question", at: FIRST }],
  ["about", { sort: "question", at: FIRST }],
  ["places", { sort: "place", at: LISTED }],
  ["opens", { sort: "place", at: WHOLE }],
  ["lead", { sort: "place", at: WHOLE }],
  ["door", { sort: "place", at: WHOLE }],
  ["sleep", { sort: "place", at: WHOLE }],
  ["fight", { sort: "creature", at: FIRST }],
  ["keepsake", { sort: "keepsake", at: WHOLE }],
  ["join", { sort: "companion", at: WHOLE }],
  ["tome", { sort: "tome", at: WHOLE }],
  ["end", { sort: "ending", at: WHOLE }],
  ["follow", { sort: "landmark", at: THIRD }],
  ["portal", { sort: "landmark", at: THIRD }],
  ["border", { sort: "landmark", at: THIRD }],
]);

/** The variables of realm.ink that hold an id. A scene is told its own pack's as it spells them. */
export const ID_VARIABLES: readonly string[] = ["question", "with_you"];
/** The variable in which a compiled scene keeps the id of its pack. */
export const PACK_VARIABLE = "realm_pack_id";

const THE_GAMES = /^game:/i;
const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;
const TAG = /(?<!\\)(#[ \t]*(\w+)[ \t]*:[ \t]*)((?:\[[^\]\n#]*\]|(?!->|\/[/*])[^#{}|\]\n])*)(\{(?![^{}\n]*#))?/g;
const FACT_ASKED = /(\b(?:has|remember)\s*\(\s*")([^"{\n]+)(?="\s*\))/g;
const FACT_COMPUTED = /\bhas(?=\s*\((?!\s*"[^"{\n]+"\s*\)))(?<=\{.*|^[ \t]*[-~].*)/gm;
const COMPUTED_HAS = "realm_pack_has";

/** A name that a tag holds. It is `computed` if ink works some of it out in play, and so it cannot be rewritten. */
export interface WrittenName extends Naming {
  readonly name: string;
  readonly tag: string;
  readonly line: number;
  readonly computed: boolean;
}

export function namesWritten(source: string): WrittenName[] {
  const lines = source.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, "")).split("\n");
  return lines.flatMap((text, index) =>
    [...text.matchAll(TAG)].flatMap(([, , written = "", value = "", brace]) => {
      const tag = written.toLowerCase();
      const naming = NAMING_TAGS.get(tag);
      if (!naming) return [];
      // A brace stands in for the ink, so that it is seen whether that falls in a name or in the words after one.
      const names = `${value}${brace ?? ""}`.trim().match(naming.at) ?? [];
      return names
        .filter((name) => !THE_GAMES.test(name))
        .map((name) => ({ ...naming, name: spelling(name), tag, line: index + 1, computed: name.includes("{") }));
    }),
  );
}

export function computesFacts(source: string): boolean {
  return source.search(FACT_COMPUTED) >= 0;
}

/** The id that the game knows a name by: the pack's own if it has one, and otherwise the game's. */
export function resolveName({ own }: PackNames, sort: string, name: string): string {
  return THE_GAMES.test(name) ? name.replace(THE_GAMES, "") : (own.get(`${sort}:${spelling(name)}`) ?? name);
}

export function ownName(pack: string, sort: string, name: string): [string, string] {
  return [`${sort}:${name}`, idInPack(pack, name)];
}

export function withPackNames(names: PackNames, source: string): string {
  const tagged = source.replace(TAG, (whole, start: string, tag: string, value: string, brace = "") => {
    const naming = NAMING_TAGS.get(tag.toLowerCase());
    if (!naming) return whole;
    const words = value.trimEnd();
    const renamed = words.replace(naming.at, (name) => resolveName(names, naming.sort, name));
    return `${start}${renamed}${value.slice(words.length)}${brace}`;
  });
  return tagged
    .replace(FACT_ASKED, (_, start: string, fact: string) => start + resolveName(names, "fact", fact))
    .replace(FACT_COMPUTED, COMPUTED_HAS);
}

/** Rewrites each file that a pack's scene includes. `realm` is the one that is the game's, and gains what the pack needs of it. */
export function includeInPack(names: PackNames, include: Include, realm: string): Include {
  return (name) => {
    const { file, text } = include(name);
    return { file, text: file === realm ? `${text}\n${packsOwnInk(names)}` : withPackNames(names, text) };
  };
}

function packsOwnInk({ pack, own, computesFacts }: PackNames): string {
  const cases = [...own].flatMap(([key, id]) => {
    const [, written] = /^fact:([\p{L}\p{N} _-]+)$/u.exec(key) ?? [];
    return written ? [`{fact == "${written}":`, `~ return has("${id}")`, "}"] : [];
  });
  const computed = [`=== function ${COMPUTED_HAS}(fact) ===`, ...cases, "~ return has(fact)"];
  return [`VAR ${PACK_VARIABLE} = "${pack}"`, ...(computesFacts ? computed : [])].join("\n");
}

function spelling(name: string): string {
  return name.toLowerCase().normalize().replace(/\s+/g, " ");
}
