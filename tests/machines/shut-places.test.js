import { expect, test } from "vitest";
import { Library } from "../../src/game/library.ts";
import { readFolders } from "../../src/tools/story-folder.ts";
import { assets, folderOf, scene } from "../support/library.js";
import { inHallOf } from "../support/play.js";

const room = (title, body = "") => scene([`title: ${title}`], `Dust.\n- (top)\n+ [Pace]\n${body}\n- -> top`);
const WAYS = "+ [Read the sign]\nA sign. # lead: vault\n+ [Go through # door: vault]";
const theft = (id, places) =>
  scene(
    [
      "kind: case",
      "title: Theft",
      "client: Ann",
      "pay: 9",
      "days: 5",
      `places: ${places}`,
      `question: ${id} = Who?`,
      "answer: a = a",
      "answer: b = b",
      "answer: c = c",
    ],
    "+ [Yes # accept] -> DONE",
  );
const OWN = {
  "theft.ink": theft("who", "vault"),
  "hall.ink": room("Hall", WAYS),
  "vault.ink": room("Vault"),
  "annex.ink": room("Annex", "+ [Peer # clue: who] {clue}."),
  "yard.ink": room("Yard"),
};
const GUESTS = { "porch.ink": room("Porch", WAYS), "fraud.ink": theft("whom", "yard") };

let library;
/** A game whose only places are these, with `OWN` passed off as its own scenes. */
function inRealm(status, world = {}) {
  if (!library) {
    const read = readFolders([folderOf({ ...OWN, ...GUESTS })], assets).assets;
    const scenes = read.scenes.flatMap((each) => {
      if (`${each.id}.ink` in OWN) return { ...each, scene: { ...each.scene, isGuest: undefined } };
      return each.kind === "place" && !each.scene.isGuest ? [] : each;
    });
    library = new Library({ ...read, scenes });
  }
  const jobs = status
    ? [
        {
          id: "theft",
          status,
          due: 9,
          truths: [{ question: "who", truth: "a", former: "b", said: status === "open" ? null : "a" }],
        },
      ]
    : [];
  return inHallOf(library, { isCalm: true }, { map: ["hall"], jobs, docket: [], ...world });
}

/** Every place that some face of the die that picks among them leads to. */
function reached(begin, line, ...faces) {
  const places = [1, 2, 3, 4, 5].flatMap((face) => {
    try {
      return begin().do(line, ...faces, face).frame.place;
    } catch (error) {
      if (!/The script has/.test(error.message)) throw error;
      return [];
    }
  });
  return [...new Set(places)].sort();
}

const wandering = (begin) => reached(begin, "wander", 1);
const missing = (begin) => reached(begin, "travel:hall", 100, 3);

test("neither wandering nor a miss reaches a place of a case that has not been taken", () => {
  expect([wandering(inRealm), missing(inRealm)]).toEqual([
    ["porch", "yard"],
    ["porch", "yard"],
  ]);
});

test("a case's places open when it is taken, and a miss passes them over once it is closed", () => {
  expect(missing(() => inRealm("open"))).toEqual(["annex", "porch", "vault", "yard"]);
  expect(missing(() => inRealm("closed"))).toEqual(["porch", "yard"]);
});

test("a drug that strays lands in no shut place", () => {
  const dosed = () => {
    const game = inRealm().do("wake", 1);
    game.world.doses = ["delobia"];
    return game.do("dream:delobia");
  };
  expect(reached(dosed, "aim:hall", 20, 1)).toEqual(["porch", "yard"]);
});

test.each([
  ["not given while the case is untaken", undefined, ["hall"], false],
  ["given once it is taken", "open", ["hall"], true],
  ["given if the place is on the map already", undefined, ["hall", "vault"], true],
])("a scene's lead and door are %s", (_, status, map, isOpen) => {
  const game = inRealm(status, { map });
  expect([game.ids.includes("go-through"), game.do("read-the-sign").world.map.includes("vault")]).toEqual([
    isOpen,
    isOpen,
  ]);
});

test("a guest's lead and door always work", () => {
  const game = inRealm(undefined, { map: ["hall", "porch"] }).do("travel:porch", 1);
  expect([game.ids.includes("go-through"), game.do("read-the-sign").world.map.includes("vault")]).toEqual([true, true]);
});

test("a closed case's places come last in a list, even unvisited", () => {
  const { ids } = inRealm("closed", { map: ["hall", "yard", "vault"] }).do("travel");
  expect(ids.filter((id) => id.startsWith("travel:"))).toEqual(["travel:yard", "travel:hall", "travel:vault"]);
});
