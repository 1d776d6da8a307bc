// What a story is made of, and what leads to what, found without playing it.
import {
  after,
  BEGIN_STRING,
  BEGIN_TAG,
  beside,
  childrenOf,
  END_STRING,
  END_TAG,
  firstIn,
  type Instruction,
  instructionAt,
  isChoice,
  type RuntimeObject,
  rootOf,
  START_THREAD,
  STOPS,
  type Story,
  whole,
} from "./objects.ts";

/** A piece of a story's text, outside any tag. */
export interface TextPiece {
  readonly instruction: Instruction;
  readonly text: string;
  /** It is a choice's label, or a string in an expression. */
  readonly quoted: boolean;
  readonly knot: string | undefined;
}

/** The path of each knot, stitch and label that play could begin at, by the name that a divert would give it. */
export function startingPoints(story: Story): Map<string, string> {
  const points = new Map<string, string>();
  const collect = (container: RuntimeObject, above: readonly string[]): void => {
    for (const child of childrenOf(container).filter(({ content }) => content)) {
      const isWriters = child.name && !/^(?:[cg]-\d+|s\d*|b|\$r\d*|global decl)$/.test(child.name);
      const names = isWriters ? [...above, child.name ?? ""] : above;
      // One that takes arguments begins by storing them.
      if (isWriters && !child.content?.[0]?.isNewDeclaration) points.set(names.join("."), `${child.path}`);
      collect(child, names);
    }
  };
  collect(rootOf(story), []);
  return points;
}

export function textPieces(story: Story): TextPiece[] {
  const root = whole(story).mainContentContainer as unknown as RuntimeObject;
  const pieces: TextPiece[] = [];
  let [inTag, quoted] = [false, false];
  const collect = (instruction: RuntimeObject, knot?: string): void => {
    const { commandType, value, content, namedOnlyContent } = instruction;
    if (commandType === BEGIN_TAG || commandType === END_TAG) inTag = commandType === BEGIN_TAG;
    if (commandType === BEGIN_STRING || commandType === END_STRING) quoted = commandType === BEGIN_STRING;
    if (typeof value === "string" && !inTag) pieces.push({ instruction, text: value, quoted, knot });
    for (const child of content ?? []) collect(child, knot);
    for (const [name, child] of namedOnlyContent ?? [])
      if (name !== "global decl") collect(child, instruction === root ? name : knot);
  };
  collect(root);
  return pieces;
}

/** Every instruction that play can come to, whatever the variables hold, with those that can run next after it. */
export function flowFrom(story: Story, entries: readonly string[]): Map<Instruction, Instruction[]> {
  const next = (instruction: RuntimeObject): (RuntimeObject | null | undefined)[] => {
    const { commandType = -1, targetPath, isConditional, hasCondition, pushesToStack, isExternal } = instruction;
    if (STOPS.includes(commandType)) return [];
    if ((isConditional || hasCondition) && beside(instruction, -2)?.value === false) return [after(instruction)];
    if (isChoice(instruction)) return [instruction.choiceTarget, after(instruction)];
    const goesOn = isConditional !== false || pushesToStack || isExternal;
    const isThread = beside(instruction, -1)?.commandType === START_THREAD;
    // A divert to a variable goes where some value led, and each such value counts as a way there itself.
    const target = targetPath && instruction.ResolvePath?.(targetPath).obj;
    return [target, goesOn || isThread ? after(instruction) : undefined];
  };
  const flow = new Map(
    ["", "global decl", ...entries].map((path) => [instructionAt(story, path), [] as Instruction[]]),
  );
  for (const [instruction, following] of flow) {
    for (const each of next(instruction)) if (each) following.push(firstIn(each));
    for (const each of following) if (!flow.has(each)) flow.set(each, []);
  }
  return flow;
}
