import { Box, Text, useInput } from "ink";
import { memo, type ReactElement, useEffect, useReducer, useRef, useState } from "react";
import { Keyboard } from "./keys.ts";
import { type Palette, paint } from "./paint.ts";
import type { Size } from "./rows.ts";
import type { Screen } from "./screen.ts";

/** Longer lines are hard to read, so a wide terminal gets margins. */
const WIDEST = 92;
const TO_END_OF_ROW = "\u001b[K";

export interface AppProps {
  readonly columns: number;
  readonly rows: number;
  palette(): Palette;
  current(): Screen;
  /** Writes over the start of one row, behind Ink's back. */
  overwrite(row: number, text: string): void;
  quit(): void;
}

export function App({ columns, rows, palette, current, overwrite, quit }: AppProps): ReactElement {
  const [keyboard] = useState(() => new Keyboard());
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const echoed = useRef<number>(undefined);
  // A frame as tall as the terminal makes it scroll.
  const size: Size = { width: Math.max(10, Math.min(WIDEST, columns - 2)), height: Math.max(1, rows - 1) };
  const margin = " ".repeat(Math.max(1, Math.floor((columns - size.width) / 2)));
  // If it cannot all fit, the bottom matters most: that is where the choices are.
  const lines = current()
    .draw(size)
    .slice(-size.height)
    .map((row) => margin + paint(row, size.width, palette()));

  useInput((input, inkKey) => {
    for (const key of keyboard.read(input, inkKey)) {
      if (key === "quit") quit();
      else current().press(key, size);
    }
    const echo = current().echo?.(size);
    if (!echo) {
      redraw();
      return;
    }
    // Working out the odds and drawing a frame take ten times as long as a key should, so the key is shown first.
    overwrite(echo.at, margin + paint(echo.row, size.width, palette()));
    echoed.current = echo.at;
    setImmediate(redraw);
  });

  // Ink sends nothing if a frame is the same as its last, which would leave an echo standing.
  useEffect(() => {
    if (echoed.current !== undefined) overwrite(echoed.current, `${lines[echoed.current] ?? ""}${TO_END_OF_ROW}`);
    echoed.current = undefined;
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

  return (
    <Box flexDirection="column">
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place on the screen
        <RowView key={index} line={line} />
      ))}
    </Box>
  );
}

const RowView = memo(({ line }: { line: string }): ReactElement => <Text wrap="truncate">{line}</Text>);
