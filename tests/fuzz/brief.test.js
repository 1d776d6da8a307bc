import fc from "fast-check";
import { test } from "vitest";
import { assets, folderOf, library } from "../support/library.js";
import { commands } from "./commands.js";
import { packs } from "./packs.js";
import { saves } from "./saves.js";
import { tags } from "./tags.js";

test("any line is answered in printable text", () => fc.assert(commands(library), { seed: 1, numRuns: 200 }));

test("any damage to a save is refused with a reason, or played on from", () =>
  fc.assert(saves(library, folderOf()), { seed: 1, numRuns: 60 }));

test("any tags give a scene that plays, or problems with their lines", () =>
  fc.assert(tags(assets, folderOf()), { seed: 1, numRuns: 50 }));

test("any archive is refused with a reason, or installed whole", () =>
  fc.assert(packs(assets, folderOf()), { seed: 1, numRuns: 60 }));
