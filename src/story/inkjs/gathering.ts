// Finds the ink that gathered the choices in hand, so that they can be tested again.
import {
  after,
  BEGIN_EVALUATION,
  beside,
  childrenOf,
  END_EVALUATION,
  FUNCTION_CALL,
  factAskedBy,
  firstIn,
  isChoice,
  POP,
  type RuntimeObject,
  START_THREAD,
  STOPS,
  type Story,
  tells,
  whole,
} from "./objects.ts";

/** A stretch of ink that gathers choices, and can be run again without changing anything. */
interface Gathering {
  readonly container: RuntimeObject;
  readonly index: number;
  /** The paths of the choices that it can offer. */
  readonly offers: ReadonlySet<string>;
  readonly reads: readonly string[];
  /** What it asks `has` of, unless some of that is known only in play. */
  readonly facts: readonly string[] | undefined;
}

/** How the last choice went. A reaction sets these afresh, which must not undo the branch that they led to. */
const OUTCOMES = ["worked", "became", "proved", "thing", "clue", "answer", "said", "times_past"];

const GATHERINGS = new WeakMap<RuntimeObject, readonly Gathering[]>();

/** The longest stretch that led to the choices in hand, with any threads and conditional blocks among them. */
export function gatheringOf(story: Story): Gathering | undefined {
  const { currentChoices: choices, state } = whole(story);
  if (choices.length === 0) return undefined;
  const around = aroundOf(state.previousPointer.container as RuntimeObject | null);
  const weave = choices[0]?.targetPath && whole(story).PointerAtPath(choices[0].targetPath).container?.parent;
  // Play runs on past the end of a block, so its choices may be deeper than where the story stopped.
  const deeper = aroundOf(weave as RuntimeObject | null);
  return [...around, ...(deeper[0] === around[0] ? deeper : [])]
    .flatMap(gatheringsIn)
    .find(({ offers }) => choices.every(({ sourcePath }) => offers.has(sourcePath)));
}

/** A container and those that it is in, from its knot, gather or choice inwards. A branch of a condition is named "b". */
function aroundOf(container: RuntimeObject | null | undefined): RuntimeObject[] {
  if (!container) return [];
  return container.name && container.name !== "b" ? [container] : [...aroundOf(container.parent), container];
}

function gathers(each: RuntimeObject): boolean {
  return isChoice(each) || each.commandType === START_THREAD || childrenOf(each).some(gathers);
}

function gatheringsIn(container: RuntimeObject): readonly Gathering[] {
  const known = GATHERINGS.get(container);
  if (known) return known;
  const { content = [] } = container;
  const isThread = ({ commandType }: RuntimeObject): boolean => commandType === START_THREAD;
  const isBranch = (each?: RuntimeObject): boolean => each?.namedContent?.has("b") ?? false;
  // A choice with words before its brackets is wrapped up with them, under the name "s".
  const isOffer = (each: RuntimeObject): boolean =>
    isChoice(each) || (each.namedContent?.has("s") === true && gathers(each));
  const startOf = (at: number): number => {
    let index = at;
    while (isBranch(content[index]) && isBranch(content[index - 1])) index -= 1;
    if (content[index - 1]?.commandType !== END_EVALUATION || content[index]?.namedContent?.has("s")) return index;
    // A label, a condition or a thread's arguments are worked out just before it.
    let depth = 0;
    do {
      index -= 1;
      const command = content[index]?.commandType;
      depth += command === END_EVALUATION ? 1 : command === BEGIN_EVALUATION ? -1 : 0;
    } while (depth > 0 && index > 0);
    return index;
  };
  const found: Gathering[] = [];
  for (const [at, each] of content.entries()) {
    if (!(isOffer(each) || isThread(each) || (isBranch(each) && gathers(each)))) continue;
    const gathering = gatheringFrom(container, startOf(at));
    const isSettled = !isOffer(each) && gathering?.reads.some((name) => OUTCOMES.includes(name));
    if (gathering && !isSettled) found.push(gathering);
    if (gathering && isOffer(each)) break;
  }
  GATHERINGS.set(container, found);
  return found;
}

/** Follows the ink from there as far as the choices. There is no such stretch if it assigns, or diverts elsewhere. */
function gatheringFrom(container: RuntimeObject, index: number): Gathering | undefined {
  const [offers, reads, facts] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let asksAnything = false;
  const isInside = (each?: RuntimeObject | null): boolean =>
    Boolean(each && (each === container || isInside(each.parent)));
  const ways = new Map<RuntimeObject, "main" | "thread" | "function">();
  const goTo = (next: RuntimeObject | null | undefined, way: "main" | "thread" | "function"): void => {
    if (next && !ways.has(firstIn(next))) ways.set(firstIn(next), way);
  };
  goTo(container.content?.[index], "main");
  for (const [each, way] of ways) {
    const { commandType = -1, targetPath, isConditional, pushesToStack, isExternal, variableName, name } = each;
    if (STOPS.includes(commandType)) continue;
    if (isChoice(each)) offers.add(`${each.path}`);
    if (name && !each.content) reads.add(name);
    const isCall = pushesToStack && each.stackPushType === FUNCTION_CALL;
    const isStatement = isCall ? beside(each, 1)?.commandType === POP : variableName && !each.isNewDeclaration;
    if (isStatement && way !== "function") return undefined;
    const isThread = beside(each, -1)?.commandType === START_THREAD;
    // The only divert that is kept as a value and followed here is the way back from a choice's first words.
    const leads = isConditional !== undefined ? !isExternal : `${targetPath}`.endsWith("$r1");
    const target = targetPath && leads ? each.ResolvePath?.(targetPath).obj : undefined;
    const leaves = target && way === "main" && !pushesToStack && !isThread && !isInside(target);
    if (leaves && (isConditional || each.parent !== container)) return undefined;
    // A branch that has told something has happened, and its choices stay.
    const branch = each.parent?.content?.at(-1) === each ? each.parent.namedContent?.get("b") : undefined;
    if (branch && gathers(branch) && tells(branch)) return undefined;
    if (isCall && `${targetPath}` === "has") {
      const fact = factAskedBy(each);
      if (fact === undefined) asksAnything = true;
      else facts.add(fact);
    }
    goTo(target, isCall || way === "function" ? "function" : isThread || pushesToStack || leaves ? "thread" : way);
    if (isConditional !== false || pushesToStack || isExternal || isThread) goTo(after(each), way);
  }
  return { container, index, offers, reads: [...reads], facts: asksAnything ? undefined : [...facts] };
}

/**
 * Winds the story back to just before the choices in hand, and has `read` run it on, which tests their conditions again.
 * Any text on the way has been read before, so it is new only once a fallback has been taken. Returns whether it could.
 */
export function retestChoices(story: Story, read: (isNew: () => boolean) => void): boolean {
  const gathering = gatheringOf(story);
  if (!gathering) return false;
  const inner = whole(story);
  const { container, index } = gathering;
  inner.state.generatedChoices.length = 0;
  inner.state.currentPointer = Object.assign(inner.state.currentPointer, { container, index });
  const fallBack = inner.TryFollowDefaultInvisibleChoice;
  let hasFallenBack = false;
  inner.TryFollowDefaultInvisibleChoice = (): boolean => {
    const did = fallBack.call(inner);
    hasFallenBack ||= did;
    return did;
  };
  try {
    read(() => hasFallenBack);
  } finally {
    inner.TryFollowDefaultInvisibleChoice = fallBack;
  }
  return true;
}
