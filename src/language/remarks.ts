// A line can begin with a verb and still be something said: "keep your money", "come with me", "yawning isn't a crime".

import { ACTIONS, type Action } from "../grammar/actions.ts";
import type { Sentence } from "../grammar/sentence.ts";
import type { Verb } from "../grammar/verbs.ts";
import { AUXILIARIES, hasRun, isSmallWord, PREPOSITIONS, stemOf, wordsOf } from "../grammar/words.ts";
import { ANYWHERE } from "../systems/things/scope.ts";
import { type Deed, isPresent } from "../systems/things/state.ts";
import type { Namer } from "./naming.ts";

/** "X me" and "check your pockets" are how a player has always looked themselves over. */
const FINDS_OUT: readonly Action[] = ["examine", "search", "read", "count", "smell", "listen", "think"];
const GOES: readonly Action[] = ["go", "enter", "leave", "climb", "follow", "wait", "hide", "fly", "swim"];
const FINITE = /^(?:is|are|was|were|(?:is|are|was|were|does|did|has|wo|ca)n'?t)$/;
/** Nobody can be seen to do one of these. */
const STATES = /^(?:need|want|like|love|hate|know|fancy|wish|hope|miss|mean|believe|understand|prefer|owe|deserve)$/;
const LET_ME = /^(?:please,? )?let (?:me|us) (?:past|by|through|in|out|down|up|off|go|be|alone)(?:,? please)?\W*$/;
const PROMISE = /^(?:i|we)(?:['’]ll| will| shall) /;
const SOME_OTHER_TIME = /\b(?:(?:for|with) you|later|tomorrow|soon|one day|i promise|(?:him|her|them|come|be) back)\b/;

export function isPlea(line: string): boolean {
  return LET_ME.test(line);
}

export function isPromise(line: string): boolean {
  return PROMISE.test(line);
}

/** Whether a sentence that reads as an order is not one that the dreamer could be meant to carry out. */
export function isSaidAloud(namer: Namer, { verb, words, direct }: Sentence): boolean {
  if (!verb || ACTIONS[verb.action].family === "speak" || ["thank", "apologise"].includes(verb.action)) return false;
  if (FINITE.test(words[0] ?? "") || (STATES.test(verb.word) && words.length > 0)) return true;
  if (FINDS_OUT.includes(verb.action)) return false;
  if (isDoneToMe(namer, verb, words, direct)) return true;
  return namer.listener !== undefined && (hasYouDoing(verb, words) || isOfHearers(namer, words));
}

/** "Put me down" and "come with me" are for somebody else to do. "Pinch me" has an answer as it stands. */
function isDoneToMe(namer: Namer, verb: Verb, words: readonly string[], direct: readonly string[]): boolean {
  const at = words.findIndex((word) => word === "me" || word === "us");
  if (at < 0 || ACTIONS[verb.action].family === "harm") return false;
  const isWritten = namer.patterns.some(
    ({ verb: own, target = [], tool = [] }) =>
      typeof own !== "string" &&
      (own.word === verb.word || (own.action === verb.action && !ACTIONS[verb.action].handsOver && !verb.isGuess)) &&
      [...target, ...tool].some((name) => name.join() === "me"),
  );
  if (isWritten) return false;
  if (at === 0) return namer.listener !== undefined || GOES.includes(verb.action);
  return GOES.includes(verb.action) && !direct.includes("me") && /^(?:with|to|for|after)$/.test(words[at - 1] ?? "");
}

/** In "I'll keep watch, you get some sleep", the hearer has a verb of their own. */
function hasYouDoing(verb: Verb, words: readonly string[]): boolean {
  const at = words.indexOf("you");
  const next = words[at + 1];
  if (at < 0 || next === undefined || verb.action === "help" || (at === 0 && ACTIONS[verb.action].handsOver))
    return false;
  return AUXILIARIES.has(next) || (at > 0 && !isSmallWord(next) && !PREPOSITIONS.has(words[at - 1] ?? ""));
}

/** "Your" is the hearer's, unless it is a part of the body, or the game has itself called the thing so. */
function isOfHearers(namer: Namer, words: readonly string[]): boolean {
  const at = words.indexOf("your");
  const noun = words[at + 1];
  if (at < 0 || noun === undefined) return false;
  const { content, scenes } = namer.turn;
  const named = namer.byName([noun]) ?? namer.byName(words.slice(at + 1, at + 3));
  const isDreamers =
    named?.origin === "held" ||
    (named?.called.startsWith("your ") && (named.description?.lender !== ANYWHERE.id || named.kind !== "coin")) ||
    content.thing(stemOf(noun))?.kinds.includes("body part") ||
    [namer.scope.prose, ...scenes.choices.map(({ label }) => label)].some((text) =>
      hasRun(wordsOf(text.replace(/["“][^"”\n]*["”]/g, "")), ["your", noun]),
    );
  return !isDreamers;
}

/** "I'll open the door" is done at once. "I'll bring him back" cannot be, and so is a promise. */
export function isOnlyPromised(line: string, { verb, target, tool }: Deed): boolean {
  if (!isPromise(line) || ACTIONS[verb.action].family === "speak") return false;
  if (target?.origin === "self" || tool?.origin === "self") return false;
  return SOME_OTHER_TIME.test(line) || (tool ? false : target ? !isPresent(target) : verb.action === "other");
}
