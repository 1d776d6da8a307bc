// Other ways to read a line that, taken whole, got only a last resort.

import type { Command } from "../engine/command.ts";
import type { Offer } from "../engine/offer.ts";
import { capital } from "../engine/strings.ts";
import type { View } from "../engine/view.ts";
import { ACTIONS } from "../grammar/actions.ts";
import { isWild } from "../grammar/patterns.ts";
import { withoutPreamble } from "../grammar/sentence.ts";
import { keyWords, wordsOf } from "../grammar/words.ts";
import { patternsOf } from "../systems/things/reactions.ts";
import { scopeOf } from "../systems/things/scope.ts";
import type { Deed } from "../systems/things/state.ts";
import { DRUGS } from "../systems/town/drugs.ts";
import { squareMenu } from "../systems/town/menus.ts";
import { attempt, refuse, suggest } from "./commands.ts";
import { asAGuess } from "./guesses.ts";
import { Namer } from "./naming.ts";

type Reader = (view: View, line: string) => Command;

const MOST_SENTENCES = 3;
const ANY_DRUG = new RegExp([...DRUGS.values()].flatMap(({ id, name }) => [name, id]).join("|"));

export function secondLook(view: View, line: string, read: Reader): Command {
  // "Call on Vida" is no shout.
  const visit = view.mode === "square" && /^call (?:on|at) /.test(line) ? errandMeant(view, line) : undefined;
  if (visit) return visit;
  const whole = read(view, line);
  if (!isLastResort(whole)) return whole;
  return (
    choiceBegun(view, line) ??
    bySentence(view, line, whole, read) ??
    onlyThingToSay(view, line, whole) ??
    toListener(view, line, whole, read) ??
    errandMeant(view, line) ??
    whole
  );
}

/** "Leave them" is how "Leave them to their dinners" begins. */
function choiceBegun(view: View, line: string): Command | undefined {
  const begins = ({ label }: Offer): boolean => label.toLowerCase().startsWith(`${line} `);
  const [only, other] = line.includes(" ") ? view.menu.offers.filter(begins) : [];
  return only && !other ? asAGuess(view, attempt(view, only), line) : undefined;
}

/** Where the story has stopped for "Say her words" and nothing else, a remark is an attempt to. */
function onlyThingToSay(view: View, line: string, whole: Command): Command | undefined {
  const [only, other] = view.menu.offers.filter(({ input }) => input.type === "PICK");
  const verb = deedIn(whole)?.verb;
  const isRemark = verb?.action === "say" || verb?.action === "tell";
  return only && !other && isRemark && /^(?:Say|Tell) /.test(only.label) ? suggest(view, only, line) : undefined;
}

/** What is offered to nobody in particular is for whoever is there. */
function toListener(view: View, line: string, whole: Command, read: Reader): Command | undefined {
  const deed = deedIn(whole);
  if (!deed?.tool || deed.target || !["give", "show"].includes(deed.verb.action)) return undefined;
  const { listener } = new Namer(view.turn, scopeOf(view.turn));
  const given = listener && read(view, `${line} to ${listener.name.toLowerCase()}`);
  return given?.type === "move" ? asAGuess(view, { ...given, typed: line }, line) : undefined;
}

function isLastResort(command: Command): boolean {
  if (command.type !== "move") return command.type === "refusal";
  const { input } = command.offer;
  if (input.type !== "REACT") return input.type === "MEDDLE";
  return patternsOf(input.choice).some(
    ({ verb, target, topic }) => typeof verb === "string" || [target, topic].some(isWild),
  );
}

function deedIn(command: Command): Deed | undefined {
  const input = command.type === "move" ? command.offer.input : undefined;
  return input?.type === "MEDDLE" ? input.deed : input?.type === "REACT" ? input.choice.deed : undefined;
}

function isSaidTo(command: Command, hearer: string): boolean {
  const deed = deedIn(command);
  // A listed choice has no deed, and is taken to be meant.
  return !deed || (deed.target?.name === hearer && ACTIONS[deed.verb.action].family === "speak");
}

/** Of "I'll watch it for you. Go and rest", the scene may have an answer to one half. */
function bySentence(view: View, line: string, whole: Command, read: Reader): Command | undefined {
  const sentences = line
    .split(/(?<=[.!?;]) +(?<!\b(?:mrs?|dr|st)\. +)/)
    .filter((each) => keyWords(wordsOf(each)).length > 0);
  // What follows a comma may only say how: "dance up the comb, plodding".
  const parts = sentences.length > 1 ? sentences : (/^\S+ [^,]+(?=, )/.exec(line) ?? []);
  if (parts.length > MOST_SENTENCES) return undefined;
  const { verb, target, isToAnyone } = deedIn(whole) ?? {};
  const hearer = verb && ACTIONS[verb.action].family === "speak" && !isToAnyone ? target?.name : undefined;
  const found = parts
    .map((sentence) => read(view, sentence.replace(/[.;]$/, "")))
    .find((command) => !isLastResort(command) && (!hearer || isSaidTo(command, hearer)));
  if (found?.type !== "move") return undefined;
  return asAGuess(view, { ...found, offer: { ...found.offer, said: capital(line) }, typed: line }, line);
}

/** "Go to Tuke's yard" is whichever errand has those words. In the middle of another visit, it has to wait. */
function errandMeant(view: View, line: string): Command | undefined {
  const { turn, mode } = view;
  if (mode === "scene" && !turn.world.dream && /^(?:dream|go to (?:bed|sleep))$/.test(line))
    return refuse("Bed is on the day's menu. Finish here first.");
  const [, verb, rest = ""] =
    /^(call (?:on|at)|visit|go (?:and see|to|see)|buy) (.+)/.exec(withoutPreamble(line)) ?? [];
  if (!verb || turn.world.dream || (mode !== "scene" && mode !== "square")) return undefined;
  const isDose = verb === "buy" && /\bdoses?\b/.test(rest.replace(ANY_DRUG, "dose"));
  const wanted = keyWords(wordsOf(isDose ? "buy dose" : rest));
  const isHere = mode === "scene" && new Namer(turn, scopeOf(turn)).byName(wordsOf(rest))?.description;
  if (wanted.length === 0 || (verb === "buy" && !isDose) || (isHere && !isHere.tags.minor)) return undefined;
  const [errand, other] = squareMenu(turn).offers.filter(
    ({ label, input }) => input.type === "VISIT" && wanted.every((word) => keyWords(wordsOf(label)).includes(word)),
  );
  if (!errand || other || errand.data.of === turn.scenes.current) return undefined;
  return mode === "square"
    ? asAGuess(view, attempt(view, errand), line)
    : refuse(`"${errand.label}" is on the day's menu. Finish here first.`);
}
