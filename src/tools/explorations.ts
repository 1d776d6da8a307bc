// The slow part of `check`, as jobs that are plain data: each can be sent to another thread, and its findings kept.

import type { CompiledScene } from "../story/compile.ts";
import { type Exploration, explore } from "../story/explorer.ts";
import type { CompiledInk } from "../story/ink-compiler.ts";
import type { Visitor } from "../story/walker.ts";
import type { Case } from "../systems/cases/state.ts";
import type { Range } from "./pasts.ts";
import { briefFor, SceneVisitor } from "./scene-visitor.ts";

/** All that exploring a scene depends on. */
export interface SceneJob {
  readonly compiled: CompiledScene;
  /** The cases that it has to do with. */
  readonly cases: readonly Case[];
  /** What its lasting variables can hold. */
  readonly ranges: readonly Range[];
}

const SCENE = { longestWalk: 30, patience: 40 };
const STORY = { longestWalk: 500, patience: 1000, entries: [] };
const READER: Visitor = { variables: {}, read: () => undefined, offered: (options) => options, answer: () => ({}) };
const NOTHING: Exploration = { faults: [], lines: [], walks: 0, ends: true };

export function exploreScene({ compiled, cases, ranges }: SceneJob, progress?: (share: number) => void): Exploration {
  if (!compiled.json) return NOTHING;
  const brief = briefFor(compiled, cases, ranges);
  return explore(
    { ...compiled.ink, json: compiled.json },
    {
      ...SCENE,
      entries: brief.entries,
      progress,
      visitor: (draws) => new SceneVisitor(brief, draws),
    },
  );
}

/** Explores ink that is not written for this game. */
export function exploreStory(ink: CompiledInk, progress?: (share: number) => void): Exploration {
  return ink.json ? explore(ink, { ...STORY, progress, visitor: () => READER }) : NOTHING;
}
