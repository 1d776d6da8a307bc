import indefinite from "indefinite";
import { Memo } from "../engine/memo.ts";
import { capital } from "../engine/strings.ts";
import { POWERS, type Power, type Thing } from "./traits.ts";

const ARTICLES = new Memo<string>();

/** "a key", "an owl", "the sun", "water". */
export function withArticle({ name, article }: Pick<Thing, "name" | "article">): string {
  if (article === "none") return name;
  return article === "the" ? `the ${name}` : ARTICLES.recall(name, () => indefinite(name));
}

/** The article for words that the referee does not know: "two old ladies", "the last straw", "a wet sock". */
export function articleFor(name: string): Thing["article"] {
  if (/^(two of|first|last (?!\w+'s)|other|wrong|same)\b/.test(name)) return "the";
  return /^(one|two|three|four|forty|half (a|of)|last \w+'s|something)( |$)/.test(name) ? "none" : "a";
}

/** The first half of a reason: "{a} cuts". It avoids saying that poison poisons. */
export function does({ head }: Thing, power: Power): string {
  const [verb] = POWERS[power];
  return verb.startsWith(head.slice(0, 5)) && head.length >= 4 ? "{a} does what it is named for" : `{a} ${verb}`;
}

/** Fills a reason's `{a}` and `{b}`, and makes a sentence of it. */
export function sentence(template: string, thing: Thing, foe?: Thing): string {
  const filled = template.replace(/\{[ab]\}/gi, (slot) => withArticle(/b/i.test(slot) && foe ? foe : thing));
  return capital(filled);
}
