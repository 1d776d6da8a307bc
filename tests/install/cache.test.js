import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, run } from "../support/command.js";
import { folderOf, scene } from "../support/library.js";
import { computer, errand, manifest, zipOf } from "../support/packs.js";

const TO_THE_STALL = ["3", "visit:stall"];

/** A game with a cache folder of its own, and enough guest scenes for them to be cached. */
function gameWithGuests() {
  const places = [..."abcdefghijkl"].map((id) => [`${id}.ink`, scene([`title: Place ${id}`], "Here.")]);
  const stall = scene(["kind: town", "title: Pears", "time: 0"], "Ripe.\n-> DONE");
  const [stories, cache] = [folderOf({ ...Object.fromEntries(places), "stall.ink": stall }), folderOf()];
  const env = { ...process.env, XDG_CACHE_HOME: cache, HOME: cache, LOCALAPPDATA: cache };
  const args = () => ["--saves", folderOf(), "--stories", stories, "--dreamer", "thief", "--seed", "pears"];
  const files = () =>
    readdirSync(cache, { recursive: true })
      .map((name) => join(cache, name))
      .filter((path) => statSync(path).isFile())
      .sort();
  const play = () => {
    const { status, stdout, stderr } = run(args(), TO_THE_STALL, { env });
    return { status, stdout, stderr };
  };
  return { env, args, files, play };
}

const DAMAGE = {
  "is empty": (path) => truncateSync(path),
  "is cut in half": (path) => truncateSync(path, statSync(path).size >> 1),
  "lacks its last bytes": (path) => truncateSync(path, statSync(path).size - 20),
  "has one bit changed": (path) => {
    const bytes = readFileSync(path);
    bytes[bytes.length - 20] ^= 1;
    writeFileSync(path, bytes);
  },
  "has become a folder": (path) => {
    rmSync(path);
    mkdirSync(join(path, "inside"), { recursive: true });
  },
};

test.each(Object.keys(DAMAGE))("a cache file that %s is made again, and the game plays the same", (damage) => {
  const { files, play } = gameWithGuests();
  const first = play();
  const [code, guests] = [".code", ".guests"].map((ending) => files().find((path) => path.endsWith(ending)));
  const intact = readFileSync(guests, "latin1");
  for (const path of [code, guests]) DAMAGE[damage](path);
  expect(play()).toEqual({ ...first, status: 0 });
  expect(readFileSync(guests, "latin1")).toBe(intact);
  expect(files()).toEqual([code, guests].sort());
});

test.each(Object.keys(DAMAGE))("a cache of packs' ink that %s is made again, and the game plays the same", (damage) => {
  const pack = { "pack.json": manifest("Fruit"), "stall.ink": errand("Pears", "Ripe.\n-> DONE") };
  const { home, run: game } = computer({ "fruit.zip": zipOf(pack) });
  game(["install", "fruit.zip"]);
  const play = () =>
    game(["--saves", folderOf(), "--dreamer", "thief", "--seed", "pears"], ["3", "visit:fruit--stall"]).stdout;
  const first = play();
  const ink = join(
    home,
    readdirSync(home, { recursive: true }).find((name) => name.endsWith(".guests.ink")),
  );
  const intact = readFileSync(ink, "latin1");
  DAMAGE[damage](ink);
  expect([play(), first.includes("Ripe."), readFileSync(ink, "latin1")]).toEqual([first, true, intact]);
});

test("damage to the cache in mid-game does not reach that game", async () => {
  const { env, args, files, play } = gameWithGuests();
  const { stdout: expected } = play();
  const game = spawn(process.execPath, [BIN, ...args()], { env });
  let stdout = "";
  game.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });
  await once(game.stdout, "data");
  for (const path of files()) truncateSync(path);
  game.stdin.end(`${TO_THE_STALL.join("\n")}\n`);
  await once(game, "close");
  expect([stdout, stdout.includes("Ripe.")]).toEqual([expected, true]);
});

test.runIf(process.platform !== "win32")("a cache that does not fit on the disk takes up none of it", () => {
  const { env, args, files } = gameWithGuests();
  // A limit on file size stands in for the disk. It has room for a new save, but for neither cache.
  const limited = ["-c", 'trap "" XFSZ; ulimit -f 40; exec "$@"', "sh", process.execPath, BIN, ...args()];
  expect(spawnSync("sh", limited, { env, input: "", encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
  expect(files()).toEqual([]);
});

test("what a killed game left half written is cleared when a cache is next written", () => {
  const { files, play } = gameWithGuests();
  play();
  const finished = files();
  for (const path of finished) {
    for (const ending of [".4242", ".4242.draft"]) writeFileSync(path + ending, "half");
    rmSync(path);
  }
  play();
  expect(files()).toEqual(finished);
});
