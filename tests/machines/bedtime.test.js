import { expect, test } from "vitest";
import { resume } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { library, libraryWith, scene } from "../support/library.js";
import { playing } from "../support/play.js";

const suspects = { question: "jar", answer: "well" };
const LAST_NIGHT = { drug: "delobia", aim: "market", mindset: { suspects } };

/** In the square, with the first case taken. */
function inTown(world = {}, stories = library) {
  const { state } = start(stories, { seed: "bed", dreamer: "thief", start: "dream" });
  return playing(
    stories,
    resume(stories, { ...state.world, moment: "square", dream: null, lastNight: LAST_NIGHT, ...world }),
  );
}

const choice = ({ frame }, id) => frame.choices.find((each) => each.id === id);

test("bed is two inputs: the same drug, sent for, the same place and the same suspicion", () => {
  const game = inTown({ lastNight: undefined, doses: ["delobia"] })
    .do("dream")
    .do("aim:market")
    .do("suspect:well", 20);
  game.do("wake", 1).do("1");
  expect([choice(game, "as-last-night").cost, game.world.coin]).toEqual(["6 coin", 14]);
  expect(game.do("1", 20).event("sleep").drug).toBe("delobia");
  expect(game.world).toMatchObject({ coin: 8, doses: [], dream: { suspects, visit: { place: "market" } } });
});

test("a dose in hand is not paid for again", () => {
  expect(
    inTown({ doses: ["delobia"] })
      .do("1")
      .do("as last night").world,
  ).toMatchObject({ coin: 14, doses: [] });
});

test("to back out of bed costs nothing", () => {
  expect(inTown().do("dream").do("back").world).toMatchObject({ coin: 14, doses: [] });
});

test("it shows what a clear mind costs, and what a secret risks", () => {
  const secrets = [{ id: "mole", text: "A mole", until: 9 }];
  const offer = (mindset) =>
    choice(inTown({ secrets, lastNight: { ...LAST_NIGHT, mindset } }).do("dream"), "as-last-night");
  expect([offer("clear").cost, offer({ suspects }).danger]).toEqual(["6 coin, 3 Ego", "25% that a secret leaks"]);
});

test.each([
  ["the place has left the map", { aim: "siege" }],
  ["the suspicion is no longer one to have", { mindset: { suspects: { question: "old", answer: "well" } } }],
])("it is not offered when %s", (_, change) => {
  expect(inTown({ lastNight: { ...LAST_NIGHT, ...change } }).do("dream").ids).not.toContain("as-last-night");
});

test("nothing is sent for that cannot be paid for, or that the shop would not sell", () => {
  const shop = scene(
    ["kind: town", "title: Shop", "time: 0"],
    '+ {not has("barred")} [Buy # buy: delobia]\n+ [Go]\n- -> DONE',
  );
  const stories = libraryWith({ "quillets.ink": shop });
  const kinds = [{}, { coin: 5 }, { facts: ["barred"] }].map(
    (world) => choice(inTown(world, stories), "dream").data.kind,
  );
  expect(kinds).toEqual(["send-for", "undosed", "undosed"]);
});

test("the town's fixed entries keep their numbers, whatever else comes and goes", () => {
  const ids = inTown({ lastNight: undefined, jobs: [], facts: [] }).ids;
  const later = inTown({ day: 9, doses: ["plumb", "delobia"], facts: ["heard-of-portals", "heard-of-wilds"] }).ids;
  expect([ids[0], later[0], later.length > ids.length]).toEqual(["dream", "dream:delobia", true]);
  expect(later.slice(1, ids.length)).toEqual(ids.slice(1));
  expect(inTown({ actions: 0 }).ids.indexOf("rest")).toBe(ids.indexOf("rest"));
});
