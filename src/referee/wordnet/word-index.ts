import type { Entry } from "../entries.ts";

/** What many words have in common: the written things that they inherit from, and what their definitions add. */
export type Profile = Pick<Entry, "parents" | "traits">;

export interface WordList {
  /** Sorted lines of key, spelling, "+" if the word is common, and profile numbers. A slur has no profiles. */
  readonly words: string;
  readonly profiles: readonly Profile[];
}

export interface Listed {
  readonly name: string;
  readonly common: boolean;
  readonly profiles: readonly Profile[];
}

/** Looks words up in the list as it lies, by halving, so that there is nothing to parse when it loads. */
export class WordIndex {
  constructor(private readonly list: WordList) {}

  get(key: string): Listed | undefined {
    const line = this.lineAt(this.firstFrom(key));
    return line.startsWith(`${key}\t`) ? this.parse(line) : undefined;
  }

  *startingWith(prefix: string): Generator<Listed> {
    for (let at = this.firstFrom(prefix); at < this.list.words.length; ) {
      const line = this.lineAt(at);
      if (!line.startsWith(prefix)) return;
      yield this.parse(line);
      at += line.length + 1;
    }
  }

  private parse(line: string): Listed {
    const [key = "", name, common, numbers] = line.split("\t");
    const profiles = numbers ? numbers.split(",").flatMap((number) => this.list.profiles[Number(number)] ?? []) : [];
    return { name: name || key, common: common === "+", profiles };
  }

  private lineAt(start: number): string {
    return this.list.words.slice(start, this.list.words.indexOf("\n", start));
  }

  /** Where the first line that does not sort before the key begins. */
  private firstFrom(key: string): number {
    const { words } = this.list;
    let low = 0;
    let high = words.length;
    while (low < high) {
      const start = words.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
      const line = this.lineAt(start);
      if (line < key) low = start + line.length + 1;
      else high = start;
    }
    return low;
  }
}
