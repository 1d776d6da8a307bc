import { diceFrom, pick, streamFor } from "../../src/engine/dice.ts";
import { step } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { makeBot } from "../../src/tools/bots/make-bot.ts";
import { crib } from "./library.js";

const WISHES = [
  "manifest a key",
  "become a mouse",
  "manifest a dragon",
  "become a lion",
  "tear the door off",
  "manifest a crane",
  "stay",
  "a ladder",
  "look at the floor then sing",
];

/** Picks choices at random, and now and then types an idea. It always goes after the lost, or it would never meet one. */
export function randomPlayer(seed, oneWishIn = 8) {
  const dice = diceFrom(streamFor(seed, "player"));
  return ({ choices, dreaming, data }) => {
    // A list of things has many ways to stay and one to leave, and would hold most of a game's turns.
    if (data.menu === "closer" && dice.d(2) === 1) return "back";
    const rescue = choices.findIndex(({ label, hint }) => /is lost here|^Lend them/.test(hint ?? label));
    if (rescue >= 0) return `${rescue + 1}`;
    return dreaming && dice.d(oneWishIn) === 1 ? pick(dice, WISHES) : `${dice.d(choices.length)}`;
  };
}

/** Mostly follows clues, which a random player seldom does for long enough to fill a journal. */
export function purposefulPlayer(seed) {
  const dice = diceFrom(streamFor(seed, "purpose"));
  const bot = makeBot("gullible", seed, crib);
  const random = randomPlayer(seed);
  return (frame) => {
    const line = bot(frame);
    return dice.d(20) === 1 ? random(frame) : line;
  };
}

/** One game in four begins mad, and one in four with a sorcerer, since random play seldom gets there. */
export function setupFor(seed) {
  const level = diceFrom(streamFor(seed, "start")).d(36);
  if (level > 27) return { seed, dreamer: "sorcerer" };
  return level > 9 ? { seed } : { seed, start: `madness:${level}`, dreamer: level % 2 === 0 ? "seeker" : "bard" };
}

/** Yields each turn of a random game. */
export function* randomGame(library, seed, turns, player = randomPlayer, setup = setupFor(seed)) {
  const next = player(seed);
  let moved = start(library, setup);
  yield moved;
  while (moved.frame.turn < turns && moved.frame.choices.length > 0) {
    const result = step(library, moved.state, next(moved.frame));
    if (result.type !== "moved") continue;
    moved = result;
    yield moved;
  }
}
