import { join } from "node:path";
import { Session } from "../../src/save/session.ts";
import { folderOf, library } from "./library.js";
import { randomPlayer } from "./play-at-random.js";

export function open(path, setup = { seed: "saved" }, game = library) {
  return new Session(path, setup, () => game);
}

/** A closed save of this many random turns. */
export function played(turns, setup) {
  const session = open(join(folderOf(), "game.jsonl"), setup);
  const next = randomPlayer("saved");
  const lines = [];
  while (session.frame.turn < turns && session.frame.choices.length > 0) {
    lines.push(next(session.frame));
    session.submit(lines.at(-1));
  }
  session.close();
  return { path: session.path, frame: session.frame, lines };
}
