// Works out what a line's nouns and pronouns refer to.

import { distance } from "fastest-levenshtein";
import type { Turn } from "../engine/turn.ts";
import type { Pattern } from "../grammar/patterns.ts";
import { plainForms, tableVerbs } from "../grammar/verbs.ts";
import { DETERMINERS, hasRun, isPronoun, isSmallWord, SELF, stemOf, wordsOf } from "../grammar/words.ts";
import { lookUp } from "../referee/spelling.ts";
import { solidMeaning } from "../systems/things/nouns.ts";
import { goesBy, isOfKind, patternsOf } from "../systems/things/reactions.ts";
import { ANYWHERE, mentioned, type Scope, stemsOf, thingsInView } from "../systems/things/scope.ts";
import { isPresent, type Referent } from "../systems/things/state.ts";
import { isEveryday, wholesOf } from "./parts.ts";

export const SOMEBODY = new Set([
  "him",
  "her",
  "he",
  "she",
  "you",
  "them",
  "they",
  "everyone",
  "everybody",
  "someone",
  "somebody",
  "people",
]);
/** These are pronouns only where the scene has nobody by that name. */
const CROWDS = new Set(["everyone", "everybody", "people"]);
const SERVINGS = new Set(["cup", "mug", "glass", "pot", "drop", "slice"]);
const SOMETHING = new Set(["it", "this", "that", "them", "these", "those", "one"]);
/** To smell "the air" is only to smell. */
const THE_PLACE = new Set([
  "air",
  "room",
  "place",
  "surrounding",
  "scene",
  "area",
  "everything",
  "everywhere",
  "something",
  "anything",
  "all",
  "closer",
  "clue",
  "thing",
  "stuff",
  "somewhere",
  "anywhere",
  "nothing",
]);
const AFTERWORDS = new Set(["back", "away", "together", "apart", "open", "shut", "closer", "first", "too", "myself"]);
/** With no "the" before them, these only say how or which way. */
const ADVERBS = new Set([
  "straight",
  "back",
  "away",
  "aside",
  "ahead",
  "forward",
  "backwards",
  "sideways",
  "aloud",
  "downhill",
  "uphill",
  "upstream",
  "downstream",
  "overhead",
  "nearer",
  "further",
]);
const ASPECTS = new Set(
  "colour color size shape state condition rest top bottom back side edge end middle inside outside underside front surface corner content".split(
    " ",
  ),
);
/** What follows one of these is never the dreamer's own. */
const ANOTHERS = new Set(["his", "her", "its", "their"]);
const FELLOWS = new Set(["fellow", "chap", "bloke", "guy", "gent"]);
const SHORTEST_SLIP = 5;

const ME: Referent = {
  name: "yourself",
  called: "yourself",
  names: [["me"]],
  kind: "person",
  isPerson: false,
  origin: "self",
  conditions: [],
};

/** Whether a thing was declared as "my pigeonhole" or "your arm". */
function isMine({ description }: Referent, name: readonly string[]): boolean {
  const written = description?.label.split(/[,/]/) ?? [];
  return written.some((each) => /^\s*(?:my|your) /i.test(each) && stemsOf(each).join() === name.join());
}

export class Namer {
  private known?: readonly Pattern[];

  constructor(
    readonly turn: Turn,
    readonly scope: Scope,
  ) {}

  /** Whoever a remark is for, when it does not say: the last one spoken to, or else the first here. */
  get listener(): Referent | undefined {
    const people = thingsInView(this.turn, this.scope).filter(({ isPerson }) => isPerson);
    const isHuman = ({ kind }: Referent): boolean => !this.turn.content.thing(kind)?.kinds.includes("animal");
    const own = people.filter(({ origin, description }) => origin === "foe" || description);
    const last = people.find(({ name }) => name === this.turn.world.meddling.who);
    const cast = this.scope.referents.filter((each) => each.isPerson && each.origin === "mentioned" && !each.isBeneath);
    // Nobody who has just stroked the cat means the next remark for it.
    const likely = [last, ...own].find((each) => each && isHuman(each)) ?? last ?? own[0];
    return (
      people.find(({ origin }) => origin === "foe") ?? likely ?? cast.find(isHuman) ?? people.find(isHuman) ?? people[0]
    );
  }

  /** Everything that the scene has written an answer to: its reactions, and the other wordings of its choices. */
  get patterns(): readonly Pattern[] {
    this.known ??= [...this.scope.reactions, ...this.turn.scenes.choices.filter(({ tags }) => tags.also)].flatMap(
      patternsOf,
    );
    return this.known;
  }

  /** What has all these words for a name, small ones too, as a passer-by has. */
  byWholeName(words: readonly string[]): Referent | undefined {
    const stems = stemsOf(words.join(" "));
    return stems.length > 1 ? this.scope.referents.find((each) => goesBy(each, stems)) : undefined;
  }

  /** What is here by that name, and nothing that only might be. */
  byName(words: readonly string[]): Referent | undefined {
    const stems = words.map(stemOf);
    // The head of "the cup of tea" is the cup, and of "Osk's knife" the knife.
    const end = stems.indexOf("of") > 0 ? stems.indexOf("of") : stems.length;
    const ownsIt = words[0] === "my";
    let best: { referent: Referent; score: number } | undefined;
    for (const referent of this.scope.referents) {
      for (const name of referent.names) {
        const isHead = name.at(-1) === stems[end - 1] || name.at(-1) === stems.at(-1);
        if (isPronoun(name)) continue;
        if (!isHead || !hasRun(stems, name)) continue;
        const isOwn =
          referent.origin === "held" ||
          referent.description?.lender === ANYWHERE.id ||
          (ownsIt && isMine(referent, name));
        const score =
          name.length * 4 + (isPresent(referent) ? 2 : 0) + (referent.isBeneath ? -1 : Number(isOwn === ownsIt));
        if (score > (best?.score ?? 0)) best = { referent, score };
      }
    }
    return best?.referent;
  }

  /** What is used is the one in hand, though the scene may have another of that name. */
  tool(words: readonly string[]): Referent | undefined {
    const mine = this.byName(["my", ...words.filter((word) => !DETERMINERS.has(word))]);
    return mine?.origin === "held" && !ANOTHERS.has(words[0] ?? "") ? mine : this.referent(words);
  }

  /** The thing that some words stand for, here or not. There is none for words that name nothing. */
  referent(all: readonly string[]): Referent | undefined {
    const { turn, scope } = this;
    const words =
      all.length > 1 && AFTERWORDS.has(all.at(-1) ?? "") && !DETERMINERS.has(all.at(-2) ?? "") ? all.slice(0, -1) : all;
    const key = words.filter((word) => !isSmallWord(word));
    const before =
      words.indexOf("of") > 0 ? words.slice(0, words.indexOf("of")).filter((word) => !isSmallWord(word)) : key;
    const head = before.at(-1) ?? key.at(-1);
    // "The colour of his fingers" is a way to speak of the fingers.
    const aspectOf = words.indexOf("of") > 0 && ASPECTS.has(stemOf(before.at(-1) ?? "")) && !this.byName(before);
    if (aspectOf && key.length > before.length) return this.referent(words.slice(words.indexOf("of") + 1));
    const named = this.byName(words);
    if (words.at(-2) === "of" && SOMEBODY.has(words.at(-1) ?? "") && !named) return this.pronoun(words.slice(-1));
    if (
      named &&
      (CROWDS.has(head ?? "") || this.byWholeName(words) === named) &&
      named.description?.lender !== ANYWHERE.id
    )
      return named;
    if (head === undefined || SOMEBODY.has(head)) return this.pronoun(words) ?? named;
    if (!named && words.every((word) => ADVERBS.has(word))) return undefined;
    // What could be named anywhere, such as the sky, gives way to what this scene has spoken of.
    const isLent = named?.description?.lender === ANYWHERE.id;
    const isUnseen = turn.catalogue.scene(turn.scenes.current)?.unseen?.map(stemOf).includes(stemOf(head));
    const isIn = (prose: string): boolean => !isUnseen && wordsOf(prose).map(stemOf).includes(stemOf(head));
    const isAnothers = words.some((word) => ANOTHERS.has(word) || word.endsWith("'s"));
    // "The trouser pockets" are not the dreamer's, if there are trousers here.
    const whole = isLent && words[0] !== "my" ? this.byName(key.slice(0, -1)) : undefined;
    if (whole?.origin === "declared" && whole.description?.lender !== ANYWHERE.id) return whole;
    if (named && !(isLent && words[0] !== "my" && (isAnothers || isIn(scope.prose)))) return named;
    // In "watch Osk work", the last word is what he is doing.
    const doer = key.length === 2 && !key[0]?.endsWith("'s") ? this.byName(key.slice(0, 1)) : undefined;
    if (doer?.isPerson && plainForms(head).some((form) => tableVerbs().has(form))) return doer;
    const isDescribed = key.length > 1 && hasRun(wordsOf(scope.prose), key);
    if (THE_PLACE.has(stemOf(head)) && !isDescribed) return undefined;
    const owner =
      this.byName(words.slice(0, words.findIndex((word) => word.endsWith("'s")) + 1)) ??
      (words[0] === "his" || words[0] === "her" ? this.pronoun([words[0] === "his" ? "him" : "her"]) : undefined) ??
      (words[0] === "their" ? this.listener : undefined) ??
      (words[0] === "its"
        ? (this.pronoun(["it"]) ?? scope.referents.find((each) => goesBy(each, ["it"])) ?? this.listener)
        : undefined);
    const noun = head.replace(/'s$/, "");
    const signs = [turn.scenes.bookmarks.at(-1)?.spot, ...turn.scenes.choices.map(({ label }) => label)].join(" ");
    const isPart = turn.content.thing(noun)?.kinds.includes("body part");
    if ((isIn(scope.prose) || isIn(signs)) && !(owner?.description && isPart))
      return this.fromProse(noun, `${scope.prose}\n${signs}`);
    const ofKind = scope.referents.find(
      (each) =>
        isPresent(each) && each.description?.lender !== ANYWHERE.id && isOfKind(turn.content, each, [stemOf(noun)]),
    );
    const inPassing = key
      .map((word) => this.byName([word]))
      .findLast((each) => each && !(isAnothers && each.description?.lender === ANYWHERE.id));
    const isWord = lookUp(turn.content.lexicon, noun).length > 0;
    const found =
      (words[0] === "a" || words[0] === "an" ? undefined : ofKind) ??
      owner ??
      (isWord ? undefined : (inPassing ?? this.misspelt(noun)));
    if (found) return found;
    const isElsewhere = isIn(scope.proseElsewhere);
    const supposed = isElsewhere || isUnseen ? undefined : this.supposed(noun, words[0] ?? "");
    if (supposed) return supposed;
    // "The dresser drawers" are the dresser's, but "the door key" is not the door.
    const isOfIt = wholesOf(noun) !== undefined || !solidMeaning(turn.content, noun);
    if (isOfIt && inPassing?.origin === "declared" && !inPassing.isPerson && !/^an?$/.test(words[0] ?? ""))
      return inPassing;
    const name = isElsewhere ? this.fromProse(noun, scope.proseElsewhere) : undefined;
    if (name && name.called === name.name) return { ...name, origin: "elsewhere" };
    // What is wanted in "a cup of tea" is the tea.
    if (SERVINGS.has(stemOf(noun)) && key.length > before.length)
      return this.referent(["some", ...words.slice(words.indexOf("of") + 1)]);
    const phrase = before.length > 0 && key.length - before.length > 0 ? before : key;
    return mentioned(
      turn,
      isWord && phrase.length <= 2 ? phrase.join(" ") : noun,
      isElsewhere ? "elsewhere" : "absent",
    );
  }

  /** What goes without saying: the floor has boards, and whoever is awake has a handkerchief. */
  private supposed(noun: string, determiner: string): Referent | undefined {
    const { turn, scope } = this;
    if (FELLOWS.has(noun)) return this.pronoun(["him"]);
    if (determiner === "my" && (noun === "back" || turn.content.thing(noun)?.kinds.includes("body part"))) return ME;
    if (!turn.world.dream && ["my", "a", "an", "some"].includes(determiner) && isEveryday(noun))
      return { ...mentioned(turn, noun), called: `${determiner === "some" ? "the" : "your"} ${noun}` };
    // "A blanket" may be one to bring, but nobody brings a doorway.
    if (["a", "an"].includes(determiner) && !/^(doorway|drawer|branch|page|floorboard)$/.test(noun)) return undefined;
    const here = [this.pronoun(["it"]), ...scope.referents].filter(isPresent);
    return (wholesOf(noun) ?? []).flatMap((whole) => [
      ...here.filter((each) => goesBy(each, [whole])),
      ...here.filter((each) => each.description?.lender !== ANYWHERE.id && isOfKind(turn.content, each, [whole])),
    ])[0];
  }

  /** A word that the prose has only with a capital is somebody's name. */
  private fromProse(noun: string, prose = this.scope.prose): Referent {
    const thing = mentioned(this.turn, noun);
    const spellings = prose.match(/\p{L}+/gu)?.filter((word) => word.toLowerCase() === noun) ?? [];
    const [name] = spellings;
    const isName =
      name &&
      spellings.every((word) => /^\p{Lu}\p{Ll}/u.test(word)) &&
      (new RegExp(`[\\p{Ll},] ${name}`, "u").test(prose) || this.isNoWord(noun));
    return isName ? { ...thing, name, called: name, kind: "person", isPerson: true } : thing;
  }

  private isNoWord(word: string): boolean {
    const { lexicon, actionOf } = this.turn.content;
    const isVerb = plainForms(word).some((form) => tableVerbs().has(form) || actionOf(form));
    return !isVerb && !lexicon.isAdjective(word) && lookUp(lexicon, word).length === 0;
  }

  private misspelt(word: string): Referent | undefined {
    if (word.length < SHORTEST_SLIP - 1) return undefined;
    const most = word.length > SHORTEST_SLIP ? 2 : 1;
    return this.scope.referents.find(({ names }) =>
      names.some((name) => name.at(-1)?.[0] === word[0] && distance(stemOf(word), name.at(-1) ?? "") <= most),
    );
  }

  private pronoun(words: readonly string[]): Referent | undefined {
    const { it, who } = this.turn.world.meddling;
    const last = (name: string | null): Referent | undefined =>
      name === null
        ? undefined
        : (this.scope.referents.findLast((each) => each.name === name) ?? mentioned(this.turn, name));
    const foe = this.scope.referents.find(({ origin }) => origin === "foe");
    const person = this.isLeftBehind(who) ? undefined : last(who);
    if (words.some((word) => SELF.has(word))) return ME;
    if (words.some((word) => SOMEBODY.has(word)))
      return (
        foe ??
        (words.includes("you") ? (person ?? this.listener) : this.somebody(words, person)) ??
        (words.includes("them") ? last(it) : undefined) ??
        this.listener ??
        this.unnamed(words)
      );
    if (!words.some((word) => SOMETHING.has(word))) return undefined;
    const calledIt = this.scope.referents.find((each) => goesBy(each, ["it"]));
    return foe ?? last(it) ?? this.inTheWay ?? (person && this.mayBeIt(person) ? person : (this.creature ?? calledIt));
  }

  /** What the obstacle that has been chosen is about. */
  private get inTheWay(): Referent | undefined {
    const against = this.turn.scenes.pending?.tags.against;
    const named = against ? this.byName(wordsOf(against)) : undefined;
    return named?.isPerson && !this.mayBeIt(named) ? undefined : named;
  }

  /** Whoever was last spoken to may have been in another spot. */
  private isLeftBehind(name: string | null): boolean {
    const { referents, prose } = this.scope;
    if (name === null || referents.some((each) => each.name === name)) return false;
    const signs = [prose, ...this.turn.scenes.choices.map(({ label }) => label)].join(" ");
    return !hasRun(wordsOf(signs).map(stemOf), stemsOf(name));
  }

  private mayBeIt(somebody: Referent): boolean {
    return !this.turn.content.thing(somebody.kind)?.kinds.includes("person") || goesBy(somebody, ["it"]);
  }

  /** Before anything has been named, "it" is whatever here is listening and is not a person. */
  private get creature(): Referent | undefined {
    const { listener } = this;
    return listener?.description && this.mayBeIt(listener) ? listener : undefined;
  }

  /** A scene that declares nobody may still have a "she" in it. */
  private unnamed(words: readonly string[]): Referent | undefined {
    const [subject, name] = words.includes("her") ? ["she", "her"] : words.includes("him") ? ["he", "him"] : [];
    const isHere = subject && name && wordsOf(this.scope.prose).includes(subject);
    return isHere
      ? {
          ...ME,
          name,
          called: `the ${name === "her" ? "woman" : "man"}`,
          names: [[name]],
          isPerson: true,
          origin: "mentioned",
        }
      : undefined;
  }

  /** "Her" is the last one named, unless the scene has given that word to somebody else. */
  private somebody(words: readonly string[], last: Referent | undefined): Referent | undefined {
    const word =
      words.includes("her") || words.includes("she")
        ? "her"
        : words.includes("him") || words.includes("he")
          ? "him"
          : "them";
    const fits = this.scope.referents.filter((each) => isPresent(each) && goesBy(each, [word]));
    return fits.length === 0 || (last && fits.includes(last)) ? last : fits[0];
  }
}
