import { readFileSync } from "node:fs";
import { declarationOf, isScene, sceneId } from "../../src/story/compile.ts";
import { filesUnder } from "../../src/tools/file-list.ts";

/** The header and the tags of each of the game's own files, read without compiling it. */
export function ownDeclarations() {
  return filesUnder("stories", ".ink").flatMap((file) => {
    const text = readFileSync(file, "utf8");
    return isScene(text) ? declarationOf(sceneId(file), text) : [];
  });
}
