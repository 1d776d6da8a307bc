import { expect, test } from "vitest";
import { resume } from "../../src/engine/step.ts";
import { audition } from "../../src/game/audition.ts";
import { libraryWith, scene } from "../support/library.js";
import { playing } from "../support/play.js";

function enter(body, header = ["title: Belfry"]) {
  const library = libraryWith({ "belfry.ink": scene(header, body) });
  return playing(library, audition(library, library.catalogue.scene("belfry"), {}));
}

const TOWN = ["kind: town", "title: Belfry", "errand: Climb"];
const HELD = 'holding == "clapper"';

test.each([
  ["a condition", `+ {${HELD}} [Ring] BONG.\n+ [Wait] Pigeons.\n- -> hub`],
  ["a choice with words before its brackets", `+ {${HELD}} Ring[] BONG.\n+ Wait[] Pigeons.\n- -> hub`],
  ["a label", `+ [{${HELD}:Ring|Tap}] BONG.\n- -> hub`],
  ["a block above the choices", `{${HELD}:\n+ [Ring] -> hub\n}\n+ [Wait] -> hub`],
  ["the other branch of a block", `{${HELD}:\n+ [Ring] -> hub\n- else:\n+ [Wait] -> hub\n}`],
  ["a thread", `<- bell\n+ [Wait] -> hub\n=== bell ===\nIt hangs.\n+ {${HELD}} [Ring] -> hub`],
  [
    "threads alone",
    `<- bell\n<- rest\n-> DONE\n=== bell ===\n+ {${HELD}} [Ring] -> hub\n=== rest ===\n+ [Wait] -> hub`,
  ],
  ["a function", `+ {can()} [Ring] -> hub\n+ [Wait] -> hub\n=== function can ===\n~ return ${HELD}`],
  ["a tunnel", `-> bell -> hub\n=== bell ===\n+ {${HELD}} [Ring]\n+ [Wait]\n- ->->`],
])("choices follow a manifest at once through %s, and nothing is told twice", (_, choices) => {
  const game = enter(`A bell.\n- (hub)\nStill a bell.\n${choices}`);
  expect(game.ids).not.toContain("do-ring");
  game.do("manifest clapper", 1);
  expect([game.ids.filter((id) => id === "do-ring").length, /a bell|hangs/i.test(game.text)]).toEqual([1, false]);
  expect(game.do("do-ring").do("drop clapper").ids).not.toContain("do-ring");
});

test.each([
  ["give: clapper", HELD, undefined],
  ["gain: 90 coin", "coin > 90", TOWN],
  ["now: bell is wet", 'has("bell-is-wet")', undefined],
  ["now: bell is wet", 'has("bell-is-" + "wet")', undefined],
])("choices follow the tag %s at once", (tag, condition, header) => {
  const game = enter(`A bell.\n- (hub)\n+ {${condition}} [Ring] BONG.\n+ [Search] Found. # ${tag}\n- -> hub`, header);
  expect(game.do("do-search").ids).toContain("do-ring");
});

test("choices follow the end of an emotion", () => {
  const game = enter('Boo. # feel: lonely\n- (hub)\n+ {has("lonely")} [Sigh]\n+ [Chat] Ah. # soothe: lonely\n- -> hub');
  expect([game.ids.includes("do-sigh"), game.do("do-chat").ids.includes("do-sigh")]).toEqual([true, false]);
});

test("a place's choices follow what an encounter on the way to it has changed", () => {
  const head = (tags, body) => scene([...tags, "lasting: n"], `VAR n = 0\n${body}`);
  const library = libraryWith({
    "belfry.ink": head(
      ["title: Belfry"],
      'A bell.\n- (hub)\n+ {has("met")} [Ring]\n+ {n == 1} [Count]\n+ [Wait]\n- -> hub',
    ),
    "bat.ink": head(["kind: encounter", "title: Bat"], "A bat.\n* [Nod]\n~ n++\nIt nods. # fact: met\n-> DONE"),
  });
  const { world } = audition(library, library.catalogue.scene("belfry"), {}).state;
  const game = playing(library, resume(library, { ...world, moment: "way", scene: "bat" }));
  expect(game.do("do-nod").ids.slice(0, 2)).toEqual(["do-ring", "do-count"]);
});

test("a fallback is taken, and told, when the last choice goes", () => {
  const game = enter("Rich. # gain: 90 coin\n+ {coin < 90} [Beg] -> DONE\n+ ->\nNo need.\n-> DONE", TOWN);
  expect([game.text.includes("No need."), game.ids.includes("do-beg")]).toEqual([true, false]);
});

test("a change that the choices do not read leaves them alone", () => {
  const game = enter('- (hub)\nHi. # gain: 1 coin # fact: other\n+ {not has("x")} [{One|Two|Three}] -> hub', TOWN);
  expect([game.ids[0], game.do("1").ids[0]]).toEqual(["do-one", "do-two"]);
});

test("testing the choices again never repeats an assignment", () => {
  const game = enter(`VAR n = 0\n- (hub)\n{${HELD}:\n+ [Ring] -> hub\n}\n~ n++\n+ [Say {n}] -> hub`);
  expect(game.do("manifest clapper", 1).ids).toContain("say-1");
});

test.each([
  ["has told something", '{not has("met"):\nHello. # fact: met\n+ [Stay] -> DONE\n- else:\n+ [Stray] -> DONE\n}'],
  ["depends on an outcome", "~ worked = false\n{worked:\n+ [Stray] -> DONE\n- else:\n+ [Stay] -> DONE\n}"],
])("a branch that %s keeps its choices after a reaction", (_, block) => {
  const game = enter(`A bell.\n${block}\n=== things ===\n+ [sing # on] La.\n- -> DONE`).do("sing");
  expect([game.text, game.ids[0]]).toEqual(["La.", "do-stay"]);
});

test("the choices inside a branch that has told something still follow their own conditions", () => {
  const game = enter(`{visits == 0:\nA bell.\n+ {${HELD}} [Ring] -> DONE\n+ [Wait] -> DONE\n- else:\n-> DONE\n}`);
  expect(game.do("manifest clapper", 1).ids[0]).toBe("do-ring");
});

test("a story that changes the world each time its choices are tested still comes to rest", () => {
  const game = enter(
    "- (hub)\nMore. # gain: 1 coin\n~ temp was = coin\n+ {coin == was} [Stop] -> DONE\n+ -> hub",
    TOWN,
  );
  expect(game.ids).toContain("do-stop");
});

test.each([
  ["{7.0 / 2}", "3.5"],
  ["{-7.0 / 2}", "-3.5"],
  ["{7 / 2}", "3"],
  ["VAR x = 7.0\n{x / 2}", "3.5"],
  ["CONST x = 7.0\n{x / 2}", "3.5"],
  ["~ temp x = 2.0\n{true: {7 / x}}", "3.5"],
  ["{1.05 * 2}", "2.1"],
  ["Sizes 1, 2.0 and 3.", "Sizes 1, 2.0 and 3."],
])("decimals survive compiling: %j prints %s", (ink, text) => {
  expect(enter(`${ink}\n+ [Go] -> DONE`, TOWN).frame.text[0]).toBe(text);
});
