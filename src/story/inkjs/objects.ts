// This folder is all that the game knows of inkjs's insides: its objects, its compiled JSON and the wording of its errors.
// Any minor version may change these, so package.json pins the minor, and this is the folder to check when moving it.
import type { Story as WholeStory } from "inkjs";

/** The public part of an inkjs story. Other files see no more than this, so that the compiler keeps them out of the rest. */
export type Story = Pick<
  WholeStory,
  | "canContinue"
  | "ChooseChoiceIndex"
  | "ChoosePathString"
  | "Continue"
  | "currentChoices"
  | "currentTags"
  | "KnotContainerWithName"
  | "ResetState"
> & { readonly variablesState: Pick<WholeStory["variablesState"], "$"> };

/** One step of a compiled story: a piece of text, a command, a choice and so on. Only its identity means anything elsewhere. */
export type Instruction = object;

/** inkjs does not export the classes of its instructions, so they are known by shape. */
export interface RuntimeObject {
  readonly value?: unknown;
  readonly valueType?: number;
  /** Of a container, or of a variable that is read. */
  readonly name?: string | null;
  /** Of a variable that is assigned. */
  readonly variableName?: string | null;
  readonly isNewDeclaration?: boolean;
  /** Of an operator, which has a name too. */
  readonly numberOfParameters?: number;
  readonly stackPushType?: number;
  readonly path?: object;
  readonly commandType?: number;
  readonly content?: readonly RuntimeObject[];
  readonly parent?: RuntimeObject | null;
  readonly namedContent?: ReadonlyMap<string, RuntimeObject>;
  readonly choiceTarget?: RuntimeObject | null;
  readonly hasCondition?: boolean;
  readonly onceOnly?: boolean;
  readonly isInvisibleDefault?: boolean;
  /** Of a count of visits that is read. */
  readonly pathForCount?: object | null;
  readonly containerForCount?: RuntimeObject | null;
  readonly visitsShouldBeCounted?: boolean;
  readonly turnIndexShouldBeCounted?: boolean;
  readonly hasVariableTarget?: boolean;
  readonly targetPath?: object | null;
  readonly isConditional?: boolean;
  readonly pushesToStack?: boolean;
  readonly isExternal?: boolean;
  ResolvePath?(path: object): { readonly obj: RuntimeObject | null };
  readonly namedOnlyContent?: ReadonlyMap<string, RuntimeObject> | null;
  debugMetadata?: { readonly fileName: string | null; readonly startLineNumber: number } | null;
}

export const [BEGIN_EVALUATION, OUTPUT, END_EVALUATION] = [0, 1, 2];
export const [BEGIN_STRING, END_STRING, BEGIN_TAG, END_TAG] = [7, 8, 24, 25];
export const [POP, START_THREAD] = [4, 18];
export const FLOAT = 1;
export const FUNCTION_CALL = 1;
/** The commands that leave a function, a tunnel, a thread and the story. */
export const STOPS = [5, 6, 19, 20];

export function whole(story: Story): WholeStory {
  return story as WholeStory;
}

export function rootOf(story: Story): RuntimeObject {
  return whole(story).mainContentContainer as unknown as RuntimeObject;
}

export function childrenOf({ content = [], namedOnlyContent }: RuntimeObject): RuntimeObject[] {
  return [...content, ...(namedOnlyContent?.values() ?? [])];
}

/** A value in ink's own wrapping. The compiler and the runtime each have their own classes, so new ones are made from old. */
export interface Boxed {
  readonly value: unknown;
  readonly valueType: number;
  readonly constructor: { Create(value: unknown, preferredType?: number): never };
}

export function isChoice(instruction: Instruction): boolean {
  return "onceOnly" in instruction;
}

/** The first thing to run at a path. The top of the story is "". */
export function instructionAt(story: Story, path: string): Instruction {
  return firstIn(path.split(".").reduce(childOf, whole(story).mainContentContainer as unknown as RuntimeObject));
}

/** The choice whose own text begins at this path. */
export function choiceLeadingTo(story: Story, path: string): Instruction | undefined {
  const target = path.split(".").reduce(childOf, rootOf(story));
  const choices = (target.parent?.content ?? []).flatMap((each) => [each, ...(each.content ?? [])]);
  return choices.find((each) => isChoice(each) && each.choiceTarget === target);
}

export function childOf(container: RuntimeObject, name: string): RuntimeObject {
  return container.namedContent?.get(name) ?? (name === "" ? container : (container.content?.[Number(name)] ?? {}));
}

export function firstIn(instruction: RuntimeObject): RuntimeObject {
  return instruction.content?.[0] ? firstIn(instruction.content[0]) : instruction;
}

export function beside(instruction: RuntimeObject, by: number): RuntimeObject | undefined {
  const siblings = instruction.parent?.content ?? [];
  const at = siblings.indexOf(instruction);
  return at < 0 ? undefined : siblings[at + by];
}

/** The fact that a call of `has` asks about, if it is written out. */
export function factAskedBy(call: RuntimeObject): string | undefined {
  const isLiteral = beside(call, -1)?.commandType === END_STRING && beside(call, -3)?.commandType === BEGIN_STRING;
  const fact = beside(call, -2)?.value;
  return isLiteral && typeof fact === "string" ? fact : undefined;
}

export function after(instruction: RuntimeObject): RuntimeObject | undefined {
  const { parent } = instruction;
  return beside(instruction, 1) ?? (parent && beside(instruction, 0) ? after(parent) : undefined);
}

export function hasStitch(story: Story, knot: string, stitch: string): boolean {
  return story.KnotContainerWithName(knot)?.namedContent.has(stitch) ?? false;
}

/** Whether it prints anything on the way to its choices. */
export function tells({ content = [], namedOnlyContent }: RuntimeObject): boolean {
  let quotes = 0;
  const inline = [...(namedOnlyContent ?? [])].flatMap(([name, each]) => (/^(b|s\d+)$/.test(name) ? [each] : []));
  return [...content, ...inline].some((each) => {
    quotes += each.commandType === BEGIN_STRING ? 1 : each.commandType === END_STRING ? -1 : 0;
    return quotes === 0 && (typeof each.value === "string" ? each.value.trim() !== "" : tells(each));
  });
}
