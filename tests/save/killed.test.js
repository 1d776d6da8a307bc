import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { killOnce } from "../soak/kill.js";
import { BIN, launch, run } from "../support/command.js";
import { folderOf } from "../support/library.js";

test("a killed game loses no turn that it showed, and its lock does not hold up the next", async () => {
  const folder = folderOf();
  for (const delay of [3, 41, 17, 90]) {
    const { shown, saved, killed } = await killOnce(folder, "game", delay);
    expect([killed, saved]).toEqual([true, shown]);
  }
  expect(run(["--saves", folder, "replay", "game", "--verify"]).status).toBe(0);
});

test("two games cannot write one save", async () => {
  const args = ["--saves", folderOf(), "--save", "game", "--json"];
  const first = launch(args);
  await first.read();
  const second = run(args, ["1"]);
  expect([second.status, second.stdout, second.stderr]).toEqual([1, "", expect.stringMatching(/Another game/)]);
  first.send("quit");
  expect(await first.exited).toBe(0);
});

test.runIf(process.platform !== "win32")(
  "when the disk fills in mid-line, play goes on and the save still resumes",
  () => {
    const args = ["--saves", folderOf(), "--save", "game", "--json"];
    // A limit on file size stands in for the disk.
    const limited = ["-c", 'trap "" XFSZ; ulimit -f 20; exec "$@"', "sh", process.execPath, BIN, ...args];
    const { stdout, stderr, status } = spawnSync("sh", limited, { input: "1\n".repeat(20), encoding: "utf8" });
    expect([status, stderr, stdout.trimEnd().split("\n").length]).toEqual([1, expect.stringMatching(/Not saved/), 21]);
    expect(run(args).json()[0].turn).toBeGreaterThan(0);
  },
);
