import { rmSync } from "node:fs";
import { builtAssets } from "../cli/built-assets.ts";
import type { GameEvent } from "../engine/declared.ts";
import { step } from "../engine/step.ts";
import { Library } from "../game/library.ts";
import { type Setup, start } from "../game/start.ts";
import { Session } from "../save/session.ts";
import type { CallingId } from "../systems/callings/vocabulary.ts";
import type { BotName } from "../tools/bots/bot.ts";
import { Crib } from "../tools/bots/crib.ts";
import { makeBot } from "../tools/bots/make-bot.ts";

// Records saves/examples/ again, or those that are named. Each example is the first seed on which its player has the game that it is named for.

interface Example {
  readonly name: string;
  readonly dreamer: CallingId;
  readonly bot: BotName;
  readonly opensWith?: string;
  /** The recording stops at the first morning by which all this has happened. */
  readonly shows: readonly ((event: GameEvent) => boolean)[];
  readonly spoiledBy: readonly GameEvent["type"][];
  readonly turns: number;
}

const EXAMPLES: readonly Example[] = [
  {
    name: "a-careful-thief",
    dreamer: "thief",
    bot: "careful",
    shows: [
      (event) => event.type === "reckoning" && event.right && event.notes.some(({ flaw }) => flaw !== null),
      (event) => event.type === "reckoning" && event.right && event.question === "feeder",
    ],
    spoiledBy: ["amnesia", "deadline"],
    turns: 320,
  },
  {
    name: "fooled-by-a-twin",
    dreamer: "bard",
    bot: "gullible",
    shows: [(event) => event.type === "reckoning" && !event.right && event.notes.some(({ flaw }) => flaw === "twin")],
    spoiledBy: ["amnesia"],
    turns: 250,
  },
  {
    name: "a-long-night",
    dreamer: "sorcerer",
    bot: "careful",
    opensWith: "the-hill-child",
    shows: [(event) => event.type === "dawn-shows"],
    spoiledBy: [],
    turns: 250,
  },
];

const library = new Library(builtAssets("dist/content"));
const crib = new Crib(library);

function rehearse({ bot, shows, spoiledBy, turns }: Example, setup: Setup): string[] | undefined {
  const player = makeBot(bot, setup.seed, crib);
  const lines: string[] = [];
  const events: GameEvent[] = [];
  let { state } = start(library, setup);
  while (lines.length < turns) {
    if (state.frame.phase === "ended") return undefined;
    const line = player(state.frame);
    const result = step(library, state, line);
    if (result.type !== "moved" || result.events.some(({ type }) => spoiledBy.includes(type))) return undefined;
    lines.push(line);
    events.push(...result.events);
    state = result.state;
    if (state.world.moment === "square" && shows.every((test) => events.some(test))) return lines;
  }
  return undefined;
}

function recordExample(example: Example): void {
  for (let attempt = 1; attempt <= 1000; attempt += 1) {
    const setup = {
      seed: `${example.name} ${attempt}`,
      dreamer: example.dreamer,
      ...(example.opensWith && { case: example.opensWith }),
    };
    const lines = rehearse(example, setup);
    if (!lines) continue;
    const path = `saves/examples/${example.name}.jsonl`;
    rmSync(path, { force: true });
    const session = new Session(path, setup, () => library);
    for (const line of lines) session.submit(line);
    session.close();
    console.log(`${path}: ${lines.length} turns, on seed "${setup.seed}"`);
    return;
  }
  throw new Error(`No seed gave the game that "${example.name}" is meant to show.`);
}

const wanted = process.argv.slice(2);
for (const example of EXAMPLES) if (wanted.length === 0 || wanted.includes(example.name)) recordExample(example);
