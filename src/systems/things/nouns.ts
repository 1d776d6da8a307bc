// Picks out the solid things that some prose names, for a scene that declares none and for `check`.

import type { Content } from "../../engine/content.ts";
import { Memo } from "../../engine/memo.ts";
import { DETERMINERS, isSmallWord, stemOf } from "../../grammar/words.ts";
import { lookUp } from "../../referee/spelling.ts";
import type { Thing } from "../../referee/traits.ts";

const SOLID = ["object", "being", "plant", "substance"];
/** What follows one of these is only a comparison, or is not there. */
const UNREAL = new Set(["like", "as", "than", "no", "without", "of"]);
/** These are as often pronouns, and then a verb comes next. */
const DOUBTFUL = new Set(["that", "this", "one", "any", "some", "both", "each", "your", "my"]);
/** Words that the referee has a solid meaning for, and that prose seldom means so. */
const ABSTRACT = new Set(
  "thing way side end top bottom back front place part bit piece line point edge middle rest matter kind sort case work job look turn lot one other second half whole shape spot length set pair couple person man woman body stuff name word time day night morning evening memory dream dozen still soul swing stand ride lap sight view row step forward come slide must flat read habit finding".split(
    " ",
  ),
);
const LONGEST_PHRASE = 3;
const FOUND = new WeakMap<Content, Memo<readonly string[]>>();

export function solidMeaning(content: Content, word: string): Thing | undefined {
  const [thing] = lookUp(content.lexicon, word);
  return thing?.kinds.some((kind) => SOLID.includes(kind)) ? thing : undefined;
}

/** In the order in which they come, each once. It reads "the", perhaps an adjective or two, and a noun. */
export function nounsIn(content: Content, prose: string): string[] {
  const found = FOUND.get(content) ?? new Memo<readonly string[]>();
  FOUND.set(content, found);
  const nouns = prose
    .split("\n")
    .flatMap((paragraph) => found.recall(paragraph, () => nounsOfParagraph(content, paragraph)));
  return nouns.filter((noun, at) => nouns.findIndex((other) => stemOf(other) === stemOf(noun)) === at);
}

function nounsOfParagraph(content: Content, paragraph: string): string[] {
  const narration = paragraph.replace(/["“][^"”]*["”]/g, ".").replaceAll("’", "'");
  const tokens: string[] = narration.toLowerCase().match(/[\p{L}-]+(?:'s)?|[^\s\p{L}]/gu) ?? [];
  // A part of the body answers as its owner does.
  const isNoun = (word: string): boolean =>
    word.length > 2 &&
    !ABSTRACT.has(stemOf(word)) &&
    solidMeaning(content, word)?.kinds.includes("body part") === false;
  return tokens.flatMap((token, at) => {
    const opens =
      (DETERMINERS.has(token) && !DOUBTFUL.has(token)) || (token.endsWith("'s") && !isSmallWord(stemOf(token)));
    if (!opens || UNREAL.has(tokens[at - 1] ?? "")) return [];
    let noun: string | undefined;
    for (const word of tokens.slice(at + 1, at + 1 + LONGEST_PHRASE)) {
      // After a noun, a word with one of these endings is its verb.
      if (!/^\p{L}/u.test(word) || isSmallWord(word) || (noun && /(s|ing|ed)$/.test(word))) break;
      const bare = word.replace(/'s$/, "");
      const isDescribing = !noun && (content.lexicon.isAdjective(bare) || /(ing|ed)$/.test(bare)) && !isLast(word, at);
      if (isNoun(bare) && !isDescribing) noun = bare;
      else if (noun) break;
      if (noun?.endsWith("s") || bare !== word) break;
    }
    return noun ?? [];
  });

  function isLast(word: string, from: number): boolean {
    const next = tokens[tokens.indexOf(word, from) + 1] ?? ".";
    return !/^\p{L}/u.test(next) || isSmallWord(next);
  }
}
