// What a remark is about, in words that a writer's sentence can hold: "I know nowt about footprints."

import type { Content } from "../../engine/content.ts";
import { plainForms, tableVerbs } from "../../grammar/verbs.ts";
import { AUXILIARIES, DETERMINERS, QUESTION_WORDS, stemOf } from "../../grammar/words.ts";
import { lookUp } from "../../referee/spelling.ts";
import { solidMeaning } from "./nouns.ts";
import type { Deed, Referent } from "./state.ts";
import { isLight } from "./topics.ts";

const SUBJECTS = /^(?:if|whether|to|never|not|(?:i|you|he|she|it|we|they|there)(?:'\w+)?|that's|im|ive|\w+n't)$/;
/** How a phrase begins when it is said back. Any other opening becomes "the". */
const ECHOED = new Map(Object.entries({ a: "a", an: "an", my: "your", our: "your", his: "his", any: "", some: "" }));
/** A noun phrase longer than this is cut down like a sentence. */
const LONGEST = 5;

/** A remark that is only a name for something is kept whole. Of a sentence, this is its main noun phrase, or its verb. */
export function subjectOf(content: Content, here: readonly Referent[], { topic = [], target }: Deed): string {
  const isSentence = topic.some(
    (word) => SUBJECTS.test(word) || AUXILIARIES.has(word) || QUESTION_WORDS.has(word.replace(/'?s$/, "")),
  );
  if (topic.length <= 2 || (!isSentence && topic.length <= LONGEST)) return topic.join(" ");
  const named = (word: string): Referent | undefined =>
    here.find(({ names }) => names.some((name) => name.at(-1) === stemOf(word)));
  const verbOf = (word: string): string | undefined =>
    plainForms(word).find((form) => tableVerbs().has(form)) ?? plainForms(word).find((form) => content.actionOf(form));
  const isNoun = (word: string): boolean =>
    named(word) !== undefined || lookUp(content.lexicon, word.replace(/'s$/, "")).length > 0;
  const isWeighty = (word: string): boolean => !isLight(word) && !SUBJECTS.test(word) && !/^(mrs?|miss|dr)$/.test(word);
  const phraseAt = (at: number): string[] => {
    const words: string[] = [];
    for (const word of topic.slice(at + 1, at + 4)) {
      const last = words.at(-1);
      const describes = !last || last.endsWith("'s") || content.lexicon.isAdjective(last) || isLight(last);
      // After a noun, only another solid one goes on with the phrase.
      const goesOn = describes
        ? isWeighty(word) || /^(last|next|other|old|new|big|little)$/.test(word)
        : isWeighty(word) &&
          !last.endsWith("s") &&
          !/(ed|ing)$/.test(word) &&
          solidMeaning(content, word) &&
          !tableVerbs().has(stemOf(word));
      if (!goesOn) break;
      words.push(word);
    }
    return words.slice(0, words.findLastIndex((word) => isWeighty(word) && isNoun(word)) + 1);
  };
  for (const [at, word] of topic.entries()) {
    const thing = isWeighty(word) ? named(word) : undefined;
    if (thing && thing.called === thing.name && thing.name !== target?.name) return thing.called;
    const opens =
      /^(?:the|an?|my|your|his|their|our|any|some|these|those)$/.test(word) ||
      (DETERMINERS.has(word) && word !== "one" && solidMeaning(content, topic[at + 1] ?? ""));
    const words = opens && !/^(as|like) an?$/.test(`${topic[at - 1]} ${word}`) ? phraseAt(at) : [];
    if (words.length > 0) return [ECHOED.get(word) ?? "the", ...words].join(" ").trim();
  }
  const weighty = topic.flatMap((word, at) =>
    isWeighty(word) && named(word)?.name !== (target?.name ?? "") && !/^an?$/.test(topic[at - 1] ?? "")
      ? { word, at }
      : [],
  );
  const followsSubject = (at: number): boolean =>
    SUBJECTS.test(topic[at - 1] ?? "") || /^(who|will|can|me)$/.test(topic[at - 1] ?? "");
  const noun = weighty.findLast(
    ({ word, at }) => isNoun(word) && !content.lexicon.isAdjective(word) && !(followsSubject(at) && verbOf(word)),
  );
  if (noun) return noun.word;
  // Nobody speaks of "peopling".
  const isBetterAsNoun = (word: string): boolean =>
    isNoun(word) && !plainForms(word).some((form) => tableVerbs().has(form));
  const verb = weighty.flatMap(({ word }) =>
    content.lexicon.isAdjective(word) ? [] : word.endsWith("ing") || isBetterAsNoun(word) ? word : gerund(verbOf(word)),
  )[0];
  return verb ?? weighty.at(-1)?.word ?? topic.join(" ");
}

function gerund(verb: string | undefined): string[] {
  if (!verb) return [];
  const stem = /^[^aeiou]+[aeiou][^aeiouwxy]$/.test(verb)
    ? verb + verb.at(-1)
    : verb.replace(/ie$/, "y").replace(/(?<=[^e])e$/, "");
  return [`${stem}ing`];
}
