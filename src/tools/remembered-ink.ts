import { compileToJson, type Include } from "../story/ink-compiler.ts";
import type { Memo } from "./memo.ts";

/** Compiles ink as `compileToJson` does, unless the memo has it from the very same text and includes. */
export function rememberingInk(memo: Memo): typeof compileToJson {
  return (file, text, include, prepare = (source) => source) => {
    const included = (name: string): unknown => {
      try {
        const found = include(name);
        return [found, prepare(found.text)];
      } catch (error) {
        return String(error);
      }
    };
    const compile = () => {
      const names: string[] = [];
      const noting: Include = (name) => {
        names.push(name);
        return include(name);
      };
      return { ink: compileToJson(file, text, noting, prepare), names, parts: JSON.stringify(names.map(included)) };
    };
    // Only the compiler knows what a story includes, so that is kept with its work, and looked at again.
    return memo.recall(
      [file, text, prepare(text)],
      compile,
      ({ names, parts }) => JSON.stringify(names.map(included)) === parts,
    ).ink;
  };
}
