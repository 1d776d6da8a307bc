// The one grammar: a verb, a thing, and perhaps a preposition and another. It knows no scene, so its nouns are only words.

import { ACTIONS } from "./actions.ts";
import { plainForms, splitVerb, tableVerbs, type Verb, type VerbIndex } from "./verbs.ts";
import { AUXILIARIES, DETERMINERS, directionOf, isSmallWord, PREPOSITIONS, QUESTION_WORDS, wordsOf } from "./words.ts";

export interface Sentence {
  /** A name alone has none. */
  readonly verb?: Verb;
  /** All the words after the verb, less any purpose. */
  readonly words: readonly string[];
  /** Those words on each side of the first preposition. */
  readonly direct: readonly string[];
  readonly preposition?: string;
  readonly indirect: readonly string[];
  /** What it is for: "…to see his face". */
  readonly purpose: readonly string[];
  readonly isNegated?: true;
  /** It is put to someone, and `words` are all of it. */
  readonly isQuestion?: true;
}

const MANNER =
  "please|pls|ok|okay|now|then|next|first|also|maybe|perhaps|just|quick|um+|hmm+|well|right|so|actually|(?!(?:f|app|rep|re|ta|ra|bu|supp|multip|be|je|ho|li|fami|butterf|dragonf)l?ly\\b)[a-z]{3,}ly";
const INTENT = [
  "(?:i|i'?ll|i will|i shall|i'?d|i would|we|i'?m going to|i am going to|i'?m gonna)(?: (?:want|wish|need|like|love|try|attempt|decide|choose|have|start|begin) to| wanna| try and)?",
  "(?:can|could|may|shall|should) (?:i|we)",
  "let me|let'?s|(?:want|try|attempt) to|try and|go and|go ahead and|how about i|what if i",
  "(?:(?:run|hurry|rush|dash|nip|pop) (?:down|over|across)|(?:go|walk) over|(?:reach|lean|bend) (?:down|up|over|out|in|forward)) and",
].join("|");
const PREAMBLE = new RegExp(`^(?:(?:${MANNER}|${INTENT}),? )+(?=\\S)`);
const TRAILING = new RegExp(
  `(?:,? (?:${MANNER.replace("right|", "")}|thanks|again|instead|for a (?:bit|while|moment)|some more|a bit|(?:way|much|far) too|hard|loud|tight|fast|close|too|as well|anyway|anyhow|though|somehow|at once|tomorrow|tonight|right now|for now|for once|for (?:her|him|them)(?= one by)|one by one|one at a time|(?:in|into) (?:\\w+ )?order))+$`,
);
/** How often a thing is done, wherever the line says so. */
const HOW_OFTEN =
  / (?:(?:two|three|four|five|ten|\d+|a few|several|a couple of) (?:more )?times|twice|once(?: more)?)(?= |$)/;
const NEGATION = /^(?:don'?t|do not|never|won'?t|will not|refuse to|rather not|not)(?: want to)? (?=\S)/;
const PURPOSES = new Set([
  "so",
  "because",
  "until",
  "till",
  "while",
  "before",
  "hoping",
  "when",
  "like",
  "as",
  "next",
  "if",
  "unless",
  "though",
  "without",
  "where",
  "wherever",
  "whatever",
  "whenever",
  "whilst",
  "and",
]);
/** After a noun, these open a clause that only describes it: "a dance they can't copy". */
const CLAUSES = new Set(["they", "she", "he", "i", "which", "that's", "thats"]);

/** A line without its "I want to" or "carefully". */
export function withoutPreamble(line: string): string {
  return line.replaceAll("’", "'").replace(PREAMBLE, "");
}

const STATEMENT = new RegExp(
  `^(?:${[
    "(?:i|we)(?:'m|'re| am| are) (?!going to|gonna|sorry|\\w+ing\\b)",
    "(?:i|we)(?:'ve|'d rather| was| were| had| did| didn'?t| never| can(?:'?t|not)?| couldn'?t| haven'?t| used to| have (?!to |a (?:\\w+ )?(?:look|peek|sit|lie|word|bite|rest)\\b))",
    "i (?:really |just |do )?(?:like|love|hate|wish|hope|guess|suppose|know|heard|thought|knew|felt|said|meant|lost|came|forgot)(?: (?!to )|$)",
    "(?:he|she|they) \\w+",
    "(?:make it|call it|how about|what about|i'?ll give you) (?:\\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|(?:twen|thir|for|fif|six)ty)(?=$|[,.!]| and | coins?| then)",
    "i(?:'?d| would) (?:like|love) (?!to )|i (?:always|beg your)|(?:just |please )?give me |only if|(?:all right|alright|very well),? i'?ll",
    "(?:go|come) on,? \\w+,? (?:tell|say|show|give|ask|try) ",
    "(?:its|thats|theres|youre|theyre|hes|shes|im|ive) (?:my|your|an?|the|not|just|only|so|too|been|got|all|no) ",
    "(?:i |i'?ll )?(?:bet|reckon|guess|suppose|expect|hope|think) (?:that )?(?:(?:i|you|he|she|they|we|there|that'?s|it'?s|he'?s|she'?s|there'?s|you'?re)\\b|(?:it|this|that) (?:\\w+s|was|did|will|would|can|might|must)\\b|(?:the|his|her|your|my) \\w+ (?:is|are|was|were|did|has|had|knows)\\b)",
    "(?:looks?|sounds?|seems?|smells?|feels?) (?:like|as if|as though) ",
    "[^,]*\\byour\\b[^,]*, (?:i|it|you|that|there)'\\w+ ",
    "(?:get|go|stay|keep) (?:away|off|back) (?:from )?me",
    "(?:you|he|she|they|it|that|there|this|these|those)(?:'s|'re|'ll|'ve|'d| must| might| would| should| is| are| was| were| can| will| has| have| isn'?t| aren'?t| won'?t)",
  ].join("|")})(?<!\\w(?=\\w))`,
);

/** "I ate it" and "you're dreaming" have a verb in them, and ask for nothing to be done. */
export function isStatement(line: string): boolean {
  const plain = line.replaceAll("’", "'");
  const [, second = ""] = /^(?:i|we) (\w+)/.exec(plain) ?? [];
  const isPast = !/(?:s|ing)$/.test(second) && !tableVerbs().has(second) && plainForms(second).length > 1;
  return !plain.endsWith("?") && (STATEMENT.test(plain) || isPast);
}

/** Whether some words have a subject and its verb in them, other than in a clause that only gives a time or a reason. */
export function hasClause(words: readonly string[]): boolean {
  const end = words.findIndex(
    (word, at) => at > 0 && (PURPOSES.has(word) || QUESTION_WORDS.has(word) || word === "that"),
  );
  return (end < 0 ? words : words.slice(0, end)).some((word) =>
    /^(?:is|are|was|were|(?:is|are|was|does|did)n'?t|(?:there|it|he|she)'s|theres|(?:you|they|we)'re|i'm)$/.test(word),
  );
}

/** "Should I blow the horn?" asks whether to. This is the deed that it wonders about. */
export function wonderedAbout(line: string): string | undefined {
  return /^(?:(?:so|but|well|ok|okay|um+|hmm+|wait),? )*(?:(?:should|shall|must|ought|dare|what if) (?:i|we)|do (?:i|we) (?:have|need) to|do you (?:think i should|want me to)|is it (?:safe|ok|okay|wise) to) (.+?)[?!.]*$/.exec(
    line,
  )?.[1];
}

/** The first command of a line, and the rest. An "and" parts two commands only if a verb comes after it. */
export function splitCommands(typed: string): [first: string, rest?: string] {
  const line = withoutPreamble(typed);
  if (/["“]/.test(line) || isStatement(typed)) return [typed];
  for (const { index, 0: joint } of line.matchAll(/(?:,? and then|,? then|,? and|[.;,]) (?=\S)/g)) {
    const [first, rest] = [line.slice(0, index), line.slice(index + joint.length)];
    const isSpeech = ACTIONS[verbOf(first)?.action ?? "other"].family === "speak" && !joint.includes("then");
    const isTwo = joint.includes("then") || (verbOf(first) && verbOf(rest) && !isSpeech);
    // "Up and down" is one way to jump.
    if (!joint.includes("then") && PREPOSITIONS.has(rest)) continue;
    if (isTwo && withoutPreamble(`${first} x`) !== "x") return [first, rest];
  }
  return [typed];
}

function verbOf(text: string): Verb | undefined {
  return splitVerb(wordsOf(withoutPreamble(text)))?.[0];
}

export function parseSentence(line: string, index?: VerbIndex): Sentence {
  const said = (word: string, words: readonly string[]): Sentence => phrases(tableVerbs().get(word), words, false);
  if (/^["“'].*["”']$/.test(line)) return said("say", wordsOf(line));
  const bare = withoutPreamble(line.replace(/[.!?…\s]+$/, ""));
  const wanted = withoutPreamble(bare.replace(NEGATION, ""));
  const words = wordsOf(wanted.replace(TRAILING, "").replace(HOW_OFTEN, ""));
  const [first = "", second = ""] = words;
  if (words.length === 1 && directionOf(first)) return said("go", words);
  const asks =
    QUESTION_WORDS.has(first.replace(/'?s$/, "")) ||
    (AUXILIARIES.has(first) && isSmallWord(second) && !DETERMINERS.has(second)) ||
    (AUXILIARIES.has(first) && !/^(do|have)$/.test(first) && words.length > 2) ||
    (AUXILIARIES.has(first.replace(/n'?t$/, "")) && /\?\s*$/.test(line)) ||
    (/^(is|are|was|were|does|did|has|would|could|should)n'?t$/.test(first) && words.length > 2);
  const found = asks ? undefined : splitVerb(words, index);
  if (asks || (!found && /\?\s*$/.test(line) && words.length > 1))
    return { ...said("ask", wordsOf(wanted)), isQuestion: true };
  // How a thing is said is part of what is said.
  const spoken = found && ACTIONS[found[0].action].family === "speak" ? splitVerb(wordsOf(wanted), index) : undefined;
  const [verb, rest] = (spoken && spoken[1].length > 1 ? spoken : found) ?? [undefined, words];
  const sentence = phrases(verb, rest, ACTIONS[verb?.action ?? "other"].family !== "speak");
  return NEGATION.test(bare) ? { ...sentence, isNegated: true } : sentence;
}

export function phrases(verb: Verb | undefined, all: readonly string[], mayHavePurpose: boolean): Sentence {
  const cut = mayHavePurpose ? all.findIndex((_, at) => opensPurpose(all, at)) : -1;
  const words = cut < 0 ? all : all.slice(0, cut);
  // "Of" belongs to the noun before it, as in "a cup of tea".
  const at = words.findIndex((word, index) => PREPOSITIONS.has(word) && (word !== "of" || index === 0));
  return {
    verb,
    words,
    direct: at < 0 ? words : words.slice(0, at),
    preposition: words[at],
    indirect: at < 0 ? [] : words.slice(at + 1),
    purpose: cut < 0 ? [] : all.slice(cut + 1),
  };
}

function isAVerb(word: string): boolean {
  return AUXILIARIES.has(word) || plainForms(word).some((form) => tableVerbs().has(form));
}

/** "To" opens a purpose before a verb, unless that ends the line and so may be a noun: "give it to cook". */
function opensPurpose(words: readonly string[], at: number): boolean {
  const [word = "", next = "", after] = words.slice(at);
  if (CLAUSES.has(word)) return at > 0 && !isSmallWord(words[at - 1] ?? "");
  // "The legs that smell of yeast" are only the legs.
  if (word === "that" || word === "who")
    return at > 0 && !isSmallWord(words[at - 1] ?? "") && after !== undefined && isAVerb(next);
  if (word === "until" || word === "till") return after !== undefined;
  if (PURPOSES.has(word))
    return at > 0 && !(word === "next" && (next === "to" || DETERMINERS.has(words[at - 1] ?? "")));
  return (
    word === "to" && at > 0 && after !== undefined && !isSmallWord(next) && (next === "make" || tableVerbs().has(next))
  );
}
