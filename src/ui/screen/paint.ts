import { asAscii } from "../ascii.ts";
import { clip, type Row, type Tone } from "./rows.ts";

// A terminal's own sixteen colours suit only one background. These, from its 256, have a contrast of about 4 to 1 with
// both black and white. None of them is the only signal.
const BLUE = "\u001b[38;5;32m";
const TEAL = "\u001b[38;5;31m";
const GREEN = "\u001b[38;5;64m";
const PURPLE = "\u001b[38;5;134m";
const RED = "\u001b[38;5;196m";
const BOLD = "\u001b[1m";
const DIM = "\u001b[2m";
const ITALIC = "\u001b[3m";
const RESET = "\u001b[0m";

const STYLES: Record<Tone, string> = {
  plain: "",
  dim: DIM,
  strong: BOLD,
  memory: BLUE,
  imagination: PURPLE,
  ego: GREEN,
  note: GREEN,
  warning: RED,
  tip: ITALIC + TEAL,
  chosen: BOLD + BLUE,
  cursor: BLUE,
};

export interface Palette {
  readonly colour: boolean;
  readonly ascii: boolean;
}

/** A row as the terminal is sent it. */
export function paint(row: Row, width: number, { colour, ascii }: Palette): string {
  const spans = ascii ? inAscii(clip(row, width), width) : clip(row, width);
  return spans.map(({ text, tone }) => (colour && STYLES[tone] ? STYLES[tone] + text + RESET : text)).join("");
}

/** An ellipsis takes two more columns, which come out of the row's gap if it has one, and otherwise it is cut to fit. */
function inAscii(row: Row, width: number): Row {
  const spans = row.map(({ text, tone }) => ({ text: asAscii(text), tone }));
  let over = spans.reduce((sum, { text }) => sum + text.length, 0) - width;
  for (const each of spans) {
    const spare = each.text.trim() === "" ? Math.min(over, each.text.length - 1) : 0;
    if (spare <= 0) continue;
    each.text = each.text.slice(spare);
    over -= spare;
  }
  return over > 0 ? row.map(({ text, tone }) => ({ text: asAscii(text.replaceAll("…", "~")), tone })) : spans;
}
