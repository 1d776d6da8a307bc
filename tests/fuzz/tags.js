// Any tags give a scene that plays, or problems with their lines.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { audition } from "../../src/game/audition.ts";
import { Library } from "../../src/game/library.ts";
import { FAMILIES } from "../../src/grammar/actions.ts";
import { ANYTHING, MISSING } from "../../src/grammar/patterns.ts";
import { COMMON_HEADER_TAGS } from "../../src/story/own-tags.ts";
import { RULEBOOK } from "../../src/systems/index.ts";
import { filesUnder } from "../../src/tools/file-list.ts";
import { readFolders } from "../../src/tools/story-folder.ts";
import { mustAnswer, preposition, verb } from "./commands.js";
import { mostly, mustBePrintable, noise, oneOf, phrase } from "./noise.js";

const PLAYED = ["place", "encounter", "town", "landmark", "case"];
const VALUES =
  "lock become key market 1d6 1d4-1 999d999 0/1d4 memory coin morcor 3 4-9 is ___ a = b , ; . / + - : # [ ] | ->";

const pattern = fc
  .tuple(
    fc.oneof(verb, oneOf([...FAMILIES, ANYTHING, MISSING])),
    phrase(fc.oneof(oneOf(["oven", "Osk", ANYTHING, "the", "it", "/", ";"]), verb, preposition), 5),
  )
  .map((parts) => parts.join(" "));

/** The values that the game's own stories give each tag, since noise alone seldom gets past its reader. */
function realValues() {
  const values = new Map();
  for (const file of filesUnder("stories", ".ink"))
    for (const [, name, value = ""] of readFileSync(file, "utf8").matchAll(/# (\w+)(?:: ([^#\]{}|\n]*))?/g))
      values.set(name, (values.get(name) ?? new Set()).add(value));
  return values;
}

export function tags(assets, folder) {
  const real = realValues();
  const value = (name) =>
    mostly(
      ["on", "also"].includes(name) ? pattern : oneOf(real.get(name) ?? [""]),
      phrase(oneOf(VALUES.split(" ")), 4),
    ).map((text) => `# ${name}${text && ": "}${text}`);
  const some = (names) =>
    mostly(
      fc.oneof(fc.constant(""), ...[...names].map(value), ...[...names].map(() => fc.constant(""))),
      fc.array(fc.oneof(noise.chain(value), ...[...names].map(value)), { maxLength: 4 }).map((all) => all.join(" ")),
    );
  const header = ([kind, { tags: own }]) =>
    some([...COMMON_HEADER_TAGS, ...own]).map(
      (more) =>
        assets
          .starter(kind)
          .split("INCLUDE")[0]
          .replace(/NAME-(shop|parlour)/g, "market")
          .replace(/NAME|TITLE/g, "fuzzed") + more,
    );
  const kinds = [...RULEBOOK.sceneKinds];
  const headers = fc.oneof(...[...kinds, ...kinds.filter(([kind]) => PLAYED.includes(kind))].map(header));
  const [onChoice, onLine] = [some(RULEBOOK.choiceTags.keys()), some(RULEBOOK.lineTags.keys())];
  const parts = fc.record({
    top: headers,
    choice: onChoice,
    line: onLine,
    declared: oneOf(["# thing", "# person: baker", "# thing: oven # minor # is: lit, fixed"]),
    thing: mostly(fc.constant(""), onChoice),
    patterns: pattern,
    reaction: mostly(fc.constant(""), onChoice),
  });
  const file = join(folder, "fuzzed.ink");
  return fc.property(parts, ({ top, choice, line, declared, thing, patterns, reaction }) => {
    const source = [
      top,
      "INCLUDE realm.ink",
      "- (top) Here.",
      `+ [Go ${choice}]`,
      `    Gone. ${line}`,
      "    -> top",
      "=== things ===",
      `+ [oven, Osk ${declared} ${thing}] Warm.`,
      `+ [${patterns} # on ${reaction}] Done. ${line}`,
      "- -> DONE",
    ];
    writeFileSync(file, source.join("\n"));
    const read = readFolders([file], assets);
    for (const { message, line } of read.problems) {
      mustBePrintable(message);
      if (!(line >= 1)) throw new Error(`No line for: ${message}`);
    }
    const library = new Library(read.assets);
    const scene = library.catalogue.scene("fuzzed");
    if (!scene && read.problems.length === 0) throw new Error("It was left out, with no reason.");
    if (!PLAYED.includes(scene?.kind)) return;
    const lines = [patterns.replace(/\/ \S+|;.*/g, ""), "look at oven", "take it", "go", "1", "manifest a key"];
    lines.reduce((state, each) => mustAnswer(library, state, each), audition(library, scene, {}).state);
  });
}
