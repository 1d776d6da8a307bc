// A story's state between choices, kept so that it can be gone back to without playing up to it again.
// inkjs's own way is through JSON, which takes longer than the playing.
import { type Story, whole } from "./objects.ts";

type Choice = Story["currentChoices"][number];

interface State {
  _currentFlow: { callStack: object; currentChoices: Choice[]; outputStream: object[] };
  _visitCounts: Map<string, number>;
  _turnIndices: Map<string, number>;
  readonly variablesState: { _globalVariables: Map<string, object>; callStack: object };
  currentTurnIndex: number;
  storySeed: number;
  previousRandom: number;
  readonly evaluationStack: object[];
  OutputStreamDirty(): void;
}

type Kept = Omit<State, "evaluationStack" | "OutputStreamDirty">;

/** Gives a function that puts this same story back as it is now, any number of times. */
export function snapshotOf(story: Story): () => void {
  const stateNow = (): State => whole(story).state as unknown as State;
  const kept = copyOf(stateNow());
  return () => {
    const state = stateNow();
    const { _currentFlow, variablesState, ...rest } = copyOf(kept);
    Object.assign(state._currentFlow, _currentFlow);
    Object.assign(state.variablesState, variablesState);
    state.evaluationStack.length = 0;
    Object.assign(state, rest).OutputStreamDirty();
  };
}

/** Ink never changes a value in place, so those are shared. */
function copyOf(state: Kept): Kept {
  const { _currentFlow: flow, currentTurnIndex, storySeed, previousRandom } = state;
  const callStack = new (flow.callStack.constructor as new (like: object) => object)(flow.callStack);
  return {
    _currentFlow: {
      callStack,
      // inkjs's Clone leaves out the tags.
      currentChoices: flow.currentChoices.map((choice) => Object.assign(choice.Clone(), { tags: choice.tags })),
      outputStream: [...flow.outputStream],
    },
    _visitCounts: new Map(state._visitCounts),
    _turnIndices: new Map(state._turnIndices),
    variablesState: { _globalVariables: new Map(state.variablesState._globalVariables), callStack },
    currentTurnIndex,
    storySeed,
    previousRandom,
  };
}
