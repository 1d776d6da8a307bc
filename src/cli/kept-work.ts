// Where `try` and `check` keep their work between runs. The files of one folder share it, since each is read among the others.
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { WorkMemory } from "../tools/work-memory.ts";
import { keepNewest, readCacheFile, writeCacheFile } from "./cache-file.ts";
import type { Launch } from "./launch.ts";

const MOST_CACHE_FILES = 8;

export function keptWork({ cache, build }: Launch, paths: readonly string[]): { memory: WorkMemory; keep(): void } {
  const folders = paths.map((path) =>
    resolve(statSync(path, { throwIfNoEntry: false })?.isFile() ? dirname(path) : path),
  );
  const name = createHash("sha256")
    .update([...new Set(folders)].sort().join("\n"))
    .digest("hex");
  const file = join(cache, "checks", name.slice(0, 32));
  const memory = new WorkMemory(readCacheFile(file, build));
  return {
    memory,
    keep() {
      writeCacheFile(file, build, memory.toBytes());
      keepNewest(dirname(file), MOST_CACHE_FILES);
    },
  };
}
