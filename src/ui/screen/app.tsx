import { Text, useInput } from "ink";
import { type ReactElement, useEffect, useReducer, useState } from "react";
import { Keyboard } from "./keys.ts";
import { type Palette, paint } from "./paint.ts";
import type { Size } from "./rows.ts";
import type { Screen } from "./screen.ts";

/** Longer lines are hard to read, so a wide terminal gets margins. */
const WIDEST = 92;

export interface AppProps {
  readonly columns: number;
  readonly rows: number;
  palette(): Palette;
  current(): Screen;
  /** Writes over the start of one row, ahead of the next frame. */
  overwrite(row: number, text: string): void;
  quit(): void;
}

export function App({ columns, rows, palette, current, overwrite, quit }: AppProps): ReactElement {
  const [keyboard] = useState(() => new Keyboard());
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  // A frame as tall as the terminal makes it scroll.
  const size: Size = { width: Math.max(10, Math.min(WIDEST, columns - 2)), height: Math.max(1, rows - 1) };
  const margin = " ".repeat(Math.max(1, Math.floor((columns - size.width) / 2)));

  useInput((input, inkKey) => {
    const before = JSON.stringify(current().echo?.(size));
    for (const key of keyboard.read(input, inkKey)) {
      if (key === "quit") quit();
      else current().press(key, size);
    }
    // Working out the odds and drawing a frame take ten times as long as a key should, so the key is shown first.
    const echo = current().echo?.(size);
    if (!echo || JSON.stringify(echo) === before) {
      redraw();
      return;
    }
    overwrite(echo.at, margin + paint(echo.row, size.width, palette()));
    setImmediate(redraw);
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

  // If it cannot all fit, the bottom matters most: that is where the choices are.
  const drawn = current().draw(size).slice(-size.height);
  return <Text>{drawn.map((row) => margin + paint(row, size.width, palette())).join("\n")}</Text>;
}
