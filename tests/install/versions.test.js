import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import semver from "semver";
import { expect, test } from "vitest";

const { engines, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

test("no Node is admitted that lacks zlib.crc32", () => {
  expect(semver.subset(engines.node, "^20.15.0 || >=22.2.0")).toBe(true);
});

test("inkjs is held to one minor version, since its internals are used", () => {
  const range = devDependencies.inkjs;
  expect(semver.subset(range, `~${semver.minVersion(range)}`)).toBe(true);
});

test("only the files that wrap inkjs import it", () => {
  const importers = readdirSync("src", { recursive: true })
    .filter((path) => path.endsWith(".ts") && /from "inkjs["/]/.test(readFileSync(join("src", path), "utf8")))
    .filter((path) => dirname(path) !== join("story", "inkjs"));
  expect(importers.map((path) => basename(path))).toEqual(["ink-compiler.ts"]);
});
