/** Something that a writer should mend. An error would break play; a warning would not. */
export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly message: string;
  readonly warning?: true;
  /** The labels of the choices that lead to a fault found in play, after the conditions that it needs. */
  readonly route?: readonly string[];
}

export function isError({ warning }: Problem): boolean {
  return warning !== true;
}

export function describeProblem({ file, line, message, warning }: Problem): string {
  return `${file}:${line}: ${warning ? "warning: " : ""}${message}`;
}
