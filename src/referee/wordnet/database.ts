/** One meaning in WordNet's noun database. */
export interface Synset {
  /** The number of its lexicographer's file: 5 for animals, 6 for artefacts, and so on. */
  readonly file: number;
  readonly words: readonly string[];
  readonly parents: readonly string[];
  /** A particular person or place, such as Paris. */
  readonly instance: boolean;
  readonly usage: readonly string[];
  readonly gloss: string;
}

export interface Lemma {
  /** Its meanings, commonest first. */
  readonly senses: readonly string[];
  /** How many of them were met in WordNet's sample of real text. */
  readonly attested: number;
}

export interface WordNet {
  readonly synsets: ReadonlyMap<string, Synset>;
  readonly lemmas: ReadonlyMap<string, Lemma>;
}

/** Parses `data.noun` and `index.noun`, whose formats WordNet's wndb(5) page gives. */
export function parseWordNet(data: string, index: string): WordNet {
  const records = (text: string): string[] => text.split("\n").filter((line) => /^\S/.test(line));
  return { synsets: new Map(records(data).map(parseSynset)), lemmas: new Map(records(index).map(parseLemma)) };
}

function parseSynset(line: string): [string, Synset] {
  const [fields = "", gloss = ""] = line.split(" | ");
  const [offset = "", file, , count = "0", ...rest] = fields.split(" ");
  const wordCount = Number.parseInt(count, 16);
  const pointers = rest.slice(wordCount * 2 + 1);
  const targets = (symbol: string): string[] => pointers.filter((_, at) => at % 4 === 1 && pointers[at - 1] === symbol);
  const words = rest.slice(0, wordCount * 2).flatMap((word, at) => (at % 2 === 0 ? [word.replaceAll("_", " ")] : []));
  const instanceOf = targets("@i");
  const parents = [...targets("@"), ...instanceOf];
  // What follows the first quotation mark is examples of use.
  return [
    offset,
    {
      file: Number(file),
      words,
      parents,
      instance: instanceOf.length > 0,
      usage: targets(";u"),
      gloss: gloss.split('"')[0] ?? "",
    },
  ];
}

function parseLemma(line: string): [string, Lemma] {
  const [lemma = "", , count, ...rest] = line.trim().split(" ");
  return [
    lemma.replaceAll("_", " "),
    { senses: rest.slice(-Number(count)), attested: Number(rest.at(-Number(count) - 1)) },
  ];
}
