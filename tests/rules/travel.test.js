import { expect, test } from "vitest";
import { Catalogue, entryFor } from "../../src/engine/catalogue.ts";
import { rollAge } from "../../src/systems/dream/arrival.ts";
import { travel } from "../../src/systems/dream/travel.ts";
import { scripted, turnWith } from "../support/dice.js";

const place = (id, themes, more) => entryFor({ kind: "place", id, themes, ...more });
const catalogue = new Catalogue([
  place("hall", ["stone"]),
  place("quay", ["water"]),
  place("pond", ["water"]),
  place("loft", ["dust"]),
  place("knot", [], { mood: "impossible" }),
]);

function toQuay(dream, ...faces) {
  const turn = turnWith(dream, ...faces);
  turn.world.map = ["hall", "quay", "pond", "loft"];
  return { ...turn, landing: travel({ ...turn, catalogue }, "quay") };
}

test("the chance is worked out before the fare is paid", () => {
  const { landing, dream, events } = toQuay({ memory: 5 }, 50);
  expect(events[0]).toEqual({ type: "travel", memory: 5, modifier: 0, chance: 50 });
  expect([landing, dream.memory]).toEqual([{ place: "quay", twin: false }, 4]);
});

test("a miss on 1 reaches an impossible place, and costs 1d4−1 more Memory", () => {
  const { landing, dream } = toQuay({ memory: 5 }, 51, 1, 3);
  expect([landing.place, dream.memory]).toEqual(["knot", 2]);
});

test.each([
  [2, { place: "loft", twin: false }],
  [3, { place: "pond", twin: false }],
  [4, { place: "quay", twin: true }],
])("a miss on %i reaches %o", (face, landing) => {
  expect(toQuay({ memory: 5 }, 51, face).landing).toEqual(landing);
});

test("a miss into a twin emits just what a hit does", () => {
  expect(toQuay({ memory: 5 }, 51, 4).events).toEqual(toQuay({ memory: 5 }, 1).events);
});

test("a miss gives a lead, or with the map full a sure way on", () => {
  const turn = turnWith({ memory: 7 }, 71, 3);
  turn.world.map = ["hall", "quay"];
  travel({ ...turn, catalogue }, "quay");
  expect(turn.world.map).toContain("loft");
  const full = toQuay({ memory: 7 }, 71, 3);
  expect(travel({ ...full, catalogue }, "quay")).toEqual({ place: "quay", twin: false });
});

test("a miss that leaves 5 Memory gives a sure way on, though there are leads to be had", () => {
  const turn = turnWith({ memory: 6 }, 61, 3);
  turn.world.map = ["hall", "quay"];
  travel({ ...turn, catalogue }, "quay");
  expect(turn.world.dream.shortcut).toBe("quay");
});

test("fright takes 20% off travel", () => {
  expect(toQuay({ memory: 5, emotions: ["frightened"] }, 30).events[0]).toMatchObject({ modifier: -20, chance: 30 });
});

test("an event that lasted months is dated on a d3", () => {
  const sides = [];
  const age = rollAge({ d: (die) => sides.push(die) && 3 }, { oldest: "months", event: true });
  expect([sides, age]).toEqual([[3], "months"]);
});

test("an age older than the place is rolled again", () => {
  expect(rollAge(scripted(6, 5, 4), { oldest: "years" })).toBe("years");
  expect([1, 2, 3, 4, 5, 6].map((face) => rollAge(scripted(face), { oldest: "ancient" }))).toEqual([
    "days",
    "weeks",
    "months",
    "years",
    "decades",
    "ancient",
  ]);
});
