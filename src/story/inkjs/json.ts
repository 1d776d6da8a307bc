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

/** inkjs writes 7.0 as 7, which then divides as a whole number. So the JSON lists where such decimals are. */
export function toJson(story: Story): string {
  const decimals: string[] = [];
  const collect = (each: RuntimeObject): void => {
    if (each.valueType === FLOAT && Number.isInteger(each.value)) decimals.push(`${each.path}`);
    for (const child of childrenOf(each)) collect(child);
  };
  collect(rootOf(story));
  const json = whole(story).ToJson() ?? "";
  return decimals.length > 0 ? `${json.slice(0, -1)},"decimals":${JSON.stringify(decimals)}}` : json;
}

export function storyFrom(json: string): Story {
  // On Node 20, inkjs's own parsing looks for decimals with a pattern that breaks 1.05, and any ", 2.0" in prose.
  const parsed = JSON.parse(json) as { decimals?: string[] };
  const story = new WholeStory(parsed);
  for (const path of parsed.decimals ?? []) {
    const number = instructionAt(story, path) as Boxed & RuntimeObject;
    const { parent } = number;
    const siblings = parent?.content as RuntimeObject[];
    siblings[siblings.indexOf(number)] = Object.assign(number.constructor.Create(number.value, FLOAT), { parent });
  }
  if (parsed.decimals) story.ResetState();
  return story;
}

/** Where an instruction was written, by the name that the compiler had for the file. A story from JSON does not know. */
export function originOf(instruction: Instruction): { name: string; line: number } | undefined {
  const { debugMetadata } = instruction as RuntimeObject;
  return debugMetadata ? { name: debugMetadata.fileName ?? "", line: debugMetadata.startLineNumber } : undefined;
}
