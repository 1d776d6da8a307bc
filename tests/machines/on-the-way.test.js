import { expect, test } from "vitest";
import { resume, stateHash } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { worldOf } from "../../src/save/migrations.ts";
import { CALLINGS } from "../../src/systems/callings/vocabulary.ts";
import { fallAsleep } from "../../src/systems/dream/arrival.ts";
import { thenHighest, turnWith } from "../support/dice.js";
import { HALL, libraryWith, scene } from "../support/library.js";
import { inHallOf, playing } from "../support/play.js";

const FILES = {
  "hall.ink": HALL,
  "loft.ink": scene(["title: The Loft"], "Rafters. # fact: saw-rafters\n- (top)\n+ [Pace] -> top"),
  "crypt.ink": scene(
    ["title: The Crypt", "undisturbed: yes"],
    "Bones.\n- (top)\n+ [Read # clue: jar] {clue}.\n- -> top",
  ),
  "bat.ink": scene(
    ["kind: encounter", "title: A Bat", "needs: thief"],
    `A bat. # spot: Eaves
+ [Nod] -> DONE
+ [Follow it # door: hall] -> DONE
+ [Cross over # border: morcor 1] -> DONE
+ [Brood # cost: 9 ego] -> DONE`,
  ),
};
/** A journey that arrives, the memory's age and detail, and then a 1 for an encounter. */
const MEETING = [1, 1, 1, 1];

let library;
function setOut(place, dream, faces = MEETING, world = {}) {
  library ??= libraryWith(FILES);
  return inHallOf(library, dream, { map: ["hall", "loft", "crypt"], ...world }).do(`travel:${place}`, ...faces);
}

test("an encounter comes before the place's opening is shown or its tags apply", () => {
  const game = setOut("loft");
  expect(game.frame).toMatchObject({ title: "On the way to The Loft", spot: "A Bat" });
  expect(game.text).toContain("On the way to The Loft: A Bat");
  expect([game.text.includes("Rafters"), game.world.facts, game.world.dream.trail]).toEqual([false, [], ["hall"]]);
  expect(game.do("nod").frame.text).toEqual(["You go on your way.", "The Loft", "Rafters."]);
  expect([game.frame.spot, game.ids[0], game.world.facts]).toEqual(["", "do-pace", ["saw-rafters"]]);
});

test.each(["follow-it", "cross-over", "brood", "wake"])("whoever leaves the way by %s never sees the place", (line) => {
  expect(setOut("loft").do(line).world.facts).not.toContain("saw-rafters");
});

test("the dreamer's own simulacrum is met on the way, once for a deed", () => {
  const deeds = [
    { place: "loft", label: "Pace", thing: { name: "key", called: "a key", means: "key" }, became: false },
  ];
  const game = setOut("loft", {}, [1, 1, 1, 6, 1], { deeds });
  expect([game.event("simulacrum"), game.event("arrive"), game.world.deeds]).toEqual([
    { type: "simulacrum" },
    undefined,
    [],
  ]);
});

test("a foe that follows is fought on the way, and then the place opens", () => {
  const game = setOut("hall", { isCalm: true }).do("fight-the-small-one").do("travel:loft", 1, 1, 1, 1);
  expect([game.frame.foe === null, game.text.includes("Rafters")]).toEqual([false, false]);
  game.world.dream.foe.hp = 1;
  expect(game.do("attack", 20).frame.text.slice(-2)).toEqual(["The Loft", "Rafters."]);
});

test("a scene on the way resumes from its own checkpoint", () => {
  const game = setOut("hall", { isCalm: true });
  game.world.dream.isCalm = false;
  const { checkpoint, state } = game.attempt("travel:loft", ...MEETING);
  expect(checkpoint.moment).toBe("way");
  expect(stateHash(library, resume(library, checkpoint).state)).toBe(stateHash(library, state));
});

test("a save from when encounters came after the opening replays in that order", () => {
  const { world } = setOut("loft", { isCalm: true });
  const game = playing(library, resume(library, worldOf({ shape: 2, world }), thenHighest(1)));
  expect(game.frame.events.map(({ type }) => type)).toEqual(["arrive", "encounter"]);
  expect(game.do("nod").ids[0]).toBe("do-pace");
});

test("nothing is met on the way to an undisturbed place, or in a calm dream", () => {
  expect([setOut("crypt"), setOut("loft", { isCalm: true })].map(({ frame }) => frame.title)).toEqual([
    "The Crypt",
    "The Loft",
  ]);
});

test.each([
  ["the first of a game", 0, true, true],
  ["one that a scene began", 3, false, true],
  ["any other", 3, true, false],
])("whether a dream is calm: %s", (_, nights, isDrugged, isCalm) => {
  const turn = turnWith({}, 20, 6);
  turn.world.nights = nights;
  fallAsleep(turn, { aim: "hall", drug: isDrugged ? { id: "tea", dc: 0, strays: 0 } : undefined });
  expect(turn.world.dream.isCalm).toBe(isCalm);
});

test("an undisturbed place has no remarks and no tips, and the tips keep for later", () => {
  const companion = { id: "hester", memory: 9, form: null };
  const game = setOut("crypt", { companion }, [1, 1, 1, 1]);
  expect([game.event("companion"), game.do("read").frame.voices.includes("tip")]).toEqual([undefined, false]);
  expect(game.do("travel:hall", 1).do("read-the-stain").frame.voices).toContain("tip");
});

test.each(CALLINGS)("a %s's first dream shows no Sanity, madness or chaos", (dreamer) => {
  library ??= libraryWith(FILES);
  expect(start(library, { seed: "first", dreamer, start: "dream" }).frame.status).toEqual([]);
});
