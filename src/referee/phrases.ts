import pluralize from "pluralize";
import { listed, printable } from "../engine/strings.ts";
import { type Lexicon, splitSense } from "./lexicon.ts";
import { CLAUSE, isKnown, LEADING, read } from "./noun-phrases.ts";
import { withPurpose } from "./purposes.ts";
import { measured, resized } from "./qualifiers.ts";
import { readRequest, withoutPreamble } from "./requests.ts";
import { correct, lookUp, nearWords } from "./spelling.ts";
import { formPhrase } from "./states.ts";
import { withTerms } from "./terms.ts";
import type { Thing } from "./traits.ts";
import type { Verb } from "./vocabulary.ts";

const MOST_WORDS = 14;
const TRAILING =
  /(?:\s+(?:please|pls|plz|thanks|thank you|now|here|quickly|quick|again|ever|maybe|too|instead|i guess|i think|or something|itself|herself|himself|downhill|overhead|nearby|everywhere|possible|imaginable|available|incarnate|personified))+$/;

/** The thing that some words name: "an enormous stone lion", "keys", "a bucket of water", "crane (bird)". */
export function readPhrase(lexicon: Lexicon, phrase: string): Thing | undefined {
  return readings(lexicon, phrase)[0];
}

/** Everything that the words could mean, the usual meaning first. */
export function readings(lexicon: Lexicon, phrase: string): Thing[] {
  const [words, sense] = splitSense(printable(phrase).trim().toLowerCase());
  const text = tidy(words);
  const length = measured(words);
  if (length && lexicon.written(text).length === 0)
    return readings(lexicon, length.rest).map((thing) => resized(thing, length.size, words.replace(/^(an?|the) /, "")));
  // In "a cat, black and fluffy" the thing comes first, and in "a big, black cat" it does not.
  const [opening = "", aside] = words.split(/[,;:]| [-–—]+ /);
  const last = tidy(opening).split(" ").at(-1) ?? "";
  if (
    aside !== undefined &&
    !lexicon.isAdjective(last) &&
    lookUp(lexicon, last).length > 0 &&
    !hasSlur(lexicon, text)
  ) {
    if (lexicon.written(text).length > 0) return lexicon.written(text);
    return readings(lexicon, sense ? `${opening} (${sense})` : opening);
  }
  if (text === "" || text.split(" ").length > MOST_WORDS) return [];
  // "Seven-league boots" and "the three bears" begin with what is elsewhere only a count.
  const counted = lexicon.written(words.replace(/^(an?|the) /, ""));
  const whole =
    counted.length > 0 && /^(the |an? )?(two|three|four|seven|one)\b./.test(words) ? counted : lexicon.written(text);
  if (hasSlur(lexicon, text) && !(whole.length > 0 && text.includes(" "))) return [];
  const exact = whole.length > 0 ? whole : read(lexicon, text, lookUp);
  const found =
    exact.length > 0 || isName(phrase)
      ? exact
      : read(lexicon, text, (_, part) => (isKnown(lexicon, part) ? lookUp(lexicon, part) : correct(lexicon, part)));
  const meant = found.filter((thing) => sense !== undefined && (thing.sense === sense || thing.kinds.includes(sense)));
  return (meant.length > 0 ? meant.slice(0, 1) : found).map((thing) =>
    withPurpose(lexicon, withTerms(lexicon, thing, text), text),
  );
}

/** The feat that a line describes, such as "tear the door off". */
export function readFeat(lexicon: Lexicon, line: string): Thing | undefined {
  const [first = "", second, ...rest] = withoutPreamble(line.toLowerCase()).split(/[^\p{L}'’]+/u);
  return rest.length > MOST_WORDS ? undefined : (lexicon.feat(`${first} ${second}`) ?? lexicon.feat(first));
}

/** Any line that a player might type for a thing: a bare phrase, a request, a "use", or a feat. */
export function readLine(lexicon: Lexicon, raw: string, verb: Verb = "manifest"): Thing[] {
  const line = printable(raw).trim().replace(/\s+/g, " ").toLowerCase();
  const request = readRequest(line);
  const asked = request?.phrase ?? line;
  const form = (request?.verb ?? verb) === "become" ? formPhrase(lexicon, asked) : asked;
  if (form !== asked) return readings(lexicon, form);
  const whole = lookUp(lexicon, tidy(line));
  if (whole.length > 0) return readings(lexicon, line);
  const phrase =
    request?.phrase ??
    /^(?:use|wield|throw|grab|take|hold|wear|ride|try) ((?:an?|the|my|some) .*)/.exec(withoutPreamble(line))?.[1];
  const feat =
    phrase === undefined &&
    !isName(raw) &&
    / (?:the|it|my|him|her|them|over|through|across|up|down|away|past)\b/.test(line)
      ? readFeat(lexicon, line)
      : undefined;
  return feat ? [feat] : readings(lexicon, phrase ?? (isName(raw) ? raw : line));
}

/** Known words that look like the last one typed. */
export function suggest(lexicon: Lexicon, phrase: string): string[] {
  return nearWords(lexicon, tidy(phrase).split(CLAUSE)[0]?.split(" ").at(-1) ?? "");
}

export function unknownThing(lexicon: Lexicon, phrase: string): string {
  const near = suggest(lexicon, phrase);
  return `The Realm does not know that word. ${near.length > 0 ? `Did you mean ${listed(near, "or")}?` : "Try a plainer one."}`;
}

/** A name that the referee does not know is not a slip for some word that it does. */
function isName(phrase: string): boolean {
  return /^(?:the )?\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*$/u.test(phrase.trim());
}

function tidy(phrase: string): string {
  return phrase
    .replace(/[^\p{L}\p{N}'’-]+/gu, " ")
    .replace(/(?<![\p{L}])['’-]+|['’-]+(?![\p{L}-])/gu, "")
    .trim()
    .replace(LEADING, "")
    .replace(TRAILING, "");
}

function hasSlur(lexicon: Lexicon, text: string): boolean {
  return text.split(" ").some((word) => lexicon.isRefused(word) || lexicon.isRefused(pluralize.singular(word)));
}
