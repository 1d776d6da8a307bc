// The `check` command: shares out the exploring, keeps its findings for the next time, and prints the report.
import { availableParallelism } from "node:os";
import { join, relative } from "node:path";
import { counted, printable } from "../engine/strings.ts";
import { type Exploration, STEP_BUDGET } from "../story/explorer.ts";
import { describeProblem, isError } from "../story/problems.ts";
import {
  type CheckOptions,
  type CheckReport,
  check,
  type OwnStories,
  type Progress,
  readNamed,
  unexplored,
} from "../tools/check.ts";
import type { SceneJob } from "../tools/explorations.ts";
import { jsonLine } from "../ui/json.ts";
import { print } from "../ui/lines.ts";
import { builtAssets } from "./built-assets.ts";
import type { Context } from "./context.ts";
import { keptWork } from "./kept-work.ts";
import type { Launch } from "./launch.ts";
import { everyFewSeconds } from "./progress.ts";
import { onThreads } from "./threads.ts";

/** A thread takes about as long to warm up as to explore this many scenes. */
const FEWEST_SCENES_A_THREAD = 4;

export async function checkPaths(context: Context, given: readonly string[], how: CheckOptions): Promise<void> {
  const { options } = context;
  const folder = ownFolder(context);
  const paths = given.length > 0 ? given : (options.stories ?? [folder]);
  const report = await reportOn(context, paths, how);
  if (report.problems.some(isError)) process.exitCode = 1;
  const isOwn = paths.includes(folder) && given.length === 0;
  const asides = isOwn ? ["These are the game's own stories. To check yours, name their folder."] : [];
  print(options.json ? [jsonLine(reportAsData(report))] : reportInWords(report, asides));
}

function ownFolder({ content }: Context): string {
  return relative(".", join(content, "..", "..", "stories")) || ".";
}

export function reportOn(context: Context, paths: readonly string[], how: CheckOptions): Promise<CheckReport> {
  const tell = everyFewSeconds();
  const progress: Progress = (file, done) => tell(`Exploring ${file} (${Math.floor(done * 100)}%)`);
  const own = { assets: builtAssets(context.content), folder: ownFolder(context) };
  return checkWhatChanged(context.launch, paths, own, progress, how);
}

export function reportAsData({ problems, counts, cases, trials, coverage }: CheckReport): object {
  return {
    problems: problems.map((problem) => ({ ...problem, severity: isError(problem) ? "error" : "warning" })),
    counts,
    cases,
    budget: STEP_BUDGET,
    trials,
    coverage,
  };
}

/** `asides` go just above the totals. */
export function reportInWords(report: CheckReport, asides: readonly string[] = []): string[] {
  const { problems, counts, cases, trials, coverage } = report;
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  const reached = Math.floor((100 * counts.wordsReached) / Math.max(1, counts.words));
  const kinds = (["place", "case", "ending"] as const).flatMap((kind) =>
    counts[`${kind}s`] > 0 ? counted(counts[`${kind}s`], kind) : [],
  );
  const listed = problems.flatMap(({ source, route, ...problem }) => [
    describeProblem(problem),
    ...(source ? [`    ${source.slice(0, 200)}`] : []),
    ...(route ? [`    Route: ${route.length > 0 ? route.join(" > ") : "no choices are needed"}`] : []),
  ]);
  return [
    ...(trials ?? []).map(({ spot, typed, answeredBy, text }) => `${spot} > ${typed} [${answeredBy}] ${text}`),
    ...(coverage ?? []).flatMap(({ file, line, times, source }, at) => [
      ...(coverage?.[at - 1]?.file === file ? [] : [file, `${"line".padStart(6)}${"times".padStart(8)}`]),
      `${`${line}`.padStart(6)}${`${times || "never"}`.padStart(8)}  ${source.slice(0, 62)}`,
    ]),
    ...listed,
    ...cases.map(
      ({ id, blanks, fewestNotes }) =>
        `The case "${id}" has ${counted(blanks, "blank")} and can always be solved, in its easiest draw with ${counted(fewestNotes, "note")}.`,
    ),
    ...asides,
    `${[counted(counts.files, "file"), ...kinds, counted(counts.words, "word")].join(", ")}.`,
    `${counted(counts.walks, "walk")} reached ${reached}% of the words, within a budget of ${STEP_BUDGET.toLocaleString("en")} ink steps a file.`,
    `${counted(errors.length, "error")}, ${counted(warnings.length, "warning")}.`,
  ].map(printable);
}

async function checkWhatChanged(
  launch: Launch,
  paths: readonly string[],
  own: OwnStories,
  progress: Progress,
  how: CheckOptions,
): Promise<CheckReport> {
  const { memory, keep } = keptWork(launch, paths);
  const named = readNamed(paths, own, memory, how.assumed);
  const scenes = unexplored(named, memory);
  const threads = Math.min(availableParallelism(), Math.floor(scenes.length / FEWEST_SCENES_A_THREAD));
  if (threads > 1) {
    let done = 0;
    for await (const found of onThreads<Exploration, SceneJob>(threads, launch, scenes, (share) => ({
      scenes: share,
    }))) {
      const job = scenes[done++];
      memory.recall(job, () => found);
      progress(job?.compiled.file ?? "", done / scenes.length);
    }
  }
  const report = check(paths, own, progress, how, memory, named);
  keep();
  return report;
}
