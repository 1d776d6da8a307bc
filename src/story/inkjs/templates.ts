// Finds the knots that are only text and variables.

/** A knot's text in order, where an object stands for a variable that is printed there. */
export type Template = readonly (string | { readonly variable: string })[];

/** Every knot in a compiled story, with its template if it is only text with variables printed in it. */
export function knotTemplates(json: string): ReadonlyMap<string, Template | undefined> {
  const named = (JSON.parse(json) as { root: readonly (object | null)[] }).root.at(-1) ?? {};
  return new Map(
    Object.entries(named).flatMap(([name, knot]) => (Array.isArray(knot) ? [[name, templateOf(knot)]] : [])),
  );
}

function templateOf(knot: readonly unknown[]): Template | undefined {
  const template: Template[number][] = [];
  for (let at = 0; knot[at] !== "done"; at += 1) {
    const token = knot[at];
    if (token === "ev" && knot[at + 2] === "out" && knot[at + 3] === "/ev") {
      const variable = (knot[at + 1] as { "VAR?"?: string })["VAR?"];
      if (variable === undefined) return undefined;
      template.push({ variable });
      at += 3;
    } else if (token === "\n" || (typeof token === "string" && token.startsWith("^"))) {
      template.push(token.replace(/^\^/, ""));
    } else {
      return undefined;
    }
  }
  return template;
}
