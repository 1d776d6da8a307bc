import { expect, test } from "vitest";
import { compileInk } from "../../src/story/ink-compiler.ts";
import { Reader } from "../../src/story/reader.ts";

/** Takes the first choice of a story so many times, and gives each output from the opening on. */
function played(ink, times) {
  const { json } = compileInk("story.ink", ink, () => {});
  const reader = new Reader(() => json, "ignore tags");
  const outputs = [reader.open("story", 1, {})];
  while (outputs.length <= times) outputs.push(reader.choose(outputs.at(-1).bookmark, 0, {}));
  return { reader, outputs };
}

const hub = (choice, rest = "") =>
  `VAR n = 0\n-> hub\n=== hub\n+ (on) [On]\n~ n++\n-> hub\n${choice} -> hub\n+ [Last] -> hub\n${rest}`;
const labels = ({ bookmark }) => bookmark.choices.map(({ label }) => label).slice(1, -1);
const text = ({ paragraphs }) => paragraphs.map((each) => each.text).join("");

test.each([
  ["a variable", "+ {n == 1} [Now]", "", ["", "Now", ""]],
  ["a count of visits", "+ {on == 1} [Now]", "", ["", "Now", ""]],
  ["a variable in its label", "+ [At {n}]", "", ["At 0", "At 1", "At 2"]],
  ["a sequence in its label", "+ [{One|Two|Three}]", "", ["One", "Two", "Three"]],
  ["the count of turns", "+ {TURNS() == 1} [Now]", "", ["", "Now", ""]],
  ["what a function reads", "+ {due()} [Now]", "=== function due()\n~ return n == 1", ["", "Now", ""]],
  ["what a function sets", "+ {due()} [Now]", "VAR m = 0\n=== function due()\n~ m++\n~ return m == 2", ["", "Now", ""]],
])("a choice that is met again follows %s", (_, choice, rest, expected) => {
  expect(played(hub(choice, rest), 2).outputs.map((each) => labels(each).join())).toEqual(expected);
});

const HAS = 'VAR facts = ""\n=== function has(fact)\n~ return facts ? ("<" + fact + ">")';

test.each([
  ["a fact that it names", '+ {has("1")} [Now]', HAS],
  ["a fact that it puts together", '+ {has("{2 - n}")} [Now]', HAS],
  ["a `has` of the story's own", '+ {has("9")} [Now]', 'VAR facts = ""\n=== function has(fact)\n~ return n == 1'],
])("a choice that is met again follows %s", (_, choice, rest) => {
  const ink = hub(choice, rest).replace("~ n++", '~ n++\n~ facts = "<{n}>"');
  expect(played(ink, 2).outputs.map((each) => labels(each).join())).toEqual(["", "Now", ""]);
});

test("a condition that prints does so every time", () => {
  const { outputs } = played(hub("+ {asks()} [Now]", "=== function asks()\nWell?\n~ return true"), 2);
  expect(outputs.map(text)).toEqual(["Well?", "Well?", "Well?"]);
});

test("a choice that is met again has the temporary variables of this time", () => {
  const ink = "-> hub(1)\n=== hub(n)\nHere.\n+ [On]\n{n}\n-> hub(n + 1)\n+ [Last] -> END";
  expect(played(ink, 3).outputs.map(text)).toEqual(["Here.", "1Here.", "2Here.", "3Here."]);
});

test("an old bookmark plays on as it did the first time, however often it is gone back to", () => {
  const ink =
    "VAR n = 0\n- (top) {n} {top} {RANDOM(1, 1000)} {~a|b|c}\n* [One]\n* [Two]\n* [Three]\n+ [Last]\n-\n~ n++\n-> top";
  const { reader, outputs } = played(ink, 3);
  for (const at of [0, 2, 1, 0, 1]) {
    const again = reader.choose(outputs[at].bookmark, 0, {});
    expect([again.paragraphs, again.bookmark.choices]).toEqual([
      outputs[at + 1].paragraphs,
      outputs[at + 1].bookmark.choices,
    ]);
  }
});
