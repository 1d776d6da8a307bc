import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inLarder, MYSTERY } from "../support/mystery.js";

const FILES = {
  ...MYSTERY,
  "larder.ink": scene(
    ["title: The Larder", "undisturbed: yes"],
    `- (top)
+ [Pull up the elm] Up. # carry: elm = the old elm
+ [Give her the shade # plant: elm # also: give elm to dog] Shade.
+ [Ask] {has("carrying-elm"):Carried.}{has("planted-elm"):Planted.}
- -> top
=== things ===
+ [dog # person: dog] A dog.
- -> DONE
=== changed ===
{thing == "elm": The dog has slept.}
-> DONE`,
  ),
};
const carrying = (dream) => inLarder({}, dream, FILES).do("pull-up-the-elm");

test("a thing can be planted only while it is carried", () => {
  const game = inLarder({}, {}, FILES);
  expect(game.ids).not.toContain("give-her-the-shade");
  expect(game.do("pull-up-the-elm").ids).toContain("give-her-the-shade");
  expect(game.do("give-her-the-shade").ids).not.toContain("give-her-the-shade");
});

test("planting costs 1 Ego, and is remembered", () => {
  const game = carrying().do("give-her-the-shade");
  expect([game.world.dream.ego, game.do("ask").frame.text[0]]).toEqual([6, "Planted."]);
});

test("what is carried can be named", () => {
  const game = carrying().do("give the elm to the dog");
  expect(game.world.facts).toContain("planted-elm");
});

test("nothing is carried twice", () => {
  expect(carrying().do("give-her-the-shade").do("pull-up-the-elm").world.carried).toEqual([]);
});

test("what is carried outlasts a dream, unless that is forgotten", () => {
  expect(carrying().do("wake", 1).world.carried).toHaveLength(1);
  expect(carrying({ memory: 1 }).do("wake", 1).world.carried).toEqual([]);
});

test("the morning tells what changed, once", () => {
  const game = carrying().do("give-her-the-shade").do("wake", 1);
  expect(game.text).toContain("The dog has slept.");
  expect(game.do("rest").text).not.toContain("The dog has slept.");
});
