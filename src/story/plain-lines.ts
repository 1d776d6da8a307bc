// Most knots of recurring lines are only text and variables. Filling those in without running ink takes about a tenth
// off both the start of a game and a simulated turn.

import type { Variables } from "../engine/content.ts";
import { printable } from "../engine/strings.ts";
import type { Template } from "./inkjs/templates.ts";

/** The lines that ink would print, or nothing if a variable is not a string, which only ink can be trusted to print. */
export function plainLines(template: Template, variables: Variables): string[] | undefined {
  const texts = template.map((piece) => (typeof piece === "string" ? piece : variables[piece.variable]));
  if (texts.some((text) => typeof text !== "string")) return undefined;
  return texts
    .join("")
    .split("\n")
    .flatMap((line) => printable(line).replace(/ {2,}/g, " ").trim() || []);
}
