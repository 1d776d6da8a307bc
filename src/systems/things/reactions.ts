// Finds the scene's own answer to a deed. The most particular pattern wins, and among equals the first written.

import type { Content, SceneChoice } from "../../engine/content.ts";
import { isOneOf } from "../../engine/lists.ts";
import { eachOnce } from "../../engine/memo.ts";
import { ACTIONS, type Action, NEXT_BEST } from "../../grammar/actions.ts";
import { ANYTHING, isWild, MISSING, type Pattern, parsePatterns, type Slot } from "../../grammar/patterns.ts";
import type { Verb } from "../../grammar/verbs.ts";
import { hasRun, stemOf } from "../../grammar/words.ts";
import { POWER_NAMES } from "../../referee/traits.ts";
import type { Scope } from "./scope.ts";
import { type Deed, isPresent, type Referent } from "./state.ts";
import { topicScore } from "./topics.ts";

/**
 * How closely a reaction fits. An `exact` one comes before the listed choices, a `near` one has a neighbouring verb, a
 * `general` one has "anything" for a noun, and a `last` one for its verb.
 */
export type Fit = "exact" | "near" | "general" | "last";

/** With no noun, these are about the place itself. */
const SENSES: readonly Action[] = ["examine", "search", "smell", "listen", "count"];
const NEEDS_NO_NOUN: readonly Action[] = [
  "sit",
  "lie",
  "dig",
  "jump",
  "climb",
  "swim",
  "hide",
  "knock",
  "dance",
  "play",
  "clean",
  "write",
  "fly",
  "buy",
  "leave",
];
/** Where these are done matters, so an answer that was written for one spot will not do for another. */
const PLACED: readonly Action[] = ["sit", "lie", "hide", "climb", "enter", "go"];
/** A person with no answer to one of these gestures takes it as a greeting. */
const GREETS = ["wave", "bow", "smile", "shake hands"];
const [NAMED, OF_A_KIND, WILD, UNSAID] = [8, 5, 2, 1];

export const patternsOf = eachOnce(({ label, tags }: SceneChoice): readonly Pattern[] =>
  parsePatterns(tags.also ?? (tags.on === true ? label : (tags.on ?? ""))),
);

/** Those that could answer a verb, whatever it is done to. */
export function reactionsFor({ reactions }: Scope, verb: Verb): SceneChoice[] {
  return reactions.filter((choice) => patternsOf(choice).some((pattern) => verbScore(pattern.verb, verb)));
}

export function reactionTo(
  content: Content,
  scope: Scope,
  deed: Deed,
  fit: Fit,
  among = scope.reactions,
): SceneChoice | undefined {
  let best: { choice: SceneChoice; score: number } | undefined;
  for (const choice of among) {
    for (const pattern of patternsOf(choice)) {
      const match = matchOf(content, scope, pattern, deed);
      if (match?.fit !== fit || isForAnother(scope, choice, pattern, deed)) continue;
      if (choice.tags.also && isDenied(pattern, deed)) continue;
      // Between equals, a listed choice has the line if its writer foresaw this very verb.
      const isForeseen = choice.tags.also && typeof pattern.verb !== "string" && pattern.verb.word === deed.verb.word;
      // What every scene is lent gives way to anything of the scene's own.
      const score = match.score + (isForeseen && !pattern.topic ? 0.5 : 0) - (choice.lender === "anywhere" ? 100 : 0);
      if (score > (best?.score ?? -Infinity)) best = { choice, score };
    }
  }
  return best && { ...best.choice, deed };
}

/** "I'm not ready" is no way to say "ready". */
function isDenied({ verb, topic: options }: Pattern, { topic = [] }: Deed): boolean {
  if (!options || typeof verb === "string" || verb.action === "ask") return false;
  const stems = topic.map(stemOf);
  const isNegative = (word: string): boolean => /^(?:not|never|(?:do|does|did|is|was|are|wo|ca|have)nt)$/.test(word);
  const met = options.flatMap((option) => {
    const at = stems.findIndex((_, start) => option.every((word, index) => stems[start + index] === word));
    return at < 0 ? [] : [!option.some(isNegative) && stems.slice(Math.max(0, at - 2), at).some(isNegative)];
  });
  return met.length > 0 && met.every(Boolean);
}

/** Whether a pattern that fits was plainly written for some other thing or person than the line names. */
function isForAnother({ referents }: Scope, choice: SceneChoice, pattern: Pattern, deed: Deed): boolean {
  const { verb, target, isToAnyone } = deed;
  // "Hang" is a way to put, but to put oneself somewhere is not to hang oneself.
  if (choice.lender === "anywhere" && deed.tool?.origin === "self" && typeof pattern.verb !== "string")
    return pattern.verb.word !== verb.word;
  if (!isPresent(target) || target.origin === "self" || target.description?.lender === "anywhere") return false;
  if (choice.lender === "anywhere") {
    // "Smell coat" is lent for the dreamer's own.
    const own = referents.filter(
      ({ called, description }) => description?.lender === "anywhere" && /^your /.test(called),
    );
    const met = pattern.target?.filter((name) => goesBy(target, name)) ?? [];
    return target.origin === "declared" && met.some((name) => own.some((each) => goesBy(each, name)));
  }
  if (pattern.target) return false;
  const isSpeech = ACTIONS[verb.action].family === "speak";
  if (isSpeech ? isToAnyone : !PLACED.includes(verb.action)) return false;
  // A bare pattern is for whatever the reaction's other patterns name.
  const named = patternsOf(choice).flatMap((each) => each.target ?? []);
  const meant = isSpeech
    ? named.filter((name) => referents.some((each) => each.isPerson && goesBy(each, name)))
    : named;
  return meant.length > 0 && !isWild(named) && !meant.some((name) => goesBy(target, name));
}

/** The scene's own way of saying that something is not there. */
export function missingReaction({ reactions }: Scope, deed: Deed): SceneChoice | undefined {
  const choice = reactions.find((each) => patternsOf(each).some(({ verb }) => verb === MISSING));
  return choice && { ...choice, deed };
}

function matchOf(
  content: Content,
  scope: Scope,
  pattern: Pattern,
  deed: Deed,
): { fit: Fit; score: number } | undefined {
  const verb = verbScore(pattern.verb, deed.verb);
  // To look behind oneself is no way of looking at oneself.
  if (!verb || (verb === "near" && deed.verb.shade === "look behind" && deed.target?.origin === "self"))
    return undefined;
  const slot = (wanted: Slot | undefined, given: Referent | undefined): number =>
    slotScore(content, scope, wanted, given);
  const { action } = deed.verb;
  const direction = deed.verb.word.endsWith(` ${deed.direction}`) ? undefined : deed.direction;
  const targets =
    direction && !deed.target ? wordScore(pattern.target, [direction]) : slot(pattern.target, deed.target);
  // "Throw the knife" and "anything knife" name one thing, whichever part it plays.
  const asTool =
    pattern.tool === undefined && !isWild(pattern.target) && !deed.target ? slot(pattern.target, deed.tool) : 0;
  // "Sit down" will do for "sit on the bench".
  const isImplied =
    !deed.target &&
    !deed.tool &&
    !direction &&
    verb === "word" &&
    NEEDS_NO_NOUN.includes(action) &&
    !isWild(pattern.target);
  const target = Math.max(targets, asTool, isImplied ? UNSAID / 2 : 0);
  const tool = slot(pattern.tool, deed.tool);
  // To speak of somebody is not to call them by the name that a `say` is waiting for.
  const isSaid = typeof pattern.verb !== "string" && pattern.verb.action === "say";
  const subjects = isSaid ? scope.referents.filter(({ name }) => name !== deed.target?.name) : scope.referents;
  const topic = pattern.topic ? topicScore(subjects, pattern.topic, deed) : UNSAID;
  if (!target || !tool || !topic) return undefined;
  const ignores =
    !pattern.target &&
    !pattern.tool &&
    !pattern.topic &&
    (deed.target ?? (verb === "near" ? deed.tool : undefined)) !== undefined &&
    ACTIONS[action].family !== "speak";
  if (ignores && pattern.verb !== ANYTHING && (SENSES.includes(action) || !ACTIONS[action].standsAlone))
    return undefined;
  const skipsTopic = !pattern.topic && (deed.topic?.length ?? 0) > 0 && ["ask", "tell", "say"].includes(action);
  const skipsTool = action === "use" && !pattern.tool && deed.tool !== undefined && deed.target !== undefined;
  const isGeneral =
    ignores ||
    skipsTool ||
    skipsTopic ||
    [pattern.target, pattern.tool, pattern.topic].some(isWild) ||
    (direction && !pattern.target);
  const fit =
    pattern.verb === ANYTHING
      ? "last"
      : isGeneral || verb === "family"
        ? "general"
        : verb === "near"
          ? "near"
          : "exact";
  return { fit, score: 2 * (target + tool + topic) + { word: 5, action: 4, family: 1, near: 0, any: 0 }[verb] };
}

function verbScore(
  wanted: Pattern["verb"],
  { action, shade, word }: Verb,
): "word" | "action" | "family" | "near" | "any" | undefined {
  const isWish = action === "manifest" || action === "become";
  if (wanted === ANYTHING) return isWish ? undefined : "any";
  if (typeof wanted === "string") return wanted === ACTIONS[action].family ? "family" : undefined;
  if (wanted.word === word) return "word";
  if (wanted.action === action && action !== "other")
    return wanted.shade === shade ? "word" : wanted.shade === "" ? "action" : undefined;
  if (wanted.action === "talk" && action === "gesture" && GREETS.includes(shade)) return "near";
  return wanted.shade === "" && NEXT_BEST[action]?.includes(wanted.action) ? "near" : undefined;
}

function wordScore(slot: Slot | undefined, words: readonly string[]): number {
  if (!slot) return UNSAID;
  return slot.some((option) => hasRun(words, option)) ? NAMED : 0;
}

function slotScore(content: Content, scope: Scope, slot: Slot | undefined, referent: Referent | undefined): number {
  if (!slot) return UNSAID;
  if (!referent || referent.conditions.includes("gone")) return 0;
  const scores = slot.map((option) => {
    if (goesBy(referent, option)) return referent.conditions.includes("taken") ? 0 : NAMED;
    if (!isPresent(referent)) return 0;
    if (option[0] === ANYTHING) return WILD;
    if (option[0] === "anyone") return referent.isPerson ? WILD + 1 : 0;
    // A word that names one of the scene's things means that one, and not all others of its kind.
    const isTaken =
      referent.origin !== "held" && scope.referents.some((other) => other.origin !== "held" && goesBy(other, option));
    return !isTaken && isOfKind(content, referent, option) ? OF_A_KIND : 0;
  });
  return Math.max(...scores);
}

export function goesBy({ names }: Referent, stems: readonly string[]): boolean {
  return names.some((name) => name.length === stems.length && hasRun(name, stems));
}

/** "drink" is any drink, and "can burn" anything with that power. */
export function isOfKind(content: Content, { kind }: Referent, stems: readonly string[]): boolean {
  const thing = content.thing(kind);
  const [first, power = ""] = stems;
  if (!thing || thing.dud) return false;
  if (first === "can" && isOneOf(POWER_NAMES, power)) return thing.can.includes(power);
  const words = stems.join(" ");
  const kinds = [...content.lexicon.written(words), ...content.lexicon.listed(words)].slice(0, 2);
  return kinds.some(({ kinds: [own = ""] }) => thing.kinds.includes(own));
}
