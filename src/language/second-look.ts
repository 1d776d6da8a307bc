// Other ways to read a line that, taken whole, got only a last resort.

import type { Command } from "../engine/command.ts";
import { capital } from "../engine/strings.ts";
import type { View } from "../engine/view.ts";
import { isWild } from "../grammar/patterns.ts";
import { parseSentence, withoutPreamble } from "../grammar/sentence.ts";
import { keyWords, wordsOf } from "../grammar/words.ts";
import { patternsOf } from "../systems/things/reactions.ts";
import { scopeOf } from "../systems/things/scope.ts";
import { isPresent } from "../systems/things/state.ts";
import { squareMenu } from "../systems/town/menus.ts";
import { refuse } from "./commands.ts";
import { deedOf } from "./deeds.ts";
import { asAGuess } from "./guesses.ts";
import { listedMatch } from "./listed.ts";
import { Namer } from "./naming.ts";

type Reader = (view: View, line: string) => Command;

const MOST_SENTENCES = 3;

export function secondLook(view: View, line: string, read: Reader): Command {
  const whole = read(view, line);
  if (!isLastResort(whole)) return whole;
  return bySentence(view, line, read) ?? toListener(view, line, whole, read) ?? errandElsewhere(view, line) ?? whole;
}

/** What is offered to nobody in particular is for whoever is there. */
function toListener(view: View, line: string, whole: Command, read: Reader): Command | undefined {
  const deed = whole.type === "move" && whole.offer.input.type === "MEDDLE" ? whole.offer.input.deed : undefined;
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

/** Of "I'll watch it for you. Go and rest", the scene may have an answer to one half. */
function bySentence(view: View, line: string, read: Reader): Command | undefined {
  const sentences = line
    .split(/(?<=[.!?;]) +(?<!\b(?:mrs?|dr|st)\. +)/)
    .filter((each) => keyWords(wordsOf(each)).length > 0);
  if (sentences.length < 2 || sentences.length > MOST_SENTENCES) return undefined;
  const found = sentences
    .map((sentence) => read(view, sentence.replace(/[.;]$/, "")))
    .find((command) => command.type === "move" && !isLastResort(command));
  if (found?.type !== "move") return undefined;
  return asAGuess(view, { ...found, offer: { ...found.offer, said: capital(line) }, typed: line }, line);
}

/** "Call on Ilse", typed in the middle of another visit. */
function errandElsewhere(view: View, line: string): Command | undefined {
  const { turn } = view;
  const isAnErrand = /^(?:call (?:on|at)|visit|go (?:and see|to|see)|buy an? dose)\b/.test(withoutPreamble(line));
  if (!isAnErrand || turn.world.dream || view.mode !== "scene" || !turn.world.day) return undefined;
  const namer = new Namer(turn, scopeOf(turn));
  const sentence = parseSentence(line);
  const deed = sentence.verb && deedOf(namer, sentence, sentence.verb);
  if (isPresent(deed?.target) && deed.target.origin === "declared" && !deed.target.description?.tags.minor)
    return undefined;
  const errand = listedMatch(namer, squareMenu(turn).offers, sentence, deed);
  return errand && refuse(`"${errand.offer.label.replace(/…$/, "")}" is done from the square. Finish here first.`);
}
