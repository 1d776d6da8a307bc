import { type AnyActorScope, createActor, type SnapshotFrom, type StateValue } from "xstate";
import { game } from "../../machines/game.ts";
import type { Input, Turn } from "../../machines/turn.ts";
import { Memo } from "../rules/memo.ts";

// xstate's pure API, without the work that it would otherwise do afresh on every turn.

export type Snapshot = SnapshotFrom<typeof game>;

const resolved = new Memo<Snapshot>();
let scope: AnyActorScope | undefined;

export function chartAt(value: StateValue, context: Turn): Snapshot {
  const snapshot = resolved.recall(JSON.stringify(value), () => game.resolveState({ value, context: {} as Turn }));
  return { ...snapshot, context };
}

/** As xstate's `transition`, which makes a new actor each time. These charts start nothing, so one idle actor does for all. */
export function transition(snapshot: Snapshot, input: Input): Snapshot {
  scope ??= idleScope();
  return game.transition(snapshot, input, scope);
}

function idleScope(): AnyActorScope {
  const self = createActor(game, { input: {} as Turn });
  const ignore = (): void => undefined;
  const { id, sessionId, system } = self;
  return {
    self,
    id,
    sessionId,
    system,
    logger: ignore,
    defer: ignore,
    emit: ignore,
    stopChild: ignore,
    actionExecutor: ignore,
  };
}
