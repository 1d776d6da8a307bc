import { createInterface } from "node:readline";
import type { Frame } from "../game/frame.ts";
import { HELP_TITLE } from "../game/help.ts";
import type { Playable, Reply } from "../game/playable.ts";
import { printable } from "../rules/text.ts";
import type { Settings } from "../save/settings.ts";
import { asAscii } from "./ascii.ts";
import { jsonLine } from "./json.ts";
import { plainFrame, plainText, RECAPS_HELP, recap } from "./plain.ts";
import { submitTo } from "./settings.ts";

/** How often to look for a change from outside. */
export const POLL_MS = 200;

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

export function printPlain(settings: Settings, lines: readonly string[]): void {
  print(settings.has("ascii") ? lines.map(asAscii) : lines);
}

export function complain(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}

/** Standard input by lines. The terminal does its own editing, so no escape code is ever written. */
export function inputLines(): AsyncIterable<string> {
  return createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
}

/** Plays by appended lines, in words or in JSON, until `quit` or the end of input. */
export async function playByLines(session: Playable, settings: Settings, json: boolean): Promise<void> {
  let trouble: string | undefined;
  let heard: Frame | undefined;
  const tell = (lines: readonly string[], more = true): void => {
    printPlain(settings, [...lines, ""]);
    if (more && process.stdin.isTTY) process.stdout.write("> ");
  };
  const show = ({ type, frame, notice }: Reply): void => {
    if (session.trouble !== trouble) complain(session.trouble ?? "That is mended, and nothing was lost.");
    trouble = session.trouble;
    if (json) {
      print([jsonLine(frame)]);
      if (notice) complain(notice);
      return;
    }
    const help = frame.text[0] === HELP_TITLE ? ["", RECAPS_HELP] : [];
    const told = type === "moved" ? plainFrame(frame, notice ? undefined : heard) : [...plainText(frame), ...help];
    if (type === "moved") heard = frame;
    tell([...(notice ? [printable(notice)] : []), ...told], type !== "quit");
  };

  show({ type: "moved", frame: session.frame });
  const poll = (): void => {
    const reply = session.poll?.();
    if (reply) show(reply);
  };
  const watch = setInterval(poll, POLL_MS).unref();
  for await (const line of inputLines()) {
    // Nobody is reading any more, so a turn played now would never be seen.
    if (process.stdout.errored) break;
    poll();
    const again = json ? undefined : recap(line, session.frame);
    const reply = again ? undefined : submitTo(session, settings, line);
    if (reply) show(reply);
    else tell(again ?? []);
    if (reply?.type === "quit") break;
  }
  clearInterval(watch);
}
