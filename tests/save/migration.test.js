import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resume, step } from "../../src/engine/step.ts";
import { worldOf } from "../../src/save/migrations.ts";
import { folderOf, library } from "../support/library.js";
import { open } from "../support/saves.js";

function oldSquare(changes) {
  const lines = readFileSync("tests/frozen/shape-1/square.jsonl", "utf8").trimEnd().split("\n").map(JSON.parse);
  const { checkpoint } = lines.findLast((line) => line.checkpoint);
  return { ...checkpoint, world: { ...checkpoint.world, ...changes } };
}

test("a world of shape 1 keeps everything that it held", () => {
  const checkpoint = oldSquare({ jobs: [] });
  expect(worldOf(checkpoint)).toMatchObject(checkpoint.world);
});

test("an old game that had closed its case is remembered for it, and goes on into the campaign", () => {
  const truths = [
    { question: "jar", truth: "well", former: "hive", said: "well" },
    { question: "feeder", truth: "pim", former: "col", said: "col" },
  ];
  const world = worldOf(
    oldSquare({ day: 30, facts: [], jobs: [{ id: "the-mother", status: "closed", due: 8, truths }] }),
  );
  expect([world.facts, world.rent.day]).toEqual([
    ["taken-the-mother", "closed-the-mother", "right-jar", "wrong-feeder"],
    35,
  ]);
  let { state } = step(library, resume(library, world).state, "rest");
  while (!state.frame.choices.some(({ id }) => id === "rest")) ({ state } = step(library, state, "1"));
  expect(state.frame.choices.map(({ data }) => data.kind)).toContain("caller");
});

test("a dreamer of shape 2, and any who are lost, can lose as much Sanity as before", () => {
  const lines = readFileSync("tests/frozen/shape-2/homecoming.jsonl", "utf8").trimEnd().split("\n").map(JSON.parse);
  const { checkpoint } = lines.findLast((line) => line.checkpoint);
  const world = worldOf(checkpoint);
  expect(world).toMatchObject(checkpoint.world);
  for (const { dreamer } of [world, ...world.lost]) expect(dreamer.startingSanity).toBe(5 * dreamer.abilities.wisdom);
  expect(world.lost).not.toEqual([]);
});

test.each(["errand", "night"])("a released save in the middle of a %s goes on from its last turn", (moment) => {
  const path = join(folderOf(), "old.jsonl");
  copyFileSync(`tests/frozen/shape-2/${moment}.jsonl`, path);
  const { frame } = readFileSync(path, "utf8").trimEnd().split("\n").map(JSON.parse).at(-1);
  const session = open(path);
  expect([session.frame.turn, session.frame.text]).toEqual([frame.turn, frame.text]);
  const next = session.submit("1").frame;
  session.close();
  expect(open(path).frame.text).toEqual(next.text);
});

function releasedWorld(moment, changes) {
  const lines = readFileSync(`tests/frozen/shape-2/${moment}.jsonl`, "utf8").trimEnd().split("\n").map(JSON.parse);
  const { checkpoint } = lines.findLast((line) => line.checkpoint);
  return worldOf({ ...checkpoint, world: { ...checkpoint.world, ...changes } });
}

test("a released save that stopped in an encounter since cut plays on", () => {
  const { frame } = resume(library, releasedWorld("night", { scene: "examination", met: ["examination"] }));
  expect([frame.phase === "ended", frame.choices.length > 0]).toEqual([false, true]);
});

test.each([
  ["the-changeling", "kester-scene", "kester-lure"],
  ["the-confession", "cardew-box", "cardew-heir"],
  ["the-gaol", "gaol-way", "gaol-dog"],
  ["the-great-cheese", "cheese-holder", "cheese-lodger"],
  ["the-hill-child", "rhoda-road", "rhoda-errand"],
  ["the-knocking", "knocking-way", "knocking-who"],
  ["the-message", "lettie-home", "lettie-reply"],
  ["the-mother", "jar", "feeder"],
  ["the-sage", "bell-crack", "bell-name"],
  ["the-sword", "daunt-shape", "daunt-oath"],
  ["the-tenant", "rent-runner", "dragon-awake"],
])("a released save halfway through %s keeps its answer, and can close the case", (id, first, second) => {
  const truthOf = (question) => {
    const { answers } = library.catalogue.find("case", id).questions.find((each) => each.id === question);
    return { question, truth: answers[0].id, former: answers[1].id, said: question === first ? answers[0].id : null };
  };
  const job = { id, status: "open", due: 99, truths: [first, second].map(truthOf) };
  const facts = [`taken-${id}`, `right-${first}`];
  let { state } = resume(library, releasedWorld("square", { jobs: [job], facts, notes: [], docket: [], doorstep: [] }));
  for (let turn = 0; turn < 40 && state.world.jobs[0].status === "open"; turn += 1) {
    const wanted = state.frame.choices.find(
      ({ id: choice, data }) => [`visit:${id}`, "give-account"].includes(choice) || data.tags?.includes("report"),
    );
    state.world.actions = 2;
    ({ state } = step(library, { ...state, menu: undefined }, wanted?.id ?? "1"));
  }
  expect(state.world.jobs[0].status).toBe("closed");
  expect(state.world.jobs[0].truths).toContainEqual(truthOf(first));
});
