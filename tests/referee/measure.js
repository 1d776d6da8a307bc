import { readFileSync } from "node:fs";
import { join } from "node:path";
import { keyOf } from "../../src/referee/lexicon.ts";
import { judge } from "../../src/tools/judging.ts";

/** The least or most that each share may be. */
export const TARGETS = {
  "sensible answers accepted": { least: 0.85 },
  "useless answers accepted": { most: 0.08 },
  "counters rated well or perfect": { least: 0.75 },
  "non-counters rated so": { most: 0.1 },
  "phrases read rightly": { least: 0.9 },
  "everyday objects recognised": { least: 0.99 },
  "sizes ordered rightly": { least: 0.8 },
};

/** For each measure, the cases in a folder that count towards its share, and those that do not. */
export function measure(library, folder) {
  const rows = (name) =>
    readFileSync(join(folder, `${name}.tsv`), "utf8")
      .trimEnd()
      .split("\n")
      .slice(1)
      .map((line) => line.split("\t"));
  const ask = (thing, target) => judge(library, { thing, ...target });
  const split = (cases, test) => ({ yes: cases.filter(test), no: cases.filter((each) => !test(each)) });
  const obstacles = (label) =>
    split(
      rows("obstacles").filter((row) => row[2] === label),
      ([obstacle, thing]) => ask(thing, { obstacle }).works,
    );
  const matchups = (label) =>
    split(
      rows("matchups").filter((row) => row[2] === label),
      ([thing, foe]) => /well|perfect/.test(ask(thing, { foe }).tier),
    );
  const results = [
    obstacles("yes"),
    obstacles("no"),
    matchups("counters"),
    matchups("fails"),
    split(rows("phrases"), ([typed, heads]) =>
      heads
        .split("|")
        .map(keyOf)
        .includes(keyOf(ask(typed).understood ?? "")),
    ),
    split(rows("objects"), ([thing]) => ask(thing).understood !== null),
    split(rows("sizes"), ([smaller, larger]) => (ask(smaller).size ?? Infinity) < (ask(larger).size ?? 0)),
  ];
  return Object.keys(TARGETS).map((name, at) => ({ name, ...results[at], ...TARGETS[name] }));
}
