// Runs ink's compiler, and turns what it says into problems that a writer can act on.
import { Compiler, CompilerOptions, Story as CompilersStory } from "inkjs/full";
import { messageOf, printable } from "../engine/strings.ts";
import { plainly } from "./ink-errors.ts";
import { keepDecimalConstants, shareAlphabets } from "./inkjs/compiler-mends.ts";
import { type Origins, toJson } from "./inkjs/json.ts";
import type { Story } from "./inkjs/objects.ts";
import type { Problem } from "./problems.ts";

/** Gives the file and text that an INCLUDE names, or throws why it cannot be had. */
export type Include = (name: string) => { readonly file: string; readonly text: string };

/** Plain data, so that it can be kept, or sent to another thread. */
export interface CompiledInk {
  /** Empty when it would not compile. */
  readonly json: string;
  readonly origins: Origins;
  /** The file that each name in the story's line information stands for. */
  readonly files: ReadonlyMap<string, string>;
  /** The text of each file. */
  readonly texts: ReadonlyMap<string, string>;
  readonly problems: readonly Problem[];
}

const MAIN = "<main>";
const MOST_INCLUDES = 200;
const NO_STORY = { json: "", origins: [] };

keepDecimalConstants(CompilersStory);

export function compileInk(
  file: string,
  text: string,
  include: Include,
  prepare = (source: string): string => source,
): CompiledInk {
  const problems: Problem[] = [];
  const files = new Map([[MAIN, file]]);
  const texts = new Map([[file, text]]);
  const report = (raw: string): void => {
    const [, level, name = MAIN, line = "1", said = raw] = /^(\w+): (?:'(.*?)' )?line (\d+): (.*)/s.exec(raw) ?? [];
    const where = { file: files.get(name) ?? file, line: Number(line) };
    const source = texts.get(where.file)?.split("\n")[where.line - 1] ?? "";
    const words = level === "TODO" ? `To do: ${said.trim()}` : plainly(said, source, [...texts.values()].join("\n"));
    const isWarning = level === "WARNING" || level === "TODO";
    problems.push({ ...where, message: printable(words).slice(0, 300), ...(isWarning && { warning: true }) });
  };
  let refusal: Problem | undefined;
  const handler = {
    ResolveInkFilename: (name: string): string => name,
    LoadInkFileContents(name: string): string {
      try {
        if (files.size > MOST_INCLUDES) throw new Error(`A story can include ${MOST_INCLUDES} files at most.`);
        const found = include(name);
        // Two names for one file would otherwise let it include itself for ever.
        if (texts.has(found.file)) return "\n";
        files.set(name, found.file);
        texts.set(found.file, found.text);
        return `${prepare(found.text)}\n`;
      } catch (error) {
        const [from = file, source = text] = [...texts].findLast(([, each]) => each.includes(name)) ?? [];
        const line = source.split("\n").findIndex((each) => /^\s*INCLUDE/.test(each) && each.includes(name)) + 1;
        refusal ??= {
          file: from,
          line: Math.max(1, line),
          message: messageOf(error),
        };
        return "\n";
      }
    },
  };
  let story: Story | undefined;
  try {
    const compiler = new Compiler(prepare(text), new CompilerOptions(MAIN, [], false, report, handler));
    story = compiler.Compile();
    shareAlphabets(compiler.parser);
  } catch (error) {
    // The compiler throws after it has reported the real cause.
    const reported = problems.some(({ warning }) => !warning);
    if (!reported)
      report(error instanceof RangeError ? "It is nested too deeply to compile. Flatten it." : String(error));
  }
  if (refusal) return { ...NO_STORY, files, texts, problems: [refusal] };
  return { ...(story && problems.every(({ warning }) => warning) ? toJson(story) : NO_STORY), files, texts, problems };
}
