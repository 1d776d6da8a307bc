// Any archive is refused with a reason or installed whole, and nothing is written outside its own folder.
import { deepStrictEqual, ok } from "node:assert";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { Zip, ZipPassThrough, zipSync } from "fflate";
import { PackShelf } from "../../src/save/pack-shelf.ts";
import { LIMITS } from "../../src/tools/pack-archive.ts";
import { installArchive } from "../../src/tools/packing.ts";
import { mostly, mustBePrintable, noise, oneOf } from "./noise.js";

const FERRY = "# kind: town\n# title: Ferry\nINCLUDE realm.ink\nHello. # fact: met-marl\n-> DONE\n";
/** The shelf is this far down, so that a path which climbs out of it still lands where the test looks. */
const SHELF = join("a", "b", "c", "d", "packs");
const PARTS = [
  "..",
  ".",
  "",
  "a",
  "A",
  "a.txt",
  "ferry.ink",
  "pack.json",
  "realm.ink",
  "con",
  "C:",
  "~",
  "..\\..",
  "é",
];
const ENDINGS = ["", ".txt", ".txt", ".ink", ".things", "/"];

const field = (usual) =>
  mostly(
    fc.constant(usual),
    fc.oneof(noise, oneOf(["..", "../../x", "con", "current", "a--b", "ﬃ".repeat(60), "x".repeat(61)]), fc.jsonValue()),
  );
const manifest = mostly(
  fc.record({ name: field("Harbour"), author: field("Ann"), version: field("1.0") }).map((all) => JSON.stringify(all)),
  fc.oneof(noise, fc.json(), fc.constant("[".repeat(9000))),
);
const name = fc
  .tuple(fc.array(mostly(oneOf([...PARTS, "港".repeat(90)])), { minLength: 1, maxLength: 4 }), oneOf(ENDINGS))
  // No name is absolute, so that even a broken reader writes only in the test's folder.
  .map(([parts, ending]) => `${parts.join("/")}${ending}`.replace(/^\/+/, ""));
const text = fc.oneof(
  noise,
  oneOf([FERRY, `${FERRY}INCLUDE ../../outside.ink`, `${FERRY}INCLUDE ferry.ink`, FERRY + "{".repeat(40)]),
);
/** Where a header begins, how far into it to write, and what. */
const wound = fc.tuple(fc.nat(), fc.nat(60), oneOf([[0], [1], [8], [255], [255, 255], [255, 255, 255, 255]]));

function zipped(files, form) {
  const entries = files.map(([path, content]) => [path, Buffer.from(content)]);
  if (form !== "streamed") {
    // In "links", each file is marked as a symbolic link.
    const options = { stored: { level: 0 }, links: { os: 3, attrs: 0o120777 << 16 } }[form];
    const named = entries.filter(([path]) => path !== "__proto__");
    return Buffer.from(zipSync(Object.fromEntries(named), { mtime: new Date(2000, 0, 1), ...options }));
  }
  // This form can hold one name twice, and gives each size only after its file.
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [path, bytes] of entries) {
    const file = Object.assign(new ZipPassThrough(path), { mtime: new Date(2000, 0, 1) });
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(pieces);
}

function wounded(archive, wounds) {
  const headers = [...archive.toString("latin1").matchAll(/PK/g)].map(({ index }) => index);
  for (const [nth, offset, bytes] of wounds)
    Buffer.from(bytes).copy(archive, Math.min(headers[nth % headers.length] + offset, archive.length));
  return archive;
}

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name));
}

export function packs(assets, folder) {
  const [home, file] = [join(folder, "home"), join(folder, "fuzzed.zip")];
  const shelf = new PackShelf(join(home, SHELF));
  const parts = fc.record({
    top: oneOf(["", "", "harbour/"]),
    manifest,
    more: fc.oneof(fc.constant([]), fc.array(fc.tuple(name, text), { maxLength: 3 })),
    form: oneOf(["deflated", "stored", "streamed", "links"]),
    wounds: fc.oneof(fc.constant([]), fc.array(wound, { maxLength: 3 })),
    cut: mostly(fc.constant(0), fc.nat(200)),
    excess: fc.nat(99),
  });
  return fc.property(parts, ({ top, manifest, more, form, wounds, cut, excess }) => {
    const files = [[`${top}pack.json`, manifest], [`${top}ferry.ink`, FERRY], ...more.map(([a, b]) => [top + a, b])];
    if (excess === 40) files.push(["bomb.txt", Buffer.alloc(LIMITS.unpacked)]);
    if (excess === 60) files.push(...Array.from({ length: LIMITS.files }, (_, at) => [`${at}.txt`, ""]));
    const archive = wounded(zipped(files, form), wounds);
    writeFileSync(file, archive.subarray(0, archive.length - cut));
    rmSync(home, { recursive: true, force: true });
    mkdirSync(home);
    let pack;
    try {
      ({ pack } = installArchive(file, shelf, assets));
    } catch (error) {
      // A reason is a sentence of the game's, and not a slip in its code or a complaint of the system's.
      if (error.name !== "Error" || error.code || !/^[^\n]+[.?]"?$/.test(error.message)) throw error;
      mustBePrintable(error.message);
      return deepStrictEqual(filesIn(home), []);
    }
    deepStrictEqual(shelf.list(), [pack]);
    mustBePrintable(pack.name + pack.author + pack.version);
    const written = filesIn(home).filter((path) => path !== join(shelf.folder, pack.id, "current"));
    const inside = written.map((path) => relative(pack.folder, path));
    ok(inside.includes("ferry.ink"), "A scene is missing.");
    for (const path of inside) {
      const isAsPacked = ([packed, content]) =>
        packed === top + path && readFileSync(join(pack.folder, path)).equals(Buffer.from(content));
      ok(!path.startsWith("..") && files.some(isAsPacked), `${path} is not as it was packed.`);
    }
  });
}
