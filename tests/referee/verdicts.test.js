import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { isTerm } from "../../src/referee/entries.ts";
import { readPhrase, suggest } from "../../src/referee/phrases.ts";
import { judgePredicament } from "../../src/referee/situations.ts";
import { breadthOf } from "../../src/referee/verdicts.ts";
import { CALLING } from "../../src/systems/callings/callings.ts";
import { foesCountered, isAllPurpose, judgeCreature, useless } from "../../src/systems/imagining/judge.ts";
import { OBSTACLE } from "../../src/systems/imagining/obstacles.ts";
import { predicamentOf } from "../../src/systems/imagining/predicaments.ts";
import { readSuggestions } from "../../src/systems/imagining/tags.ts";
import { missesFor } from "../../src/systems/imagining/wishes.ts";
import { judge } from "../../src/tools/judging.ts";
import { run } from "../support/command.js";
import { ownDeclarations } from "../support/declarations.js";
import { assets, folderOf, library } from "../support/library.js";
import { inHall } from "../support/play.js";
import { measure } from "./measure.js";

const { lexicon } = library;
const ask = (thing, target) => judge(library, { thing, ...target });
const written = () => assets.entries().things.map(({ names }) => library.thing(names[0]));

test.each([
  ["scythe", "corn stalk", /perfect/],
  ["mouse", "elephant", /perfect/],
  ["lion", "gazelle", /well/],
  ["porcupine", "wolf", /well/],
  ["pike", "charging horse", /well|perfect/],
  ["tiger", "lion", /somewhat/],
  ["trout", "whale", /poor/],
  ["chicken", "caterpillar", /well|perfect/],
  ["elephant", "chicken", /well|perfect/],
])("%s against %s is %s, with a reason", (thing, foe, tier) => {
  expect(ask(thing, { foe })).toMatchObject({
    tier: expect.stringMatching(tier),
    why: expect.stringMatching(/^[A-Z].{10,}[.!]$/),
  });
});

test.each([
  ["boat", "paper boat", { obstacle: "water" }],
  ["sword", "toy sword", { obstacle: "bonds" }],
  ["stone lion", "lion", { obstacle: "fire", verb: "become" }],
  ["pig with wings", "pig", { obstacle: "height", verb: "become" }],
  ["car", "car with no wheels", { obstacle: "pursuit" }],
  ["bucket of water", "bucket", { obstacle: "fire" }],
])("a %s works where a %s does not", (works, fails, target) => {
  expect([ask(works, target).works, ask(fails, target).works]).toEqual([true, false]);
});

test.each([
  ["  The KNIVES! ", "knife"],
  ["a dragno", "dragon"],
  ["Pick-Axe", "pickaxe"],
  ["a stick of butter", "butter"],
  ["a goat, white and cross", "goat"],
  ["a big, black dog", "dog"],
  ["a hammer to break it with", "hammer"],
  ["turn into a wolverine", "wolverine"],
  ["an astrolabe", "astrolabe"],
])("%j is understood as %s", (typed, head) => {
  expect(ask(typed).understood.replace(/\W/g, "")).toBe(head);
});

test("a doubtful word is taken in the sense that fits, or the one asked for", () => {
  expect([ask("crane", { obstacle: "weight" }).works, ask("crane", { obstacle: "gap", verb: "become" }).works]).toEqual(
    [true, true],
  );
  expect(ask("crane (bird)", { obstacle: "weight" }).works).toBe(false);
});

test("it understands at least 45,000 nouns, and has a miss for every one", () => {
  const things = [...lexicon.index.startingWith("")].flatMap(({ name }) => lexicon.find(name) ?? []);
  expect(things.length).toBeGreaterThan(45_000);
  expect(things.filter(({ miss }) => miss.length === 0)).toEqual([]);
});

test("no miss is the very thing that was asked for", () => {
  expect(
    written()
      .filter((thing) => missesFor(library, thing).some(({ name }) => name === thing.name))
      .map(({ name }) => name),
  ).toEqual([]);
});

test.each([
  "a wet sock",
  "an obvious hoax",
  "a half day off",
  "two old ladies and a draught",
  "half a coconut",
  "something cold",
  "last week's password",
  "the last straw",
  "the two of clubs",
])("a miss is called %s", (called) => {
  expect(useless(called.replace(/^(an?|the) /, "")).called).toBe(called);
});

test("no miss is the tail of another, cut off by a comma", () => {
  expect(written().flatMap(({ miss }) => miss.filter((name) => /^(with|and|but) /.test(name)))).toEqual([]);
});

test("slurs are not understood, in any phrase or spelling, and are never suggested", () => {
  const marked = [...lexicon.index.startingWith("")]
    .filter(({ name }) => lexicon.isRefused(name))
    .map(({ name }) => name);
  expect(marked.length).toBeGreaterThan(100);
  for (const slur of [...assets.entries().refused, ...marked].filter((word) => /^\w+$/.test(word))) {
    expect([slur, readPhrase(lexicon, slur), readPhrase(lexicon, `big ${slur} hat`)]).toEqual([
      slur,
      undefined,
      undefined,
    ]);
    expect([readPhrase(lexicon, `${slur}q`)?.head, ...suggest(lexicon, `${slur}q`)]).not.toContain(slur);
  }
});

test("there is no master key: whatever answers more than a third of anything is a poor bet", () => {
  const game = inHall();
  const stacked = ["flying burning sharp mouse", "invisible giant flying mole"].map((phrase) => [
    phrase,
    library.thing(phrase),
  ]);
  const broad = [...written().map((thing) => [thing.kinds[0], thing]), ...stacked].filter(
    ([, thing]) =>
      ["manifest", "become"].some((verb) => breadthOf(lexicon.folklore, thing, verb).solved.length > 16 / 3) ||
      foesCountered(library, thing) > 1 / 3,
  );
  expect(broad.map(([phrase]) => phrase)).toEqual(expect.arrayContaining(["dragon", "flying burning sharp mouse"]));
  for (const [phrase] of broad) {
    for (const verb of ["manifest", "become"]) {
      expect(game.attempt(`odds ${verb} ${phrase}`).frame.text[0]).toMatch(/− 50%.*risks 1–3 Ego/);
    }
  }
});

test("everything offered by number includes a fair answer", () => {
  const fair = ({ phrase }) => !isAllPurpose(library, library.thing(phrase));
  const solves = (tags, tries) =>
    tries
      .filter(fair)
      .some(({ phrase, verb }) =>
        library
          .readings(phrase)
          .some((thing) => judgePredicament(lexicon.folklore, thing, verb, predicamentOf(library, tags)).works),
      );
  const offers = [
    ...Object.entries(OBSTACLE).map(([obstacle, { tries }]) => ({ tags: { obstacle }, tries: readSuggestions(tries) })),
    ...ownDeclarations().flatMap(({ uses }) => uses.flatMap(({ tags }) => (tags.try ? { tags, tries: tags.try } : []))),
  ];
  expect(offers.filter(({ tags, tries }) => !solves(tags, tries))).toEqual([]);
  const unanswered = library.catalogue
    .all("creature")
    .flatMap((creature) =>
      creature.shapes.filter(
        ({ name, tries }) =>
          !tries
            .filter(fair)
            .some(({ phrase }) =>
              /well|perfect/.test(judgeCreature(library, library.thing(phrase), creature, name).tier),
            ),
      ),
    );
  expect(unanswered).toEqual([]);
});

test("the referee knows all that the callings own and can do", () => {
  const named = Object.values(CALLING).flatMap(({ owns, power }) => [...owns, ...(power ? [power.thing] : [])]);
  expect(named.filter((name) => lexicon.written(name).length === 0)).toEqual([]);
});

test.each(readdirSync("tests/referee/cases"))("the cases of %s meet every target", (round) => {
  const missed = measure(library, `tests/referee/cases/${round}`).filter(({ yes, no, least = 0, most = 1 }) => {
    const share = yes.length / (yes.length + no.length);
    return !(share >= least && share <= most);
  });
  expect(missed.map(({ name }) => name)).toEqual([]);
});

test("a writer's folder can add things, traits and folklore", () => {
  const stories = folderOf({
    "mine.things": "snarg < monster: weak shine\nteapot: can dig\nteapot > snarg: perfect; Snargs cannot resist tea.",
  });
  const questions = [
    { thing: "candle", foe: "snarg" },
    { thing: "teapots", foe: "a snarg" },
    { thing: "teapot", obstacle: "buried" },
  ];
  const answers = run(
    ["judge", "--json", "--stories", stories],
    questions.map((question) => JSON.stringify(question)),
  ).json();
  expect(answers).toMatchObject([
    { tier: "well" },
    { tier: "perfect", why: "Snargs cannot resist tea." },
    { understood: "teapot", works: true },
  ]);
});

test("judge answers a bad line and an unknown word in their places", () => {
  const answers = run(
    ["judge", "--json"],
    ["{oops", '{"thing":"zzxqj","obstacle":"lock"}', '{"thing":"key","obstacle":"lock"}'],
  ).json();
  expect(answers).toMatchObject([
    { error: expect.any(String) },
    { understood: null, size: null, works: false },
    { works: true },
  ]);
});

test.each([
  ["a long cold shower", "hangover", true],
  ["a picture of a cold shower", "hangover", false],
  ["a lavender bag", "moth", true],
  ["a blind monk", "gorgon", true],
  ["wasp spray", "wasp", true],
  ["hair spray", "hair", false],
  ["a machine that catches moles", "mole", true],
])("the words of %s, against %s", (thing, foe, counters) => {
  expect(/well|perfect/.test(ask(thing, { foe }).tier)).toBe(counters);
});

test("a form for an obstacle is no use to hold", () => {
  expect(ask("a ribbon", { obstacle: "crack", verb: "become" }).works).toBe(true);
  expect(ask("a ribbon", { obstacle: "crack", verb: "manifest" }).works).toBe(false);
});

test("every word that a pair quotes is understood", () => {
  const quoted = assets.entries().pairs.flatMap(({ winners, losers }) => [...winners, ...losers].filter(isTerm));
  expect([...new Set(quoted)].filter((name) => !readPhrase(lexicon, name.slice(1, -1)))).toEqual([]);
});

test.each(["tweezers", "a pair of tweezers", "forceps", "pliers", "scissors"])("%s is counted only once", (phrase) => {
  expect(library.thing(phrase).name).not.toMatch(/of .* of /);
});
