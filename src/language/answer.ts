// The order in which the game looks for an answer to a line of the player's own.

import type { Command } from "../engine/command.ts";
import type { SceneChoice } from "../engine/content.ts";
import type { Offer } from "../engine/offer.ts";
import { capital, nearest } from "../engine/strings.ts";
import type { View } from "../engine/view.ts";
import { ACTIONS } from "../grammar/actions.ts";
import type { Pattern } from "../grammar/patterns.ts";
import { phrases } from "../grammar/sentence.ts";
import { ownVerb, tableVerbs, verbCalled } from "../grammar/verbs.ts";
import { hasRun, keyWords, stemOf, wordsOf } from "../grammar/words.ts";
import { lookUp } from "../referee/spelling.ts";
import { sceneMenu } from "../systems/scenes/actions.ts";
import { errandOf, isCommonplace, withFetched } from "../systems/things/errands.ts";
import { deedOffer, describe } from "../systems/things/menus.ts";
import { type Fit, missingReaction, patternsOf, reactionTo } from "../systems/things/reactions.ts";
import { thingsInView } from "../systems/things/scope.ts";
import { type Deed, isPresent, type Referent } from "../systems/things/state.ts";
import { attempt, refuse, suggest } from "./commands.ts";
import { deedOf, isNoThing } from "./deeds.ts";
import { byGist, byLooking } from "./gist.ts";
import { asAGuess, hasPrice, isAlsoPut, isFree, isHarmless, isPlainly, quotes, startsFight } from "./guesses.ts";
import { forItsPurpose, onWhatIsInTheWay } from "./in-the-way.ts";
import { type ListedMatch, listedMatch } from "./listed.ts";
import type { Namer } from "./naming.ts";
import { read, verbForNameAlone } from "./reading.ts";
import { puzzled, whatIsHere } from "./refusals.ts";
import { isOnlyPromised, isPromise } from "./remarks.ts";
import { POWER_VERBS, withApostrophes } from "./slips.ts";
import { aimedWish } from "./wishes.ts";

/** To do one of these to a thing that is not here, a dreamer would first have to imagine it. */
const NEEDS_ITS_NOUN = ["wear", "ride", "use", "play"];
/** With anybody to hear them, so many words are never refused. */
const REMARK = 4;

export function answer(view: View, namer: Namer, typed: string): Command {
  const line = withApostrophes(namer, typed);
  const { turn } = view;
  const { content } = turn;
  const sentence = read(namer, line);
  const verb = sentence.verb ?? verbForNameAlone(namer, sentence);
  const deed: Deed | undefined = verb && { ...deedOf(namer, sentence, verb), words: sentence.words };
  // Stealing is never another way to say buying.
  const isOpen = ({ tags }: SceneChoice): boolean => verb?.shade !== "steal" || tags.buy === undefined;
  const offers = choicesAtHand(view).filter(({ input }) => input.type !== "PICK" || isOpen(input.choice));
  // No one choice is "both".
  const isOfSeveral = /^(?:them )?(?:both|either)$/.test(sentence.words.join(" "));
  const isOfIt = sentence.words.some((word) => /^(?:it|them)$/.test(word)) && keyWords(sentence.words).length === 0;
  const isFightUnasked = (offer: Offer): boolean =>
    startsFight(offer) &&
    ACTIONS[verb?.action ?? "other"].family !== "harm" &&
    !isAlsoPut(line, offer) &&
    verb?.word !== wordsOf(offer.label)[0] &&
    !keyWords(sentence.words).some((word) => keyWords(wordsOf(offer.label)).includes(word));
  const isInLabel = ({ label }: Offer): boolean => hasRun(wordsOf(label), wordsOf(line));
  // What "it" means is the game's guess.
  const isRisked = (offer: Offer): boolean =>
    offer.input.type === "PICK" &&
    (Boolean(offer.danger) || (isOfIt && !isFree(offer) && !isAlsoPut(line, offer) && !isInLabel(offer)));
  const takes = ({ offer, isLoose }: ListedMatch): Command =>
    (isLoose || isOfSeveral || isFightUnasked(offer) || isRisked(offer)) &&
    !isHarmless(view, offer) &&
    !quotes(line, offer)
      ? suggest(view, offer, line)
      : attempt(view, offer, view.offer(offer.id) ? undefined : line);
  const does = (done: Deed, reaction?: SceneChoice): Command => {
    const listedChoice = reaction && offers.find(({ id }) => id === reaction.id);
    if (listedChoice) {
      const patterns = patternsOf(reaction);
      const alike = patterns.filter(({ verb: own }) => typeof own !== "string" && own.shade === done.verb.shade);
      // A writer's other words for a choice are broad, so only the first will pay unasked, and only a price that shows.
      const isPlain = isFree(listedChoice)
        ? isAlsoPut(line, listedChoice) || isPlainly(done, alike, "or the like")
        : hasPrice(listedChoice) && isPlainly(done, patterns.slice(0, 1));
      return takes({ offer: listedChoice, isLoose: !isPlain });
    }
    const command = attempt(
      view,
      { ...deedOffer(turn, reaction?.deed ?? done, reaction), said: /^[xl] /.test(line) ? undefined : capital(line) },
      line,
    );
    return !reaction || isPlainly(done, patternsOf(reaction), "or the like") ? command : asAGuess(view, command, line);
  };
  const [begun, rival] = offers.filter((offer) => offer.input.type === "PICK" && quotes(line, offer));
  const alsoPut = offers.find((offer) => isAlsoPut(line, offer));
  const choice =
    begun && !rival
      ? { offer: begun, isLoose: false }
      : alsoPut && isFree(alsoPut)
        ? { offer: alsoPut, isLoose: false }
        : listedMatch(namer, offers, sentence, sentence.verb && deed);
  if (view.objection(deedOffer(turn, { verb: verbCalled("wait") }))) {
    // A name on the menu may also be a verb, as Honor is.
    const named = choice ?? listedMatch(namer, offers, phrases(undefined, wordsOf(line), false), undefined);
    return named ? takes(named) : puzzled(view, namer, line, sentence);
  }

  const reworded = view.has("combat")
    ? []
    : turn.scenes.choices.filter((each) => each.tags.also && isOpen(each) && each.id !== turn.scenes.pending?.id);
  const written = [...namer.scope.reactions, ...reworded];
  const quoted = wordForWord(view, namer, line, written);
  if (quoted?.deed) return does(quoted.deed, quoted);
  const [opening = "", ...more] = wordsOf(line);
  // "Let me help" is an offer, where "help" alone only lacks its noun.
  const isSentence = more.length + 1 >= REMARK || /^(?:i|we|let|can|could|may|shall)\b.* /.test(line);
  const isRemark = namer.listener && isSentence && !line.startsWith('"') && !nearest(opening, POWER_VERBS);
  const saidOr = (refusal: Command): Command => (isRemark ? answer(view, namer, `"${line}"`) : refusal);
  if (!verb || !deed) return choice ? takes(choice) : saidOr(puzzled(view, namer, line, sentence));

  // A refusal in the scene's own words needs nobody to hear it.
  if (deed.isNegated && /^(?:i |refuse )/.test(line)) {
    const said = { verb: verbCalled("say"), target: namer.listener, topic: wordsOf(line), isToAnyone: true } as const;
    const refusals = /^(?:i )?refuse /.test(line) ? [said, { verb: verbCalled("refuse") }] : [said];
    const [refusal] = refusals.flatMap((each) => reactionTo(content, namer.scope, each, "exact", written) ?? []);
    if (refusal?.deed && (!choice || choice.isLoose)) return does(refusal.deed, refusal);
  }
  // "I won't tell anyone" turns down no choice, and so is a promise.
  if (deed.isNegated && !choice && namer.listener && /^i\b/.test(line)) return answer(view, namer, `"${line}"`);

  // A question put to nobody goes to whoever has something to say about it.
  const isToYou = deed.topic?.some((word) => /^you(?:r|'\w+)?$/.test(word));
  const mayAnswer = ({ isPerson, description }: Referent): boolean => isPerson && !(isToYou && description?.tags.minor);
  const others = deed.isToAnyone ? thingsInView(turn, namer.scope).filter(mayAnswer) : [];
  const own = (fit: Fit, deeds = [deed]): SceneChoice | undefined =>
    deed.isNegated
      ? undefined
      : deeds.flatMap(
          (each) =>
            reactionTo(
              content,
              namer.scope,
              each,
              fit,
              fit === "exact" || (fit === "near" && each.topic?.length) ? written : undefined,
            ) ?? [],
        )[0];
  // What every scene is lent never stands in the way of what this one lists.
  const isOwn = (reaction?: SceneChoice): boolean =>
    reaction !== undefined && (!reaction.lender || turn.catalogue.scene(reaction.lender)?.kind === "creature");
  const exact = own("exact", [deed, ...(deed.topic?.length ? others.map((target) => ({ ...deed, target })) : [])]);
  const near = own("near", [deed, ...(deed.topic?.length ? others.map((target) => ({ ...deed, target })) : [])]);
  const isErrand = errandOf(deed, view.isDreaming) !== undefined;
  const description = isPresent(deed.target) && !isErrand ? describe(deed) : undefined;
  const lacking = lackingThing(view, namer, deed);
  const isLook = verb.action === "examine";

  const purposeful = exact?.tags.solves === undefined && forItsPurpose(view, deed, sentence.purpose, line);
  if (purposeful) return purposeful;
  // A line that says how to deal with an obstacle has done more than choose it.
  const isOfObstacle = (exact ?? near)?.tags.obstacle ?? choiceOf(choice?.offer)?.tags.obstacle;
  const tried =
    isOfObstacle && !(isOwn(exact) && !exact?.tags.obstacle) ? onWhatIsInTheWay(view, deed, line) : undefined;
  if (tried && (deed.tool || (tried.type === "move" && (tried.rest || tried.offer.input.type === "USE")))) return tried;
  if (isOfObstacle && deed.tool && lacking) return suggest(view, lacking, line);
  const isOutworded = alsoPut && isFree(alsoPut) && exact && !isPlainly(deed, patternsOf(exact), "or the like");
  if (isOutworded) return takes({ offer: alsoPut, isLoose: false });
  // A label that has the line's own verb comes before another choice that has only one like it.
  const isLabelled = choice && !choice.isLoose && wordsOf(choice.offer.label)[0] === opening;
  const hasVerb = ({ verb: own }: Pattern): boolean => typeof own !== "string" && own.word === verb.word;
  if (isLabelled && exact?.tags.also && !patternsOf(exact).some(hasVerb)) return takes(choice);
  if (isOwn(exact) && !(lacking && deed.tool)) return does(deed, exact);
  // A lent reaction's verbs all mean one thing, so the scene's answer to any of them comes before it.
  const lentVerbs = exact && !isOwn(exact) && deed.target ? patternsOf(exact).map((each) => each.verb) : [];
  const reput = lentVerbs.flatMap((each) => (typeof each === "string" ? [] : { ...deed, verb: each }));
  const instead = reput.map((each) => own("exact", [each])).find(isOwn);
  if (instead && ACTIONS[verb.action].family !== "harm") return does(deed, instead);
  if (isLook && isOwn(description)) return does(deed, description);
  if (choice && (!choice.isLoose || !(isLook || near || (exact && deed.topic?.length)))) return takes(choice);
  if (isOwn(near) && !lacking) return does(deed, near);
  if (namer.listener && isOnlyPromised(line, deed)) return answer(view, namer, `"${line}"`);
  const aimed = onWhatIsInTheWay(view, deed, line);
  if (aimed) return verb.isGuess ? asAGuess(view, aimed, line) : aimed;
  if (lacking) return suggest(view, lacking, line);
  const looksAnyway =
    ["examine", "read", "seek", "search", "count"].includes(verb.action) && verb.shade !== "measure"
      ? description
      : undefined;
  const onTopic = deed.topic?.length ? (near ?? byGist(namer, deed) ?? byLooking(namer, deed)) : undefined;
  const found = exact ?? looksAnyway ?? onTopic ?? own("general") ?? near;
  if (found) return does(deed, found);
  if (isErrand) return does(deed);
  const isFlight = (verb.shade === "run" || verb.shade === "flee") && !deed.target && view.has("combat");
  const flight = isFlight && !deed.isNegated ? view.offer("travel") : undefined;
  if (flight) return suggest(view, flight, line);
  const toHand = commonplaceWish(view, namer, deed);
  if (toHand) return suggest(view, toHand, line);
  const { target, tool } = view.isDreaming ? deed : withFetched(deed);
  const absent = [target, tool].find((each) => each?.origin === "absent");
  const isUnknown =
    absent &&
    lookUp(content.lexicon, absent.name.split(" ").at(-1) ?? "").length === 0 &&
    !absent.isPerson &&
    ACTIONS[verb.action].family !== "speak";
  const isVague =
    !deed.target && !deed.tool && !deed.topic && sentence.direct.some((word) => /^(things|stuff)$/.test(word));
  if (isVague || (absent && isNoThing(namer, absent) && !(deed.tool && deed.target))) {
    const doing = [verb.word, ...sentence.words].join(" ").replace(/\bmy\b/g, "your");
    return does({ verb: isLook ? verb : ownVerb(doing), isNegated: deed.isNegated });
  }
  if (isUnknown)
    return saidOr(refuse(`"${capital(absent.name)}" is not a word that the game knows. ${whatIsHere(view)}`.trim()));
  // With a thing here, and only an idea to use on it or put it in, the deed is done to the thing.
  const solid = [deed.target, deed.tool].find(isPresent);
  if (absent && solid?.isPerson && verb.action === "give" && isNoThing(namer, absent)) {
    const told = { verb: verbCalled("tell"), target: solid, topic: wordsOf(absent.name), isNegated: deed.isNegated };
    return does(told, own("exact", [told]) ?? own("general", [told]));
  }
  if (absent && solid && isNoThing(namer, absent))
    return does({
      verb: ACTIONS[verb.action].handsOver ? ownVerb(verb.word) : verb,
      target: solid,
      isNegated: deed.isNegated,
    });
  if (!deed.target && !deed.tool && !deed.direction && !ACTIONS[verb.action].standsAlone && !deed.topic?.length)
    return saidOr(refuse(`${capital(verb.word)} what? ${whatIsHere(view)}`.trim()));
  return does(
    deed,
    absent && absent === deed.target ? missingReaction(namer.scope, { verb, target: absent }) : undefined,
  );
}

/** The reaction that has this whole line as something to say, such as "peekaboo" or "wait for me". */
function wordForWord(
  { turn }: View,
  namer: Namer,
  line: string,
  written: readonly SceneChoice[],
): SceneChoice | undefined {
  const topic = wordsOf(line);
  const stems = topic.map(stemOf).join();
  // A promise may run on: "I'll hold it for you".
  const isIt = (option: readonly string[]): boolean =>
    option.join() === stems || (isPromise(line) && option.length > 2 && stems.startsWith(`${option.join()},`));
  const isQuoted = ({ verb, topic: options = [] }: Pattern): boolean =>
    typeof verb !== "string" && verb.action === "say" && options.some(isIt);
  const isSomethingElse = topic.length === 1 && (tableVerbs().has(line) || namer.byName(topic));
  const quoting = isSomethingElse ? [] : written.filter((each) => patternsOf(each).some(isQuoted));
  return reactionTo(
    turn.content,
    namer.scope,
    { verb: verbCalled("say"), target: namer.listener, topic, isToAnyone: true },
    "exact",
    quoting,
  );
}

function choiceOf(offer: Offer | undefined): SceneChoice | undefined {
  return offer?.input.type === "PICK" ? offer.input.choice : undefined;
}

/** The open menu's choices, and those of the scene under it. */
function choicesAtHand(view: View): Offer[] {
  const isOver =
    ["closer", "confirm", "obstacle", "travel", "sorcery"].includes(view.mode ?? "") && !view.has("combat");
  const open =
    view.mode === "closer" || view.mode === "confirm" ? [] : view.menu.offers.filter(({ id }) => id !== "closer");
  return [...open, ...(isOver ? sceneMenu(view).offers.filter(({ id }) => id !== view.turn.scenes.pending?.id) : [])];
}

/** The wish that a deed takes for granted: "give her a bone", with no bone. */
function lackingThing(view: View, namer: Namer, deed: Deed): Offer | undefined {
  const { verb, target, tool } = deed;
  const wanted = tool ?? (NEEDS_ITS_NOUN.includes(verb.action) ? target : undefined);
  if (!view.isDreaming || wanted?.origin !== "absent" || verb.action === "drop") return undefined;
  if (view.turn.content.thing(wanted.kind)?.kinds.some((kind) => kind === "body part" || kind === "idea"))
    return undefined;
  const aim = { verb, target: tool && isPresent(target) ? target : undefined, words: deed.words };
  const offer = aimedWish(view, namer, { verb: "manifest", phrase: wanted.name }, aim);
  return offer && !view.objection(offer) ? offer : undefined;
}

/** "Pick up a stick", where nobody remembered one. */
function commonplaceWish(view: View, namer: Namer, deed: Deed): Offer | undefined {
  if (!view.isDreaming || deed.isNegated || !isCommonplace(deed, deed.target)) return undefined;
  const offer = aimedWish(view, namer, { verb: "manifest", phrase: deed.target.name });
  return offer && !view.objection(offer) ? offer : undefined;
}
