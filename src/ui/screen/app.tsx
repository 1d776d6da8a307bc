import { Box, Text, type TextProps, useInput } from "ink";
import { type ReactElement, useEffect, useReducer, useState } from "react";
import { Keyboard } from "./keys.ts";
import { clip, type Row, type Size, type Tone } from "./rows.ts";
import type { Screen } from "./screen.ts";

/** Longer lines are hard to read, so a wide terminal gets margins. */
const WIDEST = 92;

// Only the colours that can be read on both light and dark backgrounds, and none of them is the only signal.
const STYLES: Record<Tone, TextProps> = {
  plain: {},
  dim: { dimColor: true },
  strong: { bold: true },
  memory: { color: "cyan" },
  imagination: { color: "magenta" },
  ego: { color: "green" },
  note: { color: "green" },
  warning: { color: "red" },
  tip: { color: "cyan", italic: true },
  chosen: { color: "cyan", bold: true },
  cursor: { color: "cyan" },
};

export interface AppProps {
  readonly columns: number;
  readonly rows: number;
  readonly colour: boolean;
  current(): Screen;
  quit(): void;
}

export function App({ columns, rows, colour, current, quit }: AppProps): ReactElement {
  const [keyboard] = useState(() => new Keyboard());
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  // A frame as tall as the terminal makes it scroll.
  const size: Size = { width: Math.max(10, Math.min(WIDEST, columns - 2)), height: Math.max(1, rows - 1) };

  useInput((input, inkKey) => {
    for (const key of keyboard.read(input, inkKey)) {
      if (key === "quit") quit();
      else current().press(key, size);
    }
    redraw();
  });

  useEffect(() => {
    const pause = current().pause?.(size);
    if (pause === undefined) return undefined;
    const timer = setTimeout(() => {
      current().tick?.(size);
      redraw();
    }, pause);
    return () => clearTimeout(timer);
  });

  const margin = " ".repeat(Math.max(0, Math.floor((columns - size.width) / 2)));
  // If it cannot all fit, the bottom matters most: that is where the choices are.
  const drawn = current().draw(size).slice(-size.height);
  return (
    <Box flexDirection="column">
      {drawn.map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place on the screen
        <RowView key={index} row={clip(row, size.width)} margin={margin} colour={colour} />
      ))}
    </Box>
  );
}

function RowView({ row, margin, colour }: { row: Row; margin: string; colour: boolean }): ReactElement {
  return (
    <Text wrap="truncate">
      {margin || " "}
      {row.map(({ text, tone }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a span is known by its place in the row
        <Text key={index} {...(colour ? STYLES[tone] : {})}>
          {text}
        </Text>
      ))}
    </Text>
  );
}
