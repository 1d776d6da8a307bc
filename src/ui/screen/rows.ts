import cliTruncate from "cli-truncate";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export type Tone =
  "plain" | "dim" | "strong" | "memory" | "imagination" | "ego" | "note" | "warning" | "tip" | "chosen" | "cursor";

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

/** One line of the screen. Screens lay out their own rows, since a frame one row too tall would scroll the terminal. */
export type Row = readonly Span[];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function span(text: string, tone: Tone = "plain"): Span {
  return { text, tone };
}

export function widthOf(row: Row): number {
  return row.reduce((sum, { text }) => sum + stringWidth(text), 0);
}

export function rule(width: number): Row {
  return [span("─".repeat(width), "dim")];
}

/** Cuts a row to a width, with an ellipsis. */
export function clip(row: Row, width: number): Row {
  let room = width;
  return row.flatMap(({ text, tone }) => {
    const kept = stringWidth(text) > room ? cliTruncate(text, Math.max(0, room)) : text;
    room -= stringWidth(text);
    return kept === "" ? [] : [span(kept, tone)];
  });
}

/** One part at each end of a row. The right one is kept whole. */
export function spread(left: Row, right: Row, width: number): Row {
  const kept = clip(left, width - widthOf(right) - 1);
  return [...kept, span(" ".repeat(Math.max(1, width - widthOf(kept) - widthOf(right)))), ...right];
}

export function wrap(
  text: string,
  tone: Tone,
  width: number,
  first = "",
  rest = " ".repeat(stringWidth(first)),
): Row[] {
  // The first row's own lead-in is stood in for while wrapping, so that a paragraph can be indented.
  const extra = Math.max(0, stringWidth(first) - rest.length);
  return wrapAnsi("\u00b7".repeat(extra) + text, Math.max(4, width - rest.length), { hard: true })
    .split("\n")
    .map((line, index) => [span(index === 0 ? first + line.slice(extra) : rest + line, tone)]);
}

/** Exactly `height` rows. */
export function padded(rows: readonly Row[], height: number): Row[] {
  return Array.from({ length: Math.max(0, height) }, (_, index) => rows[index] ?? []);
}

/** As many hints as fit, in order of importance. */
export function hints(items: readonly string[], width: number): Row {
  const kept = items.filter((_, index) => items.slice(0, index + 1).join(" · ").length <= width);
  return [span(kept.join(" · "), "dim")];
}
