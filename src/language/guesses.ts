// Nothing is spent, rolled or settled on a guess. This tells a guess from a plain request, and a stake from none.

import type { Command } from "../engine/command.ts";
import type { Offer } from "../engine/offer.ts";
import type { View } from "../engine/view.ts";
import { ACTIONS } from "../grammar/actions.ts";
import { isWild, type Pattern } from "../grammar/patterns.ts";
import { parseSentence, withoutPreamble } from "../grammar/sentence.ts";
import { DETERMINERS, hasRun, keyWords, PREPOSITIONS, stemOf, wordsOf } from "../grammar/words.ts";
import { askingFirst } from "../systems/things/menus.ts";
import { patternsOf } from "../systems/things/reactions.ts";
import type { Deed } from "../systems/things/state.ts";
import { refuse } from "./commands.ts";

/** The same command, or a question in its place if it has anything at stake. */
export function asAGuess(view: View, command: Command, line: string): Command {
  return command.type === "move" && hasStake(view, command.offer) ? askAbout(view, command.offer, line) : command;
}

export function askAbout(view: View, offer: Offer, line: string): Command {
  const question = offer.input.type === "ASK_FIRST" ? offer : askingFirst(offer);
  return view.objection(question)
    ? refuse(`If you mean "${offer.label}", pick it by its number.`)
    : { type: "move", offer: question, typed: line };
}

function hasStake(view: View, offer: Offer): boolean {
  const { cost, danger, chance, input } = offer;
  if (input.type === "PICK") return !isHarmless(view, offer);
  // A foe answers whatever is tried on it.
  const takesATurn =
    view.has("combat") && (input.type === "USE" || (input.type === "REACT" && input.choice.tags.suited));
  return Boolean(cost || danger || takesATurn) || chance !== undefined;
}

/** Whether a wrong guess would lose nothing: it is free, and either opens a menu or is a step within a place. */
export function isHarmless(
  { turn: { catalogue, scenes, world } }: View,
  { cost, danger, chance, exit, label, input }: Offer,
): boolean {
  if (cost || danger || exit || chance !== undefined) return false;
  const kind = catalogue.scene(scenes.current)?.kind;
  // In Madness, even the answer to a question can hurt.
  const isQuestion = !world.episode && /^(ask|look|read|listen|talk|examine)/i.test(label);
  const isStep =
    kind === "place" &&
    !disposesOfSomething(label) &&
    input.type === "PICK" &&
    !input.choice.tags.fight &&
    !input.choice.tags.door;
  return label.endsWith("…") || isStep || isQuestion || input.type === "VISIT";
}

/** What is given, taken, eaten or broken stays so. */
function disposesOfSomething(label: string): boolean {
  const { verb, direct } = parseSentence(label.toLowerCase());
  if (!verb || direct.length === 0 || verb.action === "show" || verb.word === "offer") return false;
  const { family, handsOver } = ACTIONS[verb.action];
  return Boolean(handsOver) || family === "harm" || ["take", "eat", "drink"].includes(verb.action);
}

export function isFree(offer: Offer): boolean {
  return !hasPrice(offer) && !offer.danger && offer.chance === undefined;
}

/** To go to sleep uses up a dose and the day, though the menu shows no cost. */
export function hasPrice({ cost, input }: Offer): boolean {
  return Boolean(cost) || (input.type === "PICK" && input.choice.tags.sleep !== undefined);
}

/** Whether a line is one of a choice's other wordings, but for its articles. */
export function isAlsoPut(line: string, { input }: Offer): boolean {
  if (input.type !== "PICK" || !input.choice.tags.also) return false;
  const bare = (words: readonly string[]): string =>
    words
      .filter((word) => !["the", "a", "an"].includes(word))
      .map(stemOf)
      .join();
  const typed = bare(wordsOf(withoutPreamble(line)));
  return patternsOf(input.choice).some(
    ({ verb, target, tool, topic }) =>
      typeof verb !== "string" &&
      !topic &&
      !(target && tool) &&
      (target ?? tool ?? [[]]).some((name) => bare([...wordsOf(verb.word), ...name]) === typed),
  );
}

/** Whether a deed says what one of these patterns does, with its verb, and with nothing left out or left over. */
export function isPlainly(deed: Deed, patterns: readonly Pattern[], verbs?: "or the like"): boolean {
  const said = deed.topic ?? [];
  return patterns.some(({ verb, target, tool, topic }) => {
    if (typeof verb === "string" || [target, topic].some(isWild)) return false;
    const isLike = verbs && !deed.verb.isGuess && verb.action === deed.verb.action;
    if (verb.word !== deed.verb.word && !isLike) return false;
    if (topic)
      return topic.some((option) => hasRun(said.map(stemOf), option) && keyWords(said).length <= option.length);
    const nouns = (...all: unknown[]): number => all.filter(Boolean).length;
    // A bare "yes" or "leave" may be meant for anything, where it stands for a whole choice.
    const named = nouns(target, tool);
    return (
      said.length === 0 &&
      (named > 0 || verbs !== undefined) &&
      named === nouns(!deed.isToAnyone && deed.target, deed.tool)
    );
  });
}

/** Whether a line is the first three words or more of a choice's label. */
export function quotes(line: string, { label }: Offer): boolean {
  const [typed, written] = [wordsOf(withoutPreamble(line)), wordsOf(label)];
  const isCutShort = [DETERMINERS, PREPOSITIONS].some((small) => small.has(typed.at(-1) ?? ""));
  return !isCutShort && typed.length >= Math.min(3, written.length) && typed.every((word, at) => word === written[at]);
}

export function startsFight({ input }: Offer): boolean {
  return input.type === "PICK" && input.choice.tags.fight !== undefined;
}
