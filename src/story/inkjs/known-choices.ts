// A scene's things are hundreds of choices, and are looked over on every turn. This spares ink from working one out again
// when nothing that it reads has changed.
import { eachOnce } from "../../engine/memo.ts";
import {
  BEGIN_EVALUATION,
  childrenOf,
  END_EVALUATION,
  FUNCTION_CALL,
  isChoice,
  type RuntimeObject,
  type Story,
  whole,
} from "./objects.ts";

type Choice = Story["currentChoices"][number];

/** The instructions that work out one choice, from its label to the choice itself. */
interface Stretch {
  /** The index of the instruction after them. */
  readonly end: number;
  readonly variables: readonly string[];
  /** The containers whose visits it counts. */
  readonly counts: readonly RuntimeObject[];
  /** What those held when it was last run, and the choice that it offered then, if any. */
  last?: { readonly readings: readonly unknown[]; readonly choice: Choice | undefined };
}

/** The commands for expressions, strings, tags and returns. The rest roll dice, count turns or move the story. */
const PURE_COMMANDS = [0, 1, 2, 3, 4, 5, 7, 8, 9, 24, 25];

/** Gives a function to call before each step. The choices that it offers are fit to be read, and not to be chosen. */
export function skippingKnownChoices(story: Story): () => void {
  let running: { container: object; stretch: Stretch; readings: unknown[]; offered: number } | undefined;
  return () => {
    const { callStack, generatedChoices } = whole(story).state;
    const pointer = callStack.currentElement.currentPointer;
    const container = pointer.container as RuntimeObject | null;
    if (running?.container === container && running.stretch.end === pointer.index) {
      running.stretch.last = { readings: running.readings, choice: generatedChoices[running.offered] };
      running = undefined;
    }
    if (!container) return;
    const stretches = stretchesIn(container);
    for (let stretch = stretches[pointer.index]; stretch; stretch = stretches[pointer.index]) {
      const { last } = stretch;
      const readings = readingsFor(story, stretch);
      if (!last?.readings.every((each, at) => each === readings[at])) {
        running = { container, stretch, readings, offered: generatedChoices.length };
        return;
      }
      if (last.choice) generatedChoices.push(last.choice);
      pointer.index = stretch.end;
    }
  };
}

function readingsFor(story: Story, { variables, counts }: Stretch): unknown[] {
  const { state } = whole(story);
  const readings: unknown[] = [];
  for (const name of variables) {
    const boxed = state.variablesState.GetVariableWithName(name) as RuntimeObject | null;
    readings.push(boxed?.value, boxed?.valueType);
  }
  for (const container of counts) readings.push(state.VisitCountForContainer(container as never));
  return readings;
}

/** By the index that each begins at. */
const stretchesIn = eachOnce(({ content = [] }: RuntimeObject): readonly (Stretch | undefined)[] => {
  const stretches = content.map((): Stretch | undefined => undefined);
  let [start, depth] = [0, 0];
  for (const [at, each] of content.entries()) {
    if (each.commandType === BEGIN_EVALUATION && depth++ === 0) start = at;
    if (each.commandType === END_EVALUATION) depth -= 1;
    // A fallback is taken by ink itself, and the last instruction has none to go on to.
    const isPlain = isChoice(each) && !each.isInvisibleDefault && at + 1 < content.length;
    if (isPlain && content[at - 1]?.commandType === END_EVALUATION)
      stretches[start] = stretchOf(content.slice(start, at + 1), at + 1);
  }
  return stretches;
});

/** Nothing, if to run these or the functions that they call could change anything, or depend on more than variables and visits. */
function stretchOf(instructions: readonly RuntimeObject[], end: number): Stretch | undefined {
  const [variables, counts] = [new Set<string>(), new Set<RuntimeObject>()];
  const all = new Set(instructions);
  for (const each of all) {
    const { commandType, content, name, variableName, targetPath } = each;
    if (commandType !== undefined && !PURE_COMMANDS.includes(commandType)) return undefined;
    if (each.visitsShouldBeCounted || each.turnIndexShouldBeCounted || each.isExternal || each.hasVariableTarget)
      return undefined;
    if (variableName && !each.isNewDeclaration) return undefined;
    if (content) for (const child of childrenOf(each)) all.add(child);
    else if (name) variables.add(name);
    const counted = each.onceOnly ? each.choiceTarget : each.pathForCount && each.containerForCount;
    if (counted) counts.add(counted);
    if (each.isConditional === undefined || !targetPath) continue;
    const target = each.ResolvePath?.(targetPath).obj;
    const isCall = each.pushesToStack && each.stackPushType === FUNCTION_CALL;
    // Any other divert is between the branches of a condition, since a label or a function cannot leave.
    if (!target || (each.pushesToStack && !isCall)) return undefined;
    all.add(target);
  }
  return { end, variables: [...variables], counts: [...counts] };
}
