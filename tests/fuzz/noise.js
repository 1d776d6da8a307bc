// What every target draws on.
import fc from "fast-check";
import { CONTROL } from "../support/command.js";

const AWKWARD = [
  "constructor",
  "__proto__",
  "toString",
  "-1",
  "0",
  "1e99",
  "99999999999",
  "NaN",
  "",
  "%",
  "$&",
  "\\",
  "(",
  "{",
  "\u0000",
  "\u001b[2J",
  "\u202e",
  "İ",
  "😀",
];
export const noise = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary", maxLength: 8 }));

export const oneOf = (items) => fc.constantFrom(...items);
export const mostly = (usual, unusual = noise) => fc.oneof({ weight: 7, arbitrary: usual }, unusual);
export const phrase = (word, most) => fc.array(mostly(word), { maxLength: most }).map((words) => words.join(" "));

export function mustBePrintable(text) {
  if (CONTROL.test(text)) throw new Error(`Unprintable: ${JSON.stringify(text)}`);
}
