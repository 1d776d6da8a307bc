import { RARITIES } from "../rules/vocabulary.ts";
import type { Entries, Entry, Pair, Traits } from "./entries.ts";
import type { Thing } from "./traits.ts";

/** "Pick-axe", "pick axe" and "pickaxe" are one word. */
export function keyOf(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const NOTHING: Thing = {
  name: "",
  head: "",
  kinds: [],
  size: 3,
  might: 0,
  made: [],
  can: [],
  weak: [],
  bane: [],
  eats: [],
  rarity: "mundane",
  article: "a",
  miss: [],
};

interface Named {
  readonly name: string;
  readonly entry: Entry;
}

/** Every word the referee knows, with inheritance worked out on first use. */
export class Lexicon {
  readonly pairs: readonly Pair[];
  private readonly things: Map<string, Named>;
  private readonly modifiers: Map<string, Named>;
  private readonly resolved = new Map<Entry, Thing>();

  constructor(entries: Entries) {
    this.things = byKey(entries.things);
    this.modifiers = byKey(entries.modifiers);
    this.pairs = entries.pairs.map((pair) => ({
      ...pair,
      winners: this.canonical(pair.winners),
      losers: this.canonical(pair.losers),
    }));
  }

  names(): string[] {
    return [...this.things.values()].map(({ name }) => name);
  }

  find(word: string): Thing | undefined {
    const named = this.things.get(keyOf(word));
    if (!named) return undefined;
    return { ...this.resolve(named.entry), head: named.name, name: named.entry.traits.as ?? named.name };
  }

  /** The thing as changed by an adjective, if the referee knows that adjective. */
  modify(thing: Thing, word: string): Thing | undefined {
    const named = this.modifiers.get(keyOf(word));
    if (!named) return undefined;
    const changed = this.overlay(thing, named.entry.traits);
    const rarity = RARITIES.findLast((each) => each === thing.rarity || each === changed.rarity) ?? thing.rarity;
    return { ...changed, rarity, name: `${named.name} ${thing.name}` };
  }

  private resolve(entry: Entry): Thing {
    const done = this.resolved.get(entry);
    if (done) return done;
    // Set first, so that kinds which inherit from each other end instead of looping.
    this.resolved.set(entry, NOTHING);
    const parents = entry.parents.flatMap((name) => this.find(name) ?? []);
    const inherited: Thing = {
      ...(parents[0] ?? NOTHING),
      kinds: joined([entry.names.slice(0, 1), ...parents.map((parent) => parent.kinds)]),
      can: joined(parents.map((parent) => parent.can)),
      weak: joined(parents.map((parent) => parent.weak)),
      bane: joined(parents.map((parent) => parent.bane)),
      eats: joined(parents.map((parent) => parent.eats)),
    };
    const thing = this.overlay(inherited, entry.traits.as ? { article: "a", ...entry.traits } : entry.traits);
    this.resolved.set(entry, thing);
    return thing;
  }

  private overlay(base: Thing, traits: Traits): Thing {
    const merged = <Item extends string>(inherited: readonly Item[], own: readonly Item[] = []): Item[] =>
      joined([own, inherited.filter((item) => !traits.not?.some((dropped) => dropped === item))]);
    const added = (traits.is ?? []).flatMap((kind) => this.find(kind)?.kinds ?? []);
    return {
      ...base,
      kinds: joined([base.kinds, added]),
      size: Math.max(0, (traits.size ?? base.size) + (traits.grow ?? 0)),
      might: traits.dud ? 0 : Math.max(0, (traits.might ?? base.might) + (traits.strengthen ?? 0)),
      made: traits.made ?? base.made,
      can: merged(traits.dud ? [] : base.can, traits.can),
      weak: merged(base.weak, traits.weak),
      bane: merged(base.bane, traits.bane),
      eats: traits.dud ? [] : joined([this.canonical(traits.eats ?? []), base.eats]),
      rarity: traits.rarity ?? base.rarity,
      article: traits.article ?? base.article,
      miss: traits.miss ?? base.miss,
      dud: traits.dud ?? base.dud,
    };
  }

  private canonical(names: readonly string[]): string[] {
    return names.map((name) => this.things.get(keyOf(name))?.entry.names[0] ?? name);
  }
}

function byKey(entries: readonly Entry[]): Map<string, Named> {
  return new Map(entries.flatMap((entry) => entry.names.map((name) => [keyOf(name), { name, entry }] as const)));
}

function joined<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return [...new Set(lists.flat())];
}
