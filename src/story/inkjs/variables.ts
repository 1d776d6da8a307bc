// Reads and sets a story's variables.
import type { InkList } from "inkjs";
import type { Value } from "../../engine/content.ts";
import { type Boxed, FLOAT, type Story, whole } from "./objects.ts";

function declared(story: Story): ReadonlyMap<string, Boxed> {
  return (whole(story).variablesState as unknown as { _defaultGlobalVariables: Map<string, Boxed> })
    ._defaultGlobalVariables;
}

const BARE = Symbol("bare");

/** inkjs wraps a story's variables in a Proxy, for `variablesState.name`. That slows every use of them, its own too. */
export function unwrapVariables(story: Story): void {
  const { state } = whole(story);
  const variables = state.variablesState as typeof state.variablesState & { [BARE]: typeof state.variablesState };
  if (!(BARE in variables))
    Object.defineProperty(Object.getPrototypeOf(variables), BARE, {
      get(): unknown {
        return this;
      },
    });
  state.variablesState = variables[BARE];
}

export function variableNames(story: Story): string[] {
  return [...declared(story).keys()];
}

/** Nothing, if the story has no such variable or it holds a divert. */
export function variableOf(story: Story, name: string): Value | undefined {
  return unboxed(story.variablesState.$(name));
}

export function firstValueOf(story: Story, name: string): Value | undefined {
  return unboxed(declared(story).get(name)?.value);
}

function unboxed(value: unknown): Value | undefined {
  if (value instanceof Map) return (value as InkList).orderedItems.map(({ Key }) => Key.fullName);
  return typeof value === "object" ? undefined : (value as Value | undefined);
}

/** The full name of every item of every LIST. */
export function listItems(story: Story): string[] {
  return (whole(story).listDefinitions?.lists ?? []).flatMap(({ name, items }) =>
    [...items.keys()].map((key) => `${name}.${(JSON.parse(key) as { itemName: string }).itemName}`),
  );
}

/** A number stays a decimal if it was declared as one. */
export function setVariable(story: Story, name: string, value: Value): void {
  const first = declared(story).get(name);
  if (!first) return;
  const type = typeof value === "number" && first.valueType === FLOAT ? FLOAT : undefined;
  const plain = typeof value === "object" ? listOf(story, first.value as InkList, value) : value;
  whole(story).variablesState.SetGlobal(name, first.constructor.Create(plain, type));
}

function listOf(story: Story, like: InkList, items: readonly string[]): InkList {
  const list = new (like.constructor as new () => InkList)();
  for (const item of items)
    for (const [key, rank] of whole(story).listDefinitions?.FindSingleItemListWithName(item)?.value ?? [])
      list.set(key, rank);
  return list;
}
