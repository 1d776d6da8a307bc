// Reads a typed line as a command: a number, a word of the game's, a choice by its words, or an idea of the player's own.

import type { Command } from "../engine/command.ts";
import type { Line } from "../engine/frame.ts";
import type { Offer } from "../engine/offer.ts";
import { printable, slug } from "../engine/strings.ts";
import type { Turn } from "../engine/turn.ts";
import type { View } from "../engine/view.ts";
import { unadorned } from "../grammar/narration.ts";
import { parseSentence, splitCommands, withoutPreamble, wonderedAbout } from "../grammar/sentence.ts";
import type { VerbIndex } from "../grammar/verbs.ts";
import { wordsOf } from "../grammar/words.ts";
import { readRequest } from "../referee/requests.ts";
import { casebookPage } from "../systems/cases/casebook.ts";
import { mapPage } from "../systems/dream/atlas.ts";
import { lookPage } from "../systems/dream/look.ts";
import { sheetPage } from "../systems/dreamer/sheet.ts";
import { mindPage } from "../systems/madness/mind-page.ts";
import { scopeOf } from "../systems/things/scope.ts";
import { answer } from "./answer.ts";
import { withCapitals } from "./capitals.ts";
import { attempt, refuse, suggest } from "./commands.ts";
import { asAGuess, askAbout, startsFight } from "./guesses.ts";
import { helpPage, hintPage, thingsHere } from "./help.ts";
import { byAge, byJourney } from "./journeys.ts";
import { onlyMatch } from "./listed.ts";
import { byCasebook } from "./marking.ts";
import { Namer } from "./naming.ts";
import { hasTopic, isWritten } from "./reading.ts";
import { secondLook } from "./second-look.ts";
import { mended } from "./slips.ts";
import { bySorcery, spellInScene } from "./spells.ts";
import { requestIn, wish } from "./wishes.ts";

declare module "../engine/content.ts" {
  interface Content {
    readonly actionOf: VerbIndex;
  }
}

export const LONGEST_LINE = 120;

const WORDS = new Map<string, Command>([
  ...page("help h ? commands", helpPage),
  ...page("casebook journal j notes case", casebookPage),
  ...page("sheet character stats inventory inv i", sheetPage),
  ...page("hint hints what-now what-next what-do-i-do what-should-i-do what-am-i-supposed-to-do", hintPage),
  ...page("mind sanity madness levels", ({ world }) => mindPage(world)),
  ...page("map m", mapPage),
  ...page("look l", (turn) => [...lookPage(turn), ...thingsHere(turn)]),
  ...aliases("quit exit q", { type: "quit" }),
  ...aliases("undo", { type: "undo" }),
  ...aliases("fork", { type: "fork" }),
  ...aliases("save", { type: "save" }),
]);

/** A page costs nothing, rolls nothing and changes nothing. Its first word is its name. */
function page(words: string, show: (turn: Turn) => Line[]): [string, Command][] {
  return aliases(words, { type: "lookup", page: words.split(" ")[0] ?? "", show });
}

/** Other ways to say a choice's id. */
const SYNONYMS = new Map([
  ...aliases("wake-up awaken", "wake"),
  ...aliases("suffer suffer-the-night stay-the-night", "stay"),
  ...aliases("fight strike hit attack-it", "attack"),
  ...aliases("flee run-away escape get-away", "travel"),
  ...aliases("cancel leave-it", "back"),
  ...aliases("draw-chaos", "draw"),
  ...aliases("burn-off burn-it-off", "burn"),
  ...aliases("cast spells", "sorcery"),
  ...aliases("look-around look-round x-room examine-room where-am-i", "look"),
  ...aliases("become-myself become-yourself become-me be-myself change-back", "revert"),
  ...aliases("older earlier go-further-back older-memory an-older-memory", "travel-older"),
  ...aliases("newer later newer-memory a-newer-memory", "travel-newer"),
  ...aliases("greater-power", "greater"),
]);

function aliases<const Meaning>(words: string, meaning: Meaning): [string, Meaning][] {
  return words.split(" ").map((word) => [word, meaning]);
}

const ANSWERS = new Map([...aliases("y yes yeah yep ok okay sure do-it", "yes"), ...aliases("n no nope", "back")]);

/** What to say when one of the game's own words does not apply. */
const LACKING = new Map([
  ["revert", "You are yourself already."],
  ["greater", "A greater power works only in a dream."],
  ["sorcery", "There is no sorcery to work here. Type sheet to see any spells that you know."],
  ["travel", "There is nowhere to travel to from here just now."],
  ["stay", "There is no night to suffer just now."],
]);

export function interpret(view: View, raw: string): Command {
  return withCapitals(view, byLine(view, raw));
}

function byLine(view: View, raw: string): Command {
  // A path keeps its capitals and its length.
  const folder = /^\s*save to (\S.{0,999})$/i.exec(printable(raw.slice(0, 1100)))?.[1];
  if (folder) return { type: "save", folder: folder.trim() };
  const line = printable(raw.slice(0, LONGEST_LINE * 8))
    .trim()
    .replace(/\s+/g, " ")
    .toLowerCase();
  if (line.length > LONGEST_LINE || raw.length > LONGEST_LINE * 8) {
    return refuse(`That is more than ${LONGEST_LINE} characters. Give one short command, like "manifest a key".`);
  }
  if (line === "") return refuse("Type a choice's number, or an idea. Type help for more.");
  if (/^[-+]?\d+[.)]?$/.test(line)) return byNumber(view, Number.parseInt(line, 10));
  const plain = slug(line).replace(/-(here|now)$/, "");
  const word = WORDS.get(line) ?? WORDS.get(SYNONYMS.get(plain) ?? plain);
  if (word) return word;
  if (/^fork \d+$/.test(line)) return { type: "fork", turn: Number(line.slice(5)) };
  const sense = /^(?:no,? )?i meant? (?:the |an? )?(?:.*\()?([^()]+)\)?$/.exec(line)?.[1];
  if (sense) return { type: "correct", sense };
  if (line === "help me" && isTopicHere(view, "help")) return byIdea(view, `"${line}"`);
  if (/^help (me$|(me )?(with |on )?(commands|keys|typing|playing|the game))/.test(line))
    return { type: "lookup", page: "help", show: helpPage };
  if (/^odds\b/.test(line)) {
    const asked =
      line === "odds" ? refuse('The odds of what? Try "odds manifest a ladder".') : interpret(view, line.slice(5));
    return asked.type === "move" ? { type: "odds", offer: asked.offer } : asked;
  }
  if (/^(g|(try )?again|do (it|that) again|once more)$/.test(line)) return again(view);
  if (view.menu.offers.some(({ label }) => label.toLowerCase() === line)) return byWords(view, line);
  const wondered = wonderedAbout(line);
  if (wondered) return byWondering(view, line, wondered);
  const command = byWords(view, byName(view, line) ? line : unadorned(line));
  if (view.mode !== "confirm" && /^(please )?(can|could|may) i .*\?$/.test(line)) return byLeave(view, line, command);
  const isUnsure = view.mode !== "confirm" && (line.endsWith("?") || /^(i )?(maybe|perhaps)\b/.test(line));
  // A question that a choice asks is put as it is meant.
  const isMeant = command.type === "move" && command.offer.label.includes("?");
  return isUnsure && !isMeant ? asAGuess(view, command, line) : command;
}

function isTopicHere({ turn }: View, topic: string): boolean {
  return hasTopic(new Namer(turn, scopeOf(turn)), [topic]);
}

/** "Can I have a go?" is done if the scene has an answer to the deed. Otherwise it goes to whoever has a view on it. */
function byLeave(view: View, line: string, command: Command): Command {
  const offer = command.type === "move" ? command.offer : undefined;
  const meant = offer?.input.type === "ASK_FIRST" ? offer.input.offer : offer;
  if (command.type === "move" ? meant && "choice" in meant.input : command.type !== "refusal") return command;
  const namer = new Namer(view.turn, scopeOf(view.turn));
  if (namer.listener && !readRequest(line)?.isPlain && hasTopic(namer, wordsOf(withoutPreamble(line))))
    return asAGuess(view, answer(view, namer, `"${line}"`), line);
  return offer?.exit ? askAbout(view, offer, line) : command;
}

/** "Should I blow the horn?" goes to whoever has a view on it. Otherwise the game asks it back. */
function byWondering(view: View, line: string, deed: string): Command {
  const namer = new Namer(view.turn, scopeOf(view.turn));
  if (namer.listener && hasTopic(namer, wordsOf(line))) return asAGuess(view, answer(view, namer, `"${line}"`), line);
  const command = byWords(view, deed);
  if (command.type !== "move") return command;
  const { input } = command.offer;
  const done = input.type === "MEDDLE" ? input.deed : input.type === "REACT" ? input.choice.deed : undefined;
  const onlyAsks = done && ["examine", "say"].includes(done.verb.action);
  return onlyAsks ? asAGuess(view, command, line) : askAbout(view, command.offer, line);
}

function byWords(view: View, line: string): Command {
  // To run away from somebody in a scene is that scene's business, if it says so.
  const flight = SYNONYMS.get(slug(line)) === "travel" && !view.has("combat") ? byIdea(view, line) : undefined;
  if (flight?.type === "move" && "choice" in flight.offer.input && !flight.offer.input.choice.lender) return flight;
  const offer = spellInScene(view, line) ?? byName(view, line);
  if (offer?.id === "wake" && /up\b/.test(line) && hasSleeper(view)) return suggest(view, offer, line);
  if (offer) return attempt(view, offer);
  const marking = byCasebook(view, line);
  if (marking) return marking;
  const [first, rest] = readRequest(line)?.isPlain ? [line] : splitCommands(line);
  if (rest === undefined || isCallingSomebody(view, line))
    return (
      bySorcery(view, line) ?? byAge(view, line) ?? byJourney(view, line, byIdea) ?? secondLook(view, line, byIdea)
    );
  const opening = interpret(view, first);
  if (opening.type !== "move") return secondLook(view, line, byIdea);
  // The rest of the line was not meant for a foe that had yet to appear.
  return opening.offer.input.type === "ASK_FIRST" || startsFight(opening.offer)
    ? opening
    : { ...opening, typed: line, rest };
}

/** In "go to bed, cook", the name is no second command, though it is a verb. */
function isCallingSomebody({ turn }: View, line: string): boolean {
  const namer = new Namer(turn, scopeOf(turn));
  const ends = [/^(\S+), /.exec(line)?.[1], /, (\S+)$/.exec(line)?.[1]];
  return ends.some((word) => word && namer.byName(wordsOf(word))?.isPerson);
}

/** "Wake up" may be said to them. */
function hasSleeper({ turn }: View): boolean {
  return scopeOf(turn, "nearby").referents.some(({ conditions }) => conditions.includes("asleep"));
}

function again(view: View): Command {
  const { lastMove } = view;
  const offer = lastMove && "id" in lastMove ? view.offer(lastMove.id) : undefined;
  if (lastMove && "typed" in lastMove) return interpret(view, lastMove.typed);
  return offer ? attempt(view, offer) : refuse("There is nothing here to do again.");
}

function byNumber(view: View, number: number): Command {
  const open = view.menu.offers.filter((offer) => !view.objection(offer));
  const offer = open[number - 1];
  if (offer) return { type: "move", offer };
  if (open.length === 0) return refuse("The story is over. Type quit to leave.");
  return refuse(
    `There is no such choice. ${open.length === 1 ? "The only one is 1" : `Pick from 1 to ${open.length}`}.`,
  );
}

/** A choice by its id, its whole label, or another word for it. */
function byName(view: View, line: string): Offer | undefined {
  const words = slug(withoutPreamble(line));
  const answered = view.mode === "confirm" && ANSWERS.get(words);
  const byId = view.offer(answered || line);
  if (byId) return byId;
  const named = [...view.menu.offers, ...view.unlisted.filter(({ id }) => id.startsWith("cast:") || id === "greater")];
  const [dose, otherDose] = words === "dream" ? view.menu.offers.filter(({ id }) => id.startsWith("dream:")) : [];
  return (
    named.find(({ id, label }) => [slug(label), slug(id)].includes(slug(line))) ??
    view.offer(words) ??
    view.offer(SYNONYMS.get(words) ?? "") ??
    (otherDose ? undefined : dose)
  );
}

function byIdea(view: View, line: string): Command {
  const namer = new Namer(view.turn, scopeOf(view.turn));
  const lacking = LACKING.get(SYNONYMS.get(slug(line))?.replace("travel", "") ?? slug(line));
  if (lacking) return refuse(lacking);
  const request = requestIn(namer, line);
  if (request?.isPlain) return wish(view, namer, request);
  const [, verb, object = ""] = /^(use|drop|put down) (.+?)$/.exec(withoutPreamble(line)) ?? [];
  const prefix = verb === "use" ? /^(use|as):/ : /^drop:/;
  const inHand =
    verb && view.isDreaming
      ? onlyMatch(
          view.unlisted.filter(({ id }) => prefix.test(id)),
          object,
        )
      : undefined;
  if (inHand && !view.objection(inHand)) return attempt(view, inHand);
  const spelt = request ? line : mended(namer, line);
  const isSupposing = !request && /^(i )?imagine /.test(line);
  const answered = answer(view, namer, isSupposing ? `"${line}"` : spelt);
  if (spelt !== line) return asAGuess(view, answered, line);
  if (request && isWritten(namer, parseSentence(line, view.turn.content.actionOf))) return answered;
  // "Want some tea?" is an offer.
  if (request && line.endsWith("?") && namer.listener && /^(want|need|would like) /.test(line)) return answered;
  // "I need a ladder" may be a wish, unless the scene has something better to make of it.
  const isIdle = answered.type === "refusal" || (answered.type === "move" && answered.offer.input.type === "MEDDLE");
  const isHere = request && (!/^(an?|some) /.test(request.phrase) || /^(have|get) some /.test(withoutPreamble(line)));
  const wished =
    request && view.isDreaming && (isIdle || !isHere) && !(isHere && namer.byName(wordsOf(request.phrase)))
      ? wish(view, namer, request)
      : undefined;
  // "Make a flour angel" is handiwork with the flour that is here, and no wish for an angel.
  const stuff = /^make an? (\S+) \S+$/.exec(withoutPreamble(line))?.[1];
  if (
    stuff &&
    namer.byName([stuff]) &&
    wished?.type === "move" &&
    !view.turn.content.thing(request?.phrase ?? "")?.name.includes(stuff)
  )
    return answer(view, namer, `play with the ${stuff}`);
  const isListed = answered.type === "move" && answered.offer.input.type === "PICK";
  return wished?.type === "move" && !isListed && !/^to /.test(request?.phrase ?? "")
    ? suggest(view, wished.offer, line)
    : answered;
}
