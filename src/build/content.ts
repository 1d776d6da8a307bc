import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readCacheFile, writeCacheFile } from "../cli/cache-file.ts";
import { formatSceneList } from "../cli/scene-list.ts";
import type { Assets } from "../game/library.ts";
import { readDataFiles } from "../referee/data-files.ts";
import { WordIndex } from "../referee/wordnet/word-index.ts";
import { compileScene, REALM_FILE } from "../story/compile.ts";
import { mentionsIn } from "../story/mentions.ts";
import { describeProblem } from "../story/problems.ts";
import { filesUnder } from "../tools/file-list.ts";
import { rememberingInk } from "../tools/remembering.ts";
import { readFolders } from "../tools/story-folder.ts";
import { WorkMemory } from "../tools/work-memory.ts";
import { buildWords } from "./words.ts";

const STARTERS = "src/tools/starters";
const KEPT = "node_modules/.cache/content";

/** A digest of the code behind each slow part. What an earlier build made is used only if the same code made it. */
export interface Makers {
  readonly ink: string;
  readonly words: string;
}

function remembering<Result>(name: string, maker: string, work: (memory: WorkMemory) => Result): Result {
  const memory = new WorkMemory(readCacheFile(join(KEPT, name), maker));
  const result = work(memory);
  writeCacheFile(join(KEPT, name), maker, memory.toBytes());
  return result;
}

/** Compiles the stories and the referee's words into `out`, and returns what is wrong with them. */
export function buildContent(out: string, makers: Makers): string[] {
  const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
  const write = (name: string, data: unknown): void =>
    writeFileSync(join(out, name), typeof data === "string" ? data : JSON.stringify(data));
  const data = readDataFiles(filesUnder("src/referee/things", ".things").map((file) => ({ file, text: read(file) })));
  const { list, verbs, mistakes } = remembering("words", makers.words, (memory) =>
    memory.recall(data.entries, () => buildWords(data.entries)),
  );
  const base: Assets = {
    scenes: [],
    folders: [],
    ink: () => "",
    opens: () => ({ facts: [], scenes: [], endings: [] }),
    realm: () => read("stories", REALM_FILE),
    starter: (name) => read(STARTERS, `${name}.ink`),
    entries: () => data.entries,
    index: () => new WordIndex(list),
    verbs: () => verbs,
  };
  const { assets, problems, ordinary } = remembering("ink", makers.ink, (memory) =>
    readFolders(["stories"], base, (file, text, include, names) =>
      compileScene(file, text, include, names, rememberingInk(memory)),
    ),
  );

  mkdirSync(join(out, "scenes"), { recursive: true });
  for (const { scene } of assets.scenes) write(join("scenes", `${scene.id}.json`), assets.ink(scene.id));
  write("scenes.tsv", formatSceneList(assets.scenes));
  write(
    "openings.json",
    assets.scenes.map(({ scene }) => [scene.id, assets.opens(scene.id)]),
  );
  write(
    "mentions.json",
    assets.scenes.map(({ scene, hash }) => [hash, mentionsIn(assets.ink(scene.id))]),
  );
  write("things.json", data.entries);
  write("words.tsv", list.words);
  write("verbs.tsv", verbs);
  write("profiles.json", list.profiles);
  write(REALM_FILE, assets.realm());
  cpSync(STARTERS, join(out, "starters"), { recursive: true });
  return [
    ...[...data.problems, ...problems].map(describeProblem),
    ...ordinary.map(({ file }) => `${file} is not a scene.`),
    ...mistakes,
  ];
}
