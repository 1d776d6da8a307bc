// Starts, watches and stops a running story.
import { FUNCTION_CALL, firstIn, type Instruction, type RuntimeObject, type Story, whole } from "./objects.ts";
import { unwrapVariables } from "./variables.ts";

/** Each step looks through the unfinished line and the calls in hand, so a loop that adds to either slows as it goes. */
const MOST_LINE_PIECES = 2000;
const MOST_CALLS = 1000;

/** A story written for another game may call that game's functions. Each falls back to its ink version, or else gives 0. */
export function standInForExternals(story: Story, json: string): void {
  whole(story).allowExternalFunctionFallbacks = true;
  for (const name of new Set([...json.matchAll(/\{"x\(\)":"([^"]+)"/g)].map(([, each = ""]) => each))) {
    if (!story.KnotContainerWithName(name)) whole(story).BindExternalFunctionGeneral(name, () => 0);
  }
}

/** Goes back to the story's start. */
export function restart(story: Story, seed: number): void {
  story.ResetState();
  unwrapVariables(story);
  seedWith(story, seed);
}

/** Left alone, ink would seed its shuffles from the clock. */
export function seedWith(story: Story, seed: number): void {
  whole(story).state.storySeed = seed;
  whole(story).state.previousRandom = 0;
}

/** Passes on each error met in play, without ink's prefix and place. Warnings are dropped. */
export function onRuntimeError(story: Story, handle: (message: string) => void): void {
  whole(story).onError = (message: string): void => {
    if (!message.startsWith("RUNTIME WARNING"))
      handle(message.replace(/^RUNTIME ERROR: (('.*?' )?line \d+: |\(.*?\): )?/, ""));
  };
}

/** Throws, as ink does for an error of its own. Within a step, that leaves the story fit to be restarted. */
export function raiseError(story: Story, message: string): void {
  whole(story).Error(message);
}

/** Has `around` called in place of each of the story's steps. ink offers no other way to watch or stop a running story. */
export function wrapSteps(story: Story, around: (step: () => void) => void): void {
  const step = whole(story).Step.bind(story);
  whole(story).Step = (): void => around(step);
}

/**
 * After each line ink runs on, to see whether glue joins the next to it, and then goes back. This has it stop at once
 * instead, for a reader who wants the tags and the choices, and does not mind where the lines break.
 */
export function withoutLookingAhead(story: Story): void {
  const inner = whole(story);
  inner.ContinueSingleStep = (): boolean => {
    inner.Step();
    if (!inner.canContinue) inner.TryFollowDefaultInvisibleChoice();
    return inner.state.outputStreamEndsInNewline && !inner.state.inStringEvaluation;
  };
}

/** `Continue`, without putting the line's text together. */
export function runLine(story: Story): void {
  whole(story).ContinueAsync(0);
}

/** Whether the unfinished line or the call stack has grown beyond what any story that ends would need. */
export function isOvergrown(story: Story): boolean {
  const { outputStream, callStack } = whole(story).state;
  return outputStream.length > MOST_LINE_PIECES || callStack.depth > MOST_CALLS;
}

export function nextInstruction(story: Story): Instruction | undefined {
  const next = whole(story).state.callStack.currentElement.currentPointer.Resolve() as RuntimeObject | null;
  return next ? firstIn(next) : undefined;
}

/** The commands that count turns, read a count of visits or roll dice. */
const RESTLESS_COMMANDS = [11, 12, 13, 14, 15, 17, 23];

/** Whether an instruction that is about to be run could make the story go differently each time that it comes round to it. */
export function isRestless(story: Story, instruction: Instruction): boolean {
  const { commandType = -1, pathForCount, variableName, isNewDeclaration } = instruction as RuntimeObject;
  // A function's own variables end with it, and "$r" is only ink's way back from a choice's first words.
  const isPassing =
    isNewDeclaration && (variableName === "$r" || whole(story).state.callStack.currentElement.type === FUNCTION_CALL);
  return RESTLESS_COMMANDS.includes(commandType) || Boolean(pathForCount) || Boolean(variableName && !isPassing);
}

const ASIDE_FLOW = ["aside", "other aside"] as const;

/**
 * Does something in a flow of its own, beside the story's, so that the choices in hand are not disturbed. If `work`
 * returns true, its flow becomes the story's. Otherwise ink's count of turns and its dice are put back as they were.
 */
export function inSideFlow(story: Story, work: () => boolean): boolean {
  const main = whole(story).currentFlowName;
  const side = ASIDE_FLOW[main === ASIDE_FLOW[0] ? 1 : 0];
  const { currentTurnIndex, previousRandom } = whole(story).state;
  whole(story).SwitchFlow(side);
  const takesOver = work();
  if (takesOver) {
    if (main !== "DEFAULT_FLOW") whole(story).RemoveFlow(main);
    return true;
  }
  whole(story).SwitchFlow(main);
  whole(story).RemoveFlow(side);
  Object.assign(whole(story).state, { currentTurnIndex, previousRandom });
  return false;
}

/** The container that the story is about to run in. */
export function currentContainer(story: Story): Instruction | undefined {
  return whole(story).state.callStack.currentElement.currentPointer.container ?? undefined;
}

/** Such as "yard.things.0.c-3". */
export function pathOf(instruction: Instruction): string {
  return `${(instruction as RuntimeObject).path}`;
}
