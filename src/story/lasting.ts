// Reads a scene's `lasting` tags against its ink: what each variable starts as, and what the scene does to it.

import type { Value } from "../engine/content.ts";
import { type Change, type Declaration, itemCalled, type Lasting } from "../engine/lasting.ts";
import { nearest } from "../engine/strings.ts";
import type { CompiledInk } from "./ink-compiler.ts";
import { storyFrom } from "./inkjs/json.ts";
import type { Story } from "./inkjs/objects.ts";
import { firstValueOf, listItems, variableNames } from "./inkjs/variables.ts";
import type { Problem } from "./problems.ts";
import { splitSource } from "./source.ts";

/** What ink allows in a name. */
const NAME = "[\\p{L}\\p{N}_]+";

/** The tag may also head an included file, so that scenes can share one list of a character's variables. */
export function withoutLastingTags(source: string): string {
  return source.replace(/^[ \t]*#[ \t]*lasting[ \t]*:[^#\n]*$/gim, "");
}

/** `texts` are the scene's files with their headers, and `realm` is the text of realm.ink. */
export function readLasting(
  json: string,
  texts: CompiledInk["texts"],
  realm: () => string,
): { lasting: Lasting[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const lasting = new Map<string, Lasting>();
  let story: Story | undefined;
  for (const { name, file, line } of lastingTags(texts)) {
    story ??= storyFrom(json);
    const declaration = declarationOf(story, name);
    const isTheGames = realm().includes(`\nVAR ${name} `);
    if (declaration && !isTheGames)
      lasting.set(name, { ...declaration, changes: changesTo(declaration, logicOf(texts.values())) });
    else {
      const message = isTheGames
        ? `The game sets "${name}" itself, so it cannot be lasting. Give your variable another name.`
        : whyNot(name, variableNames(story));
      problems.push({ file, line, message });
    }
  }
  return { lasting: [...lasting.values()], problems };
}

export function lastingTags(texts: CompiledInk["texts"]): { name: string; file: string; line: number }[] {
  return [...texts].flatMap(([file, text]) =>
    (/#\s*lasting/i.test(text) ? splitSource(text).header : [])
      .filter(({ name }) => name === "lasting")
      .flatMap(({ value, line }) => (value.match(/[^,\s]+/g) ?? [""]).map((name) => ({ name, file, line }))),
  );
}

export function declarationOf(story: Story, name: string): Declaration | undefined {
  const first = firstValueOf(story, name);
  return first === undefined
    ? undefined
    : { name, first, ...(typeof first === "object" && { items: listItems(story) }) };
}

function whyNot(name: string, names: readonly string[]): string {
  if (name === "") return 'This tag is empty. Name the variables that are to last, like "# lasting: temper, gifts".';
  if (names.includes(name))
    return `"${name}" holds a divert, which means nothing in another scene. Keep a number or text.`;
  const near = names.find((each) => each.toLowerCase() === name.toLowerCase()) ?? nearest(name, names);
  return `"${name}" is to last, and is not declared. ${near ? `Did you mean "${near}"?` : `Add a line like "VAR ${name} = 0".`}`;
}

/** Some ink without its comments, and with the value of each CONST in place of its name. */
export function logicOf(texts: Iterable<string>): string {
  const source = [...texts].join("\n").replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
  const constants = new Map(
    [...source.matchAll(new RegExp(`^\\s*CONST\\s+(${NAME})\\s*=\\s*(.*\\S)`, "gmu"))].map(([, name, value]) => [
      name,
      value,
    ]),
  );
  return source.replace(new RegExp(`"[^"\\n]*"|${NAME}`, "gu"), (word) => constants.get(word) ?? word);
}

function changesTo(declaration: Declaration, logic: string): Change[] {
  const { name } = declaration;
  const assignments = logic.matchAll(new RegExp(`~\\s*${name}\\s*(\\+\\+|--|[-+]?=(?!=))(.*)`, "gu"));
  const changes = [...assignments].map(([, operator = "", rest = ""]) => changeBy(declaration, operator, rest.trim()));
  const takesReferences = [...logic.matchAll(new RegExp(`(${NAME})\\s*\\([^()\\n]*\\bref\\s`, "gu"))];
  if (takesReferences.some(([, callee]) => new RegExp(`${callee}\\s*\\((?:.*[\\s,])?${name}\\s*[,)]`, "u").test(logic)))
    changes.push({ how: "varies" });
  return [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
}

function changeBy(declaration: Declaration, operator: string, rest: string): Change {
  const [, sign, added] = new RegExp(`^${declaration.name}\\s*([-+])(.+)`, "u").exec(rest) ?? [];
  if (operator === "=" && added) return changeBy(declaration, `${sign}=`, added.trim());
  const value = operator === "++" || operator === "--" ? 1 : literal(rest, declaration.items);
  if (value === undefined) return { how: "varies" };
  if (operator === "=") return { how: "becomes", value };
  const isMore = operator.startsWith("+");
  if (typeof value === "object") return { how: isMore ? "gains" : "loses", value };
  const isSum = typeof value === "number" && typeof declaration.first === "number";
  return isSum ? { how: "gains", value: isMore ? value : -value } : { how: "varies" };
}

/** The value that some ink stands for, if it is written out in full. A list must be of these items. */
export function literal(text: string, items?: readonly string[]): Value | undefined {
  if (/^-?\d{1,15}(\.\d+)?$/.test(text)) return Number(text);
  if (text === "true" || text === "false") return text === "true";
  if (/^"[^"{]*"$/.test(text)) return text.slice(1, -1);
  if (!items) return undefined;
  const named = (text.replace(/^\((.*)\)$/, "$1").match(/[^,\s]+/g) ?? []).map((each) => itemCalled(each, items));
  return named.includes(undefined) ? undefined : items.filter((item) => named.includes(item));
}
