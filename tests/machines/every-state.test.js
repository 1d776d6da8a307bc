import { expect, onTestFinished, test } from "vitest";
import { initialTransition } from "xstate";
import { getStateNodes } from "xstate/graph";
import { gameChart } from "../../machines/game.ts";
import { resume } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { thenHighest } from "../support/dice.js";
import { HALL, libraryWith, scene } from "../support/library.js";
import { inLarder } from "../support/mystery.js";
import { inHallOf, playing, withPages } from "../support/play.js";

// Under highest dice the last encounters are drawn first, so these stand in for all of the game's own.
const QUIET = scene(["kind: encounter", "title: Quiet"], "Hush.\n* [Go on]\n- -> DONE");
const FILES = {
  ...Object.fromEntries(Array.from({ length: 16 }, (_, at) => [`zz-${at}.ink`, QUIET])),
  "hall.ink": HALL,
  "loft.ink": scene(
    ["title: The Loft"],
    `Rafters.
- (top)
+ [Duel him # fight: somnomancer]
+ [Go down # door: hall]
+ [Follow her # follow: morcor 4 cellar]
- -> top
=== things ===
+ [beam # thing] Oak.
- -> DONE`,
  ),
  "inn.ink": scene(
    ["kind: town", "title: The Inn"],
    "+ [Lie down # sleep: hall]\n+ [Stop here] You do. # end: stopped\n- -> DONE",
  ),
  "stopped.ink": scene(["kind: ending", "title: Stopped"], "That is all.\n-> DONE"),
  "cellar.ink": scene(
    ["kind: landmark", "title: Cellar", "hidden: yes"],
    "Dark.\n+ [Walk on]\n+ [Foretell # prophecy]\n+ [Sink # sink: 1]\n- -> DONE",
  ),
};
const PLACES = ["hall", "loft", "market", "bakehouse", "ferry", "siege", "wash-house", "governors-study"];
/** A batch of madness checks, all lucid. */
const CALM = Array(10).fill(89);
const mad = (level, state) => ({ level, domain: "ululo", state, rank: 1, run: 0 });

let library;
const inHall = (dream, world) => inHallOf(library, { isCalm: true, ...dream }, { map: PLACES, ...world });
const inLoft = () => inHall({}).do("travel:loft", 1, 1, 1);
const atBedtime = () =>
  inHall({}, { doses: ["plumb"] })
    .do("wake", 1)
    .do("dream:plumb");
const withNote = () => inLarder().do("listen-hard").do("wake", 1);
const through = (game, ...lines) => lines.reduce((each, line) => each.do(line), game);
const lost = () => inHall({ ego: 1 }, { doses: ["plumb"] }).do("hold-the-floor-still", 100);

function as(game, dreamer) {
  Object.assign(game.world.dreamer, dreamer);
  return game;
}

function inCellar(level, state, { calling = "thief", landmarks = 2 } = {}) {
  const { world } = as(inHall(), { calling, madness: mad(level, state) });
  const episode = { bodily: false, landmarks, goal: null, seen: ["cellar"], days: 0 };
  return playing(library, resume(library, { ...world, moment: "landmark", scene: "cellar", episode }, thenHighest()));
}

const CASTER = { spells: [{ id: "fireball", level: 3 }], chaos: 3 };

/** Between them these enter every state. A new state needs a line here. */
const SCRIPTS = [
  () => initialTransition(gameChart, {}),
  () => playing(library, start(library, { seed: "states" })).do("roll"),
  () => playing(library, start(library, { seed: "states" })).do("dreamer:thief"),
  () => atBedtime().do("more").do("aim:hall").do("1"),
  () => inHall().do("open-the-chest").do("manifest a key", 1).do("become a mouse", 1),
  () => as(inHall(), { calling: "bard" }).do("pass-the-sentry").do("power"),
  () => as(inHall(), CASTER).do("sorcery").do("cast:fireball"),
  () => inHall().do("travel").do("more"),
  () => inHall().do("a ladder"),
  () => inHall({ imagination: 0 }).do("manifest a hat"),
  () => inHall().do("fight-the-big-one").do("attack", 1, 1).do("manifest a hat", 100),
  () => {
    const game = inHall().do("fight-the-small-one");
    game.world.dream.foe.hp = 1;
    game.do("attack", 20);
  },
  () => as(inHall(), CASTER).do("burn"),
  () => inHall().do("wake", 1).do("visit:inn").do("lie-down"),
  () => inHall().do("wake", 1).do("visit:inn").do("stop-here"),
  () =>
    through(
      withNote(),
      "visit:pie",
      "tell-her",
      "answer:bed",
      "cite:1",
      "answer:cat",
      "cite-nothing",
      "answer:clock",
      "cite:1",
      "give-account",
    ),
  () => as(inHall(), { calling: "bard" }).do("fight-the-big-one").do("power"),
  () => as(inHall(), CASTER).do("fight-the-big-one").do("cast:fireball"),
  () => inLoft().do("duel-him").do("become a mouse", 1),
  () => inLoft().do("closer").do("go-down"),
  () => inHall({ isCalm: false }).do("travel:loft", 1, 1, 1, 1).do("go-on"),
  () => through(inHall(), "stay", ...Array(5).fill("go-on")),
  () => withPages(inHall(), 3).do("wake", 1),
  () => withNote().do("visit:yard").do("show-a-note"),
  () => lost().do("2").do("dreamer:bard"),
  () => lost().do("1").do("dream:plumb").do("aim:hall").do("clear").do("lend them some").do("wake", 1),
  () => inLoft().do("follow-her", 1, 89),
  () => inCellar(2, "lucid", { calling: "seeker" }).do("walk-on", 1),
  () => inCellar(5, "lucid").do("walk-on", 20, 1, 45),
  () => as(inHall(), { madness: mad(2, "lucid") }).do("wake", 1, ...CALM),
  () => inCellar(5, "catatonic", { landmarks: 0 }).do("do-foretell", 1, 89),
  () => inCellar(9, "lucid").do("do-sink"),
];

test("play reaches every state of the charts", () => {
  library = libraryWith(FILES);
  // The charts of a scene and of wandering are each used in several places.
  const nameOf = ({ path }) =>
    path
      .join(".")
      .replace(/.*\.(explore|onTheWay|encounter|landmark)\./, "scene.")
      .replace(/.*\.wandering\./, "wandering.");
  const unreached = new Set(getStateNodes(gameChart).map(nameOf));
  // Eventless states are gone before a step returns, so each is caught by its entry actions being looked up.
  for (const node of getStateNodes(gameChart)) {
    const { entry } = node;
    const get = () => {
      unreached.delete(nameOf(node));
      return entry;
    };
    Object.defineProperty(node, "entry", { get, configurable: true });
    onTestFinished(() => void Object.defineProperty(node, "entry", { value: entry }));
  }
  for (const script of SCRIPTS) expect.soft(script, `${script}`).not.toThrow();
  expect([...unreached], [...unreached].join(" ")).toEqual([]);
});
