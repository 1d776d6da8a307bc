// "I'll" and "I will" are the same words, so a writer need give only one of them.

const SUBJECT = "i|you|he|she|it|we|they|that|there|who|what|where|how";
const ENDINGS = { "'ll": "will", "'re": "are", "'ve": "have", "'m": "am", "'d": "would", "'s": "is" };
const IRREGULAR = { "won't": "will not", "can't": "cannot", "shan't": "shall not" };

function inFull(text: string): string {
  const regular = Object.entries(IRREGULAR).reduce((each, [short, long]) => each.replaceAll(short, long), text);
  return Object.entries(ENDINGS)
    .reduce((each, [short, long]) => each.replace(new RegExp(`\\b(${SUBJECT})${short}\\b`, "g"), `$1 ${long}`), regular)
    .replace(/n't\b/g, " not");
}

/** A pair that ends the phrase stays apart: nobody says "there it's", and "I'll" alone would be met by "ill". */
function contracted(text: string): string {
  const negated = Object.entries(IRREGULAR)
    .reduce((each, [short, long]) => each.replaceAll(long, short), text)
    .replace(/\b(do|does|did|is|are|was|were|has|have|had|would|could|should|must) not\b/g, "$1n't");
  return Object.entries(ENDINGS).reduce(
    (each, [short, long]) => each.replace(new RegExp(`\\b(${SUBJECT}) ${long}(?= )`, "g"), `$1${short}`),
    negated,
  );
}

const MAY_DIFFER = /'|\b(?:will|are|have|am|would|is|not|cannot)\b/;

/** The other ways to put some words: with every contraction, and with none. */
export function rewordings(words: readonly string[]): string[][] {
  const text = words.join(" ");
  if (!MAY_DIFFER.test(text)) return [];
  return [...new Set([inFull(text), contracted(text)])].filter((each) => each !== text).map((each) => each.split(" "));
}
