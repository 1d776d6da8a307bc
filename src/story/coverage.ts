// Which of a story's prose has been played, how often, and how far it is from anywhere to the prose that has not.

import type { CompiledInk } from "./ink-compiler.ts";
import { originOf } from "./inkjs/json.ts";
import type { Instruction, Story } from "./inkjs/objects.ts";
import { flowFrom, textPieces } from "./inkjs/structure.ts";

export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** What exploring made of one line of prose. */
export interface LineCoverage extends SourceLine {
  readonly knot: string | undefined;
  readonly words: number;
  readonly wordsReached: number;
  readonly times: number;
  /** False if no divert, choice or call leads to it, whatever the variables hold. */
  readonly hasWayIn: boolean;
}

/** A line that something leads to, and no walk has reached. */
export interface Gap extends SourceLine {
  /** The fewest steps to it, from each instruction that leads there. */
  readonly distances: ReadonlyMap<Instruction, number>;
}

export function whereIs(
  { files }: Pick<CompiledInk, "files">,
  instruction: Instruction | undefined,
): SourceLine | undefined {
  const origin = instruction && originOf(instruction);
  const file = origin && files.get(origin.name);
  return origin && file !== undefined ? { file, line: origin.line } : undefined;
}

interface Piece {
  readonly instruction: Instruction;
  readonly words: number;
  readonly quoted: boolean;
}

interface ProseLine extends SourceLine {
  readonly knot: string | undefined;
  readonly pieces: Piece[];
}

/** What is known of an instruction that has been run. */
export interface Reached {
  times: number;
  /** The number of the last walk to run it, and how many choices that had made by then. */
  walk: number;
  choices: number;
  readonly hasOrigin: boolean;
  readonly isRestless: boolean;
}

export class Coverage {
  readonly reached = new Map<Instruction, Reached>();
  private readonly prose: readonly ProseLine[];
  private readonly comesFrom = new Map<Instruction, Instruction[]>();
  private readonly gapsMeasured = new Map<ProseLine, Gap>();

  /** `entries` are the paths that play can begin at, besides the top. */
  constructor(ink: CompiledInk, story: Story, entries: readonly string[]) {
    const lines = new Map<string, ProseLine>();
    for (const { instruction, text, quoted, knot } of textPieces(story)) {
      // A choice's label is quoted too, but one lower-case word in quotes is an id being compared.
      const words = quoted && /^[a-z_<>-]*$/.test(text) ? 0 : (text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0);
      const where = words > 0 && whereIs(ink, instruction);
      if (!where) continue;
      const key = `${where.line} ${where.file}`;
      if (!lines.has(key)) lines.set(key, { ...where, knot, pieces: [] });
      lines.get(key)?.pieces.push({ instruction, words, quoted });
    }
    this.prose = [...lines.values()];
    const flow = flowFrom(story, entries);
    for (const instruction of flow.keys()) this.comesFrom.set(instruction, []);
    for (const [from, next] of flow) for (const to of next) this.comesFrom.get(to)?.push(from);
  }

  get lines(): LineCoverage[] {
    return this.prose.map((prose) => {
      const { pieces, ...where } = prose;
      const count = (some: readonly Piece[]): number => some.reduce((sum, { words }) => sum + words, 0);
      return {
        ...where,
        words: count(pieces),
        wordsReached: count(pieces.filter(({ instruction }) => this.reached.has(instruction))),
        times: Math.max(...telling(prose).map((each) => this.reached.get(each)?.times ?? 0)),
        hasWayIn: telling(prose).some((each) => this.comesFrom.has(each)),
      };
    });
  }

  /** The lines still worth looking for. Each is measured only when it is asked for. */
  gaps(): (() => Gap)[] {
    const isLeft = (pieces: readonly Instruction[]): boolean =>
      !pieces.some((each) => this.reached.has(each)) && pieces.some((each) => this.comesFrom.has(each));
    return this.prose.filter((prose) => isLeft(telling(prose))).map((prose) => () => this.measure(prose));
  }

  /** The nearest to a gap that any walk has come. It is mostly the condition that shuts the way. */
  nearestTo({ distances }: Gap): Instruction | undefined {
    for (const each of distances.keys()) if (this.reached.get(each)?.hasOrigin) return each;
    return undefined;
  }

  private measure(prose: ProseLine): Gap {
    const known = this.gapsMeasured.get(prose);
    if (known) return known;
    const distances = new Map(telling(prose).map((each) => [each, 0]));
    for (const [to, distance] of distances)
      for (const from of this.comesFrom.get(to) ?? []) if (!distances.has(from)) distances.set(from, distance + 1);
    const gap = { file: prose.file, line: prose.line, distances };
    this.gapsMeasured.set(prose, gap);
    return gap;
  }
}

/** A label is worked out even for a choice that is never taken, so it says nothing of the text beside it. */
function telling({ pieces }: ProseLine): Instruction[] {
  const told = pieces.filter(({ quoted }) => !quoted);
  return (told.length > 0 ? told : pieces).map(({ instruction }) => instruction);
}
