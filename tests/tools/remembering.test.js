import { expect, test } from "vitest";
import { rememberingInk } from "../../src/tools/remembering.ts";
import { WorkMemory } from "../../src/tools/work-memory.ts";

const TEXT = "INCLUDE part.ink\nThe gate is shut.";
const part = (text) => (file) => ({ file, text });

test("ink that has not changed is not compiled again", () => {
  const compile = rememberingInk(new WorkMemory());
  expect(compile("gate.ink", TEXT, part("Rain."))).toBe(compile("gate.ink", TEXT, part("Rain.")));
});

test.each([
  ["its text", [`${TEXT} Snow.`, part("Rain.")]],
  ["a file that it includes", [TEXT, part("Snow.")]],
  ["what is done to an included file first", [TEXT, part("Rain."), (source) => source.replace("Rain", "Snow")]],
])("ink is compiled again after a change to %s", (_, changed) => {
  const earlier = new WorkMemory();
  rememberingInk(earlier)("gate.ink", TEXT, part("Rain."));
  expect(rememberingInk(new WorkMemory(earlier.toBytes()))("gate.ink", ...changed).json).toContain("Snow");
});
