import { expect, test } from "vitest";
import { POWER_NAMES } from "../../src/referee/traits.ts";
import { knotTemplates } from "../../src/story/inkjs/templates.ts";
import { knotOfKind, RECIPIENTS } from "../../src/systems/things/conjuring.ts";
import { assets, library, scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const lines = (variables, knots) =>
  scene(
    ["kind: lines"],
    `${variables.map((name) => `VAR ${name} = ""\n`).join("")}-> DONE\n${Object.entries(knots)
      .map(([knot, text]) => `=== ${knot} ===\n${text}\n-> DONE`)
      .join("\n")}`,
  );
const LINES = {
  "conjured.ink": lines(["The_thing", "It", "s"], {
    is_dog: "{The_thing} wags.",
    is_sheepdog: "{The_thing} herds.",
    is_button: "{The_thing} is round.",
    is_thimble: "{The_thing} is dimpled.",
    is_pike: "{The_thing} is pointed.",
    is_bell: "{The_thing} rings.",
    is_key: "{The_thing} glints.",
    is_tool: "{The_thing} is handy.",
    can_cut: "{The_thing} is sharp.",
    is_button_for_somebody: "{It} snuggle{s}.",
    is_button_for_sleeper: "{It} snore{s} under it.",
    is_button_for_animal: "{It} tread{s} it.",
    is_button_for_something: "{It} vanish under it.",
    is_food_for_somebody: "{It} nibble{s}.",
  }),
  "forms.ink": lines([], {
    is_skunk: "As {a_thing} you reek.",
    is_person: "As {a_thing} you have pockets.",
    somebody_here: "You have the knees of {a_thing}.",
  }),
};
const yard = (reactions = "", header = []) =>
  scene(
    ["title: The Yard", ...header],
    `A yard.
- (top)
+ [Open the gate # obstacle: lock]
    {worked: Open.|Shut.}
+ [Stay]
- -> top
=== things ===
+ [Osk # person: man] Tall.
+ [boy # person: boy # is: asleep] Small.
+ [goat # person: goat] Thin.
+ [barrels # thing: barrel] Oak.
${reactions}
- -> DONE`,
  );
const BARE = yard();
const ANSWERING = yard(`+ [manifest anything # on] "Put it down anywhere."
+ [manifest bell # on] Osk hates bells.
+ [give anything to Osk # on] "Kind of you."
+ [become animal # on] You smell him.`);
const inYard = (place = BARE) => inHall({ imagination: 9 }, {}, { ...LINES, "hall.ink": place });
const prose = (game, line, roll = 1) =>
  game.do(line, roll).frame.text.filter((each) => !/rolled|^You have two hands|^Taken as/.test(each));
const told = (line, place) => prose(inYard(place), line);

test.each([
  ["its own kind, before the kinds above it", "a sheepdog", "The sheepdog herds."],
  ["the nearest kind that has one", "a muddy spaniel", "The muddy spaniel wags."],
  ["its own word, before the word that it counts as", "a thimble", "The thimble is dimpled."],
  ["its power, before a vague kind", "a razor", "The razor is sharp."],
  ["a vague kind, last of all", "a compass", "The compass is handy."],
])("a thing arrives with the line for %s", (_, wish, line) => {
  expect(told(`manifest ${wish}`)[0]).toBe(line);
});

test.each(["manifest a pike (fish)", "manifest a dead dog", "manifest a stone dog", "become taller"])(
  "%s borrows no line",
  (line) => {
    const game = inYard().do(line, 1);
    expect([game.event("itself"), game.text]).toEqual([undefined, expect.stringContaining("success")]);
  },
);

test("what was wished for as mine is yours", () => {
  expect(told("manifest my dog")[0]).toBe("Your dog wags.");
});

test("the scene's catch-all follows the line", () => {
  expect(told("manifest a dog", ANSWERING).slice(0, 2)).toEqual(["The dog wags.", '"Put it down anywhere."']);
});

test("an answer to any animal is a catch-all too", () => {
  expect(told("become a skunk", ANSWERING).slice(0, 2)).toEqual(["As a skunk you reek.", "You smell him."]);
});

test("a particular reaction, an obstacle and a miss each leave it untold", () => {
  const games = [
    inYard(ANSWERING).do("manifest a bell", 1),
    inYard().do("manifest a key", 1),
    inYard().do("manifest a dog", 100),
  ];
  expect(games.map((game) => game.event("itself"))).toEqual([undefined, undefined, undefined]);
});

test.each([
  ["Osk", "Osk snuggles."],
  ["the boy", "The boy snores under it."],
  ["the goat", "The goat treads it."],
  ["the barrels", "The barrels vanish under it."],
])("a thing that is wished for %s is put to use, and not also turned down", (target, line) => {
  const game = inYard();
  expect([prose(game, `manifest a button for ${target}`)[0], game.event("meddle")]).toEqual([line, undefined]);
});

test("whoever has an answer to any gift still gives it", () => {
  expect(told("manifest a button for Osk", ANSWERING).slice(0, 2)).toEqual(["Osk snuggles.", '"Kind of you."']);
});

test("food that is wished for somebody is still eaten", () => {
  const game = inYard().do("manifest a pie for Osk", 1);
  expect([game.text.includes("Osk nibbles."), game.world.dream.held]).toEqual([true, []]);
});

test("somebody who is here is not just any person", () => {
  expect([told("become Osk")[0], told("become a tailor")[0]]).toEqual([
    "You have the knees of Osk.",
    "As a tailor you have pockets.",
  ]);
});

test("the second time in a dream, the plain line is told", () => {
  const game = inYard();
  prose(game, "manifest a dog");
  expect(prose(game, "manifest a terrier")[0]).toMatch(/^(?!.*wags).*terrier/);
});

test("none is told in an undisturbed place", () => {
  expect(told("manifest a dog", yard("", ["undisturbed: yes"]))[0]).toMatch(/^(?!.*wags).*dog/);
});

/** Without the functions that every file has from realm.ink. */
function knotsOf(id) {
  const shared = knotTemplates(library.ink("imagining"));
  return [...knotTemplates(library.ink(id))].filter(([knot]) => !shared.has(knot));
}

test.each(["conjured", "forms"])("every knot of %s is for a kind or a power that the referee knows", (id) => {
  const written = assets.entries().things.flatMap(({ names }) => names);
  const isListed = (knot) =>
    library.lexicon.listed(knot.replace(/^is_/, "")).some(({ head }) => knotOfKind(head) === knot);
  const known = new Set([...written.map(knotOfKind), ...POWER_NAMES.map((power) => `can_${power}`), "somebody_here"]);
  const use = new RegExp(`_for_(${RECIPIENTS.join("|")})$`);
  const knots = knotsOf(id).map(([knot]) => knot.replace(use, ""));
  expect([knots.length > 0, knots.filter((knot) => !known.has(knot) && !isListed(knot))]).toEqual([true, []]);
});

test.each(["conjured", "forms"])("every line of %s names the thing, since it stands for the plain one", (id) => {
  const names = ["thing", "a_thing", "the_thing", "The_thing"];
  const nameless = knotsOf(id).filter(([, template]) => !template?.some(({ variable }) => names.includes(variable)));
  expect(nameless.map(([knot]) => knot)).toEqual([]);
});
