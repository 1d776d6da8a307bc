import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inHall, withPages } from "../support/play.js";

const noteOn = (day) => ({
  id: 90 + day,
  day,
  question: "jar",
  answer: "well",
  text: "x",
  place: "market",
  saw: [],
  flaw: null,
  age: "days",
  detail: 1,
  struck: false,
});

// Under highest dice a night draws the last encounters first, so with these it is five short ones of known cost.
const quiet = (choice) =>
  Object.fromEntries(
    Array.from({ length: 16 }, (_, at) => [
      `zz-${at}.ink`,
      scene(["kind: encounter", `title: Quiet ${at}`], `Hush.\n* [Go on ${choice}]\n- -> DONE`),
    ]),
  );

function sitOut(game, ...atTheToll) {
  for (let met = 1; met < 5; met += 1) game.do("go-on");
  return game.do("go-on", ...atTheToll);
}

test("waking costs 1d2 Memory, and a dream takes one night", () => {
  const game = inHall().do("wake", 2);
  expect([game.event("loss").amount, game.frame.phase, game.frame.day]).toEqual([2, "waking", 2]);
});

test("the choice to wake says beforehand when it could cost the dream", () => {
  const danger = (memory) => inHall({ memory }).frame.choices.find(({ id }) => id === "wake").danger;
  expect([danger(3), danger(2), danger(1)]).toEqual([
    undefined,
    "you could forget this dream",
    "could cost you days of memory",
  ]);
});

test("a beginner keeps two pages of their choice", () => {
  const game = withPages(inHall().do("read-the-stain"), 3).do("wake", 1);
  expect(game.ids).toEqual(["keep:1", "keep:3", "keep:4"]);
  expect(
    game
      .do("keep:4")
      .do("keep:1")
      .world.notes.map(({ id }) => id),
  ).toEqual([4, 1, 2]);
});

test("at Memory 0 you wake at once, and forget this dream but nothing before it", () => {
  const game = inHall({ memory: 1 }, { day: 5, notes: [noteOn(4)] })
    .do("read-the-stain")
    .do("travel:market", 1);
  expect([game.frame.phase, game.world.notes]).toEqual(["waking", [noteOn(4)]]);
});

test("below 0 Memory you lose that many days of notes", () => {
  const game = inHall({ memory: 1 }, { day: 5, notes: [noteOn(3), noteOn(4)] }).do("wake", 2);
  expect(game.world.notes.map(({ struck }) => struck)).toEqual([false, true]);
});

test("at Ego 0 you wake with the quirk that suits what hurt you", () => {
  const game = inHall({ ego: 1 }).do("be-humbled");
  expect([game.frame.phase, game.world.dreamer.quirks]).toEqual(["waking", ["pedantic"]]);
});

test("at Imagination 0 you can finish the scene, but not wake or travel", () => {
  const game = inHall({ imagination: 0 });
  expect(game.frame.unavailable.map(({ id }) => id)).toEqual(["take-the-side-door", "travel", "wake"]);
  expect(game.do("pace-about").do("stay").frame.phase).toBe("night");
});

test("the last point is spent only after a warning, and there is none after it", () => {
  const game = inHall({ imagination: 0 }).do("manifest a hat");
  expect([game.frame.stats.imagination, game.ids]).toEqual([0, ["back", "anyway"]]);
  expect(game.attempt("back").state.world.dream.imagination).toBe(0);
  expect(game.do("anyway", 1).frame.stats.imagination).toBe(-1);
  expect(game.attempt("manifest a hat").type).toBe("refused");
});

test("a suffered night is five encounters, then 1d6−1 Ego, then a true clue and a free waking", () => {
  const game = sitOut(inHall({ memory: 1 }, {}, quiet("")).do("stay"), 4);
  expect(game.frame.events.filter(({ type }) => type === "loss")).toMatchObject([{ of: "ego", amount: 3 }]);
  const [note, ...others] = game.world.notes;
  const { truth } = game.world.jobs[0].truths.find(({ question }) => question === note.question);
  expect([game.frame.day, note.answer, others]).toEqual([2, truth, []]);
});

test("each encounter of the night grants one free manifestation", () => {
  const game = inHall({}, {}, quiet("")).do("stay");
  expect(game.do("manifest a hat").frame.stats.imagination).toBe(7);
  expect(game.do("manifest a hat").frame.stats.imagination).toBe(6);
  expect(game.do("go-on").do("manifest a hat").frame.stats.imagination).toBe(6);
});

test("in the night, Memory at 0 or less waits until morning", () => {
  const game = inHall({ memory: 1 }, {}, quiet("# cost: 1 memory")).do("stay");
  expect(sitOut(game, 1).event("amnesia").days).toBe(4);
});

test("in the night, Ego at 0 waits and Ego below 0 does not", () => {
  const game = inHall({ ego: 1 }, {}, quiet("# cost: 1 ego")).do("stay");
  expect(game.do("go-on").frame.phase).toBe("night");
  expect(game.do("go-on").event("lost")).toBeDefined();
});

test("below 0 Imagination you suffer a night for each of 1d3 days, and pay to be roused", () => {
  const game = sitOut(inHall({ imagination: -1 }, {}, quiet("")).do("stay"), 1, 2);
  expect(game.frame.phase).toBe("night");
  expect(sitOut(game, 1).world).toMatchObject({ day: 3, coin: 4 });
});

function lost() {
  const game = inHall({ ego: 1 });
  game.world.dreamer.level = 3;
  return game.do("hold-the-floor-still", 100);
}

test("below 0 Ego you can play on as the stranger: the same body, a new mind, one level lower", () => {
  const { dreamer } = lost().do("1").world;
  expect(dreamer).toMatchObject({ level: 2, abilities: { dexterity: 16, intelligence: 18, wisdom: 18, charisma: 18 } });
  expect(dreamer.name).not.toBe("Wren Tolliver");
});

test("a stranger's level is at least 1", () => {
  expect(inHall({ ego: 1 }).do("hold-the-floor-still", 100).do("1").world.dreamer.level).toBe(1);
});

test("if the stranger leaves, anyone but the lost dreamer can take over", () => {
  const { ids } = lost().do("2");
  expect([ids.includes("dreamer:bard"), ids.includes("dreamer:thief")]).toEqual([true, false]);
});

test("the lost are met where they fell, and can be brought home", () => {
  const game = lost().do("1").do("visit:quillets").do("do-delobia").do("dream:delobia").do("aim:hall").do("clear");
  expect(game.text).toContain("Wren Tolliver");
  const { world } = game.do("lend them some").do("wake", 1).do("give the life back");
  expect([world.dreamer.name, world.dreamer.level, world.lost]).toEqual(["Wren Tolliver", 3, []]);
});

test("what was in a lost dreamer's head does not pass to the next", () => {
  const head = {
    facts: ["adept", "found-hedge-primer", "opened-hedge-primer"],
    secrets: [{ id: "seal", text: "Psst", until: 9 }],
  };
  const { world } = inHall({ ego: 0, night: { suffered: 0, of: null, met: 1, hostile: 0, freeWish: false } }, head)
    .do("be-humbled")
    .do("2");
  expect([world.facts, world.secrets]).toEqual([["found-hedge-primer"], []]);
});

test("the stranger keeps the sheet, one level lower, with a new mind", () => {
  const game = inHall(
    { ego: 0, night: { suffered: 0, of: null, met: 1, hostile: 0, freeWish: false } },
    { facts: ["adept"] },
  );
  const sheet = { calling: "bard", spells: [{ id: "mend", level: 3 }], mythos: 12 };
  Object.assign(game.world.dreamer, sheet, { level: 3 });
  const { dreamer, facts } = game.do("be-humbled").do("1").world;
  expect(dreamer).toMatchObject({ ...sheet, level: 2, sanity: 87, abilities: { dexterity: 16, wisdom: 18 } });
  expect(facts).toContain("adept");
});

test("a dream dragon's hit replaces a mind that fails its Ego check, however much Ego is left", () => {
  const files = { "hall.ink": scene(["title: Hall"], "- (top)\n+ [Wake it # fight: dream-dragon]\n- -> top") };
  const struck = (face) => inHall({}, {}, files).do("wake-it").do("attack", 1, 20, face, 1);
  expect([struck(70).frame.stats.ego, struck(71).frame.title]).toEqual([5, "Somebody Wakes"]);
});

test("a dreamer who was lost while catatonic has no more episodes once the stranger has gone", () => {
  const game = lost();
  game.world.dreamer.madness = { level: 7, domain: "morcor", state: "catatonic", rank: 1, run: 0 };
  expect(game.do("2").ids).toContain("dreamer:bard");
});
