import { expect, test } from "vitest";
import { resume } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { callers } from "../../src/systems/cases/docket.ts";
import { publicPlaces } from "../../src/systems/dream/places.ts";
import { thenHighest } from "../support/dice.js";
import { library, libraryWith, scene } from "../support/library.js";
import { MYSTERY } from "../support/mystery.js";
import { inHall, playing } from "../support/play.js";

/** In the square on the first day, with the first case taken, and nobody but the landlady due to knock. */
function inTown(world = {}, stories = library, seed = "town") {
  const game = playing(stories, start(stories, { seed, dreamer: "thief" })).do("take-the-job-but-see-the-town-first");
  const knockers = library.catalogue.all("town").filter(({ knocks }) => knocks);
  const tallies = Object.fromEntries(knockers.map(({ id }) => [`visit:${id}`, 1]));
  return playing(stories, resume(stories, { ...game.world, tallies, ...world }, thenHighest()));
}

const docketOf = (seed) => inTown({}, library, seed).world.docket.map(({ id }) => id);
const keepsake = (boon) => ({
  "charm.ink": scene(["kind: keepsake", "title: The Charm", `boon: ${boon}`], "-> DONE"),
  "hall.ink": scene(["title: The Hall"], "- (top)\n+ [Take it]\n    Yours. # keepsake: charm\n- -> top"),
});

/** A case with two questions and no account, asked one after the other, on the day's menu with the job taken. */
function withLostCat(world = {}, files = {}) {
  const answers = ["answer: a = a", "answer: b = b", "answer: c = c"];
  const header = ["kind: case", "title: Cat", "client: Ann", "pay: 30", "days: 1", "places: market"];
  const cat = scene(
    [...header, "question: cat = Where?", ...answers, "question: dog = Why?", ...answers],
    "+ [Yes # accept] -> DONE\n+ [Tell her # report] Hm.\n++ [Go] -> DONE",
  );
  const game = inTown(world, libraryWith({ "a-cat.ink": cat, ...files }));
  return game.do("visit:a-cat").do("1");
}

const catJob = ({ world }) => world.jobs.find(({ id }) => id === "a-cat");

test("a campaign has six cases: the first, four drawn by the seed, and the last", () => {
  const dockets = [..."abcdef"].map(docketOf);
  for (const docket of dockets)
    expect([docket[0], new Set(docket).size, docket.at(-1)]).toEqual(["the-mother", 6, "the-tenant"]);
  expect([new Set(dockets.map(String)).size, docketOf("a")]).toEqual([6, dockets[0]]);
});

test.each([
  [4, false],
  [5, true],
  [8, true],
  [9, false],
])("on day %i the second client is waiting: %s", (day, waiting) => {
  const { world } = inTown({ day });
  expect(callers({ world, catalogue: library.catalogue }).some(({ file }) => file.id === world.docket[1].id)).toBe(
    waiting,
  );
});

test("with nobody waiting, the next client comes at once", () => {
  const game = inTown();
  game.world.jobs[0].status = "closed";
  expect(game.do("rest").ids).toContain(`visit:${game.world.docket[1].id}`);
});

test("a guest's case is on offer from the first day, and redraws nothing", () => {
  const header = [
    "kind: case",
    "title: Cat",
    "client: Ann",
    "pay: 5",
    "days: 5",
    "places: market",
    "question: cat = Where?",
  ];
  const stories = libraryWith({
    "a-cat.ink": scene([...header, "answer: a = a", "answer: b = b", "answer: c = c"], "+ [Yes # accept]\n-> DONE"),
  });
  const game = inTown({}, stories);
  expect([game.ids.includes("visit:a-cat"), game.world.docket]).toEqual([true, inTown().world.docket]);
});

test("the second question has two days, however late the first was answered", () => {
  const game = withLostCat();
  expect([catJob(game).due, catJob(game.do("visit:a-cat").do("1").do("answer:a")).due]).toEqual([2, 3]);
});

test("the rent is warned of, falls due every five days, and rises", () => {
  const game = inTown({ day: 4, coin: 50 }).do("rest");
  expect(game.text).toContain("due first thing tomorrow: 10 coin");
  expect(game.do("rest").do("pay-the-rent").frame.status).toEqual(
    expect.arrayContaining(["40 coin", "rent 13 on day 11"]),
  );
});

test("the rent rises for each blank that has been proved, and not for one that was only right", () => {
  const game = inTown({ day: 4 });
  const [first, second] = game.world.jobs[0].truths.map(({ question }) => question);
  game.world.facts.push(`right-${first}`, `proved-${first}`, `right-${second}`);
  expect(game.do("rest").frame.data.rent.coin).toBe(13);
});

test("one rent can be put off, and missing the next ends the game", () => {
  const game = inTown({ day: 5, coin: 0, jobs: [] }).do("rest").do("ask her to wait");
  game.world.day = 10;
  expect(game.do("rest").frame.unavailable[0].reason).toBe("not enough coin: 23 coin");
  expect(game.do("1").event("ending")).toMatchObject({ ending: "evicted", good: false });
});

test("one person knocks each morning, once, when their time has come", () => {
  const knocker = (title, ...tags) =>
    scene(["kind: town", `title: ${title}`, "knocks: yes", ...tags], `${title} knocks.\n-> DONE`);
  const stories = libraryWith({
    "a.ink": knocker("Ann", "from: 3"),
    "b.ink": knocker("Bob", "needs: thief"),
    "c.ink": knocker("Cat", "needs: bard"),
  });
  const game = inTown({}, stories);
  const mornings = [1, 2, 3].map(() => /(\w+) knocks/.exec(game.do("rest").text)?.[1]);
  expect(mornings).toEqual(["Bob", "Ann", undefined]);
});

test.each([
  [8, ["charm"]],
  [1, []],
])("waking from Memory %i brings home %j", (memory, kept) => {
  expect(inHall({ memory }, {}, keepsake("notes")).do("take-it").do("wake", 1).world.keepsakes).toEqual(kept);
});

test.each([
  ["rent", (game) => game.frame.status, "rent 4 on day 6"],
  ["price", (game) => game.do("visit:quillets").do("do-delobia").frame.status, "10 coin"],
  [
    "calm",
    (game) =>
      game
        .do("dream:plumb")
        .do("drift")
        .frame.choices.map(({ cost }) => cost),
    "2 Ego",
  ],
  ["fortitude", (game) => game.frame.choices.map(({ hint }) => hint), "0% to stray, 0% to lose 1–2 health"],
  [
    "travel",
    (game) =>
      game
        .do("dream:plumb")
        .do("aim:market")
        .do("clear", 20, 6, 1)
        .frame.choices.map(({ chance }) => chance),
    90,
  ],
])("a keepsake's boon of %s shows where it tells", (boon, look, wanted) => {
  expect(look(inTown({ keepsakes: ["charm"], doses: ["plumb"] }, libraryWith(keepsake(boon))))).toContain(wanted);
});

test("a keepsake of health mends 2 each morning", () => {
  const game = inHall({}, { keepsakes: ["charm"] }, keepsake("health"));
  game.world.dreamer.health = 3;
  expect(game.do("wake", 1).world.dreamer.health).toBe(5);
});

test("keepsakes of time and pay give a day and 4 coin", () => {
  const waiting = inTown({ keepsakes: ["charm"] }, libraryWith({ ...keepsake("time"), ...MYSTERY })).do("visit:pie");
  expect(waiting.frame.choices.map(({ hint }) => hint)).toContain("9 coin a proved blank, 6 days");
  const paid = withLostCat({ keepsakes: ["charm"] }, keepsake("pay"))
    .do("visit:a-cat")
    .do("1");
  expect(paid.do(`answer:${catJob(paid).truths[0].truth}`).world.coin).toBe(14 + 10 + 4);
});

test("an ending recalls the player's own cases, and no others", () => {
  const game = inTown({
    day: 8,
    facts: ["closed-the-mother", "mother-closed", "right-jar", "right-feeder", "jar-found"],
  });
  const { text } = game.do("visit:your-door").do("take down the sign");
  expect([/Varrow|Ilse/.test(text), /Tremlett|Blewitt|Yeo/.test(text)]).toEqual([true, false]);
});

test("first_time is true once in a game, and is not used up by a false condition", () => {
  const files = {
    "hall.ink": scene(
      ["title: The Hall"],
      '{first_time("hall"):Long.|Short.} {first_time_if(visits == 1, "cat"):Cat.}\n- (top)\n+ [Wait]\n- -> top',
    ),
  };
  const game = inHall({}, {}, files);
  const again = () => game.do("travel:hall", 1).frame.text.at(-1);
  expect([game.frame.text.at(-1), again(), again()]).toEqual(["Long.", "Short. Cat.", "Short."]);
});

test("a keepsake is found once, even before it is home", () => {
  const files = {
    ...keepsake("notes"),
    "hall.ink": scene(
      ["title: The Hall"],
      '- (top)\n+ {not has("kept-charm")} [Take it]\n    Yours. # keepsake: charm\n+ [Wait]\n- -> top',
    ),
  };
  const game = inHall({}, {}, files).do("take-it");
  expect([game.ids.includes("take-it"), game.do("travel:hall", 1).ids.includes("take-it")]).toEqual([false, false]);
});

test("a rent that nobody was at home to be asked for is not a missed one", () => {
  const game = inTown({ day: 10, jobs: [], rent: { day: 11, terms: 1, owed: 20, missed: false } });
  game.world.doorstep = ["rent"];
  expect(game.do("rest").ids).toContain("ask-her-to-wait-until-next-rent-day");
});

test("a long map is offered six places at a time, and any of them can be named", () => {
  const map = publicPlaces(library.catalogue).map(({ id }) => id);
  const game = inTown({ map, doses: ["plumb"] }).do("dream:plumb");
  expect([game.ids.length, game.frame.choices[0].hint, game.attempt("aim:siege").type]).toEqual([
    9,
    "may hold a clue",
    "moved",
  ]);
  expect(game.do("more").ids.length).toBe(map.length + 2);
});

test("a case whose file has gone, taken or still to come, holds up no new client", () => {
  const jobs = [
    { id: "deleted", status: "open", due: 30, truths: [{ question: "q", truth: "a", former: "b", said: null }] },
  ];
  const docket = [
    { id: "also-deleted", day: 5 },
    { id: "the-gaol", day: 9 },
  ];
  expect(inTown({ jobs, docket }).do("rest").ids).toContain("visit:the-gaol");
});

test("a report takes its risk when the answer is wrong", () => {
  const header = ["kind: case", "title: Q", "client: Q", "pay: 0", "days: 9", "places: market", "question: q = Q?"];
  const body = "* [Take it # accept]\n* [Tell them # report # risk: 3 coin]\n- -> DONE";
  const stories = libraryWith({
    "q.ink": scene(
      [...header, ..."abc"].map((tag) => (tag.length > 1 ? tag : `answer: ${tag} = ${tag}`)),
      body,
    ),
  });
  const game = inTown({}, stories).do("visit:q").do("take-it").do("visit:q").do("tell-them");
  const { coin, jobs } = game.world;
  expect(game.do(`answer:${jobs.at(-1).truths[0].former}`).world.coin).toBe(coin - 3);
});

test("whoever has a day of their own is not kept waiting by those who have none, and a queue comes two at a time", () => {
  const knocker = (...header) => scene(["kind: town", "title: Knock", "knocks: yes", ...header], "+ [Go] -> DONE");
  const stories = libraryWith({ "a.ink": knocker(), "b.ink": knocker(), "z.ink": knocker("from: 2") });
  const { world } = inTown({ day: 1 }, stories).do("rest");
  expect([world.scene, ...world.doorstep]).toEqual(["z", "a"]);
});

test("the casebook says how many clients are still to come", () => {
  expect(inTown().attempt("casebook").frame.text.join(" ")).toContain("you can take on 5 more clients");
});
