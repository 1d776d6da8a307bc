import { expect, test } from "vitest";
import { step } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { completions } from "../../src/language/completion.ts";
import { library, scene } from "../support/library.js";
import { inHall, playing } from "../support/play.js";

test.each([
  ["", /number/],
  ["99", /Pick from 1 to/],
  ["0", /Pick from 1 to/],
  ["manifest", /Manifest what/],
  ["manifest a zzxqj", /does not know/],
  ["manifest a lanthernn", /Did you mean .*lantern/],
  ["manfest a key", /manifest a key/],
  ["x flibbet", /"Flibbet" is not a word/],
  ["wear", /Wear what\?/],
  ["travel to the moon", /Type "travel"/],
  ["and so on ".repeat(40), /one short command/],
])("%j is refused with a cure, and costs nothing", (line, cure) => {
  const game = inHall();
  const { type, frame } = game.attempt(line);
  expect([type, frame.turn, frame.choices, frame.stats]).toEqual([
    "refused",
    game.frame.turn,
    game.frame.choices,
    game.frame.stats,
  ]);
  expect(frame.error).toMatch(cure);
});

test.each(["help", "?", "journal", "sheet", "map", "look", "odds become a lion"])(
  "%s answers in text and changes nothing",
  (line) => {
    const game = inHall();
    const { type, frame } = game.attempt(line);
    expect([type, frame.turn, frame.choices, frame.error]).toEqual([
      "looked",
      game.frame.turn,
      game.frame.choices,
      undefined,
    ]);
    expect(frame.text).not.toEqual([]);
  },
);

test.each([
  ["Turn into a mouse!", "alter", "mouse"],
  ["I imagine a LADDER", "manifest", "ladder"],
  ["let me conjure up some keys", "manifest", "bunch of keys"],
])("%j is read as %s: %s", (line, type, name) => {
  expect(inHall().do(line, 1).event(type).got.name).toBe(name);
});

test.each([
  ["manifest a key", 0],
  ["manifest a battering ram", -20],
  ["manifest a magic wand", -50],
  ["manifest a crowbar", 20],
  ["manifest a candle", 40],
  ["become a mouse", 20],
  ["become a baker", 0],
  ["become a lion", -20],
  ["become a clerk", -10],
  ["become the clerk", -20],
  ["become osric", -20],
])("for a thief in the hall, %j is at %i%%", (line, modifier) => {
  expect(
    inHall()
      .do(line, 1)
      .frame.events.find(({ roll }) => roll).modifier,
  ).toBe(modifier);
});

test.each([
  ["lion", "house cat"],
  ["mouse", "shabby grey child"],
])("a miss at a %s gives a %s", (form, got) => {
  expect(inHall().do(`become a ${form}`, 100, 1).world.dream.form.name).toBe(got);
});

test("any verb will do for a thing in hand, and running away is fleeing", () => {
  expect(inHall().do("manifest a hat", 1).do("throw the hat at it").frame.said).toBe("Throw the hat at it");
  expect(inHall().do("fight-the-big-one").do("run away").frame.prompt).toMatch(/^Where to/);
});

test("a fact is true for the very next choices", () => {
  const hall = scene(
    ["title: Hall"],
    '- (top)\n* [Eat]\n  Gone. # saw: crumbs # fact: eaten\n+ {not has("eaten")} [Admire it]\n+ [Wait]\n- -> top',
  );
  expect(inHall({}, {}, { "hall.ink": hall }).do("do-eat").ids).toEqual(["do-wait", "travel", "wake"]);
});

test("a feat is not carried about afterwards", () => {
  expect(inHall().do("tear the door off", 1).world.dream.held).toEqual([]);
});

test("a miss at something vast hurts the Ego, and the odds say so first", () => {
  expect(inHall().attempt("odds manifest a black hole").frame.text[0]).toContain("risks 1–3 Ego");
  expect(inHall().do("manifest a black hole", 100).frame.stats.ego).toBe(4);
});

test("a twin's frame differs from the real place's only in what its prose says", () => {
  const real = inHall().do("travel:market", 1, 1, 1).frame;
  const twin = inHall().do("travel:market", 100, 4, 1, 1).frame;
  const unread = (frame) => ({
    ...frame,
    text: [],
    things: [],
    events: frame.events.map((event) => (event.type === "detail" ? event.type : event)),
    choices: frame.choices.map((choice) => (choice.id === "closer" ? choice.id : choice)),
  });
  expect(unread(twin)).toEqual(unread(real));
});

test("a feat at a chosen obstacle is a manifestation at -20%", () => {
  const { got, modifier } = inHall().do("open-the-chest").do("tear the chest open", 1).event("manifest");
  expect([got.name, modifier]).toEqual(["feat of strength", -20]);
});

test("a new player is dreaming after two inputs", () => {
  const { state } = step(library, start(library, { seed: "new" }).state, "1");
  expect(step(library, state, "1").frame.phase).toBe("dream");
});

test("a rolled dreamer keeps their scores whatever the calling", () => {
  const game = playing(library, start(library, { seed: "new" }))
    .do("roll", 1, 2, 3, 4)
    .do("dreamer:bard");
  expect(game.world.dreamer).toMatchObject({ calling: "bard", abilities: { strength: 9, charisma: 18 } });
});

test("a missed deadline closes the job", () => {
  const game = inHall({}, { day: 8 }).do("wake", 1);
  expect([game.world.jobs[0].status, game.ids.includes("visit:the-mother")]).toEqual(["late", false]);
});

test.each([
  ["cast slep", /type "cast sleep"/],
  ["manfest a key", /Did you mean "manifest a key"/],
])("%s costs nothing, and is answered with what to type", (line, cure) => {
  const { state } = start(library, { seed: "slips", start: "dream", dreamer: "sorcerer" });
  expect(step(library, state, line).frame.error).toMatch(cure);
});

test("a thing can be put down, and neither it nor a feat is wasted on nothing", () => {
  const game = inHall({}, {}, { "hall.ink": scene(["title: Bare"], "- (top)\n+ [Wait]\n- -> top") }).do(
    "manifest a key",
    1,
  );
  for (const line of ["use the key", "tear the door off"]) expect(game.do(line).frame.stats.imagination).toBe(6);
  expect(game.do("drop the key").world.dream.held).toEqual([]);
});

test("a line too long to be a command is not completed", () => {
  const { state } = start(library, { seed: "slips", start: "dream" });
  const finished = (length) => completions(library, state, `manifest ${"big ".repeat(length)}ladd`);
  expect([finished(1).length > 0, finished(40)]).toEqual([true, []]);
});
