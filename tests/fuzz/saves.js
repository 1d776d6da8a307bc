// Any damage to a save is refused with a reason, or played on from.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { SaveError } from "../../src/save/format.ts";
import { readSave } from "../../src/save/reading.ts";
import { Session } from "../../src/save/session.ts";
import { RULEBOOK } from "../../src/systems/index.ts";
import { storyOf } from "../../src/ui/markdown.ts";
import { plainFrame } from "../../src/ui/plain.ts";
import { mustBePrintable, noise } from "./noise.js";

/** Puts one of some values at the nth place inside some data, or takes that place out. */
function mutate(data, nth, values, deepest) {
  const places = [];
  const walk = (holder, depth) => {
    for (const key of Object.keys(holder)) {
      places.push([holder, key]);
      if (typeof holder[key] === "object" && holder[key] !== null && depth < deepest) walk(holder[key], depth + 1);
    }
  };
  walk(data, 1);
  const [holder, key] = places[nth % places.length];
  // Mostly a value of the same type, so that the save is still legal and gets played.
  holder[key] =
    values.find((value) => typeof value === typeof holder[key] && typeof value !== "object") ??
    (nth % 2 === 0 ? null : values[0]);
  return data;
}

export function saves(library, folder) {
  const originals = [
    "shape-1/place",
    "shape-1/landmark",
    "shape-2/place",
    "shape-2/square",
    "shape-2/night",
    "shape-2/sorting",
    "shape-2/errand",
  ].map((name) => readFileSync(`tests/frozen/${name}.jsonl`, "utf8").trimEnd().split("\n"));
  const value = fc.oneof(
    noise,
    fc.constantFrom(...RULEBOOK.moments, ...library.catalogue.scenes.slice(0, 30).map(({ id }) => id)),
    fc.constantFrom(...RULEBOOK.moments),
    fc.constantFrom(
      null,
      undefined,
      true,
      [],
      {},
      [[]],
      -5,
      0,
      1,
      9,
      99,
      9999,
      1e9,
      0.5,
      "market",
      "night",
      "ended",
      "landmark",
      "the-mother",
    ),
  );
  const path = join(folder, "fuzzed.jsonl");
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(),
    fc.array(value, { minLength: 1, maxLength: 12 }),
    fc.constantFrom("world", "world", "world", "field", "cut", "drop"),
  );
  return fc.property(
    fc.constantFrom(...originals),
    fc.array(damage, { minLength: 1, maxLength: 3 }),
    (original, damages) => {
      const lines = [...original];
      for (const [line, nth, put, how] of damages.toSorted((a, b) => b[3].localeCompare(a[3]))) {
        const at =
          how === "world" ? lines.findLastIndex((each) => each.includes('"checkpoint":{')) : line % lines.length;
        if (how === "cut") lines[at] = lines[at].slice(0, nth % (lines[at].length + 1));
        else if (how === "drop") lines[at] = lines.at(at - 1);
        else if (at >= 0) {
          const entry = JSON.parse(lines[at]);
          mutate(
            how === "world" && typeof entry.checkpoint?.world?.dreamer === "object" ? entry.checkpoint.world : entry,
            nth,
            structuredClone(put),
            [1, 1, 2, 3, 9][line % 5],
          );
          lines[at] = JSON.stringify(entry);
        }
      }
      writeFileSync(path, `${lines.join("\n")}\n`);
      let session;
      try {
        const save = readSave(path);
        const timeline = save.allTurns();
        if (timeline.turns.length > 0)
          mustBePrintable(storyOf({ name: "fuzzed", header: save.header, ...timeline }).join(" "));
        session = new Session(path, { seed: "fuzz" }, () => library);
      } catch (error) {
        // To be refused with a reason is the right end for most of these.
        if (error instanceof SaveError) return;
        throw error;
      }
      try {
        for (const line of ["journal", "sheet", "map", "1", "1", "wake", "1", "rest", "1"])
          mustBePrintable(plainFrame(session.submit(line).frame).join(" "));
      } finally {
        session.close();
      }
    },
  );
}
