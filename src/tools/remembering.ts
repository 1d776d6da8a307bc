// Compilers that do nothing again for the very same text and includes.
import { type CompiledScene, compileScene } from "../story/compile.ts";
import { compileInk, type Include } from "../story/ink-compiler.ts";
import type { WorkMemory } from "./work-memory.ts";

/** For a memory that only this build of the game will read. */
export function rememberingScenes(memory: WorkMemory): typeof compileScene {
  return (file, text, include, names): CompiledScene =>
    recallCompiled(memory, [file, text, names], include, (noting) => compileScene(file, text, noting, names));
}

/** For a memory that outlasts changes to the game's rules, on which the ink itself does not depend. */
export function rememberingInk(memory: WorkMemory): typeof compileInk {
  return (file, text, include, prepare = (source) => source) =>
    recallCompiled(
      memory,
      [file, text, prepare(text)],
      include,
      (noting) => compileInk(file, text, noting, prepare),
      prepare,
    );
}

/** Only the compiler knows what a story includes, so that is kept with its work, and looked at again. */
function recallCompiled<Result>(
  memory: WorkMemory,
  inputs: unknown,
  include: Include,
  compile: (include: Include) => Result,
  prepare?: (source: string) => string,
): Result {
  const partOf = (name: string): string => {
    try {
      const { file, text } = include(name);
      return [file, text, prepare?.(text)].join("\0");
    } catch (error) {
      return String(error);
    }
  };
  const work = (): { result: Result; parts: Map<string, string> } => {
    const parts = new Map<string, string>();
    const result = compile((name) => {
      parts.set(name, partOf(name));
      return include(name);
    });
    return { result, parts };
  };
  return memory.recall(inputs, work, ({ parts }) => [...parts].every(([name, part]) => partOf(name) === part)).result;
}
