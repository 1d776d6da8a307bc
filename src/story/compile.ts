import { Compiler, CompilerOptions } from "inkjs/full";
import { fingerprint } from "../rules/fingerprint.ts";
import type { Asks, Effect, Scene } from "../rules/scenes.ts";
import { slug } from "../rules/text.ts";
import { type Complain, readHeader } from "./header.ts";
import { splitSource, type TaggedLine } from "./source.ts";
import { readAsks, readEffect } from "./tags.ts";
import { type Tag, TagError } from "./values.ts";

export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** The rules that one line of a scene calls on. */
export interface Use {
  readonly line: number;
  readonly asks: Asks;
  readonly effects: readonly Effect[];
}

export interface Compiled {
  readonly file: string;
  readonly scene: Scene;
  readonly hash: string;
  /** Absent when the ink would not compile. */
  readonly json?: string;
  readonly uses: readonly Use[];
  readonly problems: readonly Problem[];
}

export const REALM_FILE = "realm.ink";

export function compileScene(file: string, ink: string, realm: string): Compiled {
  const problems: Problem[] = [];
  const complain: Complain = (line, message) => problems.push({ file, line, message });
  const source = splitSource(ink);
  const id = slug(file.replace(/^.*[\\/]|\.ink$/gi, ""));
  const header = readHeader(id, source.header, complain);
  const uses = source.tagged.flatMap((tagged) => readUse(tagged, complain));
  const clues = [...new Set(uses.flatMap(({ asks }) => asks.clue ?? []))];
  const scene = header.kind === "place" ? { ...header, clues } : header;
  const json = compileInk(source.body, realm, complain);
  return { file, scene, hash: fingerprint([scene, json]), json, uses, problems };
}

function readUse({ line, onChoice, onProse }: TaggedLine, complain: Complain): Use[] {
  const fixed = (tag: Tag): boolean => !tag.value.endsWith("{");
  try {
    return [{ line, asks: readAsks(onChoice.filter(fixed)), effects: onProse.filter(fixed).map(readEffect) }];
  } catch (error) {
    if (!(error instanceof TagError)) throw error;
    complain(line, error.message);
    return [];
  }
}

function compileInk(body: string, realm: string, complain: Complain): string | undefined {
  let complaints = 0;
  const report = (message: string): void => {
    const match = /line (\d+): (.*)/s.exec(message);
    complaints += 1;
    complain(Number(match?.[1] ?? 1), match?.[2] ?? message);
  };
  const includes = {
    ResolveInkFilename: (name: string): string => name,
    LoadInkFileContents: (name: string): string => {
      if (name.replace(/^(\.\.\/)+/, "") !== REALM_FILE) throw new Error(`A scene can include only ${REALM_FILE}.`);
      return realm;
    },
  };
  try {
    return new Compiler(body, new CompilerOptions(null, [], false, report, includes)).Compile().ToJson() ?? undefined;
  } catch (error) {
    // The compiler throws after it has reported the real cause.
    if (complaints === 0) report(error instanceof Error ? error.message : String(error));
    return undefined;
  }
}
