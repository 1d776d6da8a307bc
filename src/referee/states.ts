// "Become invisible": an adjective alone is the dreamer, so changed.

import type { Lexicon } from "./lexicon.ts";
import { measured } from "./qualifiers.ts";

const DEGREE =
  /^(?:(?:very|\w+ly(?= )|really|completely|totally|incredibly|extremely|much|so|super|all|a bit|an?) )+(?=\S)/;

/** The phrase for what someone asks to become. It is their own words, unless those name only a state. */
export function formPhrase(lexicon: Lexicon, phrase: string): string {
  const typed = phrase
    .trim()
    .toLowerCase()
    .replace(/[.!]+$/, "");
  const text = typed.replace(/^some(?:thing|one|body) (?=(?:much )?\w+er than |as )/, "").replace(DEGREE, "");
  if (/^an? /.test(typed) && !/^a bit /.test(typed) && lexicon.find(text)) return phrase;
  if (measured(`${text} self`)?.rest === "self") return `${text} self`;
  const [, deed] = /^(?:able to|someone who can|something that can) (.+)/.exec(text) ?? [];
  if (deed) return `self that can ${deed}`;
  if (/^(made (out )?(of|from)|the size of) /.test(text)) return `self ${text}`;
  const [, immunity] = /^(?:immune|resistant|impervious) to (?:the )?(\w+)$/.exec(text) ?? [];
  const [, quality, model] = /^(?:as )?(\S+) (?:as|than) (.+)$/.exec(text) ?? [];
  // The referee cannot see what "it" is, so only the direction of the change is kept.
  if (model && /^(it|him|her|them|he|she|they|that|this|me|i)( (is|are|am))?$/.test(model)) {
    if (/^(big|tall|large)/.test(quality ?? "")) return "huge self";
    if (/^(small|tin)/.test(quality ?? "")) return "tiny self";
  }
  if (model && /^(small|tiny|big|tall|large|huge)/.test(quality ?? "")) return `self the size of ${model}`;
  const state = immunity
    ? `${immunity}proof`
    : (quality?.replace(/^light(er)?$/, "weightless") ?? text.replace(/ enough .*/, ""));
  const [, sized] = /^(\w+)[ -]sized?$/.exec(state) ?? [];
  if (sized && lexicon.written(sized).length > 0) return `self the size of a ${sized}`;
  // "Stone" and "giant" are things as well, and the thing is meant. "Flat" is meant as a state, so the data says so.
  const noun = lexicon.written(state)[0];
  if (noun && !isStateFirst(lexicon, state)) return phrase;
  if (/^(fast|sound|half) asleep$/.test(state)) return "sleeping self";
  if (lexicon.isAdjective(state)) return `${state.replaceAll(" ", "-")} self`;
  const words = state.split(/,? (?:and )?/);
  const isState = words.every((word) => lexicon.isAdjective(word)) && lexicon.written(words.at(-1) ?? "").length === 0;
  return isState ? `${words.join(" ")} self` : phrase;
}

function isStateFirst(lexicon: Lexicon, word: string): boolean {
  const self = lexicon.written("self")[0];
  return self !== undefined && lexicon.modify(self, word)?.kinds.includes("altered state") === true;
}
