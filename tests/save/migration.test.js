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
