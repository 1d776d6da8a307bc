// Turns a sentence into a deed: which of its nouns is acted on, which is used, and who is spoken to.

import { ACTIONS } from "../grammar/actions.ts";
import { handsOver } from "../grammar/patterns.ts";
import { phrases, type Sentence } from "../grammar/sentence.ts";
import { plainForms, tableVerbs, type Verb, verbCalled } from "../grammar/verbs.ts";
import { DETERMINERS, directionOf, isSmallWord, PREPOSITIONS, QUESTION_WORDS } from "../grammar/words.ts";
import { lookUp } from "../referee/spelling.ts";
import { solidMeaning } from "../systems/things/nouns.ts";
import { goesBy, patternsOf } from "../systems/things/reactions.ts";
import { ANYWHERE } from "../systems/things/scope.ts";
import { type Deed, isPresent, type Referent } from "../systems/things/state.ts";
import { gestureOf } from "./gestures.ts";
import { type Namer, SOMEBODY } from "./naming.ts";
import { wholesOf } from "./parts.ts";

const LOOKS_FOR = ["examine", "search", "go", "enter", "attack"];
const ONLY_FINDS_OUT = ["examine", "read", "listen", "smell", "count"];
const GOES = ["go", "sit", "lie", "wait", "follow", "leave", "play", "dance"];
/** The referee has these for ideas, but they can be looked for. */
const TRACES = /^(footprint|fingerprint|print|mark|trace|pattern|address|name|number|word|message)s?$/;
const GREETINGS = /^(hello|hi|hey|good \w+)$/;

export function deedOf(namer: Namer, sentence: Sentence, verb: Verb): Deed {
  const { words, preposition, isNegated } = sentence;
  if (ACTIONS[verb.action].family === "speak") return speech(namer, sentence, verb);
  const moves = ["go", "enter", "leave", "climb", "jump", "fly", "swim", "examine"].includes(verb.action);
  const direction = moves && words.length === 1 ? directionOf(words[0] ?? "") : undefined;
  if (direction)
    return { verb: (verb.action === "go" && tableVerbs().get(`go ${direction}`)) || verb, direction, isNegated };
  if (verb.action === "think") return { verb, topic: words };
  // What follows "threaten to" is the threat, and names nothing that has to be here.
  if (verb.action === "threaten" && words[0] === "to") return { verb, target: namer.listener, isNegated };
  // "Count to ten" and "sing a sad song" name nothing that could be missing.
  const isIdle = (noun?: Referent): boolean =>
    (noun?.origin === "absent" || (noun?.origin === "elsewhere" && !noun.isPerson)) &&
    ACTIONS[verb.action].standsAlone === true &&
    !LOOKS_FOR.includes(verb.action) &&
    !solidMeaning(namer.turn.content, noun.name.split(" ").at(-1) ?? "");
  const aided = withLateTool(namer, sentence, verb);
  if (aided) return aided;
  const [first, second] = twoNouns(namer, withoutErrand(namer, sentence), verb).map((noun) =>
    isIdle(noun) && !isPatterned(namer, noun) ? undefined : noun,
  );
  const gesture = gestureOf(namer, sentence, verb, first, second);
  if (gesture) return gesture;
  if (handsOver(verb, second !== undefined)) return { verb, tool: first, target: second, isNegated };
  const isTool = preposition === "with" || preposition === "using";
  // "The writing on the door" is the door's, though nobody wrote of it.
  const head = first?.name.split(" ").at(-1) ?? "";
  const isOfSecond =
    first?.origin === "absent" &&
    !isTool &&
    isPresent(second) &&
    !isPatterned(namer, first) &&
    (wholesOf(head) !== undefined ||
      isNoThing(namer, first) ||
      ONLY_FINDS_OUT.includes(verb.action) ||
      (verb.action === "search" && preposition === "in"));
  // "Look for eyes in the dark" is not about the dreamer's own.
  const isNotOwn = verb.action === "seek" && first?.description?.lender === ANYWHERE.id && words[0] !== "my";
  if (isNotOwn) return { verb: verbCalled("search"), target: isPresent(second) ? second : undefined, isNegated };
  if (!first || isOfSecond)
    return isTool && !second?.isPerson && verb.action !== "play"
      ? { verb, tool: second, isNegated }
      : { verb, target: second, isNegated };
  return { verb, target: first, tool: isTool ? second : undefined, isNegated };
}

/** In "get the list out of the oven with the tongs", the tool comes after another preposition. */
function withLateTool(namer: Namer, sentence: Sentence, verb: Verb): Deed | undefined {
  const { words, direct, preposition } = sentence;
  const at = words.findLastIndex((word) => word === "with" || word === "using");
  if (!preposition || at <= direct.length || ACTIONS[verb.action].handsOver) return undefined;
  const tool = namer.tool(words.slice(at + 1));
  // In "look at the man with the jar", it only says which.
  const isDescribing = namer.byWholeName(words) || ONLY_FINDS_OUT.includes(verb.action) || GOES.includes(verb.action);
  if (!tool || tool.isPerson || isDescribing) return undefined;
  const deed = deedOf(namer, phrases(verb, words.slice(0, at), false), verb);
  return deed.tool ? undefined : { ...deed, tool };
}

/** A word for a doing, a quality or an idea, such as "rubbing", "quiet" or "visit", which nobody could look for. */
export function isNoThing({ turn: { content } }: Namer, { name, origin }: Referent): boolean {
  const head = name.split(" ").at(-1) ?? "";
  const isDoing = head.endsWith("ing") && plainForms(head).some((form) => tableVerbs().has(form));
  const meanings = lookUp(content.lexicon, head);
  const isIdea = meanings.length > 0 && meanings.every(({ kinds }) => kinds.includes("idea")) && !TRACES.test(head);
  return (
    origin === "absent" && !solidMeaning(content, head) && (isDoing || isIdea || content.lexicon.isAdjective(head))
  );
}

/** In "tip the boy for some gossip", what it is done for need not be here. */
function withoutErrand(namer: Namer, sentence: Sentence): Sentence {
  const at = sentence.words.indexOf("for");
  const wanted = at > 0 ? namer.referent(sentence.words.slice(at + 1)) : undefined;
  return wanted?.origin === "absent" && !isPatterned(namer, wanted)
    ? phrases(sentence.verb, sentence.words.slice(0, at), false)
    : sentence;
}

function isPatterned(namer: Namer, noun: Referent | undefined): boolean {
  const targets = namer.scope.reactions.flatMap(patternsOf).flatMap(({ target = [] }) => target);
  return noun !== undefined && targets.some((name) => goesBy(noun, name));
}

function twoNouns(
  namer: Namer,
  { words, direct, indirect, preposition }: Sentence,
  verb: Verb,
): [Referent?, Referent?] {
  // One name may run across a preposition: "the man with the chair", "the list in the oven".
  const whole = preposition && direct.length > 0 ? namer.byName(words) : undefined;
  const isOneName = (name: readonly string[]): boolean =>
    name.includes(preposition ?? "") && (name.length > 2 || indirect.length === 0);
  if (whole?.names.some(isOneName)) return [whole];
  const isPronoun = SOMEBODY.has(direct[0] ?? "") && direct.length > 1;
  const gift = isPronoun
    ? 1
    : direct.findIndex((word, at) => at > 0 && DETERMINERS.has(word) && direct[at - 1] !== "of");
  const isPurpose = preposition === "to" && tableVerbs().has(indirect.join(" "));
  // "Give the dog a bone" names them the other way round.
  if (ACTIONS[verb.action].handsOver && gift > 0 && (!preposition || isPronoun || isPurpose))
    return [namer.referent(direct.slice(gift)), namer.referent(direct.slice(0, gift))];
  const next = indirect.findIndex(
    (word, at) => at > 0 && word !== "of" && PREPOSITIONS.has(word) && !PREPOSITIONS.has(indirect[at - 1] ?? ""),
  );
  const second = next < 0 ? indirect : indirect.slice(0, next);
  return [
    ACTIONS[verb.action].handsOver ? namer.tool(direct) : namer.referent(direct),
    preposition === "with" ? namer.tool(second) : namer.referent(second),
  ];
}

/** Speech has somebody that it is for, and the rest is its topic. */
function speech(namer: Namer, { words: all, isQuestion, isNegated }: Sentence, said: Verb): Deed {
  const isPerson = (words: readonly string[]): Referent | undefined => {
    const referent =
      words.every((word) => !PREPOSITIONS.has(word)) && words.at(-1)?.endsWith("'s") === false
        ? namer.referent(words)
        : namer.byWholeName(words);
    const next = all[words.length] ?? "";
    const isAsked = said.action === "ask" && (/^(?:about|if|whether)$/.test(next) || QUESTION_WORDS.has(next));
    const isTold = (said.action === "tell" || isAsked) && referent?.origin === "declared" && words[0] === "the";
    return referent && (referent.isPerson || isTold || (said.action === "talk" && referent.origin !== "self"))
      ? referent
      : undefined;
  };
  const words = ["to", "with"].includes(all[0] ?? "") && said.action !== "ask" ? all.slice(1) : all;
  const leads =
    isQuestion || QUESTION_WORDS.has(words[0] ?? "") || (said.action === "say" && words === all)
      ? []
      : [3, 2, 1].filter((length) => length <= words.length);
  // In "tell Osk Ilse sent me", the second name is not the end of the first.
  const opener = namer.byName(words.slice(0, 1));
  const second = namer.byName(words.slice(1, 2));
  const isPronounAlone = SOMEBODY.has(words[0] ?? "") && (words[0] !== "her" || second?.called === second?.name);
  const isOneName = (each: number): boolean =>
    isPronounAlone
      ? each === 1
      : !opener?.isPerson || opener.called !== opener.name || isPerson(words.slice(0, each))?.name === opener.name;
  // "The grey one" is a name, and what follows it is the remark.
  const isTheOne = leads.length > 0 && words[0] === "the" && words[2] === "one";
  const theOne = isTheOne
    ? namer.scope.referents.find(
        ({ isPerson, names }) => isPerson && names.some((name) => name.includes(words[1] ?? "")),
      )
    : undefined;
  if (theOne && said.action !== "talk" && words.length > 3)
    return { verb: said, target: theOne, topic: words.slice(words[3] === "about" ? 4 : 3), isNegated };
  const length =
    leads
      .filter(isOneName)
      .find(
        (each) =>
          (each === 1 || !words.slice(1, each).some(isSmallWord) || namer.byWholeName(words.slice(0, each))) &&
          isPerson(words.slice(0, each)),
      ) ?? 0;
  const to = words.lastIndexOf("to");
  const called = length > 0 ? isPerson(words.slice(0, length)) : undefined;
  // "Hello, mister" is for whoever is there.
  const named = called?.origin === "absent" && GREETINGS.test(said.word) ? (namer.listener ?? called) : called;
  const spokenTo = !named && to >= 0 && said.action !== "ask" ? isPerson(words.slice(to + 1)) : undefined;
  // "It belongs to the mayor" is not said to him.
  const last = isPresent(spokenTo) || to < 3 ? spokenTo : undefined;
  const rest = last ? words.slice(0, to) : words.slice(length);
  const topic = rest[0] === "about" ? rest.slice(1) : rest;
  // To ask nothing is only to talk, unless the scene has an answer to this way of asking: "beg".
  const isOwnWay =
    said.shade !== "" && namer.patterns.some(({ verb }) => typeof verb !== "string" && verb.shade === said.shade);
  const action =
    said.action === "talk" && topic.length > 0 && named
      ? "ask"
      : said.action === "ask" && topic.length === 0 && !isOwnWay
        ? "talk"
        : undefined;
  const verb = action ? verbCalled(action) : said;
  const isToAnyone = (named ?? last) ? undefined : true;
  return {
    verb,
    target: named ?? last ?? namer.listener,
    topic: verb.action === "talk" ? [] : topic,
    isNegated,
    isToAnyone,
  };
}
