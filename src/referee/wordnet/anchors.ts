import type { Entry } from "../entries.ts";
import type { Lexicon } from "../lexicon.ts";
import type { WordNet } from "./database.ts";

/** The lexicographer's files in which each broad kind is found. A synset with no anchor above it takes its file's first kind. */
const FILES: readonly (readonly [kind: string, files: readonly number[]])[] = [
  ["animal", [5]],
  ["person", [18]],
  ["monster", [18, 5]],
  ["plant", [20]],
  ["food", [13]],
  ["drink", [13]],
  ["substance", [27, 13, 17, 8]],
  ["object", [6, 8, 17]],
  ["document", [10, 21, 6]],
  ["place", [15, 17, 6]],
  ["phenomenon", [19, 11, 17]],
  ["feeling", [12, 26, 7]],
  ["idea", [7, 9, 26, 4, 10, 28]],
];

export function broadKind(file: number): string {
  return (
    FILES.find(([kind, files]) => files.includes(file) && kind !== "document" && files[0] === file)?.[0] ??
    (file === 8 || file === 17 ? "object" : "idea")
  );
}

/**
 * Ties written things to WordNet's meanings, so that everything below a meaning inherits from its thing.
 * A `sense` trait says which; otherwise it is the first meaning of the thing's name that is of the same broad kind.
 */
export function anchor(
  wordnet: WordNet,
  things: readonly Entry[],
  lexicon: Lexicon,
  complain: (message: string) => void,
): Map<string, string> {
  const anchors = new Map<string, string>();
  for (const { names, traits } of things) {
    for (const sense of traits.senses ?? []) {
      const [, lemma = "", number] = /^(.*)\.(\d+)$/.exec(sense) ?? [];
      const offset = wordnet.lemmas.get(lemma)?.senses[Number(number) - 1];
      if (offset) anchors.set(offset, names[0] ?? "");
      else if (sense !== "none") complain(`"${names[0]}" names the sense "${sense}", which WordNet does not have.`);
    }
  }
  for (const { names, traits } of things) {
    const [name = ""] = names;
    const kinds = lexicon.find(name)?.kinds ?? [];
    const files = FILES.flatMap(([kind, each]) => (kinds.includes(kind) ? each : []));
    const offset = wordnet.lemmas.get(name.replace(/ \(.*/, ""))?.senses.find((sense) => {
      const synset = wordnet.synsets.get(sense);
      return synset && !synset.instance && files.includes(synset.file);
    });
    if (offset && !traits.senses && !anchors.has(offset)) anchors.set(offset, name);
  }
  return anchors;
}

/** The nearest anchor up each line of ancestry. */
export function anchorsAbove(wordnet: WordNet, anchors: ReadonlyMap<string, string>, offset: string): string[] {
  const found: string[] = [];
  const queue = new Set([offset]);
  for (const current of queue) {
    const name = anchors.get(current);
    if (name) found.push(name);
    else for (const parent of wordnet.synsets.get(current)?.parents ?? []) queue.add(parent);
  }
  return found;
}
