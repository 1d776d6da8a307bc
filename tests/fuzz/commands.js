// Any line is answered in printable text, and breaks no scene.
import fc from "fast-check";
import { Memo } from "../../src/engine/memo.ts";
import { step } from "../../src/engine/step.ts";
import { audition } from "../../src/game/audition.ts";
import { start } from "../../src/game/start.ts";
import { IDIOMS } from "../../src/grammar/idioms.ts";
import { tableVerbs } from "../../src/grammar/verbs.ts";
import * as small from "../../src/grammar/words.ts";
import { completions } from "../../src/language/completion.ts";
import { makeBot } from "../../src/tools/bots/make-bot.ts";
import { plainFrame } from "../../src/ui/plain.ts";
import { mostly, mustBePrintable, oneOf, phrase } from "./noise.js";

/** Stands for one of the frame's things, until the frame is known. */
const THING = /<thing (\d+)>/g;
const COMMANDS =
  "manifest, become, use, travel to, odds, cast, fork, save, i meant, wake, look, help, hint, again, 1, 2";
const WORDS = "and then not very giant stone toy key mouse water crane (bird) 1 2 , . ; ? ! - \" ' 's “ ”";

export const verb = oneOf(tableVerbs().keys());
export const preposition = oneOf(small.PREPOSITIONS);
const thing = fc.nat(40).map((nth) => `<thing ${nth}>`);
const noun = mostly(
  fc.oneof(
    thing,
    thing,
    joined(oneOf(small.DETERMINERS), thing),
    fc.tuple(thing, thing).map((both) => both.join("'s ")),
    oneOf([...small.PRONOUNS, ...small.SELF]),
    oneOf(["a key", "a mouse", "a giant stone crane", "all"]),
  ),
);
const word = fc.oneof(
  verb,
  preposition,
  noun,
  oneOf(WORDS.split(" ")),
  oneOf([...small.QUESTION_WORDS, ...small.AUXILIARIES, ...Object.keys(small.DIRECTIONS)]),
);
/** Some of one idiom's words, in their order. */
const idiom = oneOf(IDIOMS).chain(([{ source }]) => {
  const words = source.replace(/\\\w/g, " ").match(/[a-z']+/g) ?? [];
  return fc.subarray(words, { maxLength: Math.min(5, words.length) }).map((some) => some.join(" "));
});
const quote = fc.tuple(oneOf(['""', "''", "“”", '" ']), phrase(word, 5)).map(([[a, b], said]) => a + said + b);
const sentence = fc.oneof(
  joined(verb, noun),
  joined(verb, noun, preposition, noun),
  joined(oneOf(COMMANDS.split(", ")), phrase(word, 4)),
  joined(idiom, noun),
  joined(oneOf(["", "say", "ask", "tell"]), quote, oneOf(["", "to", "about"]), noun),
  phrase(word, 16),
);
const line = mostly(sentence, joined(sentence, oneOf(["then", "and", ",", "."]), sentence));

function joined(...parts) {
  return fc.tuple(...parts).map((words) => words.join(" "));
}

/** Plays a line, with this state's things in it, and returns the state that follows. */
export function mustAnswer(library, state, written) {
  const { things } = state.frame;
  const typed = written.replace(THING, (_, nth) => things[nth % things.length] ?? "door");
  completions(library, state, typed);
  const result = step(library, state, typed);
  if (result.frame) mustBePrintable([result.frame.said, ...plainFrame(result.frame)].join(" "));
  return result.type === "moved" ? result.state : state;
}

function statesOf(library, setup) {
  const bot = makeBot("random", "fuzz");
  const states = [start(library, { seed: "fuzz", ...setup }).state];
  while (states.length < 60 && states.at(-1).frame.phase !== "ended")
    states.push(step(library, states.at(-1), bot(states.at(-1).frame)).state);
  return states;
}

/** Lines are typed at each turn of two short games, and at the opening of each of these scenes. */
export function commands(library, scenes = []) {
  const states = [{ dreamer: "sorcerer" }, { start: "dream" }].flatMap((setup) => statesOf(library, setup));
  const opened = new Memo();
  const stateAt = (at) => {
    const scene = scenes[at - states.length];
    return states[at] ?? opened.recall(scene.id, () => audition(library, scene, {}).state);
  };
  // A pronoun needs a line before it.
  const lines = fc.array(line, { minLength: 1, maxLength: 3 });
  return fc.property(fc.noBias(fc.nat(states.length + scenes.length - 1)), lines, fc.nat(49), (at, all, length) => {
    let state = stateAt(at);
    for (const each of all) {
      state = mustAnswer(library, state, `${each} `.repeat({ 20: 5, 30: 5000 }[length] ?? 1).trimEnd());
      const fault = state.frame.events.find(({ type }) => type === "fault");
      if (fault) throw new Error(`${fault.scene} broke off. ${fault.message}`);
    }
  });
}
