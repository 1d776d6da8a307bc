import { expect, test } from "vitest";
import { resume } from "../../src/engine/step.ts";
import { worldOf } from "../../src/save/migrations.ts";
import { readSave } from "../../src/save/reading.ts";
import { casebookOf } from "../../src/systems/cases/casebook.ts";
import { openQuestions } from "../../src/systems/cases/rules.ts";
import { prophesy } from "../../src/systems/madness/prophecy.ts";
import { scripted, thenHighest } from "../support/dice.js";
import { library, libraryWith } from "../support/library.js";
import { inLarder, mysteryWith } from "../support/mystery.js";
import { playing } from "../support/play.js";

const through = (game, ...lines) => lines.reduce((each, line) => each.do(line), game);
const tonight = ({ world }) => world.dream.notes;
const casebook = ({ world, library: { catalogue } }) => casebookOf({ world, catalogue })[0];
const candidates = (game) => casebook(game).blanks.find(({ id }) => id === "who").candidates;
const awake = (game) => game.do("wake", 1);
/** Awake, with note 1 of the sound and note 2 of the hands. */
const withNotes = (visit) => awake(through(inLarder(visit), "listen-hard", "look at print"));

function giving(game, ...blanks) {
  through(game, "visit:pie", "tell-her");
  for (const [answer, note] of blanks) through(game, `answer:${answer}`, note ? `cite:${note}` : "cite-nothing");
  const before = game.world.coin;
  game.do("give-account");
  return game.world.coin - before;
}

test("a note of a sign gives what was seen, and no answer, and no menu marks it", () => {
  const game = inLarder();
  expect(game.frame.choices.find(({ id }) => id === "listen-hard").hint).toBeUndefined();
  expect(game.do("listen-hard").event("note")).toEqual({ type: "note", case: "pie", text: "it sounded loud", saw: [] });
});

test("`noted` gives a note its words, and a second look makes no second note", () => {
  expect(tonight(through(inLarder(), "look at dish", "look at dish"))).toMatchObject([{ text: "a cold dish" }]);
});

test.each([
  [{ age: "months" }, "loud", null],
  [{ age: "years" }, "quiet", "stale"],
  [{ age: "months", twin: true }, "quiet", "twin"],
  [{ age: "years", twin: true }, "loud", "twin"],
])("in the memory %j the sign shows %s, and its flaw is %s", (visit, value, flaw) => {
  expect(tonight(inLarder(visit).do("listen-hard"))).toMatchObject([{ value, flaw }]);
});

test("a beta bluffs in what it says, and not in what is seen beside it", () => {
  const game = through(inLarder({ beta: true }), "ask maid about the hat", "look at print");
  expect(tonight(game)).toMatchObject([
    { value: "blue", flaw: "bluff" },
    { value: "inky", flaw: null },
  ]);
});

test("a detail that is seen after a note is kept with it", () => {
  const game = through(inLarder({ age: "years" }), "listen-hard", "look at walls");
  expect([game.event("detail").text, tonight(game)[0].saw]).toEqual(["the walls were brown", ["the walls were brown"]]);
});

test.each([true, false])("where the memory is imprinted: %s, what is expected is found just so", (imprinted) => {
  const game = inLarder({ imprinted }, { suspects: { question: "where", answer: "bed" } });
  through(game, "listen-hard", "closer", "expect");
  expect([game.event("expect").found, tonight(game)[0].value]).toEqual([imprinted, imprinted ? "quiet" : "loud"]);
  expect(tonight(game)[0].saw.at(-1)).toMatch(imprinted ? /it was there/ : /it was not there/);
});

test.each([
  ["older", "months", 1, "years"],
  ["older", "decades", 1, "decades"],
  ["newer", "years", 3, "months"],
  ["newer", "days", 1, "days"],
])("a journey to a memory %s than %s, on a %i, comes to %s", (leaning, age, face, arrives) => {
  expect(inLarder({ age }).do(`travel-${leaning}`, 1, face).world.dream.visit).toMatchObject({
    place: "larder",
    age: arrives,
  });
});

test("in an event, a newer memory is of the very next stage", () => {
  const game = inLarder({ age: "years" }, {}, mysteryWith(["oldest: decades", "lasted: decades"]));
  expect(game.do("travel-newer", 1, 1).world.dream.visit.age).toBe("months");
});

test("a note from a second memory brings word of how few pages can be carried", () => {
  const game = inLarder({}, {}, mysteryWith(["undisturbed: yes", "depth: 1"])).do("listen-hard");
  game.world.dream.visit.firstNote = game.world.nextNote;
  expect(game.do("look at print").text).toMatch(/only 2 pages on waking/);
});

test("all that is noted in one memory is carried out as one page", () => {
  const game = awake(through(inLarder(), "listen-hard", "look at print", "look at dish"));
  expect([game.frame.data.menu, game.world.notes.length]).toEqual(["square", 3]);
});

test("on the day that an answer is due, whatever ends the day says so", () => {
  const game = awake(inLarder());
  const warned = () => game.frame.choices.filter(({ danger }) => danger === "too late for Cook").map(({ id }) => id);
  game.world.jobs[0].due = game.world.day + 1;
  expect(warned()).toEqual([]);
  game.do("rest");
  expect(warned()).toEqual(["dream", "rest"]);
});

test("`about` writes its words, or else the value, beside a candidate, once", () => {
  const game = through(awake(inLarder()), "visit:yard", "shake-hands", "shake-hands");
  expect(candidates(game).map(({ about }) => about)).toEqual([["ink to the wrist"], ["inky"], ["clean"]]);
});

test("an unheard candidate cannot be named until it is heard of", () => {
  const names = (...lines) => {
    const game = through(awake(inLarder()), ...lines, "visit:pie", "tell-her", "answer:bed");
    return game.ids.includes("answer:dan");
  };
  expect([names(), names("visit:yard", "do-gossip", "do-go")]).toEqual([false, true]);
});

test("a note that is shown gets the answer for its sign, or else the one for any", () => {
  const game = through(withNotes(), "visit:yard", "show-a-note");
  expect(game.ids).toEqual(["show:1", "show:2", "back"]);
  expect(game.do("show:2").text).toContain("Were they inky?");
  expect(through(game, "show-a-note", "show:1").text).toContain("What is it to me that it sounded loud?");
});

test("a note made by day is true, and is kept at once", () => {
  const files = mysteryWith(["+ [Gossip]", "+ [Gossip # clue: who.hat]"]);
  const game = through(awake(inLarder({}, {}, files)), "visit:yard", "do-gossip");
  expect(game.world.notes).toMatchObject([{ value: "red", flaw: null, awake: true }]);
  expect(game.world.facts).toContain("noted-who");
});

test("what is told as the job is accepted goes into the casebook", () => {
  const files = mysteryWith(["# accept] -> DONE", "# accept]\n    Mind Dan. # heard: who.dan\n    -> DONE"]);
  const game = awake(inLarder({}, {}, files));
  game.world.jobs = [];
  expect(candidates(through(game, "visit:pie", "take-it")).map(({ id }) => id)).toContain("dan");
});

test("marks are the player's own, and a second pencilling rubs the first out", () => {
  const game = through(withNotes(), "doubt 1", "pencil Ann", "pencil Bob", "rule out Cat");
  expect(casebook(game).notes.map(({ mark }) => mark)).toEqual(["doubted", undefined]);
  expect(candidates(game).map(({ mark }) => mark)).toEqual([undefined, "pencilled", "struck out"]);
});

test("hints go from where to look, to what to doubt, to what to strike out", () => {
  const game = withNotes({ twin: true }).do("visit:pie");
  const hints = [1, 2, 3].map(() => game.do("beg-a-hint").event("hint").text);
  expect(hints).toEqual(
    [/There is more on that in/, /against what you know/, /It is not/].map((each) => expect.stringMatching(each)),
  );
});

test.each([false, true])(
  "hints rule out all but one wrong answer, when they are struck out as they come: %s",
  (strikes) => {
    const game = awake(inLarder()).do("visit:pie");
    const ruledOut = [];
    while (game.attempt("beg-a-hint").type === "moved") {
      const [, answer] = /^Where is it\? It is not the (.+)\.$/.exec(game.do("beg-a-hint").event("hint").text) ?? [];
      if (answer) ruledOut.push(answer);
      if (answer && strikes) game.world.casebook.struckOut.push({ question: "where", answer });
    }
    expect(ruledOut).toEqual(["kettle", "box"]);
  },
);

test.each([
  [
    "each blank that is right and proved pays in full, and one unproved a third",
    {},
    [["bed"], ["ann", 2], ["clock", 1]],
    21,
  ],
  [
    "a note of another blank is no proof",
    {},
    [
      ["bed", 1],
      ["ann", 1],
      ["clock", 2],
    ],
    9,
  ],
  ["a wrong blank pays nothing, and the rest still pay", {}, [["box"], ["bob", 2], ["clock", 1]], 9],
  ["an old note proves what used to be, and not what is", { age: "years" }, [["bed", 1], ["bob"], ["clock", 1]], 12],
  ["a twin's note proves nothing", { twin: true }, [["box"], ["ann", 2], ["clock", 1]], 6],
])("%s", (_, visit, blanks, pay) => {
  const game = through(inLarder(visit), "listen-hard", "look at print", "look at dish", "ask maid about the hat");
  expect(giving(awake(game), ...blanks)).toBe(pay);
});

test("the morning after goes over the notes of a blank only if it was not proved", () => {
  const game = awake(through(inLarder(), "listen-hard", "look at print", "look at dish"));
  giving(game, ["bed"], ["ann", 2], ["clock", 1]);
  const text = `${game.text} ${game.do("rest").text}`;
  expect([/fits Ann or Bob/.test(text), /fits the clock/.test(text)]).toEqual([true, false]);
});

test("a true note that leaves two answers makes the right one only a good guess", () => {
  expect(giving(withNotes(), ["bed"], ["ann", 2], ["clock", 1])).toBe(9);
});

test("a note of another blank is proof if it rules somebody out, unless it is false", () => {
  const files = mysteryWith([
    "shows: hands = inky; hat = blue",
    "shows: hands = inky; hat = blue\n# only: where is box/bed",
  ]);
  const pay = (visit, where) =>
    giving(awake(through(inLarder(visit, {}, files), "listen-hard", "look at print")), ["box"], ["ann", 1], [where]);
  expect([pay({}, "box"), pay({ twin: true }, "box")]).toEqual([9, 3]);
});

test("what is learned of a suspect for two blanks at once is said once", () => {
  const files = mysteryWith(
    [
      "# answer: clock = the clock",
      "# answer: ann = Ann\n# shows: sound = loud; heat = hot\n# answer: clock = the clock",
    ],
    ["# about: who.ann.hands = ink to the wrist", "# about: who.ann.hands = inky # about: where.ann.sound = inky"],
  );
  const game = through(awake(inLarder({}, {}, files)), "visit:yard", "shake-hands");
  expect(game.world.casebook.learned.filter(({ answer }) => answer === "ann")).toHaveLength(2);
  expect(game.text.match(/Ann: inky/g)).toHaveLength(1);
});

test("a wrong name sticks, and the truth is told with what each note was", () => {
  const game = withNotes({ twin: true });
  giving(game, ["bed"], ["cat", 2], ["clock"]);
  expect(game.world.facts.filter((fact) => fact.startsWith("wronged-"))).toEqual(["wronged-cat"]);
  expect(game.text).toMatch(
    /Not all right.*Somebody weeps.*The pie was in the bed\. Then Ann put it in the clock.*twin/s,
  );
});

test("an account that is thought better of leaves nothing behind", () => {
  const game = through(withNotes(), "visit:pie", "tell-her", "answer:box", "cite:1", "back", "do-go");
  expect(giving(game, ["bed"], ["ann"], ["clock"])).toBe(9);
});

test("an account that is late is still told", () => {
  const game = withNotes();
  game.world.jobs[0].due = game.world.day;
  expect(game.do("rest").text).toMatch(/Too late.*The pie was in the bed\. Then Ann put it in the clock/s);
  expect([game.world.jobs[0].status, game.world.notes]).toEqual(["late", []]);
});

test("a prophecy speaks to one blank of a case, and is proof of that one", () => {
  const game = withNotes();
  const turn = { world: game.world, catalogue: game.library.catalogue, dice: scripted(1, 1), emit() {} };
  prophesy(turn);
  prophesy(turn);
  expect(game.world.prophecies).toMatchObject([{ case: "pie", question: "who" }]);
  expect(giving(game, ["bed"], ["ann"], ["clock"])).toBe(15);
});

function rewritten(game, ...edits) {
  const changed = libraryWith(mysteryWith(...edits));
  return playing(changed, resume(changed, structuredClone(game.world), thenHighest()));
}

test("a job whose case is rewritten keeps coin, days, truths and notes, is told so, and gets its time back", () => {
  const game = withNotes();
  game.world.day = 4;
  const after = rewritten(
    game,
    [/# answer: ann = Ann/, "# answer: amy = Amy"],
    [/who\.ann/, "who.amy"],
    [/wronged-ann/, "wronged-amy"],
  );
  const kept = ({ coin, day, notes, jobs }) => [coin, day, notes.map(({ text }) => text), jobs[0].truths.slice(0, 2)];
  expect(kept(after.world)).toEqual(kept(game.world));
  expect([after.world.jobs[0].due, through(after, "visit:yard", "do-go").text]).toEqual([
    9,
    expect.stringContaining("has been rewritten"),
  ]);
});

test("a note whose answer was drawn afresh is not left looking true", () => {
  const game = withNotes();
  const edits = ["ann", "bob"].map((id) => [new RegExp(`(answer: |who\\.|wronged-)${id}`, "g"), `$1${id}2`]);
  const after = rewritten(game, ...edits, [/hands = inky/g, "hands = sooty"]);
  expect(after.world.notes.map(({ text, mark }) => [text, mark])).toEqual([
    ["it sounded loud", undefined],
    ["the hands were inky", "doubted"],
  ]);
});

test("a job whose case is unchanged is left alone", () => {
  const game = withNotes();
  game.world.day = 4;
  const after = rewritten(game, ["Shelves.", "Bare shelves."]);
  expect([after.world.jobs, after.event("revised")]).toEqual([game.world.jobs, undefined]);
});

test("a released save with the first case open gains its new blanks, and loses nothing", () => {
  const { turns } = readSave("tests/frozen/shape-1/square.jsonl").allTurns();
  const before = worldOf(turns.findLast(({ checkpoint }) => checkpoint).checkpoint);
  const game = playing(library, resume(library, structuredClone(before), thenHighest()));
  const { world } = game;
  const file = library.catalogue.find("case", "the-mother");
  const kept = ({ coin, day, notes }) => [coin, day, notes.map(({ text, mark }) => [text, mark])];
  expect(kept(world)).toEqual(kept(before));
  expect(world.jobs[0].truths).toEqual(expect.arrayContaining(before.jobs[0].truths));
  expect([before.jobs[0].truths.length, openQuestions(world, library.catalogue).length]).toEqual([2, 3]);
  expect([world.jobs[0].due, world.day + file.days < before.jobs[0].due]).toEqual([before.jobs[0].due, true]);
  game.do("rest");
  while (game.frame.data.menu !== "square") game.do("1");
  expect(game.text).toContain("has been rewritten");
});

test("an older memory can be asked for in the menu's own words", () => {
  expect(inLarder().do("travel to an older memory of here", 1, 1).world.dream.visit.age).toBe("weeks");
});
