import { expect, test } from "vitest";
import { knotTemplates } from "../../src/story/inkjs/templates.ts";
import { plainLines } from "../../src/story/plain-lines.ts";
import { assets, library } from "../support/library.js";

const variables = { thing: "pair of wings", a_thing: "a pair of wings", foe: "train", name: "Wren", facts: "" };

test("every knot that is read without running ink gives the lines that ink would", () => {
  let plain = 0;
  for (const { id } of ["lines", "creature", "keepsake", "companion"].flatMap((kind) => library.catalogue.all(kind))) {
    for (const [knot, template] of knotTemplates(assets.ink(id))) {
      const lines = template && plainLines(template, variables);
      if (lines) expect(lines).toEqual(library.knotLines.inkLines(id, knot, variables));
      plain += lines ? 1 : 0;
    }
  }
  expect(plain).toBeGreaterThan(50);
});

test("lines that were worked out for one state of mind are not given for another", () => {
  const lines = (facts) => library.knotLines.variants("stickler", "hits", { ...variables, form: "", facts });
  expect([lines("<pedantic>").length, lines("<weepy>").length]).toEqual([lines("").length + 1, lines("").length]);
});
