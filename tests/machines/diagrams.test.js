import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withDiagrams } from "../../src/build/diagrams.ts";

test("the diagrams in the docs are those of today's charts: if not, run npm run diagrams", () => {
  const page = readFileSync("docs/architecture.md", "utf8");
  expect(page).toContain("yourTurn --> mundaneCombat: STRIKE");
  expect(withDiagrams(page)).toBe(page);
});
