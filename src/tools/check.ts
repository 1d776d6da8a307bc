import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { Variables } from "../engine/content.ts";
import { Memo } from "../engine/memo.ts";
import { bareId } from "../engine/pack-ids.ts";
import { printable } from "../engine/strings.ts";
import { type Assets, Library } from "../game/library.ts";
import { MANIFEST_FILE } from "../save/manifest.ts";
import type { CompiledScene } from "../story/compile.ts";
import type { SourceLine } from "../story/coverage.ts";
import type { Exploration } from "../story/explorer.ts";
import { definitionOf } from "../story/header.ts";
import { compileInk } from "../story/ink-compiler.ts";
import { headerLine } from "../story/links.ts";
import { isError, type Problem } from "../story/problems.ts";
import { missingKnots, missingScenes } from "./check-calls.ts";
import { pooled, unreachedText } from "./check-coverage.ts";
import { disagreements } from "./check-lasting.ts";
import { packSlips } from "./check-pack.ts";
import { misnamedFiles, misusedVariables } from "./check-slips.ts";
import { deafReactions, unansweredNouns } from "./check-things.ts";
import { checkWorld } from "./check-world.ts";
import { everyVerb, type Trial } from "./every-verb.ts";
import { exploreScene, exploreStory, type SceneJob } from "./explorations.ts";
import type { PackFolder } from "./pack-folders.ts";
import { likelyPasts, rangesFor } from "./pasts.ts";
import { rememberingScenes } from "./remembering.ts";
import { casesFor } from "./scene-visitor.ts";
import { type CaseReport, checkCases } from "./solver/check-cases.ts";
import { Surveyor } from "./solver/survey.ts";
import { includesFor, isOutside, partsOf, readStoryFile } from "./story-files.ts";
import { asWritten, type Folder, readFolders, type StoryFile, withScenes } from "./story-folder.ts";
import { WorkMemory } from "./work-memory.ts";

export interface CheckReport {
  /** Errors first. Each has the text of its line. */
  readonly problems: readonly (Problem & { readonly source: string })[];
  /** The cases that were checked, and can be solved. */
  readonly cases: readonly CaseReport[];
  /** Each line of prose, with how many times the walks told it. */
  readonly coverage?: readonly (SourceLine & { readonly times: number; readonly source: string })[];
  readonly trials?: readonly Trial[];
  readonly counts: Readonly<
    Record<"files" | "words" | "wordsReached" | "walks" | "places" | "cases" | "endings", number>
  >;
}

export interface CheckOptions {
  /** List unanswered nouns even in a scene that declares nothing. */
  readonly nouns?: boolean;
  readonly verbs?: boolean;
  readonly coverage?: boolean;
  /** Check this folder as a pack, though it has no manifest. */
  readonly assumed?: PackFolder;
}

export type Progress = (file: string, done: number) => void;

/** The game's own scenes, and the folder that they were built from. */
export interface OwnStories {
  readonly assets: Assets;
  readonly folder: string;
}

/** The files to be checked, read among the game's own scenes. A single scene is read among its neighbours too. */
export function readNamed(paths: readonly string[], own: OwnStories, memory: WorkMemory, assumed?: PackFolder): Named {
  const absent = paths.find((path) => !existsSync(path));
  if (absent !== undefined) throw new Error(`There is no file or folder "${absent}". Check its name.`);
  const folders = paths.filter((path) => statSync(path).isDirectory());
  const folder = readFolders(paths, own.assets, rememberingScenes(memory), assumed);
  const isNamed = (file: string): boolean =>
    paths.some((path) => (folders.includes(path) ? !isOutside(path, file) : resolve(path) === resolve(file)));
  const hasNamedPart = ({ file }: { file: string }): boolean => [file, ...partsOf(file)].some(isNamed);
  const scenes = folder.compiled.filter(hasNamedPart);
  const stories = folder.ordinary.filter(hasNamedPart);
  const parts = new Set(scenes.flatMap(({ ink }) => [...ink.texts.keys()]));
  const problems = folder.problems.filter(
    ({ file }) => isNamed(file) || parts.has(file) || file.endsWith(MANIFEST_FILE),
  );
  problems.push(...folders.flatMap(misnamedFiles));
  if (scenes.length + stories.length + problems.length === 0 && !paths.some((path) => path.endsWith(".things"))) {
    throw new Error(`There is no story in ${paths.join(" or ")}. Name an .ink file, or a folder that has some.`);
  }
  const assets = withScenes(folder.assets, folder.compiled);
  const library = new Library(assets);
  library.keepEveryStory();
  const jobs = scenes
    .filter(({ file }) => !problems.some((problem) => problem.file === file && isError(problem)))
    .map((compiled) => ({
      compiled,
      cases: casesFor(compiled, library.catalogue),
      ranges: rangesFor(compiled, library.catalogue),
    }));
  return { folder, scenes, stories, problems, assets, library, jobs };
}

interface Named {
  readonly folder: Folder;
  readonly scenes: readonly CompiledScene[];
  readonly stories: readonly StoryFile[];
  readonly problems: Problem[];
  readonly assets: Assets;
  readonly library: Library;
  readonly jobs: readonly SceneJob[];
}

/** The scenes that a check would have to explore. To put their findings in its memory spares it the work. */
export function unexplored({ jobs }: Named, memory: WorkMemory): SceneJob[] {
  return jobs.filter((job) => !memory.has(job));
}

export function check(
  paths: readonly string[],
  own: OwnStories,
  progress: Progress,
  { nouns = false, verbs = false, coverage = false, assumed }: CheckOptions = {},
  memory = new WorkMemory(),
  named = readNamed(paths, own, memory, assumed),
): CheckReport {
  const { folder, scenes, stories, problems, assets, library, jobs } = named;
  const files = scenes.length + stories.length;
  const explored: Exploration[] = [];
  const reportOn =
    (file: string) =>
    (share: number): void =>
      progress(file, (explored.length + Math.min(1, share)) / files);
  for (const job of jobs) {
    const found = memory.recall(job, () => exploreScene(job, reportOn(job.compiled.file)));
    explored.push(found);
    problems.push(...endless(job.compiled, found));
  }
  for (const { file, root, text } of stories) {
    const ink = compileInk(file, text, includesFor(file, root, own.assets.realm()));
    explored.push(memory.recall([...ink.texts], () => exploreStory(ink, reportOn(file))));
    problems.push(...ink.problems);
  }
  const faults = explored.flatMap((each) => each.faults);
  const lines = pooled(explored.flatMap((each) => each.lines));
  // A shared file may have more in it than these scenes use.
  const sharedFurther = folder.compiled.flatMap((each) => (scenes.includes(each) ? [] : [...each.ink.texts.keys()]));
  const isJudged = ({ file }: SourceLine): boolean =>
    !sharedFurther.includes(file) &&
    paths.some((path) => !isOutside(statSync(path).isFile() ? dirname(path) : path, file));
  problems.push(...faults, ...unreachedText(lines.filter(isJudged), readStoryFile), ...jobs.flatMap(misusedVariables));
  problems.push(...checkWorld(scenes, assets), ...scenes.flatMap((each) => replacement(each, own)));
  problems.push(...scenes.flatMap((each) => missingKnots(each, own.assets)));
  problems.push(...packSlips(scenes, own.assets));
  problems.push(...scenes.flatMap((each) => disagreements(each, library.catalogue)));
  const sound = scenes.filter(({ file }) => !problems.some((problem) => problem.file === file && isError(problem)));
  const broken = folder.compiled.filter(({ file }) =>
    [...folder.problems, ...faults].some((each) => each.file === file && isError(each)),
  );
  const brokenIds = broken.map(({ scene }) => scene.id);
  const world = [assets.scenes.map(({ hash }) => hash), scenes.map(({ file, ink }) => [file, ...ink.texts]), brokenIds];
  const pasts = new Memo<Variables[]>();
  const pastsOf = (id: string): Variables[] =>
    pasts.recall(id, () => {
      const compiled = folder.compiled.find(({ scene }) => scene.id === id && scene.lasting);
      return compiled ? likelyPasts(rangesFor(compiled, library.catalogue)) : [{}];
    });
  const surveyor = new Surveyor(library, pastsOf, memory);
  const solved = memory.recall(world, () => checkCases(scenes, new Set(brokenIds), surveyor, assets));
  problems.push(...solved.problems);
  const played = sound.filter(({ scene }) => !definitionOf(scene.kind).knots);
  problems.push(...sound.flatMap((each) => deafReactions(each, library)));
  problems.push(...played.flatMap((each) => (nouns || each.scene.answers ? unansweredNouns(each, library) : [])));
  if (paths.some((path) => resolve(path) === resolve(own.folder))) problems.push(...missingScenes(scenes, own.folder));
  const count = (kind: string): number => scenes.filter(({ scene }) => scene.kind === kind).length;
  const sourceOf = sourceReader();
  return {
    problems: inOrder(problems).map((problem) => ({
      ...problem,
      message: asWritten(folder.packs, problem.message),
      ...(problem.route && { route: problem.route.map((step) => asWritten(folder.packs, step)) }),
      source: sourceOf(problem.file, problem.line),
    })),
    cases: solved.cases.map((each) => ({ ...each, id: bareId(each.id) })),
    ...(verbs && { trials: played.flatMap(({ scene }) => everyVerb(library, scene)) }),
    ...(coverage && {
      coverage: lines.map(({ file, line, times }) => ({ file, line, times, source: sourceOf(file, line) })),
    }),
    counts: {
      files,
      words: sum(lines, "words"),
      wordsReached: sum(lines, "wordsReached"),
      walks: sum(explored, "walks"),
      places: count("place"),
      cases: count("case"),
      endings: count("ending"),
    },
  };
}

function sum<Field extends string>(items: readonly Record<Field, number>[], field: Field): number {
  return items.reduce((total, item) => total + item[field], 0);
}

function endless(compiled: CompiledScene, { faults, ends }: Exploration): Problem[] {
  const message = "This scene never ends, so the player can never leave it. Lead a choice to -> DONE.";
  const isFine = ends || faults.length > 0 || compiled.scene.kind === "place";
  return isFine ? [] : [{ ...headerLine(compiled, "", "kind"), message }];
}

function replacement({ file, scene, hash }: CompiledScene, own: OwnStories): Problem[] {
  const replaced =
    own.assets.scenes.some((each) => each.scene.id === scene.id && each.hash !== hash) &&
    !resolve(file).startsWith(join(resolve(own.folder), sep));
  return replaced
    ? [
        {
          file,
          line: 1,
          warning: true,
          message: `This replaces the game's own "${scene.id}". To have both, rename the file.`,
        },
      ]
    : [];
}

function sourceReader(): (file: string, line: number) => string {
  const files = new Map<string, string[]>();
  return (file, line) => {
    try {
      if (!files.has(file)) files.set(file, readStoryFile(file).split("\n"));
      return printable(files.get(file)?.[line - 1] ?? "").trim();
    } catch {
      // That the file cannot be read is itself the problem being reported.
      return "";
    }
  };
}

function inOrder(problems: readonly Problem[]): Problem[] {
  const unique = new Map(problems.map((problem) => [`${problem.file}:${problem.line}:${problem.message}`, problem]));
  return [...unique.values()].sort(
    (a, b) => Number(isError(b)) - Number(isError(a)) || a.file.localeCompare(b.file) || a.line - b.line,
  );
}
