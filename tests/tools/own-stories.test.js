import { expect, test } from "vitest";
import { run } from "../support/command.js";

test("the game's own stories have no errors, and all but a few lines are reached", { timeout: 900_000 }, () => {
  const { status, json } = run(["check", "--json"]);
  // Some lines take more facts at once than the search tries within its budget.
  const isUnreached = ({ message }) => message.startsWith("No walk has reached this text yet");
  expect([status, json()[0].problems.filter((problem) => !isUnreached(problem))]).toEqual([0, []]);
  expect(json()[0].problems.length).toBeLessThanOrEqual(12);
  expect(json()[0].counts.places).toBeGreaterThanOrEqual(10);
});
