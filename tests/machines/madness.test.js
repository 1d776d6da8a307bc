import { join } from "node:path";
import { expect, test } from "vitest";
import { resume } from "../../src/engine/step.ts";
import { audition } from "../../src/game/audition.ts";
import { start } from "../../src/game/start.ts";
import { readSave } from "../../src/save/reading.ts";
import { verify } from "../../src/save/verify.ts";
import { DOMAINS } from "../../src/systems/madness/state.ts";
import { dreamingWorld, thenHighest } from "../support/dice.js";
import { folderOf, library, libraryWith, scene } from "../support/library.js";
import { inHall, playing } from "../support/play.js";
import { randomPlayer } from "../support/play-at-random.js";
import { open } from "../support/saves.js";

const TAGS = [
  "save: 60 morcor",
  "madden: lammia",
  "border: morcor 1",
  "portal: ululo 4",
  "follow: morcor 4 cellar",
  "sanity: 0/8",
  "prophecy",
  "climb: 1",
  "sink: 1",
  "leave",
  "cure",
  "summon: minion",
  "summon: demon",
  "care: short",
  "care: short self",
  "clue: jar",
];
const choices = (tags) => tags.map((tag) => `+ [Do ${tag.replace(":", "")} # ${tag}]`).join("\n");
const FILES = {
  "hall.ink": scene(["title: Hall"], `- (top)\n${choices(TAGS.filter((tag) => tag !== "leave"))}\n- Done. -> top`),
  "cellar.ink": scene(
    ["kind: landmark", "title: Cellar", "hidden: yes"],
    `Dark.\n${choices(TAGS.slice(5, 11))}\n+ [Walk on]\n+ [Doze]\nZzz. # rest\n- -> DONE`,
  ),
};
/** Lucid, with no doubles and no change, at every level to 8. */
const CALM = Array(10).fill(89);
const mad = (level, more) => ({ level, domain: "ululo", state: "lucid", rank: 1, run: 0, ...more });

function dreaming(madness = null, calling = "thief") {
  const game = inHall({}, {}, FILES);
  Object.assign(game.world.dreamer, { madness, calling });
  return game;
}

function inCellar(madness, episode = {}, calling = "thief") {
  const game = libraryWith(FILES);
  const { jobs } = start(game, { seed: "test", start: "dream" }).state.world;
  const world = dreamingWorld(
    {},
    {
      jobs,
      moment: "landmark",
      scene: "cellar",
      episode: { bodily: false, landmarks: 2, goal: null, seen: ["cellar"], days: 0, ...episode },
    },
  );
  Object.assign(world.dreamer, { madness, calling });
  return playing(game, resume(game, world, thenHighest()));
}

test("a failed save brings the servant's madness, with a check on entering, and the dream goes on", () => {
  const game = dreaming().do("do save 60 morcor", 35, 89);
  expect([game.frame.phase, game.world.dreamer.madness, game.event("madness-check").level]).toEqual([
    "dream",
    mad(2, { domain: "morcor" }),
    2,
  ]);
});

test("Sanity and the level's name stay out of sight until they matter", () => {
  expect(dreaming().frame.status).toEqual([]);
  expect(dreaming().do("do madden lammia", 89).frame.status).toEqual(["Mild Delusion, level 1", "Sanity 65"]);
});

test("whoever crosses the border keeps form and things, and is there in the body", () => {
  const game = dreaming().do("manifest a hat", 1).do("become a goat", 1).do("do border morcor 1", 1, 89);
  expect(game.frame).toMatchObject({ phase: "madness", stats: { madnessLevel: 1 } });
  expect(game.world).toMatchObject({
    episode: { bodily: true },
    dream: { form: { name: "goat" }, held: [{ name: "hat" }] },
  });
});

test.each([
  [1, 3],
  [3, 4],
  [6, 5],
])("a portal of level 4 opens, on a %i, at level %i", (face, level) => {
  expect(dreaming().do("do portal ululo 4", 1, face, 89).frame.stats.madnessLevel).toBe(level);
});

test("to go in after someone is to become as mad as they are, and they come last", () => {
  expect(dreaming().do("do follow morcor 4 cellar", 1, 89).world).toMatchObject({
    dreamer: { madness: { level: 4 } },
    episode: { goal: "cellar" },
  });
  expect(inCellar(mad(4), { landmarks: 1, goal: "cellar" }).do("walk-on", ...CALM).frame.spot).toBe("Cellar");
});

test.each([
  ["follow morcor 4 cellar", [1, 1]],
  ["follow morcor 4 cellar", [1, 100]],
  ["portal ululo 4", [1, 3, 44]],
])("the check on entering by %s moves nobody, on %j", (way, faces) => {
  const { frame, world } = dreaming().do(`do ${way}`, ...faces);
  expect(frame.events.filter(({ type }) => type === "madness-check")).toHaveLength(1);
  expect(world.dreamer.madness).toMatchObject({ level: 4, domain: way.split(" ")[1] });
});

test("to sink a level never clears a hallucination, though to climb one may", () => {
  const after = (tag) => dreaming(mad(3, { state: "hallucinating" })).do(`do ${tag} 1`, 89);
  expect([after("sink"), after("climb")].map(({ world }) => world.dreamer.madness.state)).toEqual([
    "hallucinating",
    "lucid",
  ]);
});

test("a botched spell leaves the visions, and so the clues are still false", () => {
  const game = dreaming(mad(1, { state: "hallucinating" }));
  Object.assign(game.world.dreamer, { spells: [{ id: "knot", level: 1 }], chaos: 3 });
  expect(game.do("cast knot", 1, 89).event("cast").success).toBe(false);
  expect(game.text).toContain("89 (the visions stay");
  expect(game.do("do clue jar").world.dream.notes[0].flaw).toBe("hallucination");
});

test("a batch of checks between landmarks needs no key, and takes one line", () => {
  const { frame } = inCellar(mad(3)).do("walk-on", ...CALM);
  expect([
    frame.events.filter(({ type }) => type === "madness-check").length,
    frame.voices.filter((voice) => voice === "roll").length,
  ]).toEqual([10, 1]);
});

test("up from level 1 is recovery, and the way home", () => {
  const { frame, world } = inCellar(mad(1)).do("do climb 1");
  expect([frame.phase, world.dreamer.madness, world.episode]).toEqual(["waking", null, null]);
});

test("every landmark offers a way out at a price, and the madness goes home too", () => {
  const { frame } = inCellar(mad(3)).do("wake", 4, 1);
  expect(frame).toMatchObject({ phase: "waking", stats: { madnessLevel: 3, sanity: 61 } });
});

test("while catatonic, days pass, and there is no waking before a lucid check", () => {
  const stilled = Array(10).fill([20, 1]).flat();
  expect(inCellar(mad(5, { state: "catatonic" })).do("wake", 1, ...stilled, 89).frame).toMatchObject({
    phase: "waking",
    day: 3,
  });
});

test("an adept sees a change coming, and may take it or refuse it", () => {
  const foreseeing = () => inCellar(mad(2), {}, "seeker").do("walk-on", 1);
  expect(foreseeing().ids).toEqual(["refuse", "take"]);
  expect([
    foreseeing().do("refuse", 11).frame.stats.madnessLevel,
    foreseeing().do("take", 89).frame.stats.madnessLevel,
  ]).toEqual([2, 3]);
});

test("a prophecy is the true answer's omen, is kept on a d20 of the memory score, and comes once a case", () => {
  const game = dreaming(mad(1));
  const { truth } = game.world.jobs[0].truths[0];
  const { omen } = library.catalogue.find("case", "the-mother").questions[0].answers.find(({ id }) => id === truth);
  expect(game.do("do-prophecy", 15).world.prophecies).toEqual([]);
  expect(game.do("do-prophecy", 14).text).toContain(omen);
  expect(game.do("do-prophecy", 1).world.prophecies).toHaveLength(1);
});

test.each([
  ["say it aloud", true],
  ["swallow it", false],
])("a catatonic prophet comes round, and can %s", (choice, spoken) => {
  const game = inCellar(mad(5, { state: "catatonic" }), { landmarks: 0 })
    .do("do-prophecy", 1, 89)
    .do(choice);
  expect(game.world.prophecies).toMatchObject([{ spoken }]);
});

test("a clue found while hallucinating is false, and the note says so", () => {
  const { world } = dreaming(mad(2, { state: "hallucinating" })).do("do clue jar");
  expect(world.dream.notes).toMatchObject([{ flaw: "hallucination", saw: ["you were hallucinating"] }]);
  expect(world.dream.notes[0].answer).not.toBe(world.jobs[0].truths[0].truth);
});

test("a hallucinating dreamer's domain intrudes on each place", () => {
  expect(
    dreaming(mad(2, { state: "hallucinating" }))
      .do("travel:market", 1)
      .event("intrusion"),
  ).toMatchObject({ domain: "ululo" });
});

test("each day of a mad life rolls a batch, and going deeper starts an episode", () => {
  expect(dreaming(mad(2)).do("wake", 1, ...CALM).frame.phase).toBe("waking");
  expect(dreaming(mad(2)).do("wake", 1, 1, ...CALM.slice(1), 1, ...CALM).frame).toMatchObject({
    phase: "madness",
    stats: { madnessLevel: 3 },
  });
});

test("temporary insanity bars Imagination until the scene changes", () => {
  const game = dreaming().do("do sanity 0/8", 100);
  expect(game.attempt("manifest a hat").type).toBe("refused");
  expect(game.do("travel:market", 1).attempt("manifest a hat").type).toBe("moved");
});

test.each([
  ["minion", 6, 100, 0],
  ["minion", 7, 100, 7],
  ["demon", 9, 100, 0],
  ["demon", 2, 60, 3],
])("summoning a %s from level %i, on a save of %i, leaves level %i", (servant, level, save, after) => {
  expect(dreaming(mad(level)).do(`do summon ${servant}`, save, 89).frame.stats.madnessLevel).toBe(after);
});

test("short care restores 1d3 Sanity on a check against 15", () => {
  expect([4, 5].map((face) => dreaming().do("do care short", face, 2).frame.stats.sanity)).toEqual([65, 67]);
});

test("at level 10 the mind leaves for good, and someone else can take the room", () => {
  const game = inCellar(mad(9));
  expect(game.frame.choices.find(({ id }) => id === "do-sink-1").danger).toMatch(/level 10/);
  expect(game.do("do sink 1").do("1").ids).not.toContain("dreamer:thief");
});

test("at level 10 a bodily visitor is lost, and a stranger wakes", () => {
  expect(inCellar(mad(9), { bodily: true }).do("do sink 1").event("lost")).toBeDefined();
});

test.each([1, 5, 9, 10])("a game can start at madness:%i", (level) => {
  const { frame } = start(library, { seed: "mad", start: `madness:${level}` });
  expect([frame.phase, frame.stats.madnessLevel, frame.choices.length > 0]).toEqual(["madness", level, true]);
});

test("every domain has at least three landmarks at every level", () => {
  for (const domain of DOMAINS) {
    for (let level = 1; level < 10; level += 1) {
      const near = library.catalogue
        .all("landmark")
        .filter((each) => each.domain === domain && each.levels[0] <= level && level <= each.levels[1]);
      expect(near.length).toBeGreaterThanOrEqual(3);
    }
  }
});

test("an adept's first choice in an episode comes after a checkpoint that gives it again", () => {
  const { world } = dreaming(mad(4), "seeker");
  const episode = { bodily: false, landmarks: 3, goal: null, seen: [], days: 0 };
  const result = resume(library, { ...world, moment: "episode", episode }, thenHighest(1));
  expect([result.frame.choices[0].id, result.checkpoint.moment, result.checkpoint.dreamer.madness.level]).toEqual([
    "refuse",
    "episode",
    4,
  ]);
});

test("the days of catatonia show as they pass", () => {
  expect(inCellar(mad(5, { state: "catatonic" })).do("walk-on", ...Array(10).fill([20, 1]).flat()).frame.day).toBe(2);
});

test("a save resumes and replays at every turn of an episode, an adept's choices included", () => {
  const path = join(folderOf(), "mad.jsonl");
  const next = randomPlayer("adept");
  let last;
  for (let turn = 0; turn < 30 && last?.phase !== "ended"; turn += 1) {
    const session = open(path, { seed: "adept", dreamer: "seeker", start: "madness:5" });
    if (last) expect(session.frame).toEqual(last);
    session.submit(next(session.frame));
    last = session.frame;
    session.close();
  }
  const save = readSave(path);
  const { turns } = save.allTurns();
  expect([
    turns.some(({ input }) => input?.id === "take" || input?.id === "refuse"),
    verify(library, save.header, turns),
  ]).toEqual([true, { from: 0 }]);
});

test.each([
  ["do climb 1", 1, [2]],
  ["do leave", 3, [2]],
  ["wake", 3, [1, 2]],
])("coming home from Madness by '%s' costs 1d2 Memory, once", (line, level, faces) => {
  const game = inCellar(mad(level)).do(line, ...faces);
  const paid = game.frame.events.filter(({ type, of }) => type === "loss" && of === "memory");
  expect([game.frame.phase, paid]).toEqual(["waking", [{ type: "loss", of: "memory", amount: 2, rolled: "1d2" }]]);
});

test("rest that is only believed in gives back a greater power", () => {
  const game = inCellar(mad(5, { state: "catatonic" }));
  game.world.dreamer.powerSpent = true;
  expect(game.do("doze", ...CALM).world.dreamer.powerSpent).toBe(false);
});

test("a mist-priest's own Heal is care", () => {
  const tended = (calling) => dreaming(null, calling).do("do care short self", 10, 3).frame.stats.sanity;
  expect([tended("mist-priest"), tended("thief")]).toEqual([68, 65]);
});

test("a sane dreamer can meet a servant, fail the save, and go mad", () => {
  const game = playing(library, audition(library, library.catalogue.scene("the-fitting"), {}));
  expect(game.do("meet-her-eye-and-tell-her-no", 20, 89).world.dreamer.madness).toMatchObject({
    level: 1,
    domain: "lammia",
  });
});
