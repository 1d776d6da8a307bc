import { expect, test } from "vitest";
import { resume, step } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { SPELLS } from "../../src/systems/sorcery/spells.ts";
import { library, scene } from "../support/library.js";
import { inHall, playing, withPages } from "../support/play.js";
import { randomPlayer } from "../support/play-at-random.js";

const ALL = [...SPELLS.values()].map(({ id, level }) => ({ id, level }));

/** Knows one spell, and holds just enough for it. With highest dice, every casting works. */
function knowing(id, dream, files) {
  const game = inHall(dream, {}, files);
  const { level } = SPELLS.get(id);
  Object.assign(game.world.dreamer, { spells: [{ id, level }], chaos: level });
  return game;
}

function afflicted(id, rounds = 0) {
  const game = inHall();
  game.world.dreamer.symptom = { id, rounds, scene: "hall", since: 3 };
  return game;
}

test("sorcery stays out of sight of those who have none, and a sorcerer starts with it", () => {
  const ids = (dreamer) => start(library, { seed: "s", start: "dream", dreamer }).frame.choices.map(({ id }) => id);
  expect([ids("thief").includes("sorcery"), ids("sorcerer").includes("sorcery")]).toEqual([false, true]);
});

test("no amount of chaos leaks through a frame, unless the numbers are asked for", () => {
  const drawing = (face) => knowing("sleep").do("burn").do("draw", 6, face);
  expect(drawing(2).do("sorcery").frame).toEqual(drawing(5).do("sorcery").frame);
  expect(drawing(2).frame).toEqual(drawing(5).frame);
  expect(drawing(5).do("transparent").frame.status).toContain("Chaos: a trickle (5)");
});

test("holding chaos calls for a save at the end of a turn, but not for opening a menu", () => {
  expect(knowing("fireball").do("travel").event("check")).toBeUndefined();
  expect(knowing("fireball").do("pace-about", 1, 1, 1).event("leak")).toBeDefined();
});

test.each([
  ["sleep", {}, (game) => game.do("pass-the-sentry"), (game) => game.text.includes("Passed.")],
  ["unlatch", {}, (game) => game, (game) => game.text.includes("Opened")],
  ["unmake", {}, (game) => game.do("fight-the-big-one"), (game) => game.text.includes("Victory.")],
  ["fireball", {}, (game) => game.do("fight-the-big-one"), (game) => game.frame.foe.hp === 72 - 24],
  [
    "rouse",
    { imagination: 2, memory: 1 },
    (game) => game,
    (game) => game.frame.phase === "waking" && !game.event("amnesia"),
  ],
  ["lodestone", { memory: 2 }, (game) => game, (game) => game.do("travel:market").frame.place === "market"],
  ["knot", {}, (game) => withPages(game, 3), (game) => game.do("wake").world.notes.length === 3],
  ["composure", { emotions: ["frightened"] }, (game) => game, (game) => game.world.dream.emotions.length === 0],
  ["assay", {}, (game) => game, (game) => game.text.includes("days old")],
  ["mend", { ego: 2 }, (game) => game, (game) => game.frame.stats.ego === 7],
  ["recollect", { memory: 2 }, (game) => game, (game) => game.frame.stats.memory === 8],
  ["touchstone", {}, (game) => game.do("read-the-stain"), (game) => game.text.includes("is true")],
  ["reprieve", {}, (game) => game, (game) => game.world.jobs[0].due === 9],
  ["far-door", {}, (game) => game, (game) => game.frame.place === "the-far-realm"],
])("%s does what it says", (id, dream, before, holds) => {
  expect(holds(before(knowing(id, dream)).do(`cast:${id}`))).toBe(true);
});

test("a spell costs 1 Imagination in a dream, and is cast by name", () => {
  expect(knowing("knot").do("cast knotted handkerchief").frame.stats.imagination).toBe(6);
});

test("Yesterday turns a lying memory true, and Augury prophesies", () => {
  const game = knowing("yesterday");
  Object.assign(game.world.dream.visit, { twin: true, age: "decades" });
  expect(game.do("cast yesterday").do("read-the-stain").world.dream.notes[0].flaw).toBeNull();
  expect(knowing("augury").do("cast augury", 20, 1).world.prophecies).toHaveLength(1);
});

test.each(["cure-madness", "summoning"])("%s ends a madness", (id) => {
  const game = knowing(id);
  game.world.dreamer.madness = { level: 3, domain: "morcor", state: "lucid", rank: 1, run: 0 };
  expect(game.do(`cast:${id}`).frame.stats.madnessLevel).toBe(0);
});

test("Teleport frees the body from Madness without a cure, and goes back to the level that was learned", () => {
  const game = playing(library, start(library, { seed: "mad", start: "madness:3" }));
  const ready = () => Object.assign(game.world.dreamer, { spells: [{ id: "teleport", level: 5 }], chaos: 5 });
  ready();
  expect(game.do("cast teleport", 20, 89).frame).toMatchObject({ phase: "waking", stats: { madnessLevel: 3 } });
  ready();
  expect(game.do("cast teleport", 20, 2, 1, 3, 89).world.episode).toMatchObject({ bodily: true });
});

test("a spell that is only heard of can be manifested in a dream, at −50%", () => {
  const game = inHall({ memory: 2 }, { facts: ["opened-gazetteer-of-absences"] }).do("cast recollect", 20);
  expect([game.event("manifest").modifier, game.frame.stats.memory]).toEqual([-50, 8]);
});

test("a spell with nothing to work on is barred, and Rouse is no way out of madness", () => {
  expect(knowing("cure-madness").attempt("cast cure madness").frame.error).toMatch(/nothing to cast it at/);
  const { state } = start(library, { seed: "mad", start: "madness:3", dreamer: "sorcerer" });
  expect(step(library, state, "cast rouse").frame.error).toMatch(/not sleep/);
});

test("there is no chaos in town", () => {
  const game = knowing("reprieve").do("wake");
  expect(game.attempt("cast reprieve").frame.error).toMatch(/no chaos here/);
});

test("a siphoned creature takes 1 damage, and hunts you in later dreams until it is destroyed", () => {
  const game = knowing("unmake").do("burn").do("fight-the-big-one").do("siphon", 20, 1, 1, 1, 1);
  expect([game.frame.foe.hp, game.world.dreamer.chaos]).toEqual([71, 3]);
  game
    .do("wake", 1)
    .do("visit:quillets")
    .do("do-delobia")
    .do("dream:delobia")
    .do("aim:hall")
    .do("clear", 20, 6, 1, 1, 2);
  expect(game.frame.phase).toBe("combat");
  game.world.dreamer.chaos = 7;
  expect(game.do("cast unmake").world.hunters).toEqual([]);
});

test("a drained person is marked even if they save, and a sorcerer steals back", () => {
  const files = {
    "hall.ink": scene(["title: Hall"], "- (top)\n+ [Drain him # drain: tinker]\n+ [Rob her # steal]\n- Done. -> top"),
  };
  expect(inHall({}, {}, files).do("drain-him", 1).world).toMatchObject({
    facts: ["marked", "marked-tinker"],
    dreamer: { chaos: 0 },
  });
  expect(inHall({}, {}, files).do("rob-her", 20, 5, 1, 2).world).toMatchObject({
    dream: { ego: 6 },
    dreamer: { chaos: 3 },
  });
});

test("the deluded are offered what is not there, for one scene", () => {
  const game = afflicted("delusion").do("pace-about");
  expect([game.ids.includes("endure"), game.do("travel:market", 1).ids.includes("endure")]).toEqual([true, false]);
});

test.each([
  ["suspicion", 0, "take-the-side-door", "pace-about"],
  ["withdrawal", 0, "open-the-chest", "pace-about"],
  ["panic", 3, "pace-about", "wake"],
  ["fury", 3, "wake", "endure"],
])("%s (%i rounds) bars %s and allows %s", (id, rounds, barred, allowed) => {
  expect([barred, allowed].map((line) => afflicted(id, rounds).attempt(line).type)).toEqual(["refused", "moved"]);
});

test("even in a panic, chaos can be burnt off", () => {
  const game = afflicted("panic", 3);
  game.world.dreamer.chaos = 4;
  expect(game.do("burn").world.dreamer.chaos).toBe(0);
});

test("fury passes after its rounds, and leaves you touchy", () => {
  expect(afflicted("fury", 2).do("endure").do("endure").world.dreamer).toMatchObject({
    symptom: null,
    quirks: ["touchy"],
  });
});

function withEveryTome(seed) {
  const { world } = start(library, { seed, dreamer: "sorcerer" }).state;
  const facts = library.catalogue.all("tome").map(({ id }) => `found-${id}`);
  return playing(library, resume(library, { ...world, moment: "square", facts }));
}

test("a greedy reader goes from a first tome to Dementia, and is told the rating before each spell", () => {
  const game = withEveryTome("greed");
  const lowest = { d: () => 1 };
  const ratings = [];
  for (let turn = 0; turn < 200 && !game.world.fate; turn += 1) {
    const { choices } = game.frame;
    const lesson = choices.find(({ cost }) => cost?.includes("Madness Rating"));
    const next =
      lesson ??
      choices.find(({ id, cost }) => !id.startsWith("visit:") && cost?.includes("Sanity")) ??
      choices.find(({ label }) => label.startsWith("Read "));
    const home =
      choices.find(({ id }) => id === "rest") ?? choices.findLast(({ id }) => id !== "sorcery" && id !== "closer");
    // Sanity is another road to ruin, and is kept out of this one's way.
    Object.assign(game.world.dreamer, { sanity: 60, sanityMark: 60, shocks: [] });
    game.state = step(
      library,
      game.state,
      (lesson || game.world.moment === "square" || next?.cost?.includes("Sanity") ? (next ?? home) : home).id,
      lowest,
    ).state;
    if (lesson) ratings.push([Number(/(\d+)$/.exec(lesson.cost)[1]), game.frame.stats.madnessRating]);
  }
  expect(ratings.filter(([told, got]) => told !== got)).toEqual([]);
  expect([ratings.at(-1)[1] > 61, game.world.fate]).toEqual([true, "dementia"]);
});

test("random play by one who knows every spell never throws, and always leaves a choice", () => {
  for (let seed = 0; seed < 8; seed += 1) {
    const next = randomPlayer(`${seed}`);
    let { state } = start(library, {
      seed: `${seed}`,
      dreamer: "sorcerer",
      start: seed % 4 === 0 ? "madness:2" : "dream",
    });
    Object.assign(state.world.dreamer, { spells: ALL, level: 1 + (seed % 5) * 6 });
    state.world.facts.push("heard-of-wilds", "knows-the-moor", "knows-the-tarn", "knows-the-undercrypt");
    for (let turn = 0; turn < 80 && state.frame.phase !== "ended"; turn += 1) {
      const result = step(
        library,
        state,
        turn % 3 === 0 ? `cast:${ALL[(seed + turn) % ALL.length].id}` : next(state.frame),
      );
      if (result.type !== "moved") continue;
      state = result.state;
      expect(
        [
          state.frame.choices.length > 0 || state.frame.phase === "ended",
          result.events.some(({ type }) => type === "fault"),
        ],
        `seed ${seed}`,
      ).toEqual([true, false]);
    }
  }
});

test.each([1, 0, -1])("at Imagination %i, Rouse cannot wake its own caster", (imagination) => {
  expect(knowing("rouse", { imagination }).attempt("cast rouse").frame.error).toContain("only someone awake");
});

test("Rouse does not cut short a suffered night", () => {
  expect(knowing("rouse").do("stay").attempt("cast rouse").frame.error).toContain("only someone awake");
});

test("withdrawal that begins in a dream lasts through the next day, and is gone by the next dream", () => {
  const morning = afflicted("withdrawal").do("wake");
  expect(morning.frame.status).toContain("Withdrawal");
  morning.world.doses.push("plumb");
  expect(morning.do("dream").do("drift").do("clear").frame.status).not.toContain("Withdrawal");
});

const COMPANY = {
  "hall.ink": scene(
    ["title: The Hall", "people: Osric the clerk, Ebb the sorcerer, cat"],
    "- (top)\n+ [Duel him # fight: somnomancer]\n+ [Tap him # drain: tinker]\n- -> top",
  ),
};

test("chaos can be stolen from any sorcerer in a scene and drained from any person, but not from a cat", () => {
  const { ids } = knowing("sleep", {}, COMPANY).do("sorcery");
  expect(ids.filter((id) => /^(steal|drain):/.test(id))).toEqual(["drain:osric", "steal:ebb"]);
});

test("to drain a person does 1d6 damage and gives a trickle, until they have no more to give", () => {
  const game = knowing("sleep", {}, COMPANY).do("burn").do("drain osric", 20, 4, 5);
  expect([game.event("drain").damage, game.world.dreamer.chaos]).toEqual([4, 5]);
  expect(game.attempt("drain osric").frame.error).toContain("no more to give");
});

test.each(["drain osric", "tap-him"])("'%s' marks the victim even if they save, and the town hears of it", (line) => {
  const game = knowing("sleep", {}, COMPANY).do("burn").do(line, 1);
  expect([game.event("drain").damage, game.world.facts.includes("marked")]).toEqual([0, true]);
  game.do("wake");
  expect([game.frame.title, ...game.ids].join()).toMatch(/The Soap|visit:the-marked-man/);
});

test("a sorcerer who is being fought takes 1 damage from a theft, and steals back", () => {
  const game = knowing("sleep", {}, COMPANY).do("burn").do("duel-him");
  const { hp } = game.frame.foe;
  game.do("steal chaos from sarre", 20, 3, 1, 3, 1);
  expect([hp - game.frame.foe.hp, game.world.dreamer.chaos, game.frame.stats.ego]).toEqual([1, 0, 6]);
});
