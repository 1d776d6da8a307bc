import { expect, test } from "vitest";
import { run } from "../support/command.js";

test("the game's own stories have no errors and no warnings", { timeout: 900_000 }, () => {
  const { status, json } = run(["check", "--json"]);
  expect([status, json()[0].problems]).toEqual([0, []]);
  expect(json()[0].counts.places).toBeGreaterThanOrEqual(10);
});
