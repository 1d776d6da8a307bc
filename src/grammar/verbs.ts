// Finds the verb at the start of some words: one of the table's, or else one of WordNet's beneath them.

import { ACTIONS, type Action } from "./actions.ts";

export interface Verb {
  readonly action: Action;
  /** As it was typed, in its plain form: "look under". */
  readonly word: string;
  /** The first verb of its group, or "" if it stands for the action in general. */
  readonly shade: string;
  /** It came from WordNet, whose idea of it may not be the player's. */
  readonly isGuess?: true;
}

/** The action that WordNet puts a verb under. */
export type VerbIndex = (verb: string) => Action | undefined;

const LONGEST_VERB = 4;
const PARTICLES = new Set(["up", "down", "on", "off", "out", "over", "in", "back", "away", "open", "free"]);
const IRREGULAR: Readonly<Record<string, string>> = {
  ate: "eat",
  bought: "buy",
  broke: "break",
  caught: "catch",
  drank: "drink",
  gave: "give",
  lying: "lie",
  sat: "sit",
  slept: "sleep",
  spoke: "speak",
  stole: "steal",
  threw: "throw",
  told: "tell",
  took: "take",
  tying: "tie",
  went: "go",
  wrote: "write",
};

let table: ReadonlyMap<string, Verb> | undefined;

export function tableVerbs(): ReadonlyMap<string, Verb> {
  table ??= new Map(
    Object.entries(ACTIONS).flatMap(([action, { verbs }]) =>
      verbs.split("|").flatMap((group, index) => {
        const words = group.split(" ").map((word) => word.replaceAll("_", " "));
        const shade = index === 0 ? "" : (words[0] ?? "");
        return words.filter(Boolean).map((word) => [word, { action: action as Action, word, shade }] as const);
      }),
    ),
  );
  return table;
}

/** "digging" may be "digg", "digge" or "dig". The caller keeps whichever is a verb. */
export function plainForms(word: string): string[] {
  const stem = /^(.{2,}?)(?:ing|ed|es|s)$/.exec(word)?.[1];
  const forms = stem ? [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")] : [];
  return [word, ...(Object.hasOwn(IRREGULAR, word) ? [IRREGULAR[word] ?? ""] : forms)];
}

/** The verb that these words begin with, and the words that are left. It mends "pick the knife up". */
export function splitVerb(words: readonly string[], index?: VerbIndex): [Verb, string[]] | undefined {
  const [first = "", ...rest] = words;
  const verbs = tableVerbs();
  for (const form of plainForms(first)) {
    for (let length = Math.min(LONGEST_VERB - 1, rest.length); length > 0; length -= 1) {
      const verb = verbs.get([form, ...rest.slice(0, length)].join(" "));
      if (verb) return [verb, rest.slice(length)];
    }
    const last = rest.at(-1) ?? "";
    const parted = PARTICLES.has(last) && verbs.get(`${form} ${last}`);
    if (parted) return [parted, rest.slice(0, -1)];
    if (form === "set" && /\b(on fire|alight|ablaze)$/.test(rest.join(" ")))
      return [verbs.get("burn") as Verb, rest.slice(0, last === "fire" ? -2 : -1)];
    const verb = verbs.get(form);
    if (verb) return [verb, rest];
  }
  for (const word of plainForms(first)) {
    const action = index?.(word);
    if (action) return [{ action, word, shade: word, isGuess: true }, rest];
  }
  const prefixed = index && prefixedVerb(first);
  return prefixed && [prefixed, rest];
}

/** To relight is to light, and to unjam is to free. */
function prefixedVerb(word: string): Verb | undefined {
  const [, prefix, stem = ""] = /^(re|un)(.{3,})$/.exec(word) ?? [];
  const verb = tableVerbs().get(stem);
  return verb && (prefix === "re" ? { ...verb, word } : { action: "free", word, shade: word, isGuess: true });
}

/** A verb that only one scene knows. */
export function ownVerb(word: string): Verb {
  return { action: "other", word, shade: word };
}

/** One of the table's, for the game's own use. */
export function verbCalled(word: string): Verb {
  return tableVerbs().get(word) as Verb;
}
