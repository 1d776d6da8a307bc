import type { Story } from "inkjs";
import type { Ink } from "./ink-compiler.ts";
import type { Problem } from "./problems.ts";

/** The parts of inkjs's runtime objects that are read here. Its classes are not exported, so they are known by shape. */
export interface Part {
  readonly value?: unknown;
  readonly commandType?: number;
  readonly content?: readonly Part[];
  readonly namedOnlyContent?: ReadonlyMap<string, Part> | null;
  readonly debugMetadata?: { readonly fileName: string | null; readonly startLineNumber: number } | null;
}

const [BEGIN_STRING, END_STRING, BEGIN_TAG, END_TAG] = [7, 8, 24, 25];

export function whereIs({ files }: Ink, part: Part | undefined): { file: string; line: number } | undefined {
  const file = files.get(part?.debugMetadata?.fileName ?? "");
  return file === undefined ? undefined : { file, line: part?.debugMetadata?.startLineNumber ?? 1 };
}

interface Prose {
  readonly part: Part;
  readonly words: number;
  readonly knot: string | undefined;
}

/** Which of a story's prose has been played. */
export class Coverage {
  readonly reached = new Set<Part>();
  private readonly prose: Prose[] = [];

  constructor(
    private readonly ink: Ink,
    story: Story,
  ) {
    const root = story.mainContentContainer as unknown as Part;
    const inside = { tag: false, string: false };
    const collect = (part: Part, knot?: string): void => {
      if (part.commandType === BEGIN_TAG || part.commandType === END_TAG) inside.tag = part.commandType === BEGIN_TAG;
      if (part.commandType === BEGIN_STRING || part.commandType === END_STRING)
        inside.string = part.commandType === BEGIN_STRING;
      const text = typeof part.value === "string" && !inside.tag ? part.value : "";
      // A choice's label is a string too, but one lower-case word in quotes is an id being compared.
      const words = inside.string && /^[a-z_<>-]*$/.test(text) ? 0 : (text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0);
      if (words > 0) this.prose.push({ part, words, knot });
      for (const child of part.content ?? []) collect(child, knot);
      for (const [name, child] of part.namedOnlyContent ?? [])
        if (name !== "global decl") collect(child, part === root ? name : knot);
    };
    collect(root);
  }

  get words(): number {
    return this.prose.reduce((sum, { words }) => sum + words, 0);
  }

  get wordsReached(): number {
    return this.prose.reduce((sum, { part, words }) => sum + (this.reached.has(part) ? words : 0), 0);
  }

  /** A warning for each knot, and each run of lines, of which nothing was played. */
  gaps(): Problem[] {
    const lines = new Map<string, { file: string; line: number; knot?: string; reached: boolean }>();
    for (const { part, knot } of this.prose) {
      const where = whereIs(this.ink, part);
      const key = `${where?.file}:${where?.line}`;
      if (where)
        lines.set(key, { ...where, knot, reached: this.reached.has(part) || lines.get(key)?.reached === true });
    }
    const sorted = [...lines.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    const entered = new Set(sorted.filter(({ reached }) => reached).map(({ knot }) => knot));
    return sorted.flatMap(({ file, line, knot, reached }, at): Problem[] => {
      const before = sorted[at - 1];
      if (reached || (before && !before.reached && before.knot === knot)) return [];
      if (knot === undefined || entered.has(knot)) {
        return [
          {
            file,
            line,
            warning: true,
            message: "This text was never reached. Check the condition or the choice that leads to it.",
          },
        ];
      }
      const heading =
        (this.ink.texts.get(file) ?? "")
          .split("\n")
          .findLastIndex((text, index) => index < line && /^\s*==/.test(text)) + 1;
      return [
        {
          file,
          line: heading || line,
          warning: true,
          message: `The knot "${knot}" was never reached. Divert to it, or delete it.`,
        },
      ];
    });
  }
}
