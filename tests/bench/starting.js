import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Compiler } from "inkjs/full";
import { BIN } from "../support/command.js";
import { folder, race, report, terminal, untilPrinted } from "./measure.js";

export const FIRST_CHOICE = /\n1[.:] /;

let games = 0;
export const newDream = (seed, ...more) => [
  BIN,
  "--saves",
  folder,
  "--save",
  `new-${++games}`,
  "--seed",
  `${seed}`,
  "--start",
  "dream",
  ...more,
];

/** 15,000 words, with about one of ink's parts to each word, as the game's own scenes have. */
function longStory() {
  const words = (count, from) => Array.from({ length: count }, (_, word) => `word${(from * word) % 97}`).join(" ");
  const either = (knot) => `{coin > ${knot % 7}: ${words(5, knot)}|${words(5, knot + 1)}}`;
  const choice = (knot, way) => [
    `+ {coin >= 0} [${words(4, way)}]`,
    words(16, knot + way),
    `-> k${(knot + way) % 150}`,
  ];
  const knots = Array.from({ length: 150 }, (_, knot) => [
    `=== k${knot} ===`,
    words(10, knot),
    either(knot + 2),
    either(knot),
    either(knot + 1),
    ...[1, 2, 3].flatMap((way) => choice(knot, way)),
  ]);
  const path = join(folder, "long.json");
  writeFileSync(path, new Compiler(["VAR coin = 3", "-> k0", ...knots.flat()].join("\n")).Compile().ToJson());
  return path;
}

export async function starting() {
  const story = longStory();
  const { bare, inkjs, plain, screen } = await race(21, {
    bare: () => untilPrinted(["-e", "0"]),
    inkjs: () => untilPrinted(["node_modules/inkjs/bin/inkjs-compiler.js", "-p", story], FIRST_CHOICE),
    plain: (run) => untilPrinted(newDream(run), FIRST_CHOICE),
    async screen(run) {
      const game = terminal(newDream(run));
      const took = await game.shows(/[❯▼]/);
      await game.close();
      return took;
    },
  });
  report("start to a dream's first choice, plain", plain, "inkjs's player", inkjs, 1);
  report("the same", plain, "node -e 0", bare, 3.5);
  report("the same, full screen", screen, "node -e 0", bare, 8);
}
