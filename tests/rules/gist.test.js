import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const KITCHEN = `Ann is by the dresser. She has been asking after Mrs Abney. "Tilda knows."
- (top)
+ [Stay]
- -> top
=== things ===
+ [Ann, her # person: woman] Tall.
+ [Bert # person: man] Short.
+ [dresser # thing: cupboard] Oak.
+ [chain # thing: chain] Rusty.
+ [candle # thing: candle] Out.
+ [churn # thing: churn] Full.
+ [light candle # on] Lit.
+ [use churn # on] Slosh.
+ [open dresser # on] Spoons.
+ [take chain # on] Clank.
+ [hide # on] Hidden.
+ [talk Ann # on] "Hello."
+ [ask Ann about help # on] "Churn."
+ [ask Ann about health # on] "Poorly."
+ [ask Ann about afraid # on] "A bit."
+ [ask Ann about price # on # cost: 1 ego] "Paid."
+ [ask Ann about dead # on] "No."
+ [ask/tell Ann about anything # on] "Eh?"
+ [missing # on] Missing.
- -> DONE`;
const inScene = (body) => inHall({}, {}, { "hall.ink": scene(["title: Kitchen"], body) });

test.each([
  ["ask what she wants me to do", '"Churn."'],
  ["ask ann if she's feeling ok", '"Poorly."'],
  ["tell her I won't let them take her", '"A bit."'],
  ["how much is that?", '"Eh?"'],
  ["ask who bert is", "Short."],
  ["wait is he dead or not", '"No."'],
  ["isn't he dead", '"No."'],
  ["shake hands with ann", '"Hello."'],
  ["hold out my hand to ann", '"Hello."'],
  ["relight the candle", "Lit."],
  ["take a turn at the churn", "Slosh."],
  ["open the dresser drawers", "Spoons."],
  ["read the names on the dresser", "Oak."],
  ["look where the chain is pointing", "Rusty."],
  ["check how old the chain is", "Rusty."],
  ["run down and grab the chain", "Clank."],
  ["play dead", "Hidden."],
  ["take the dresser key", "Missing."],
])("%j is answered with %s", (line, answer) => {
  expect(inScene(KITCHEN).do(line).text).toBe(answer);
});

test.each([
  ["become mrs abney", "Mrs Abney"],
  ["become little tilda", "Tilda"],
])("%j is somebody whom the story only names", (line, name) => {
  expect(inScene(KITCHEN).do(line, 1).event("alter").got.called).toBe(name);
});

test("with nobody to ask, a question about a thing is a look at it", () => {
  const body = "A stair.\n- (top)\n+ [Stay]\n- -> top\n=== things ===\n+ [stair # thing] Steep.\n- -> DONE";
  expect(inScene(body).do("ask where the stair goes").text).toBe("Steep.");
});

test("a line that only resembles a choice does not start its fight unasked", () => {
  const body = "A rat.\n+ [Get between it and the door # fight: nibbling] -> DONE\n+ [Stay] -> DONE";
  expect(inScene(body).do("grab it and shove it back").world.dream.foe).toBeFalsy();
});
