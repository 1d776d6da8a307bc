import indefinite from "indefinite";
import { capital } from "../rules/text.ts";
import type { Thing } from "./traits.ts";

/** "a key", "an owl", "the sun", "water". */
export function withArticle({ name, article }: Pick<Thing, "name" | "article">): string {
  if (article === "none") return name;
  return article === "the" ? `the ${name}` : indefinite(name);
}

/** Fills a reason's `{a}` and `{b}`, and makes a sentence of it. */
export function sentence(template: string, thing: Thing, foe?: Thing): string {
  const filled = template.replace(/\{[ab]\}/gi, (slot) => withArticle(/b/i.test(slot) && foe ? foe : thing));
  return capital(filled);
}
