import { styleText } from "node:util";
import { asAscii } from "../ascii.ts";
import { clip, type Row, type Tone } from "./rows.ts";

type Style = Extract<Parameters<typeof styleText>[0], string>;

// Only the colours that can be read on both light and dark backgrounds, and none of them is the only signal.
const STYLES: Record<Tone, readonly Style[]> = {
  plain: [],
  dim: ["dim"],
  strong: ["bold"],
  memory: ["cyan"],
  imagination: ["magenta"],
  ego: ["green"],
  note: ["green"],
  warning: ["red"],
  tip: ["cyan", "italic"],
  chosen: ["cyan", "bold"],
  cursor: ["cyan"],
};

export interface Palette {
  readonly colour: boolean;
  readonly ascii: boolean;
}

/** A row as the terminal is sent it. */
export function paint(row: Row, width: number, { colour, ascii }: Palette): string {
  const spans = ascii ? inAscii(clip(row, width), width) : clip(row, width);
  return spans
    .map(({ text, tone }) =>
      colour && STYLES[tone].length > 0 ? styleText([...STYLES[tone]], text, { validateStream: false }) : text,
    )
    .join("");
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
