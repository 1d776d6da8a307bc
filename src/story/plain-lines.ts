import { printable } from "../rules/text.ts";
import type { Variables } from "./reader.ts";

/** A scene's knots, as compiled ink holds them. */
export type Knots = Readonly<Record<string, unknown>>;

export function knotsOf(json: string): Knots {
  return (JSON.parse(json) as { root: readonly (Knots | null)[] }).root.at(-1) ?? {};
}

/**
 * The lines of a knot that is only text with variables printed in it, or nothing if it is any more than that.
 * Most recurring lines are, and running ink over forty of them to show one was the largest cost in starting a game.
 */
export function plainLines(knot: readonly unknown[], variables: Variables): string[] | undefined {
  let text = "";
  for (let at = 0; knot[at] !== "done"; at += 1) {
    const part = knot[at];
    if (part === "ev" && knot[at + 2] === "out" && knot[at + 3] === "/ev") {
      const value = variables[(knot[at + 1] as { "VAR?"?: string })["VAR?"] ?? ""];
      if (typeof value !== "string") return undefined;
      text += value;
      at += 3;
    } else if (part === "\n" || (typeof part === "string" && part.startsWith("^"))) {
      text += part.replace(/^\^/, "");
    } else {
      return undefined;
    }
  }
  return text.split("\n").flatMap((line) => printable(line).replace(/ {2,}/g, " ").trim() || []);
}
