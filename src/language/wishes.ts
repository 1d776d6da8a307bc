// A line that asks for a power: to manifest a thing or become one, and perhaps to do something with it.

import { distance } from "fastest-levenshtein";
import type { Command } from "../engine/command.ts";
import type { Content } from "../engine/content.ts";
import type { Offer } from "../engine/offer.ts";
import { capital } from "../engine/strings.ts";
import type { View } from "../engine/view.ts";
import { plainlyPut } from "../grammar/idioms.ts";
import { parseSentence, withoutPreamble } from "../grammar/sentence.ts";
import { tableVerbs, type Verb } from "../grammar/verbs.ts";
import { isSmallWord, stemOf, wordsOf } from "../grammar/words.ts";
import { CLAUSE } from "../referee/noun-phrases.ts";
import { unknownThing } from "../referee/phrases.ts";
import { readRequest } from "../referee/requests.ts";
import { lookUp } from "../referee/spelling.ts";
import { formPhrase } from "../referee/states.ts";
import type { Suggestion } from "../referee/vocabulary.ts";
import { wishOffer } from "../systems/imagining/menus.ts";
import { obstaclesAtHand } from "../systems/imagining/obstacles.ts";
import type { OwnName } from "../systems/imagining/wishes.ts";
import { concerns } from "../systems/things/aim.ts";
import { deedOffer } from "../systems/things/menus.ts";
import { type Deed, isPresent, type Referent } from "../systems/things/state.ts";
import { attempt, refuse } from "./commands.ts";
import { deedOf } from "./deeds.ts";
import { askAbout } from "./guesses.ts";
import type { Namer } from "./naming.ts";
import { inOwnWords, knownByName, lettered, type Worded } from "./own-words.ts";
import { isSlipFor } from "./slips.ts";

/** A word this long is seldom one letter from two others. */
const UNMISTAKABLE = 8;
const SHORTEST_HALF = 4;
const FILLER =
  /^(pls|plz|thanks?|quick(ly)?|maybe|too|instead|guess|think|something|nearby|ever|possible|imaginable|available|everywhere|lots?|few|couple)$/;
const TAIL =
  /(?<! enough),? (and then|and|then|so that|so|in order to|to|for|at|in front of|on|onto|into|in|over|under|against|beside|next to|behind|by|near|around|across|(?:up|down|through|along)(?= the )) /g;

/** "Imagine if it could talk" and "I imagine the dog is lonely" only suppose something. */
const SUPPOSING =
  /\bimagine (?:(?:if|how|what|you|he|she|they|we)\b|(?:(?!\b(?:that|which|who|where|so|and)\b).)+ (?:is|are|was|were|must|would|could)\b)/;

/** The wish that a line makes, if it is not a figure of speech. */
export function requestIn(namer: Namer, line: string): (Suggestion & { isPlain: boolean }) | undefined {
  const request = readRequest(line);
  if (!request || /^i have /.test(line) || (request.verb === "manifest" && SUPPOSING.test(line))) return undefined;
  // "I'm sorry" asks for no form, and nor does "I'm tired" with anybody to hear it.
  const state = /^i(?:['’]?m| am) (?!an? |going to |gonna )(\S+)/.exec(line)?.[1];
  if (state && (namer.listener || state.startsWith("sorry"))) return undefined;
  const bare = withoutPreamble(line);
  if (/^(manifest|become|conjure|imagine)\b/.test(bare)) return request;
  // "Have a rest" is all one verb.
  if (bare.includes(" ") && tableVerbs().has(bare)) return undefined;
  // "Cast a glance at it" and "have a lie down" are idioms, and "turn into the lane" may be only a turning.
  if (!readRequest(plainlyPut(bare)) && readRequest(bare)) return undefined;
  const isFigure =
    request.verb === "become"
      ? /^(turn|change) in ?to (the|my) /.test(bare) && namer.byName(wordsOf(request.phrase))?.isPerson === false
      : /^(cast|summon) (up )?(my|his|her) /.test(bare);
  return isFigure ? { ...request, isPlain: false } : request;
}

export function wish(view: View, namer: Namer, { verb, phrase }: Suggestion): Command {
  if (!view.isDreaming) {
    const tried = deedOffer(view.turn, { verb: tableVerbs().get(verb) as Verb });
    return view.objection(tried)
      ? refuse(`You can ${verb} things only in a dream.`)
      : attempt(view, { ...tried, said: capital(`${verb} ${phrase}`) }, `${verb} ${phrase}`);
  }
  if (phrase === "") return refuse(`${capital(verb)} what? Try "${verb} a ${verb === "become" ? "mouse" : "key"}".`);
  const { content } = view.turn;
  // "Puss in boots" is one thing, even where there are boots to put a puss in.
  const isOneName = content.lexicon.find(phrase.replace(/^(an?|the) /, "")) !== undefined;
  const [thing, aim] = isOneName || lettered(phrase) ? [phrase] : splitAim(namer, verb, unlettered(content, phrase));
  const isNamed = verb === "become" && nameInProse(namer, wordsOf(thing)) !== undefined;
  const worded = isOneName || isNamed ? undefined : (lettered(thing) ?? somebodyCalled(namer, verb, thing));
  const offer = aimedWish(view, namer, { verb, phrase: worded?.phrase ?? thing }, aim, worded?.own);
  const parted = offer ? undefined : aimedWish(view, namer, { verb, phrase: withCompoundsParted(view, thing) }, aim);
  if (parted && !view.objection(parted)) return askAbout(view, parted, `${verb} ${phrase}`);
  if (offer && "wish" in offer.input && !isNamed && !worded) {
    const meant = content.thing(offer.input.wish.thing.means ?? "");
    const isCut = isGarbled(view, thing, offer);
    const own = meant && inOwnWords(thing, meant, isCut, verb === "manifest");
    const named = (own && aimedWish(view, namer, { verb, phrase: thing }, aim, own)) ?? offer;
    const isGuess = isRespelt(view, thing, offer) || (isCut && !own);
    return isGuess && !view.objection(named)
      ? askAbout(view, named, `${verb} ${phrase}`)
      : attempt(view, named, `${verb} ${phrase}`);
  }
  if (!offer && /^(something|anything)\b/.test(thing))
    return refuse(
      `The Realm needs to be told what. Name the thing, as in "${verb} a ${verb === "become" ? "mouse" : "key"}".`,
    );
  if (offer) return attempt(view, offer, `${verb} ${phrase}`);
  return {
    type: "refusal",
    // Most half-typed words are unknown, and nobody reads this until they press Enter.
    get reason(): string {
      return unknownThing(view.turn.content.lexicon, thing);
    },
  };
}

/** Without what is written on the thing, or what it is doing to somebody. "Reading glasses" read nothing. */
function unlettered({ lexicon }: Content, phrase: string): string {
  return phrase
    .replace(/^(an? \w+) (?:me|myself)$/, "$1")
    .replace(/ round (?=(?:the|my|his|her|him|them|it|me|us)\b)/, " around ")
    .replace(
      /(\S+) (?:saying|reading|(?:that|which) (?:says|reads)|marked|\w{3,}ing(?= (?:it|him|them|me) )) .+/,
      (whole, before: string) =>
        isSmallWord(before) || before.endsWith("'s") || (lexicon.isAdjective(before) && !lexicon.written(before)[0])
          ? whole
          : before,
    );
}

/** A name that the game knows is never a slip for another word. */
function somebodyCalled(namer: Namer, verb: Suggestion["verb"], phrase: string): Worded | undefined {
  const { content } = namer.turn;
  const words = wordsOf(phrase);
  if (verb === "become" && namer.byName(words)?.isPerson) return undefined;
  const here = lookUp(content.lexicon, words.at(-1) ?? "").length === 0 ? nameInProse(namer, words) : undefined;
  const person = here ?? knownByName(content, phrase);
  if (!person) return undefined;
  const { kind, called } = person;
  return { phrase: `a ${kind}`, own: { name: verb === "become" ? kind : `likeness of ${called}`, called } };
}

/** Whether the referee changed a letter to know the word, as from "maud" to "Maui". A plain slip is no guess. */
function isRespelt({ turn }: View, phrase: string, { label }: Offer): boolean {
  const [typed, read] = [wordsOf(phrase), wordsOf(label).slice(1).map(stemOf)];
  const added = read.filter((word) => !isSmallWord(word) && !typed.map(stemOf).includes(word));
  return typed
    .filter((word) => word.length < UNMISTAKABLE && !isSmallWord(word) && !read.includes(stemOf(word)))
    .some(
      (word) =>
        added.some((meant) => distance(stemOf(word), meant) === 1 && !isSlipFor(stemOf(word), meant)) &&
        lookUp(turn.content.lexicon, word).length === 0,
    );
}

/** Whether the reading has lost a word of the thing's name, or has them in another order. */
function isGarbled({ turn }: View, phrase: string, { label, input }: Offer): boolean {
  const { lexicon } = turn.content;
  // The referee weighs a clause after the name without repeating it.
  const [name = ""] = phrase.replace(/ \(.*/, "").split(CLAUSE);
  const words = wordsOf(name).filter((word) => !isSmallWord(word) && !FILLER.test(word));
  // One name may be told by another, and a state of the dreamer's own is put in the game's words.
  const isState = input.type === "BECOME" && formPhrase(lexicon, phrase) !== phrase;
  if (words.length < 2 || isState || lexicon.find(words.join(" "))) return false;
  const read = wordsOf(label).slice(1);
  const places = words.map((word) =>
    read.findIndex(
      (each) =>
        each.includes(stemOf(word)) ||
        stemOf(each) === stemOf(word) ||
        (lookUp(lexicon, word).length === 0 && distance(word, each) <= 2),
    ),
  );
  return places.some(
    (place, at) => place < 0 || (place < (places[at - 1] ?? 0) && words.indexOf(words[at] ?? "") === at),
  );
}

/** The referee has no "staffroom", but knows a staff and a room. */
function withCompoundsParted({ turn }: View, phrase: string): string {
  const isKnown = (word: string): boolean => lookUp(turn.content.lexicon, word).length > 0;
  return phrase.replace(/\p{L}{8,24}/gu, (word) => {
    if (isKnown(word)) return word;
    for (let at = SHORTEST_HALF; at <= word.length - SHORTEST_HALF; at += 1)
      if (isKnown(word.slice(0, at)) && isKnown(word.slice(at))) return `${word.slice(0, at)} ${word.slice(at)}`;
    return word;
  });
}

export function aimedWish(
  view: View,
  namer: Namer,
  suggestion: Suggestion,
  aim?: Deed,
  own?: OwnName,
): Offer | undefined {
  const words = wordsOf(suggestion.phrase);
  const isUnknown = !view.turn.content.thing(suggestion.phrase);
  const named =
    suggestion.verb === "become" && (isUnknown || !["a", "an"].includes(words[0] ?? ""))
      ? (namer.byName(words) ?? nameInProse(namer, words))
      : undefined;
  // "Become dog" asks for any dog, and "become the dog" or "become Osk" for this one.
  const person =
    named?.isPerson &&
    named.origin !== "foe" &&
    (words[0] === "the" || named.called === named.name || isUnknown || namer.byWholeName(words))
      ? named
      : undefined;
  const { turn } = view;
  const target = aim?.target;
  const isForSomethingElse = target && !obstaclesAtHand(turn).some((choice) => concerns(turn.content, choice, target));
  const offer = wishOffer(turn, suggestion, { person, own, isForSomethingElse });
  if (!offer || !aim || !("wish" in offer.input)) return offer;
  const label = aim.target ? `${offer.label}, for ${aim.target.called}` : offer.label;
  return { ...offer, label, input: { ...offer.input, wish: { ...offer.input.wish, aim } } };
}

/** Somebody whom the story has only named is still not a slip for another word. */
function nameInProse(namer: Namer, words: readonly string[]): Referent | undefined {
  const isOneName = words.slice(0, -1).every((word) => /^(mrs?|miss|dr|aunt|uncle|little|young|old|poor)$/.test(word));
  const named = isOneName ? namer.referent(words.slice(-1)) : undefined;
  if (!named?.isPerson || named.called !== named.name || named.origin === "absent") return undefined;
  const title = named.description ? undefined : words.find((word) => /^(mrs?|miss|dr)$/.test(word));
  const name = title ? `${capital(title)} ${named.name}` : named.name;
  return { ...named, name, called: name };
}

/** Parts "a coffee for the oven boy" or "scissors and cut the stitches" into the thing and what it is for. */
function splitAim(namer: Namer, verb: Suggestion["verb"], phrase: string): [string, Deed?] {
  const sense = / \([^()]*\)$/.exec(phrase)?.[0] ?? "";
  for (const { index, 0: joint, 1: link = "" } of phrase.matchAll(TAIL)) {
    const [thing, tail] = [
      phrase.slice(0, index) + sense,
      phrase.slice(index + joint.length, phrase.length - sense.length),
    ];
    // Almost any noun can be a verb, but only a verb goes on as in "and sound the retreat".
    const hasObject = link !== "to" && /^\w+ (the|it|him|her|them|my|his)\b/.test(tail);
    const sentence = /^(and|then|so|to|in order)/.test(link)
      ? parseSentence(tail.replace(/^\w+ (can|could|will) /, ""), hasObject ? namer.turn.content.actionOf : undefined)
      : undefined;
    if (sentence?.verb && !sentence.isQuestion) {
      const deed = deedOf(namer, sentence, sentence.verb);
      // "It" is the thing being imagined, and whatever is not here is only colour.
      const isHere = isPresent(deed.target) && !(sentence.direct.join() === "it" && !deed.tool);
      return [thing, { ...deed, target: isHere ? deed.target : undefined, tool: undefined }];
    }
    // A reason names nothing that the thing is for.
    if (link.startsWith("so") && /^(i|we|you|he|she|it|they|the|nobody|no one)\b/.test(tail)) return [thing];
    const place = tail.replace(/,? (?:to|so|and|because|while|before|until|if) .+/, "");
    const target = verb === "manifest" && link !== "and" ? namer.referent(wordsOf(place)) : undefined;
    const isMeant = isPresent(target) && target.origin !== "self" && !/^(an? |them\b|every|all\b)/.test(tail);
    // In a scene that declares nobody, who "her" is would be a guess.
    if (/^(him|her)$/.test(place) && target?.origin === "mentioned") return [thing];
    const does =
      link === "at" ? "throw" : link === "for" || link === "to" ? (target?.isPerson ? "give" : "use") : "put";
    if (isMeant) return [thing, { verb: tableVerbs().get(does) as Verb, target }];
  }
  return [phrase];
}
