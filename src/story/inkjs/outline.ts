// What a story's JSON shows of its tags, its facts and its reactions.

/** What can be told of a compiled story without playing it. */
export interface Outline {
  /** Its tags, each as far as its first piece of logic. */
  readonly tags: readonly string[];
  /** The facts that it asks `has` of. One that ends in a hyphen is the start of a fact that it puts together. */
  readonly asks: readonly string[];
  /** The variables that it reads. */
  readonly reads: readonly string[];
  /** All that the choice at this path could print, if it does nothing else. */
  onlyPrints(path: string): string | undefined;
}

const DOES_SOMETHING =
  /"#"|"VAR="|"\*"|"->t->"|"thread"|"f\(\)":"(?!has"|first_time")|"->":"(?![^"]*\.(g-\d+|\d+|b|s\d+)")/;

export function outlineOf(json: string): Outline {
  const found = (pattern: RegExp): string[] => [...new Set([...json.matchAll(pattern)].map(([, each = ""]) => each))];
  const counted = found(/"CNT\?":"[^"]*?([^".]+)"/g);
  const printers = new Map<string, string | undefined>();
  let root: unknown;
  const child = (container: unknown, name: string): unknown => {
    if (!Array.isArray(container)) return undefined;
    if (/^\d+$/.test(name)) return container[Number(name)];
    return container.at(-1)?.[name] ?? container.find((each) => Array.isArray(each) && each.at(-1)?.["#n"] === name);
  };
  const onlyPrints = (path: string): string | undefined => {
    root ??= (JSON.parse(json) as { root: unknown }).root;
    const names = path.split(".");
    const body = JSON.stringify(names.reduce(child, root) ?? null);
    if (body === "null" || counted.includes(names.at(-1) ?? "") || DOES_SOMETHING.test(body)) return undefined;
    return [...body.matchAll(/"\^((?:[^"\\]|\\.)*)"/g)].map(([, text]) => text).join(" ");
  };
  return {
    tags: found(/"#","\^([^"]*)"/g).map((tag) => tag.trim()),
    asks: [...found(/"\^([^"]+)","\/str",\{"f\(\)":"has"/g), ...found(/"str","\^([\w-]+-)"/g)],
    reads: found(/"(?:VAR\?|\^var)":"(\w+)"/g),
    onlyPrints(path) {
      if (!printers.has(path)) printers.set(path, onlyPrints(path));
      return printers.get(path);
    },
  };
}
