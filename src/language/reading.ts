// Reads a line as a sentence, where that takes knowing the scene: whether it is a deed, a remark or only a name.

import type { SceneChoice } from "../engine/content.ts";
import { nearest } from "../engine/strings.ts";
import { ACTIONS, type Action } from "../grammar/actions.ts";
import { plainlyPut } from "../grammar/idioms.ts";
import { hasClause, isStatement, parseSentence, phrases, type Sentence, withoutPreamble } from "../grammar/sentence.ts";
import { ownVerb, plainForms, tableVerbs, type Verb, verbCalled } from "../grammar/verbs.ts";
import { AUXILIARIES, DETERMINERS, isSmallWord, keyWords, QUESTION_WORDS, stemOf, wordsOf } from "../grammar/words.ts";
import { lookUp } from "../referee/spelling.ts";
import { concerns } from "../systems/things/aim.ts";
import { solidMeaning } from "../systems/things/nouns.ts";
import { reactionTo } from "../systems/things/reactions.ts";
import { isPresent, type Referent } from "../systems/things/state.ts";
import type { Namer } from "./naming.ts";
import { isPlea, isSaidAloud } from "./remarks.ts";
import { POWER_VERBS } from "./slips.ts";

/** So many words with no verb at their head are something said, even to nobody. */
const SENTENCE = 5;

const HAILING =
  /^(?:(?:say|tell|ask|whisper|hey|hi|hello|oh|oi|so|well|please|sorry|excuse me|thanks|thank you|good \w+)[,!]* )+/;
const OF_THE_MIND =
  /^(?:need|want|like|love|hate|know|mind|fancy|got|wish|hope|guess|miss|mean|believe|forget|understand|even|still|better|best|long|worth|half|time|name|sound|cheers?|bit|well|last|back|pity|shame)$/;
const MANNERS =
  /^(?:make myself (?!an? |some )|pretend (?:not )?to (?!be )|keep a (?:straight face|low profile|stiff))/;
const COURTESIES: readonly Action[] = ["thank", "apologise", "agree", "refuse"];
const GREETING = /^(?:hey|hi|hello|good (?:morning|evening|day))\W*$/;

/** Reads a line with the verbs that only this scene knows, and with a slip in the verb mended. */
export function read(namer: Namer, line: string): Sentence {
  const { content } = namer.turn;
  const spoken = addressed(namer, line);
  if (spoken) return spoken;
  const remark = phrases(verbCalled("say"), wordsOf(line), false);
  if (isPlea(line) || ((namer.listener || wordsOf(line).length >= SENTENCE) && isStatement(line))) return remark;
  // To go and see somebody is to go to them.
  const visited = /^(?:i(?:'ll)? )?go (?:and |to )?see (.+)/.exec(line)?.[1];
  if (visited && namer.referent(wordsOf(visited))?.isPerson) return read(namer, `go to ${visited}`);
  const bare = withoutPreamble(line);
  const put = plainlyPut(bare);
  // A saying is left in its own words for anybody who has an answer to those.
  if (put !== bare && put.startsWith("say ") && isTopic(namer, wordsOf(bare))) return remark;
  if (put !== bare && put !== "" && !isWritten(namer, parseSentence(bare, content.actionOf)))
    return read(namer, put + (line.endsWith("?") && !put.endsWith("?") ? "?" : ""));
  const sentence = parseSentence(line.replace(/^i(?:'m| am) (sorry)/, "$1"), content.actionOf);
  const { verb, words } = sentence;
  if (isSaidAloud(namer, sentence) && !isWritten(namer, sentence)) return remark;
  const withIt = verb?.action === "use" && !sentence.isNegated ? asDoneWith(namer, bare, sentence) : undefined;
  if (withIt) return read(namer, withIt);
  // One goes through a coat to search it, and through a drain to get out.
  if (verb?.word === "go through" && isInTheWay(namer, words)) return { ...sentence, verb: verbCalled("enter") };
  const isFarewell = verb?.shade === "goodbye" && words.length === 0;
  if (isFarewell && !hasShade(namer, "goodbye") && hasTopic(namer, ["goodbye"]))
    return phrases(verbCalled("say"), ["goodbye"], false);
  // A yes or a no that goes on may be only the start of a remark.
  const goesOn =
    (verb?.action === "agree" || verb?.action === "refuse") &&
    /^(yes|yeah|no|ok|okay)\b/.test(line) &&
    words.length > 2;
  if (goesOn && namer.listener && (line.includes("?") || words[0] === "but" || hasTopic(namer, words))) return remark;
  // "Shout fire" gives the words of the shout, and nothing to shout at.
  const isCry =
    /^(shout|yell|scream)$/.test(verb?.word ?? "") && words.length > 0 && sentence.direct.length === words.length;
  if (isCry && !isWritten(namer, sentence) && !namer.byName(words)?.isPerson)
    return hasTopic(namer, words) ? phrases(verbCalled("say"), words, false) : phrases(verb, [], false);
  if (verb?.word === "consider" && namer.byName(sentence.direct)) return { ...sentence, verb: verbCalled("examine") };
  // "Help shell the peas" is to shell them, and "don't hurt me" is said to somebody.
  const task = verb?.word === "help" && !namer.byName(words.slice(0, 1)) && !isSmallWord(words[0] ?? "");
  if (task && words.length > 1 && !namer.byName(words.slice(0, 2))?.isPerson) return read(namer, words.join(" "));
  // In "help her wring out the habit", it is she who is helped.
  const [whom = "", chore = ""] = words;
  const helped = verb?.word === "help" && (/^(him|her|them|you)$/.test(whom) || namer.byName([whom])?.isPerson);
  const isChore = !isSmallWord(chore) && (tableVerbs().has(chore) || hasVerb(namer, chore));
  if (helped && isChore && !namer.byName([chore]))
    return isWritten(namer, parseSentence(words.slice(1).join(" ")))
      ? read(namer, words.slice(1).join(" "))
      : phrases(verb, words.slice(0, 1), false);
  if (
    sentence.isNegated &&
    namer.listener &&
    (words.includes("me") || /^(?:(please )?do(n'?t| not)|not|never) /.test(line))
  )
    return remark;
  // These are done, and to nothing: "make myself look big", "pretend to pull", "keep a straight face".
  if (MANNERS.test(bare) && !isWritten(namer, sentence) && !hasVerb(namer, bare.split(" ")[0] ?? ""))
    return phrases(
      ownVerb(
        wordsOf(bare)
          .join(" ")
          .replace(/\bmy(?=self\b|\b)/g, "your"),
      ),
      [],
      false,
    );
  const asksWhat =
    sentence.isQuestion && /^(what|who)('s| is| are)$/.test(words.slice(0, words[0]?.includes("'") ? 1 : 2).join(" "));
  const shown = asksWhat ? namer.byName(words) : undefined;
  // "What's a drover?" asks for no look at this one.
  const asksMeaning = shown && (isTopic(namer, words) || (/^an?$/.test(words.at(-2) ?? "") && hasTopic(namer, words)));
  if (shown && (!namer.listener || shown === namer.listener) && !asksMeaning)
    return phrases(verbCalled("examine"), wordsOf(shown.name), false);
  const typed = wordsOf(withoutPreamble(line));
  const [first = "", ...rest] = typed;
  const isOwn = hasVerb(namer, first);
  // A word that has an answer of its own, such as "die", is not left to WordNet's idea of it.
  if (isOwn && verb?.isGuess && rest.length === 0) return { ...sentence, verb: ownVerb(verb.word) };
  // "Nets rot in the wet" opens with a plural, and not with a way to catch.
  const isPlural = verb && /[^s]s$/.test(first) && !verb.word.startsWith(first) && !isSmallWord(rest[0] ?? "the");
  if (isPlural && namer.listener && rest.length > 1 && !isPresent(namer.referent(sentence.direct))) return remark;
  if (!isOwn && (!verb || verb.isGuess) && isCompoundVerb(namer, typed)) return read(namer, rest.join(" "));
  // "I don't know" and "lovely weather" have a verb in them, and are only talk.
  const isFeeling =
    /^i\b/.test(line) &&
    (sentence.isNegated ? verb?.action === "think" : verb?.word === "feel" || verb?.action === "think");
  const isRemark = (verb?.isGuess || isFeeling) && !isOwn && namer.listener && wordsOf(line).length > 1;
  const isDeed = !isFeeling && isOrder(typed);
  const isClause = verb?.isGuess && !isOwn && hasClause(typed);
  if (
    isClause ||
    (isRemark && (words.includes("you") || sentence.isNegated || !(isDeed || isDoneToAThing(namer, first, words))))
  )
    return remark;
  if (verb && !verb.isGuess && (words.length > 0 || ACTIONS[verb.action].standsAlone)) return sentence;
  // A name alone is not a verb, though WordNet has "ferry" and the table "chain".
  const keys = keyWords(typed);
  const isName = namer.byName(typed)?.names.some((name) => keys.every((key) => name.includes(key)));
  const isNoun = verb?.isGuess && rest.length === 0 && solidMeaning(content, first);
  if ((isName || isNoun) && !(isOwn && rest.length === 0)) return phrases(undefined, typed, false);
  if (verb) return sentence;
  if (isOwn) return phrases(ownVerb(first), rest, true);
  const isWord = isSmallWord(first) || lookUp(content.lexicon, first).length > 0 || content.lexicon.isAdjective(first);
  const meant =
    !isWord && !isTopic(namer, [first]) && first.length > 3 && !nearest(first, POWER_VERBS)
      ? nearest(
          first,
          [...tableVerbs().keys()].filter((each) => each[0] === first[0] && each.length > 3),
        )
      : undefined;
  const guessed = meant ? parseSentence([meant, ...rest].join(" ")) : undefined;
  return guessed?.verb ? { ...guessed, verb: { ...guessed.verb, isGuess: true } } : sentence;
}

/** "Use the tongs to get the list" is to get it with them, unless the scene has its own use for them. */
function asDoneWith(namer: Namer, line: string, sentence: Sentence): string | undefined {
  const [, tool, deed] = /^us(?:e|ing) (.+?) to (?:try (?:and|to) |help )?(\S+ .+?)[.!]*$/.exec(line) ?? [];
  const { verb, direct } = parseSentence(deed ?? "", namer.turn.content.actionOf);
  const isAimed = verb && !ACTIONS[verb.action].handsOver && ACTIONS[verb.action].family !== "speak";
  if (!isAimed || isWritten(namer, sentence) || / with /.test(deed ?? "")) return undefined;
  return namer.turn.scenes.pending || isPresent(namer.referent(direct)) ? `${deed} with ${tool}` : undefined;
}

function isInTheWay(namer: Namer, words: readonly string[]): boolean {
  const { content, scenes } = namer.turn;
  const named = namer.byName(words);
  const isBarred = ({ tags }: SceneChoice): boolean => /^(?:crack|wall|fire|water|darkness)$/.test(tags.obstacle ?? "");
  return named !== undefined && scenes.choices.some((choice) => isBarred(choice) && concerns(content, choice, named));
}

/** Whether this is a verb of the scene's own. */
function hasVerb({ patterns }: Namer, word: string): boolean {
  return patterns.some(
    ({ verb }) => typeof verb !== "string" && verb.action === "other" && plainForms(word).includes(verb.word),
  );
}

function hasShade({ patterns }: Namer, shade: string): boolean {
  return patterns.some(({ verb }) => typeof verb !== "string" && verb.shade === shade);
}

/** Almost any noun is a verb to WordNet. In "cat got your tongue", what follows it is no name of a thing. */
function isDoneToAThing(namer: Namer, verb: string, words: readonly string[]): boolean {
  const [next = ""] = words;
  const thing = namer.referent(words);
  if (!isPresent(thing) || /[^s]s$/.test(verb) || AUXILIARIES.has(next)) return false;
  const isVerb = next === "got" || plainForms(next).some((form) => tableVerbs().has(form));
  return !isVerb || isSmallWord(next) || thing.names.flat().includes(stemOf(next)) || next.endsWith("ed");
}

/** "Unfurl a banner" is something to do, though its verb is a guess and there is no banner. "Love the hat" is not. */
function isOrder([first = "", second = "", ...more]: readonly string[]): boolean {
  return (
    !OF_THE_MIND.test(first) &&
    !/(?:ed|ing|[^s]s)$/.test(first) &&
    /^(?:an?|the|my|his|some|up|down|out|off|over|a?round|away|back|into|onto|through|under|along|across)$/.test(
      second,
    ) &&
    !more.some((word) => /^(?:you|your|me|i)$/.test(word))
  );
}

/** In "rugby tackle it" and "bear hug the cook", the first word only says how. */
function isCompoundVerb(namer: Namer, [first = "", second = "", object = ""]: readonly string[]): boolean {
  const family = ACTIONS[tableVerbs().get(second)?.action ?? "other"].family;
  return (
    (family === "harm" || second === "hug") &&
    (/^(?:it|him|her|them|the)$/.test(object) || namer.byName([object])?.isPerson === true) &&
    !isSmallWord(first) &&
    !namer.byName([first]) &&
    lookUp(namer.turn.content.lexicon, first).length > 0
  );
}

/** A name alone is a look at it. Other words with no verb are a remark, if there is anyone to hear. */
export function verbForNameAlone(namer: Namer, { words, preposition, purpose }: Sentence): Verb | undefined {
  const isName =
    words.length <= 3 && purpose.length === 0 && !preposition && !words.slice(1).some((word) => DETERMINERS.has(word));
  const named = isName ? namer.referent(words) : undefined;
  if (
    isPresent(named) &&
    (words.length === 1 ||
      !named.isPerson ||
      isSmallWord(words[0] ?? "") ||
      named.names.some((name) => name.length === words.length))
  )
    return verbCalled("examine");
  const isRemark =
    words.length > 1 &&
    words[1] !== "the" &&
    !(words.length <= 3 && ["a", "an", "the"].includes(words[0] ?? "")) &&
    !nearest(words[0] ?? "", POWER_VERBS);
  return isRemark && (namer.listener || words.length >= SENTENCE) ? verbCalled("say") : undefined;
}

/** A remark with somebody's name at either end: "Osk, where is it?", "where is it, Osk?", "osk where is it". */
function addressed(namer: Namer, typed: string): Sentence | undefined {
  const line = typed.replace(/^["“](.*)["”]$/, "$1");
  const person = (text = ""): Referent | undefined => {
    const words = wordsOf(text);
    const named = words.length <= 3 ? namer.byName(words) : undefined;
    // "Kick the boy, hard" has a name before its comma too.
    const isOnlyName = words
      .slice(0, -1)
      .every(
        (word) =>
          named?.names.flat().includes(stemOf(word)) ||
          /^(the|mrs?|mister|master|miss|little|old|young|dear)$/.test(word),
      );
    return named?.isPerson && isOnlyName ? named : undefined;
  };
  const bare = line.replace(HAILING, "");
  const [, opener, rest] = /^([^,:!]{2,30})[,:!]+ (.+)$/.exec(bare) ?? [];
  const [, start = "", closer] = /^(.+), ([^,]{2,30}?)[?!.]*$/.exec(line) ?? [];
  const [first, second = "", ...more] = bare.split(" ");
  // In "look at the baker, Osk" the name only says which.
  const isTalk = line !== typed || line.endsWith("?") || person(wordsOf(start).at(-1)) !== person(closer);
  const asks = QUESTION_WORDS.has(second.replace(/'?s$/, "")) || (AUXILIARIES.has(second) && more[0] === "you");
  const readings: [Referent | undefined, string | undefined][] = [
    [person(opener), rest],
    [isTalk ? person(closer) : undefined, start],
    [asks ? person(first) : undefined, [second, ...more].join(" ")],
  ];
  const [hearer, remark = ""] = readings.find(([each]) => each) ?? [];
  if (!hearer) return undefined;
  if (GREETING.test(remark)) return phrases(verbCalled("talk"), wordsOf(hearer.name), false);
  // "Thank you, Osk" is to thank him, unless he has a topic for it.
  const { verb, words, isQuestion } = parseSentence(remark.replace(/^i(?:'m| am) (?=sorry)/, ""));
  const isCourtesy = verb && COURTESIES.includes(verb.action) && keyWords(words).length === 0;
  return isCourtesy && !hasTopic(namer, wordsOf(remark), hearer)
    ? phrases(verb, wordsOf(hearer.name), false)
    : phrases(
        verbCalled(isQuestion || line.includes("?") ? "ask" : "tell"),
        wordsOf(`${hearer.name} about ${remark}`),
        false,
      );
}

/** Whether the scene has a reaction in these very words, which no idiom may then rewrite. */
export function isWritten({ patterns }: Namer, { verb, words }: Sentence): boolean {
  const nouns = keyWords(words).join();
  return patterns.some(({ verb: known, target = [], tool }) => {
    if (typeof known === "string" || !verb) return false;
    if (!tool) return known.word === verb.word && target.some((name) => name.join() === nouns);
    return known.action === verb.action && tool.some((used) => target.some((name) => `${used},${name}` === nouns));
  });
}

/** Whether the scene has a topic in just these words. */
function isTopic({ patterns }: Namer, words: readonly string[]): boolean {
  const stems = words.map(stemOf).join();
  return patterns.some(({ topic = [] }) => topic.some((option) => option.join() === stems));
}

/** Whether whoever is listening has something in particular to say to these words. */
export function hasTopic(namer: Namer, topic: readonly string[], hearer = namer.listener): boolean {
  const { turn, scope } = namer;
  const deed = { verb: verbCalled("say"), target: hearer, topic, isToAnyone: true } as const;
  return (["exact", "near"] as const).some((fit) => reactionTo(turn.content, scope, deed, fit));
}
