// A story as JSON, and back again.
import { Story as WholeStory } from "inkjs";
import {
  type Boxed,
  childrenOf,
  FLOAT,
  type Instruction,
  instructionAt,
  type RuntimeObject,
  rootOf,
  type Story,
  whole,
} from "./objects.ts";
import { unwrapVariables } from "./variables.ts";

/** Where a story's instructions were written, which its JSON does not say. Each entry stands for a run of them, in order. */
export type Origins = readonly (readonly [count: number, name?: string, line?: number])[];

const UNTIDY = /\t| [ \n]|\n |^ | $/;
let isSpared = false;

/** Ink copies a line letter by letter to tidy its spaces, many times over, though nearly every line is tidy already. */
function spareTidyText({ state }: WholeStory): void {
  if (isSpared) return;
  isSpared = true;
  const tidy = state.CleanOutputWhitespace;
  Object.getPrototypeOf(state).CleanOutputWhitespace = (text: string): string =>
    UNTIDY.test(text) ? tidy(text) : text;
}

function instructionsOf(story: Story): RuntimeObject[] {
  const all: RuntimeObject[] = [];
  const collect = (each: RuntimeObject): void => {
    all.push(each);
    if (each.content) for (const child of childrenOf(each)) collect(child);
  };
  collect(rootOf(story));
  return all;
}

/** inkjs writes 7.0 as 7, which then divides as a whole number. So the JSON lists where such decimals are. */
export function toJson(story: Story): { json: string; origins: Origins } {
  const decimals: string[] = [];
  const origins: [number, string?, number?][] = [];
  for (const each of instructionsOf(story)) {
    if (each.valueType === FLOAT && Number.isInteger(each.value)) decimals.push(`${each.path}`);
    const [{ name, line } = {}, run] = [originOf(each), origins.at(-1)];
    if (run && run[1] === name && run[2] === line) run[0] += 1;
    else origins.push([1, name, line]);
  }
  const json = whole(story).ToJson() ?? "";
  return { json: decimals.length > 0 ? `${json.slice(0, -1)},"decimals":${JSON.stringify(decimals)}}` : json, origins };
}

/** A story that knows the line of each of its parts. */
export function storyWithOrigins(json: string, origins: Origins): Story {
  const story = storyFrom(json);
  const all = instructionsOf(story);
  let at = 0;
  for (const [count, fileName, startLineNumber] of origins) {
    const debugMetadata = startLineNumber === undefined ? null : { fileName: fileName ?? null, startLineNumber };
    for (const each of all.slice(at, at + count)) each.debugMetadata = debugMetadata;
    at += count;
  }
  return story;
}

export function storyFrom(json: string): Story {
  // On Node 20, inkjs's own parsing looks for decimals with a pattern that breaks 1.05, and any ", 2.0" in prose.
  const parsed = JSON.parse(json) as { decimals?: string[] };
  const story = new WholeStory(parsed);
  spareTidyText(story);
  for (const path of parsed.decimals ?? []) {
    const number = instructionAt(story, path) as Boxed & RuntimeObject;
    const { parent } = number;
    const siblings = parent?.content as RuntimeObject[];
    siblings[siblings.indexOf(number)] = Object.assign(number.constructor.Create(number.value, FLOAT), { parent });
  }
  if (parsed.decimals) story.ResetState();
  unwrapVariables(story);
  return story;
}

/** Where an instruction was written, by the name that the compiler had for the file. */
export function originOf(instruction: Instruction): { name: string; line: number } | undefined {
  const { debugMetadata } = instruction as RuntimeObject;
  return debugMetadata ? { name: debugMetadata.fileName ?? "", line: debugMetadata.startLineNumber } : undefined;
}

export function hasOrigin(instruction: Instruction): boolean {
  return Boolean((instruction as RuntimeObject).debugMetadata);
}
