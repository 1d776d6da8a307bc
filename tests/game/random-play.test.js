import fc from "fast-check";
import { expect, test } from "vitest";
import { narrate } from "../../src/engine/narration.ts";
import { resume, stateHash, step } from "../../src/engine/step.ts";
import { Turn } from "../../src/engine/turn.ts";
import { start } from "../../src/game/start.ts";
import { makeBot } from "../../src/tools/bots/make-bot.ts";
import { CONTROL } from "../support/command.js";
import { dreamingWorld } from "../support/dice.js";
import { crib, library } from "../support/library.js";
import { randomGame, randomPlayer } from "../support/play-at-random.js";

let games;
/** Every turn of some random games, which are played once for all the tests here. */
const randomTurns = () => (games ??= [..."abcdefghij"].flatMap((seed) => [...randomGame(library, seed, 120)]));

test("random play never throws, never breaks a scene, and always leaves a choice", () => {
  for (const { frame } of randomTurns()) {
    expect(frame.choices.length > 0 || frame.phase === "ended").toBe(true);
    expect(frame.events.filter(({ type }) => type === "fault")).toEqual([]);
    expect(new Set(frame.choices.map(({ id }) => id)).size).toBe(frame.choices.length);
    expect(frame.text.join(" ")).not.toMatch(/undefined|NaN|[{}]/);
  }
});

test("one seed gives one game, and another seed gives another", () => {
  const frames = (seed) => [...randomGame(library, seed, 80)].map(({ frame }) => frame);
  expect(frames("one")).toEqual(frames("one"));
  expect(frames("one")).not.toEqual(frames("two"));
});

test("a step leaves its state as it was, so any old state can be played from again", () => {
  const turns = [...randomGame(library, "pure", 80)];
  for (const [at, { state }] of [...turns.entries()].slice(0, -1).reverse()) {
    const { move, frame } = turns[at + 1];
    expect(step(library, state, move.id ?? move.typed).frame).toEqual(frame);
  }
});

test("every checkpoint resumes to the state of the turn that made it", () => {
  for (const { checkpoint, state } of randomTurns())
    if (checkpoint) expect(stateHash(library, resume(library, checkpoint).state)).toBe(stateHash(library, state));
});

test("a suffered night never repeats an encounter, and is never all hostile", () => {
  let nights = 0;
  for (let seed = 0; seed < 40 && nights < 6; seed += 1) {
    const next = randomPlayer(`${seed}`, 100);
    let result = step(library, start(library, { seed: `${seed}`, start: "dream" }).state, "stay");
    const events = [];
    for (let { state } = result; state.frame.phase !== "ended"; result = step(library, state, next(state.frame))) {
      if (result.type !== "moved") continue;
      ({ state } = result);
      events.push(...result.events);
      if (!state.frame.dreaming || events.some(({ does }) => does === "ends")) break;
    }
    if (!events.some(({ type, does }) => type === "night" && does === "ends")) continue;
    const met = events.flatMap(({ type, scene }) => (type === "encounter" ? library.catalogue.scene(scene) : []));
    nights += 1;
    expect([new Set(met).size, met.some(({ hostile }) => !hostile)]).toEqual([5, true]);
  }
  expect(nights).toBe(6);
});

test("whatever is typed, the game answers in printable text", () => {
  const { state } = start(library, { seed: "typing", start: "dream" });
  const verbs = fc.constantFrom(
    "",
    "manifest ",
    "become a big ",
    "use ",
    "travel to ",
    "odds ",
    "manifest a bucket of ",
  );
  const tails = fc.constantFrom("", " water", " with wings");
  fc.assert(
    fc.property(verbs, fc.string({ unit: "binary", maxLength: 12 }), tails, (verb, noise, tail) => {
      const { frame } = step(library, state, verb + noise + tail);
      expect([frame?.said, ...(frame?.text ?? []), ...(frame?.status ?? [])].join(" ")).not.toMatch(CONTROL);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("telling a turn changes nothing, and gives the same words each time", () => {
  const turn = new Turn(library, { world: dreamingWorld(), bookmarks: [] });
  turn.emit({ type: "sleep", drug: null });
  turn.emit({ type: "secret", text: "Psst" });
  const before = structuredClone([turn.world, turn.record]);
  const narration = narrate(turn, []);
  expect([narration.lines.length, narrate(turn, []), [turn.world, turn.record]]).toEqual([4, narration, before]);
});

test("the bots play alike with every label, hint, cost, prompt and status line blanked", () => {
  const blank = (choice) => ({
    ...choice,
    label: "",
    hint: "",
    cost: choice.cost && "?",
    danger: choice.danger && "?",
  });
  const blind = (frame) => ({ ...frame, prompt: "", status: [], text: [], choices: frame.choices.map(blank) });
  const played = (show) => {
    const bot = makeBot("careful", "blind", crib);
    const game = randomGame(library, "blind", 120, () => (frame) => bot(show(frame)), {
      seed: "blind",
      dreamer: "bard",
    });
    return [...game].map(({ move }) => move?.id ?? move?.typed);
  };
  const lines = played((frame) => frame);
  expect([lines.length > 100, played(blind)]).toEqual([true, lines]);
});
