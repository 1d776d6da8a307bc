/** Returns whether it was new. */
export function addOnce(list: string[], item: string): boolean {
  return !list.includes(item) && list.push(item) > 0;
}

export function isOneOf<Word extends string>(words: readonly Word[], word: string): word is Word {
  return (words as readonly string[]).includes(word);
}

/** The items that are not `false`, `null` or missing, so that a list can be written with conditions in it. */
export function present<Item>(items: readonly (Item | false | null | undefined | "" | 0)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

export function isSameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((each, at) => each === other[at]);
}
