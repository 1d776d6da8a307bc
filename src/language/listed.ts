// Finds the listed choice that a line means, by reading its label with the same grammar.

import type { Offer } from "../engine/offer.ts";
import { ACTIONS, type Action } from "../grammar/actions.ts";
import { parseSentence, type Sentence } from "../grammar/sentence.ts";
import { plainForms, type Verb } from "../grammar/verbs.ts";
import { directionOf, hasRun, isPronoun, keyWords, stemOf, wordsOf } from "../grammar/words.ts";
import type { Deed, Referent } from "../systems/things/state.ts";
import { deedOf } from "./deeds.ts";
import type { Namer } from "./naming.ts";

export interface ListedMatch {
  readonly offer: Offer;
  /** It is the likeliest choice, but the line did not plainly say so. */
  readonly isLoose: boolean;
}

const SORTS: readonly (readonly Action[])[] = [
  ["go", "enter", "leave", "climb", "jump", "follow", "swim", "fly", "ride"],
  ["talk", "ask", "tell", "say", "listen"],
  ["take", "buy", "wear", "lift", "use", "remove", "pull"],
  ["search", "seek", "read", "count", "examine"],
  ["give", "show", "put", "drop", "buy"],
  ["comfort", "help", "kiss", "thank"],
  ["attack", "break", "cut", "threaten"],
  ["sit", "lie", "wait"],
];
const YES = /^(accept|agree|say yes|yes|take (the job|it|him|her)|let (him|her|it|them)|pay|do it)\b/;
const NO =
  /^(refuse|decline|say no|no|not|keep|leave|walk (on|away)|turn (it|him|her) down|don't|do not|stay out|let it be|send (him|her) away)\b/;
/** Words that say nothing of which choice is meant. */
const VAGUE = new Set(["thing", "stuff", "something", "way", "bit", "own", "please", "instead", "anyway"]);

export function listedMatch(
  namer: Namer,
  offers: readonly Offer[],
  sentence: Sentence,
  deed: Deed | undefined,
): ListedMatch | undefined {
  const action = sentence.verb?.action;
  const isBare = keyWords(sentence.words).length === 0;
  if (sentence.isNegated || (action === "refuse" && isBare))
    return only(offers.filter(({ label }) => NO.test(label.toLowerCase())));
  if (action === "agree" && isBare)
    return only(offers.filter(({ label }) => YES.test(label.toLowerCase())).slice(0, 1));
  const scored = offers.map((offer) => ({ offer, score: scoreOf(namer, offer, sentence, deed) }));
  const [best, next] = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  if (!best || best.score === next?.score) return undefined;
  const { verb } = sentence;
  const { label, cost, chance } = best.offer;
  // With no verb, or one that is only like the label's, a line has not asked to pay.
  const isUnsure = !verb || (verb.isGuess && !wordsOf(label).includes(verb.word));
  const hasPrice = best.offer.input.type === "PICK" && (Boolean(cost) || chance !== undefined);
  return { offer: best.offer, isLoose: best.score < FIRM || Boolean(isUnsure && hasPrice) };
}

function only([offer, other]: readonly Offer[]): ListedMatch | undefined {
  return offer && !other ? { offer, isLoose: true } : undefined;
}

const FIRM = 100;

function scoreOf(namer: Namer, offer: Offer, sentence: Sentence, deed: Deed | undefined): number {
  const { catalogue, content } = namer.turn;
  const { verb, words, purpose } = sentence;
  const errand = offer.id.startsWith("visit:") ? (catalogue.scene(offer.data.of ?? "")?.title ?? "") : undefined;
  const label = wordsOf(`${offer.label} ${errand ?? ""}`);
  const stems = label.map(stemOf);
  const written = parseSentence(
    offer.label.toLowerCase().replace(/^.*: /, ""),
    offer.input.type === "PICK" ? content.actionOf : undefined,
  );
  const own = written.verb;
  const isIn = (stem: string): boolean => stems.includes(stem) || label.some((word) => plainForms(word).includes(stem));
  const names = (referent: Referent | undefined): boolean =>
    referent?.names.some((name) => hasRun(stems, name)) ?? false;

  const isSpeech = verb !== undefined && ACTIONS[verb.action].family === "speak";
  const referents = isSpeech ? [] : [deed?.target, deed?.tool].filter((each) => each !== undefined);
  const isCovered = (stem: string): boolean => referents.some((each) => each.names.some((name) => name.includes(stem)));
  const typed = keyWords(isSpeech && deed?.topic ? deed.topic : words).filter(
    (stem) => !VAGUE.has(stem) && !directionOf(stem),
  );
  const others = typed.filter((stem) => !isCovered(stem)).map(isIn);
  // "The red one" is whichever thing the line calls red.
  const isTheOne = label.includes("one") && others.includes(true);
  const hits = [...referents.map((each) => isTheOne || names(each)), ...others];
  const matched = hits.filter(Boolean).length;
  const isWhole = matched === hits.length;
  const heading = [...words, ...(verb?.word.split(" ") ?? [])].flatMap((word) => directionOf(word) ?? []);
  const goesThatWay = heading.some((way) => label.includes(way) || (way === "up" && own?.word === "climb"));
  const bonus =
    matched * 4 +
    keyWords(purpose).filter(isIn).length +
    (goesThatWay ? 2 : 0) +
    (isSpeech && names(deed?.target) ? 2 : 0);

  if (!verb)
    return isWhole && matched > 0
      ? (offer.input.type === "MANIFEST" || offer.input.type === "BECOME" ? 50 : FIRM) + bonus
      : 0;
  // What ends a dream or a day is never taken from a line about something else.
  if (offer.exit && !isWhole) return 0;
  // "Say that Mr Aske has had long enough" is no way to talk to him.
  if (verb.action === "talk" && /^(?:that|about|if|whether)$/.test(written.words[0] ?? "")) return 0;
  if (own && deed && isAboutAnother(namer, written, own, deed)) return 0;
  const isNamed =
    isIn(verb.word) ||
    (own?.action === verb.action && (own.shade === verb.shade || verb.shade === "" || verb.action === "go"));
  const isAlike = own !== undefined && SORTS.some((sort) => sort.includes(own.action) && sort.includes(verb.action));
  if (verb.action === "examine" && !isNamed && !isAlike) return 0;
  if (isSpeech && hits.length === 0)
    return talkScore(verb, deed, names(deed?.target), own, errand !== undefined, isNamed);
  if (hits.length === 0) {
    if (deed?.direction)
      return goesThatWay && own && SORTS[0]?.includes(own.action) && verb.action !== "examine" ? FIRM : 0;
    // "Hold" alone is no way to say "Get the list".
    const isSame = isIn(verb.word) || ACTIONS[verb.action].standsAlone || keyWords(label).length <= 2;
    return isNamed && isSame && verb.action !== "examine" && verb.action !== "go"
      ? (keyWords(label).length <= 2 ? FIRM : 40) + bonus
      : 0;
  }
  // A long label can have a line's words in it and mean something else.
  const isMostOfIt = keyWords(label).length <= hits.length + 2 || own?.word === verb.word;
  if (isNamed && isWhole) return (isMostOfIt ? FIRM : 70) + bonus;
  if (isNamed && matched * 2 >= hits.length && (referents.length === 0 || referents.some(names))) return 60 + bonus;
  const hasNoVerb = own === undefined || (own.isGuess && label.length <= 2) || errand !== undefined;
  if (hasNoVerb && isWhole && SORTS[0]?.includes(verb.action))
    return (isMostOfIt || errand !== undefined ? FIRM : 50) + bonus;
  if (hasNoVerb && isWhole && (isSpeech || SORTS[2]?.includes(verb.action))) return 50 + bonus;
  return (isAlike || verb.action === "use") && (isWhole || (referents.length > 0 && referents.every(names)))
    ? 40 + bonus
    : 0;
}

/** Whether the label speaks to somebody else than the line does, or hands over something else. */
function isAboutAnother(namer: Namer, label: Sentence, verb: Verb, deed: Deed): boolean {
  const isSpeech = ({ action }: Verb): boolean => ACTIONS[action].family === "speak";
  const differ = (one?: Referent, other?: Referent): boolean =>
    one?.origin === "declared" && other?.origin === "declared" && one.name !== other.name;
  if (isSpeech(verb) && isSpeech(deed.verb)) {
    if (deed.isToAnyone || isPronoun(label.words.slice(0, 1))) return false;
    const written = deedOf(namer, label, verb);
    return !written.isToAnyone && differ(written.target, deed.target);
  }
  return verb.action === "give" && deed.verb.action === "give" && differ(deedOf(namer, label, verb).tool, deed.tool);
}

/** "Talk to the carter" takes a choice that is the carter, or that speaks to him. */
function talkScore(
  verb: Verb,
  deed: Deed | undefined,
  namesThem: boolean,
  own: Verb | undefined,
  isErrand: boolean,
  isNamed: boolean,
): number {
  if (verb.action !== "talk") return isNamed && !deed?.topic?.length ? 40 : 0;
  if (namesThem && (!own || isErrand)) return FIRM;
  return namesThem && own && SORTS[1]?.includes(own.action) ? 50 + Number(own.action === "talk") : 0;
}

/** The one offer whose label has all of these words. */
export function onlyMatch(offers: readonly Offer[], words: string): Offer | undefined {
  const wanted = keyWords(wordsOf(words));
  const [only, other] = offers.filter(({ id, label }) => {
    const known = wordsOf(`${id} ${label}`).map(stemOf);
    return wanted.length > 0 && wanted.every((word) => known.includes(word));
  });
  return other ? undefined : only;
}
