import { expect, test } from "vitest";
import { diceFrom, streamFor } from "../../src/engine/dice.ts";
import { step } from "../../src/engine/step.ts";
import { BotVisit } from "../../src/tools/bots/belief.ts";
import { SensibleBot } from "../../src/tools/bots/by-day.ts";
import { Crib } from "../../src/tools/bots/crib.ts";
import { BotNotebook } from "../../src/tools/bots/notebook.ts";
import { valueIn } from "../../src/tools/bots/reading.ts";
import { libraryWith, scene } from "../support/library.js";
import { inLarder, MYSTERY, mysteryWith } from "../support/mystery.js";

/** A bot that has just come to the larder. With `oversight` at 1 it misses every tell. */
function botIn(temper, visit, { oversight = 5, suspects } = {}) {
  const game = inLarder(visit, suspects && { suspects: { question: "where", answer: suspects } });
  // Enough to wake on and too little to wander, which would bring the game's own places into it.
  game.world.dream.memory = 4;
  const dice = diceFrom(streamFor("bots"));
  const notebook = new BotNotebook(temper, new Crib(game.library), {
    d: (sides) => (sides === 5 ? oversight : dice.d(sides)),
  });
  const bot = new SensibleBot(dice, notebook);
  notebook.suspect(suspects);
  notebook.read({ events: [{ type: "job", case: "pie" }, { type: "sleep" }, { type: "arrive", place: "larder" }] });
  const [lines, events] = [[], []];
  const playUntil = (isDone) => {
    while (lines.length < 900 && !isDone(game.frame)) {
      lines.push(bot.next(game.frame));
      game.state = step(game.library, game.state, lines.at(-1)).state;
      events.push(...game.frame.events);
    }
  };
  return { game, notebook, lines, events, playUntil };
}

const isLeaving = ({ data, dreaming }) => data.menu === "travel" || !dreaming;

test.each([
  ["careful", { age: "days" }, {}, "clue"],
  ["careful", { age: "years" }, {}, "old"],
  ["careful", { age: "years" }, { oversight: 1 }, "clue"],
  ["careful", { twin: true }, {}, "false"],
  ["careful", { twin: true }, { oversight: 1 }, "clue"],
  ["careful", { imprinted: true }, { suspects: "bed" }, "false"],
  ["careful", { imprinted: false }, { suspects: "bed" }, "clue"],
])("the %s bot, in the memory %j and with %j, looks closer and takes it for: %s", (temper, visit, how, belief) => {
  const { notebook, playUntil } = botIn(temper, visit, how);
  playUntil(isLeaving);
  expect(notebook.visit.belief(notebook.questions.find(({ id }) => id === "where"))).toBe(belief);
});

test.each([
  ["careful", { beta: false }, 4],
  ["careful", { beta: true }, 3],
  ["careful", { twin: true }, 0],
  ["gullible", { twin: true }, 4],
])("the %s bot finds the signs behind things and topics, and in %j trusts %i", (temper, visit, trusted) => {
  const { notebook, playUntil } = botIn(temper, visit);
  playUntil(isLeaving);
  expect(notebook.trustedTonight).toBe(trusted);
});

test.each([
  ["older", "days"],
  ["newer", "years"],
])("the careful bot wants a memory that is %s, when it has been in one %s old", (leaning, age) => {
  const { notebook, playUntil } = botIn("careful", { age });
  playUntil(isLeaving);
  expect(["older", "newer"].filter((each) => notebook.wantsAnother(each))).toEqual([leaning]);
});

const hasAnswered = ({ events }) => events.some(({ type }) => type === "answer");

test("the careful bot learns the candidates by day, showing a note for one, and proves what it answers", () => {
  const { events, playUntil } = botIn("careful");
  playUntil(hasAnswered);
  expect(events.flatMap((event) => (event.type === "about" ? event.answer : []))).toEqual(
    expect.arrayContaining(["ann", "bob", "cat", "dan"]),
  );
  expect(events).toContainEqual({ type: "answer", question: "who", right: true, proved: true });
});

test("the hasty bot fills every blank on its first note", () => {
  const { events, playUntil } = botIn("hasty");
  playUntil(hasAnswered);
  expect(["note", "answer"].map((type) => events.filter((event) => event.type === type).length)).toEqual([1, 3]);
});

function readingsIn(files, words, place = "larder") {
  const library = libraryWith(files);
  return new Crib(library).read(library.catalogue.find("case", "pie"), words, place);
}

test("words whose meaning turns on another blank are read by the account in hand", () => {
  const turned = ["a {clue} dish", 'a {(clue == "warm") != has("who-is-ann"):warm|cold} dish'];
  const [reading] = readingsIn(mysteryWith(turned), "a warm dish");
  expect(["ann", "bob"].map((who) => valueIn(reading, { who }))).toEqual(["cold", "warm"]);
});

test("every wording is known, though a fact of the scene's own can shut the way to its clue", () => {
  const once = [
    ["+ [dish #", '+ {not has("dropped")} [dish #'],
    ["a {clue} dish", '{clue == "warm":it hissed|it sat there}'],
  ];
  expect(readingsIn(mysteryWith(...once), "it hissed")).toMatchObject([{ clue: "where.heat", value: "warm" }]);
});

test("words that are a different clue at each stage of an event are settled by dating the visit", () => {
  const fair = scene(
    ["title: The Fair", "lasted: months", "known: It is loud."],
    `- (top)
+ {age == days} [Peep # clue: where.heat] Hm. # noted: something stirred
+ {age > days} [Peer # clue: who.hands] Hm. # noted: something stirred
+ [Pace]
- -> top`,
  );
  const readings = readingsIn({ ...MYSTERY, "fair.ink": fair }, "something stirred", "fair");
  const visit = new BotVisit("fair");
  expect(visit.meanings(readings)).toHaveLength(2);
  visit.see("the lamps were out", ["days"], { d: (sides) => sides });
  expect(visit.meanings(readings)).toMatchObject([{ clue: "where.heat" }]);
});
