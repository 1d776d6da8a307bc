// Most of ink's work is in its choices, which are gathered again after every move, and a scene's things are hundreds more.
// This spares it from working one out again when nothing that it reads has changed.
import { isSameList } from "../../engine/lists.ts";
import { eachOnce } from "../../engine/memo.ts";
import {
  BEGIN_EVALUATION,
  childrenOf,
  END_EVALUATION,
  FUNCTION_CALL,
  factAskedBy,
  type Instruction,
  isChoice,
  OUTPUT,
  type RuntimeObject,
  type Story,
  tells,
  whole,
} from "./objects.ts";
import { wrapSteps } from "./stepping.ts";

type Choice = Story["currentChoices"][number];

/** The instructions that work out one choice, from its label to the choice itself. */
interface Stretch {
  readonly container: RuntimeObject;
  readonly label: Instruction | undefined;
  /** The index of the instruction after them. */
  readonly end: number;
  readonly variables: readonly string[];
  /** What it asks `has` of, each in its angle brackets. Other facts may come and go without changing it. */
  readonly facts: readonly string[];
  /** The containers whose visits it counts. */
  readonly counts: readonly RuntimeObject[];
  /** What those held when it was last run, and the choice that it offered then, if any. */
  last?: { readonly readings: readonly unknown[]; readonly choice: Choice | undefined };
}

/** The commands for expressions, strings, tags and returns. The rest roll dice, count turns or move the story. */
const PURE_COMMANDS = [0, 1, 2, 3, 4, 5, 7, 8, 9, 24, 25];

/** The instructions of `has`, as realm.ink has it. Another story may have a function of that name. */
const HAS = "fact 0 facts 7 < 8 fact + 7 > 8 + ? 2 5";
const NO_READINGS: readonly unknown[] = [];

export interface Skipping {
  /** The choices being gathered are only to be read, so each can be the very object that it was before. */
  readonly isLooking?: boolean;
  /** Told of the first words of each label that is skipped. */
  onSkip?(label: Instruction): void;
}

export function skipKnownChoices(story: Story, skipping: Skipping): void {
  let running: { stretch: Stretch; readings: readonly unknown[]; offered: number } | undefined;
  let container: RuntimeObject | null = null;
  let stretches: readonly (Stretch | undefined)[] = [];
  const skip = (): void => {
    const { callStack, generatedChoices } = whole(story).state;
    const pointer = callStack.currentElement.currentPointer;
    if (container !== (pointer.container as RuntimeObject | null)) {
      container = pointer.container as RuntimeObject | null;
      stretches = container ? stretchesIn(container) : [];
    }
    if (running?.stretch.container === container && running.stretch.end === pointer.index) {
      running.stretch.last = { readings: running.readings, choice: generatedChoices[running.offered] };
      running = undefined;
    }
    for (let stretch = stretches[pointer.index]; stretch; stretch = stretches[pointer.index]) {
      const { last, label } = stretch;
      const readings = readingsFor(story, stretch);
      if (!last || !isSameList(last.readings, readings)) {
        running = { stretch, readings, offered: generatedChoices.length };
        return;
      }
      // Ink counts the visits that a choice makes by where the story was when it offered it.
      if (last.choice && !skipping.isLooking) callStack.currentThread.previousPointer = pointer.copy();
      if (last.choice) generatedChoices.push(skipping.isLooking ? last.choice : renewed(story, last.choice));
      if (label) skipping.onSkip?.(label);
      pointer.index = stretch.end;
    }
  };
  wrapSteps(story, (step) => {
    skip();
    step();
  });
}

/** The same choice, with the calls and temporary variables that it would have now. */
function renewed(story: Story, { constructor: Made, text, tags, sourcePath, targetPath }: Choice): Choice {
  const threadAtGeneration = whole(story).state.callStack.ForkThread();
  return Object.assign(new (Made as new () => Choice)(), { text, tags, sourcePath, targetPath, threadAtGeneration });
}

function readingsFor(story: Story, { variables, facts, counts }: Stretch): readonly unknown[] {
  if (variables.length + facts.length + counts.length === 0) return NO_READINGS;
  const { state } = whole(story);
  const readings: unknown[] = [];
  for (const name of variables) {
    const boxed = state.variablesState.GetVariableWithName(name) as RuntimeObject | null;
    readings.push(boxed?.value, boxed?.valueType);
  }
  const known = facts.length > 0 ? `${state.variablesState.$("facts")}` : "";
  for (const fact of facts) readings.push(known.includes(fact));
  for (const container of counts) readings.push(state.VisitCountForContainer(container as never));
  return readings;
}

/** By the index that each begins at. */
const stretchesIn = eachOnce((container: RuntimeObject): readonly (Stretch | undefined)[] => {
  const { content = [] } = container;
  const stretches = content.map((): Stretch | undefined => undefined);
  let [start, depth] = [0, 0];
  for (const [at, each] of content.entries()) {
    if (each.commandType === BEGIN_EVALUATION && depth++ === 0) start = at;
    if (each.commandType === END_EVALUATION) depth -= 1;
    // A fallback is taken by ink itself, and the last instruction has none to go on to.
    const isPlain = isChoice(each) && !each.isInvisibleDefault && at + 1 < content.length;
    if (isPlain && content[at - 1]?.commandType === END_EVALUATION)
      stretches[start] = stretchOf(container, start, at + 1);
  }
  return stretches;
});

/** Nothing, if to run these or the functions that they call could print or change anything, or depend on more than variables and visits. */
function stretchOf(container: RuntimeObject, start: number, end: number): Stretch | undefined {
  const instructions = container.content?.slice(start, end) ?? [];
  const [variables, facts, counts] = [new Set<string>(), new Set<string>(), new Set<RuntimeObject>()];
  const all = new Set(instructions);
  for (const each of all) {
    const { commandType, content, name, variableName, targetPath } = each;
    if (commandType !== undefined && !PURE_COMMANDS.includes(commandType)) return undefined;
    if (each.visitsShouldBeCounted || each.turnIndexShouldBeCounted || each.isExternal || each.hasVariableTarget)
      return undefined;
    if (variableName && !each.isNewDeclaration) return undefined;
    if (content) for (const child of childrenOf(each)) all.add(child);
    else if (name && each.numberOfParameters === undefined) variables.add(name);
    const counted = each.onceOnly ? each.choiceTarget : each.pathForCount && each.containerForCount;
    if (counted) counts.add(counted);
    if (each.isConditional === undefined || !targetPath) continue;
    const target = each.ResolvePath?.(targetPath).obj;
    const isCall = each.pushesToStack && each.stackPushType === FUNCTION_CALL;
    // Any other divert is between the branches of a condition, since a label or a function cannot leave.
    if (!target || (each.pushesToStack && (!isCall || prints(target)))) return undefined;
    const fact = isCall && isHas(target) ? factAskedBy(each) : undefined;
    if (fact === undefined) all.add(target);
    else facts.add(`<${fact}>`);
  }
  const label = instructions.find(({ value }) => typeof value === "string");
  return { container, label, end, variables: [...variables], facts: [...facts], counts: [...counts], last: undefined };
}

const isHas = eachOnce(({ content = [], visitsShouldBeCounted, turnIndexShouldBeCounted }: RuntimeObject): boolean => {
  const written = content.map((each) => each.variableName ?? each.name ?? each.value ?? each.commandType).join(" ");
  return written.trim() === HAS && !visitsShouldBeCounted && !turnIndexShouldBeCounted;
});

function prints(called: RuntimeObject): boolean {
  const outputs = (each: RuntimeObject): boolean => each.commandType === OUTPUT || childrenOf(each).some(outputs);
  return tells(called) || outputs(called);
}
