// Installs and builds whatever is missing or stale, so that `npm start`, `npm test` and installing from git work on a fresh clone.
// It runs before there are any dependencies, and keeps standard input and output clear for the game.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

function run(doing, command) {
  console.error(`${doing}…`);
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  run("Installing", "npm ci --include=dev --global=false --ignore-scripts --no-audit --no-fund --loglevel=error");
}
if (
  changedAt("dist/.built") <
  Math.max(...["src", "machines", "stories", "package.json", "package-lock.json"].map(changedAt))
) {
  run("Building", "node src/build/build.mjs");
}
