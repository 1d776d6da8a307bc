// Spares ink from working out again the choices that it has worked out before.
import {
  BEGIN_EVALUATION,
  BEGIN_STRING,
  BEGIN_TAG,
  END_EVALUATION,
  END_STRING,
  END_TAG,
  type Instruction,
  instructionAt,
  type RuntimeObject,
  type Story,
  whole,
} from "./objects.ts";

type Choice = Story["currentChoices"][number];

/** By its first instruction: a choice that is the same whenever it is met, and where the next instruction after it is. */
const FIXED_CHOICES = new WeakMap<Instruction, { readonly choice: Choice; readonly next: number }>();
const LOOKED_AT = new WeakMap<Story, Set<string>>();
const LABEL_COMMANDS = [BEGIN_STRING, END_STRING, BEGIN_TAG, END_TAG, END_EVALUATION];

/** Notes which of the choices in hand are sticky, with no condition and no logic in their labels. */
export function learnFixedChoices(story: Story): void {
  const lookedAt = LOOKED_AT.get(story) ?? new Set<string>();
  LOOKED_AT.set(story, lookedAt);
  for (const choice of story.currentChoices) {
    if (lookedAt.has(choice.sourcePath)) continue;
    lookedAt.add(choice.sourcePath);
    const point: RuntimeObject & { onceOnly?: boolean } = instructionAt(story, choice.sourcePath);
    const siblings = point.parent?.content ?? [];
    const at = siblings.indexOf(point);
    const isLabel = ({ value, commandType = -1 }: RuntimeObject): boolean =>
      typeof value === "string" || LABEL_COMMANDS.includes(commandType);
    const first = siblings.findLast((each, index) => index < at && !isLabel(each));
    if (first?.commandType === BEGIN_EVALUATION && !point.hasCondition && !point.onceOnly && at + 1 < siblings.length)
      FIXED_CHOICES.set(first, { choice, next: at + 1 });
  }
}

/** Steps over any learned choices that come next, and offers them as they were. They are fit to be read, and not to be chosen. */
export function skipFixedChoices(story: Story): void {
  const { state } = whole(story);
  const pointer = state.currentPointer;
  const content: readonly Instruction[] = pointer.container?.content ?? [];
  const fixedHere = (): ReturnType<typeof FIXED_CHOICES.get> =>
    FIXED_CHOICES.get(content[pointer.index] as Instruction);
  for (let fixed = fixedHere(); fixed; fixed = fixedHere()) {
    state.generatedChoices.push(fixed.choice);
    pointer.index = fixed.next;
    state.currentPointer = pointer;
  }
}
