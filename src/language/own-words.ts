// What an imagined thing is called. The referee keeps only the words that change it, but the player gave it a name.

import pluralize from "pluralize";
import type { Content } from "../engine/content.ts";
import { capital } from "../engine/strings.ts";
import { isSmallWord, stemOf, wordsOf } from "../grammar/words.ts";
import { withArticle } from "../referee/naming.ts";
import { CLAUSE } from "../referee/noun-phrases.ts";
import { isAlive, isKind, type Thing } from "../referee/traits.ts";
import type { OwnName, PersonHere } from "../systems/imagining/wishes.ts";
import { personListed } from "../systems/scenes/rules.ts";

const OPENER = /^(?:(an?|the|some|my|our|your|his|her|their|its|this|that|another) )?(.*)$/;
const COUNT =
  /^(?:(two|both|2|couple of)|three|four|five|six|seven|eight|nine|ten|twelve|twenty|hundred|thousand|million|dozen|\d+|several|many|few|more|(?:lots?|loads|plenty|hundreds|thousands|dozens) of) (?!(?:years?|day|foot|inch|ton|mile|legged|headed)\b)/;
const AFTERTHOUGHT =
  /(?: (?:please|pls|plz|thanks|now|here|quick(?:ly)?|again|ever|maybe|too|instead|nearby|possible|imaginable|available|everywhere))+$/;
/** These name nothing without the clause that follows them. */
const VAGUE = /^(thing|person|object|item|stuff|place)$/;
const LETTERING =
  /^(?:an? |the )?((?:not|no|out of|do not|don'?t|keep|beware|closed|gone|back (?:in|soon)|for|to let|wet|please|under|thank|sorry|get well)\b.*) (sign|notice|placard|label|sticker|badge|banner|card)$/;
const IN_PAIRS =
  /^(\w*glasses|goggles|specs|shoes|boots|slippers|trousers|pliers|tongs|pincers|clippers|cutters|shears|plugs|skates|stilts)$/;
/** Prose needs a singular, so several of a thing are one of these. */
const COLLECTIVES: readonly (readonly [kinds: readonly string[], word: string])[] = [
  [["shoe", "sock", "glove", "wing", "hand", "eye", "oar"], "pair"],
  [["bug"], "swarm"],
  [["bird"], "flock"],
  [["fish"], "shoal"],
  [["grazer"], "herd"],
  [["animal"], "pack"],
  [["being"], "crowd"],
  [["flower", "key", "balloon"], "bunch"],
];

export interface Worded {
  /** What the referee is to read. */
  readonly phrase: string;
  readonly own: OwnName;
}

/** In "a not in service sign", the words before the last are only written on it. */
export function lettered(phrase: string): Worded | undefined {
  const [, words, thing] = LETTERING.exec(phrase) ?? [];
  if (!words?.includes(" ")) return undefined;
  const name = `${words.toUpperCase()} ${thing}`;
  return {
    phrase: `a ${thing}`,
    own: { name, called: withArticle({ name: name.toLowerCase(), article: "a" }).replace(/ .*/, ` ${name}`) },
  };
}

/** Somebody whom a place or a case lists by that name, wherever the dreamer is now. */
export function knownByName({ catalogue, lexicon }: Content, phrase: string): PersonHere | undefined {
  const words = wordsOf(phrase);
  const last = words.at(-1) ?? "";
  if (words.length > 2 || words.some(isSmallWord) || lexicon.find(stemOf(last))) return undefined;
  const listings = [
    ...catalogue.all("place").flatMap(({ people }) => people),
    ...catalogue.all("case").map(({ client }) => `${client} the person`),
  ];
  for (const { name, kind } of listings.map(personListed))
    if (name && words.every((word) => wordsOf(name).includes(word))) return { kind, called: name };
  return undefined;
}

/** The player's name for a thing, if its main word is the one that the referee read. `isCut` says that it lost others. */
export function inOwnWords(phrase: string, thing: Thing, isCut: boolean, mayBeMany: boolean): OwnName | undefined {
  const [, opener = "", rest = ""] = OPENER.exec(phrase.replace(/ \(.*|[.!?]+$/g, "")) ?? [];
  const [counted = "", isTwo] = COUNT.exec(rest) ?? [];
  const whole = rest.slice(counted.length).replace(AFTERTHOUGHT, "");
  const [typed = ""] = whole.split(CLAUSE);
  const [main = "", contents] = typed.split(/ of (.*)/);
  const words = wordsOf(main);
  const head = stemOf(wordsOf(thing.head).at(-1) ?? "");
  const last = words.at(-1) ?? "";
  const isHead = stemOf(last) === head || (contents !== undefined && stemOf(wordsOf(contents).at(-1) ?? "") === head);
  const isPlain = /^[\p{L}\p{N}'’ -]+$/u.test(typed) && !words.some((word) => /^(it|him|them|me|is|are)$/.test(word));
  if (!isHead || !isPlain) return undefined;
  const isPlural = pluralize.singular(last) !== last;
  const [, measure] = /^(\w+) of /.exec(thing.name) ?? [];
  const isMany = mayBeMany && isPlural && !contents && thing.article === "a" && !thing.name.endsWith(last);
  const isVague = VAGUE.test(main) && whole !== typed;
  const owner = { my: "your", our: "your", your: "your", his: "his", her: "her", their: "their", its: "its" }[opener];
  if (!isCut && !isMany && !isVague && !owner) return undefined;
  const several = isMany
    ? isTwo || IN_PAIRS.test(last)
      ? "pair"
      : collective(thing)
    : isPlural && !contents
      ? measure
      : undefined;
  // Whatever the referee made of a clause is still part of the name.
  const clause = thing.name.slice(thing.name.split(CLAUSE)[0]?.length);
  const name = isVague ? whole : `${several ? `${several} of ` : ""}${typed}${clause}`;
  // With no article before it, an owner is somebody's name.
  const [somebody] = opener === "" && !several ? (/^(?:(?:mrs?|miss|dr) )?\p{L}+['’]s /u.exec(name) ?? []) : [];
  if (somebody)
    return {
      name: name.slice(somebody.length),
      called: somebody.split(" ").map(capital).join(" ") + name.slice(somebody.length),
    };
  const isThe = opener === "the" && (isVague || /^(\w+st|last|other|same|only|right|wrong) /.test(typed));
  const article = isThe ? "the" : several || /^an?$/.test(opener) ? "a" : thing.article;
  return {
    name,
    called: owner && (!isMany || several === "pair") ? `${owner} ${name}` : withArticle({ name, article }),
  };
}

function collective(thing: Thing): string {
  const word = COLLECTIVES.find(([kinds]) => isKind(thing, ...kinds))?.[1];
  if (word) return word;
  return isAlive(thing) || !isKind(thing, "object")
    ? "mass"
    : thing.size < 2
      ? "handful"
      : thing.size < 5
        ? "pile"
        : "row";
}
