// Reads the names and values that a writer types, against what their story declares.

import type { Value, Variables } from "../../engine/content.ts";
import { type Declaration, inInk, ownName, typeOf } from "../../engine/lasting.ts";
import { listed, printable } from "../../engine/strings.ts";
import { TagError, unknownWord } from "../../engine/tag-values.ts";
import type { Story } from "../../story/inkjs/objects.ts";
import { startingPoints } from "../../story/inkjs/structure.ts";
import { literal } from "../../story/lasting.ts";

export function splitAssignment(assignment: string): { name: string; text: string } {
  const [name = "", ...rest] = printable(assignment).split("=");
  return { name: name.trim(), text: rest.join("=").trim() };
}

export function unquoted(text: string): string {
  return text.replace(/^"(.*)"$/, "$1");
}

export function readValue({ name, first, items }: Declaration, text: string): Value {
  if (typeof first === "string") return unquoted(text);
  const value = literal(text, items);
  // Older stories keep true and false in a number.
  if (
    value !== undefined &&
    (typeOf(value) === typeOf(first) || (typeof first === "number" && typeof value === "boolean"))
  )
    return value;
  const among = items?.length ? ` Name any of ${listed(items.map(ownName))}, with commas between, or () for none.` : "";
  throw new TagError(`"${name}" is ${typeOf(first)}, and "${text}" is not.${among}`);
}

export function assignmentsOf(variables: Variables): string[] {
  return Object.entries(variables).map(([name, value]) => printable(`${name} = ${inInk(value)}`));
}

/** The path of a knot, a stitch or a label. Its own name will do, if nothing else has that. */
export function knotPath(story: Story, name: string): string {
  const points = startingPoints(story);
  const names = [...points.keys()];
  const meant = points.has(name) ? [name] : names.filter((each) => each.endsWith(`.${name}`));
  if (meant.length > 1) throw new TagError(`More than one place is called "${name}". Use ${listed(meant, "or")}.`);
  const path = points.get(meant[0] ?? "");
  if (path !== undefined) return path;
  if (story.KnotContainerWithName(name))
    throw new TagError(`"${name}" takes arguments. Begin at a knot that diverts to it.`);
  throw new TagError(
    names.length > 0 ? unknownWord("knot", name, names) : "This story has no knots. Leave out --knot.",
  );
}
