import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resume } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { verify } from "../../src/save/verify.ts";
import { drawEncounter } from "../../src/systems/dream/arrival.ts";
import { drawLandmark } from "../../src/systems/madness/ways.ts";
import { dreamingWorld, thenHighest } from "../support/dice.js";
import { library } from "../support/library.js";
import { onScreen, storeOf } from "../support/screen.js";

const { catalogue } = library;
const orderOf = (id) => catalogue.scene(id).order;

function docketOf(setup) {
  const { world } = start(library, { seed: "again", dreamer: "thief", start: "dream", ...setup }).state;
  const rested = resume(library, { ...world, dream: { ...world.dream, memory: 0 } }, thenHighest());
  return rested.state.world.docket.map(({ id }) => id);
}

/** A folder with one game in it, whose first case has been taken. */
function afterOneGame() {
  const store = storeOf();
  store.play(store.freshPath(), { seed: "one", dreamer: "thief", start: "dream" });
  store.recallsEarlierGames = true;
  return store;
}

test("another campaign has five drawn cases, and then the last", () => {
  expect(docketOf({ another: true }).map(orderOf)).toEqual([...Array(5).fill("drawn"), "last"]);
});

test("a campaign draws the cases that have not been seen before those that have", () => {
  const seen = docketOf({}).slice(0, -1);
  expect(docketOf({ another: true, seen }).filter((id) => seen.includes(id))).toEqual([]);
});

test("an encounter or a landmark that has not been seen comes first", () => {
  const world = dreamingWorld({}, { episode: { bodily: false, landmarks: 3, goal: null, seen: [], days: 0 } });
  world.dreamer.madness = { level: 4, domain: "morcor", state: "lucid", rank: 1, run: 0 };
  const turn = (seen) => ({
    world: { ...structuredClone(world), seen },
    content: library,
    catalogue,
    dice: { d: () => 1 },
  });
  for (const draw of [(each) => drawEncounter(each, catalogue.all("encounter")), drawLandmark]) {
    const { id } = draw(turn([]));
    expect(draw(turn([id])).id).not.toBe(id);
  }
});

test("what earlier games showed goes into the setup, which then replays by itself", () => {
  const store = afterOneGame();
  writeFileSync(join(store.folder, "torn.jsonl"), "not a save");
  const { path, header } = store.play(store.freshPath(), { another: true, dreamer: "bard" });
  expect(header.setup.seen).toContain("the-mother");
  expect(verify(library, header, store.read(path).turns).difference).toBeUndefined();
});

test("a seed that is given, or a script, takes no notice of other saves", () => {
  const store = afterOneGame();
  expect(store.play(store.freshPath(), { seed: "two" }).header.setup).toEqual({ seed: "two" });
  store.recallsEarlierGames = false;
  expect(store.play(store.freshPath()).header.setup.seen).toBeUndefined();
});

test("the title screen offers another campaign once there has been one", async () => {
  expect((await onScreen(storeOf(), { screen: "title" })).text()).not.toContain("Another campaign");
  const store = afterOneGame();
  store.close();
  const screen = await onScreen(store, { screen: "title" });
  await screen.press("3", "\r");
  expect(store.session.header.setup).toMatchObject({ another: true, seen: ["the-mother"] });
});
