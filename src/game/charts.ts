import { type AnyActorScope, createActor, fromTransition, type SnapshotFrom, type StateValue } from "xstate";
import { game } from "../../machines/game.ts";
import type { Input, Turn } from "../../machines/turn.ts";
import { Memo } from "../rules/memo.ts";

// xstate's pure API, without the work that it would otherwise do afresh on every turn.

export type Snapshot = SnapshotFrom<typeof game>;

const resolved = new Memo<Snapshot>();

export function chartAt(value: StateValue, context: Turn): Snapshot {
  const snapshot = resolved.recall(JSON.stringify(value), () => game.resolveState({ value, context: {} as Turn }));
  return { ...snapshot, context };
}

const ignore = (): void => undefined;
/** What an actor would lend a transition. These charts start nothing and send nothing, so any idle actor will do. */
const self = createActor(fromTransition(() => null, null));
const IDLE: AnyActorScope = {
  self,
  id: self.id,
  sessionId: self.sessionId,
  system: self.system,
  logger: ignore,
  defer: ignore,
  emit: ignore,
  stopChild: ignore,
  actionExecutor: ignore,
};

/** As xstate's `transition`, which makes a new actor each time. */
export function transition(snapshot: Snapshot, input: Input): Snapshot {
  return game.transition(snapshot, input, IDLE);
}
