import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { BIN } from "./command.js";

/** The built game in a real pseudo-terminal, under a screenful or two of earlier output. */
export function inTerminal(args, { cols = 80, rows = 24, env = {} } = {}) {
  const screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  screen.write(Array.from({ length: 50 }, (_, line) => `earlier ${line}\r\n`).join(""));
  const { NO_COLOR: _, ...inherited } = process.env;
  const child = pty.spawn(process.execPath, [BIN, ...args], {
    cols,
    rows,
    name: "xterm-256color",
    env: { ...inherited, ...env },
  });
  const textOf = (buffer) =>
    Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row).translateToString(true)).join("\n");
  const terminal = {
    screen,
    raw: "",
    status: undefined,
    text: () => textOf(screen.buffer.active),
    type: (keys) => child.write(keys),
    kill: (signal) => child.kill(signal),
    resize(width, height) {
      screen.resize(width, height);
      child.resize(width, height);
    },
    until: (test) =>
      vi.waitFor(
        () => {
          if (!test()) throw new Error(`Still waiting, on this screen:\n${terminal.text()}`);
        },
        { timeout: 30_000, interval: 10 },
      ),
    shows: (pattern) => terminal.until(() => pattern.test(terminal.text())),
    /** Turns pages until the choices are up. */
    async readOn() {
      await terminal.shows(/▼|❯/);
      while (terminal.text().includes("▼")) {
        const before = terminal.text();
        terminal.type(" ");
        await terminal.until(() => terminal.text() !== before && /▼|❯/.test(terminal.text()));
      }
    },
    exits: () => terminal.until(() => terminal.status !== undefined && screen.buffer.active.type === "normal"),
  };
  child.onData((data) => {
    terminal.raw += data;
    screen.write(data);
  });
  child.onExit(({ exitCode }) => {
    terminal.status = exitCode;
  });
  onTestFinished(() => {
    if (terminal.status === undefined) child.kill("SIGKILL");
  });
  return terminal;
}
