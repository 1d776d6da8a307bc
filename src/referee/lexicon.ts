import { type Entries, type Entry, isTerm, type Pair, type Traits } from "./entries.ts";
import { Folklore } from "./folklore.ts";
import { inherit, isShrunk, NOTHING, overlay, rarer } from "./inheritance.ts";
import { isAlive, type Thing } from "./traits.ts";
import type { Profile, WordIndex } from "./wordnet/word-index.ts";

/** "Pick-axe", "pick axe" and "pickaxe" are one word. */
export function keyOf(name: string): string {
  // Every name is keyed at each start, and most are keys already.
  if (/^[a-z]*$/.test(name)) return name;
  return name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** "crane (machine)" is one meaning of "crane". */
export function splitSense(name: string): [word: string, sense?: string] {
  if (!name.endsWith(")")) return [name, undefined];
  const [, word = name, sense] = /^(.+?) ?\((.+)\)$/.exec(name) ?? [];
  return [word, sense];
}

interface Named {
  readonly name: string;
  readonly entry: Entry;
}

/** Every word the referee knows: those written one by one, and beneath them WordNet's, loaded when first needed. */
export class Lexicon {
  readonly folklore: Folklore;
  private readonly things = new Map<string, Named[]>();
  private readonly modifiers = new Map<string, Named[]>();
  private readonly feats = new Map<string, string>();
  private readonly refused: ReadonlySet<string>;
  private readonly terms: ReadonlyMap<string, string>;
  private readonly resolved = new Map<Profile, Thing>();
  private sorted: readonly string[] | undefined;
  private loaded: WordIndex | undefined;

  constructor(
    entries: Entries,
    private readonly loadIndex?: () => WordIndex,
  ) {
    for (const entry of entries.things) {
      for (const name of entry.names) this.add({ name, entry });
      for (const verb of entry.traits.verbs ?? []) this.feats.set(verb, entry.names[0] ?? "");
    }
    for (const entry of entries.modifiers)
      for (const name of entry.names)
        this.modifiers.set(keyOf(name), [{ name, entry }, ...(this.modifiers.get(keyOf(name)) ?? [])]);
    this.refused = new Set(entries.refused.map(keyOf));
    const named = entries.pairs.flatMap(({ winners, losers }) => [...winners, ...losers]);
    this.terms = new Map(named.filter(isTerm).map((name) => [keyOf(name), name]));
    const canonical = (pair: Pair): Pair => ({
      ...pair,
      winners: this.canonical(pair.winners),
      losers: this.canonical(pair.losers),
    });
    this.folklore = new Folklore(entries.pairs.map(canonical));
  }

  get index(): WordIndex | undefined {
    this.loaded ??= this.loadIndex?.();
    return this.loaded;
  }

  /** The words written one by one, shortest first. */
  names(): readonly string[] {
    this.sorted ??= [...new Set([...this.things.values()].map(([first]) => splitSense(first?.name ?? "")[0]))].sort(
      (a, b) => a.length - b.length,
    );
    return this.sorted;
  }

  hasKey(key: string): boolean {
    return this.things.has(key);
  }

  /** How pairs spell these words, if they quote them. */
  term(words: string): string | undefined {
    return this.terms.get(keyOf(words));
  }

  /** A written word's meanings, the usual one first. */
  written(word: string): Thing[] {
    return (this.things.get(keyOf(word)) ?? []).map(({ name, entry }) => {
      const [head, sense = entry.parents[0]] = splitSense(name);
      return { ...this.resolve(entry, entry.names[0]), head, name: entry.traits.as ?? head, sense };
    });
  }

  /** A word's meanings in WordNet. */
  listed(word: string): Thing[] {
    const found = this.isRefused(word) ? undefined : this.index?.get(keyOf(word));
    return (found?.profiles ?? []).map((profile) => {
      const kind = this.resolve(profile);
      const head = found?.name ?? word;
      return {
        ...kind,
        kinds: [head, ...kind.kinds],
        head,
        name: head,
        sense: splitSense(profile.parents[0] ?? "")[0],
      };
    });
  }

  find(word: string): Thing | undefined {
    return this.written(word)[0] ?? this.listed(word)[0];
  }

  /** Slurs are not understood, alone or in a phrase, and are never suggested. */
  isRefused(word: string): boolean {
    const key = keyOf(word);
    return (
      this.refused.has(key) ||
      (!this.things.has(key) && !this.modifiers.has(key) && this.index?.get(key)?.profiles.length === 0)
    );
  }

  isAdjective(word: string): boolean {
    return this.modifiers.has(keyOf(word));
  }

  /** The feat that a verb asks for: "tear" is a feat of strength. */
  feat(verb: string): Thing | undefined {
    return this.written(this.feats.get(verb) ?? "")[0];
  }

  /** The thing as changed by an adjective, if the referee knows that adjective. */
  modify(thing: Thing, word: string): Thing | undefined {
    const meanings = this.modifiers.get(keyOf(word)) ?? [];
    // A bent key is spoilt, and a bent hairpin is not: the meaning for the nearest kind comes first.
    const forKind = (kind: string): Named[] =>
      meanings.filter(({ entry }) => this.canonical(entry.parents).includes(kind));
    const named = thing.kinds.flatMap(forKind)[0] ?? meanings.find(({ entry }) => entry.parents.length === 0);
    if (!named) return undefined;
    const changed = overlay(thing, this.linked(named.entry.traits));
    // With nothing left that it could do, folklore has no more use for it either.
    const spoilt = thing.can.length > 0 && changed.can.length === 0 && !isAlive(thing);
    return {
      ...changed,
      ...(spoilt && { dud: true }),
      ...(isShrunk(thing, changed.size) && { shrunk: true }),
      rarity: rarer(thing.rarity, changed.rarity),
      name: `${named.name} ${thing.name}`,
    };
  }

  private add(named: Named): void {
    const [word, sense] = splitSense(named.name);
    const key = keyOf(word);
    const others = this.things.get(key) ?? [];
    this.things.set(key, sense ? [...others, named] : [named, ...others]);
    if (sense) this.things.set(keyOf(named.name), [named]);
  }

  private resolve(entry: Profile, name?: string): Thing {
    const done = this.resolved.get(entry);
    if (done) return done;
    // Set first, so that kinds which inherit from each other end instead of looping.
    this.resolved.set(entry, NOTHING);
    const inherited = inherit(
      entry.parents.flatMap((parent) => this.find(parent) ?? []),
      name,
    );
    const thing = overlay(inherited, { ...(entry.traits.as && { article: "a" }), ...this.linked(entry.traits) });
    this.resolved.set(entry, thing);
    return thing;
  }

  /** Traits with the things that they name spelt as `kinds` spells them. */
  private linked(traits: Traits): Traits {
    return {
      ...traits,
      eats: this.canonical(traits.eats ?? []),
      is: traits.is?.flatMap((kind) => this.written(kind)[0]?.kinds ?? []),
    };
  }

  private canonical(names: readonly string[]): string[] {
    return names.map(
      (name) => (isTerm(name) ? this.term(name) : this.things.get(keyOf(name))?.[0]?.entry.names[0]) ?? name,
    );
  }
}
