import { statSync } from "node:fs";
import type { Shelves } from "../game/library.ts";
import { describeProblem, isError } from "../story/problems.ts";
import { readFolders } from "./story-folder.ts";

/** Adds writers' folders to the game. A broken file is named and skipped, and the rest are used. */
export function withGuestFolders(own: Shelves, folders: readonly string[], report: (message: string) => void): Shelves {
  const present = folders.filter((folder) => {
    const found = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
    if (!found) report(`The stories folder ${folder} is missing. Put it back to have its scenes again.`);
    return found;
  });
  try {
    const { shelves, problems, ordinary } = readFolders(present, own);
    const errors = problems.filter(isError);
    for (const problem of errors.filter(({ file }, at) => errors.findIndex((each) => each.file === file) === at)) {
      report(`Skipped ${describeProblem(problem)}`);
    }
    for (const { file } of ordinary)
      report(`Skipped ${file}: it is not a scene. Give it a "# title:" tag and INCLUDE realm.ink.`);
    return { ...shelves, folders };
  } catch (error) {
    report(`No guest scenes were added. ${error instanceof Error ? error.message : String(error)}`);
    return { ...own, folders };
  }
}
