import { existsSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packId } from "../../src/save/manifest.ts";
import { PackShelf } from "../../src/save/pack-shelf.ts";
import { LIMITS, unzipPack } from "../../src/tools/pack-archive.ts";
import { installArchive, packFolder } from "../../src/tools/packing.ts";
import { assets, folderOf } from "../support/library.js";
import { errand, manifest, zipOf } from "../support/packs.js";

const SOUND = { "pack.json": manifest("Harbour"), "ferry.ink": errand("Ferry", "Hello.\n-> DONE") };
const zeros = (length) => new Uint8Array(length);

function shelfWith(...archives) {
  const home = folderOf();
  const shelf = new PackShelf(join(home, "data", "packs"));
  const install = (bytes) => {
    writeFileSync(join(home, "pack.zip"), bytes);
    return installArchive(join(home, "pack.zip"), shelf, assets);
  };
  for (const bytes of archives) install(bytes);
  return { shelf, install, files: () => readdirSync(home, { recursive: true }).sort() };
}

/** An archive whose index and headers give its largest file another size. */
function understated(size) {
  const archive = zipOf({ ...SOUND, "big.txt": zeros(size) });
  const [was, now] = [size, 10].map((number) => Buffer.from(new Uint32Array([number]).buffer));
  for (let at = archive.indexOf(was); at >= 0; at = archive.indexOf(was)) now.copy(archive, at);
  return archive;
}

function withChangedByte() {
  const archive = zipOf(SOUND, { level: 0 });
  archive.write("J", archive.indexOf("Hello"));
  return archive;
}

const many = Object.fromEntries(Array.from({ length: LIMITS.files }, (_, at) => [`${at}.txt`, ""]));
const withFile = (name) => () => zipOf({ ...SOUND, [name]: "Text." });

test.each([
  ...["../out.ink", "a/../../out.ink", "/out.ink", "..\\out.ink", "C:out.ink", "nul.ink", "a\u001b.ink"].map((name) => [
    `a file named ${JSON.stringify(name)}`,
    withFile(name),
    "not a safe name",
  ]),
  ["two files of one name", withFile("FERRY.ink"), "have one name"],
  ["a name of more bytes than a disk allows", withFile(`${"港".repeat(90)}.txt`), "not a safe name"],
  ["a file and a folder of one name", withFile("ferry.ink/notes.txt"), "have one name"],
  ["too many bytes", () => Buffer.alloc(LIMITS.packed + 1), "5 MB packed"],
  ["too much inside", () => zipOf({ ...SOUND, "big.txt": zeros(LIMITS.unpacked) }), "10 MB unpacked"],
  ["more inside than it says", () => understated(LIMITS.unpacked + 12_345), "10 MB unpacked"],
  ["too many files", () => zipOf({ ...SOUND, ...many }), "1000 files"],
  ["no zip in it", () => Buffer.from("Hello."), "not a .zip file"],
  ["its end cut off", () => zipOf(SOUND).subarray(0, -30), "damaged"],
  ["a changed byte", withChangedByte, "damaged"],
  ["no manifest", () => zipOf({ "ferry.ink": SOUND["ferry.ink"] }), "no pack.json"],
  ["a bad manifest", () => zipOf({ ...SOUND, "pack.json": '{"name": 3}' }), 'needs "name"'],
  ["no scenes", () => zipOf({ "pack.json": manifest("Harbour") }), "no scenes"],
  ["a broken scene", () => zipOf({ ...SOUND, "bad.ink": errand("Bad", "-> nowhere") }), "bad.ink:5"],
  [
    "an include from outside",
    () => zipOf({ ...SOUND, "bad.ink": errand("Bad", "INCLUDE ../x.ink") }),
    "cannot reach outside",
  ],
  ["another author", () => zipOf({ ...SOUND, "pack.json": manifest("Harbour", "2", "Bob") }), "packs remove harbour"],
])("an archive with %s is refused, and changes nothing", (_, archive, words) => {
  const { shelf, install, files } = shelfWith(zipOf(SOUND));
  const before = [files(), shelf.list()];
  expect(() => install(archive())).toThrow(words);
  expect([files(), shelf.list()]).toEqual(before);
});

test("a folder that a file manager zipped is installed, without what is no part of a pack", () => {
  const files = {
    "harbour/": "",
    "harbour/pack.json": SOUND["pack.json"],
    "harbour/ferry.ink": SOUND["ferry.ink"],
    "harbour/run.sh": "",
    "__MACOSX/harbour/._ferry.ink": "",
  };
  const [pack] = shelfWith(zipOf(files)).shelf.list();
  expect(readdirSync(pack.folder).sort()).toEqual(["ferry.ink", "pack.json"]);
});

test("a pack whose name makes a very long id can be installed", () => {
  const { shelf } = shelfWith(zipOf({ ...SOUND, "pack.json": manifest("İ".repeat(60)) }));
  expect(shelf.list()).toHaveLength(1);
});

test("installing a pack again mends its files", () => {
  const { shelf, install } = shelfWith(zipOf(SOUND));
  rmSync(join(shelf.list()[0].folder, "pack.json"));
  expect([shelf.list(), shelf.damaged()]).toEqual([[], ["harbour"]]);
  install(zipOf(SOUND));
  expect([shelf.list().length, shelf.damaged()]).toEqual([1, []]);
});

test("removing a pack removes every version of it", () => {
  const { shelf } = shelfWith(zipOf(SOUND), zipOf({ ...SOUND, "pack.json": manifest("Harbour", "2.0") }));
  expect(shelf.list().map(({ version }) => version)).toEqual(["2.0"]);
  shelf.remove("harbour");
  expect(existsSync(join(shelf.folder, "harbour"))).toBe(false);
});

test.each(["..", "../x", "Mühle", "港", "a--b", "-"])("the name %s gives a plain id, which gives itself", (name) => {
  expect(packId(name)).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
  expect(packId(packId(name))).toBe(packId(name));
});

test("a pack takes scenes and notes, and nothing hidden or linked", () => {
  const folder = folderOf({ ...SOUND, "notes/README.md": "", ".env.txt": "", "photo.png": "", "realm.ink": "" });
  symlinkSync(join(folder, "photo.png"), join(folder, "link.ink"));
  const files = unzipPack(Buffer.from(packFolder(folder).archive));
  expect([...files.keys()].sort()).toEqual(["ferry.ink", "notes/README.md", "pack.json"]);
});

test.each([
  [
    "a part that would be left out",
    { "go.ink": errand("Go", "INCLUDE .part.ink"), ".part.ink": "" },
    "would be left out",
  ],
  ["another pack", { "inner/pack.json": manifest("Inner") }, "inside another"],
  ["a name that Windows keeps", { "aux.ink": "" }, "Rename it"],
])("a folder with %s is not packed", (_, files, words) => {
  expect(() => packFolder(folderOf({ ...SOUND, ...files }))).toThrow(words);
});
