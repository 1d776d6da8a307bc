// The small file that makes a folder of scenes a pack.

import * as v from "valibot";
import { fingerprint } from "../engine/fingerprint.ts";
import { printable, slug } from "../engine/strings.ts";
import * as disk from "./disk.ts";

export const MANIFEST_FILE = "pack.json";
const LARGEST_MANIFEST = 10_000;
const LONGEST_FIELD = 60;
/** Some letters become several in an id. */
const LONGEST_ID = 80;
const EXAMPLE = '{ "name": "Harbour Tales", "author": "Ann Smith", "version": "1.0" }';

const Field = v.pipe(v.string(), v.transform(printable), v.trim(), v.minLength(1), v.maxLength(LONGEST_FIELD));

export const Manifest = v.object({ name: Field, author: Field, version: Field });
export type Manifest = v.InferOutput<typeof Manifest>;

/** What goes before a pack's ids, and names its files. Names that differ only in capitals and punctuation are one name. */
export function packId(name: string): string {
  const words = slug(name.normalize());
  const plain = slug(words.normalize("NFD").replace(/[^a-z\d-]/g, ""));
  if (plain && plain === words && plain.length <= LONGEST_ID) return plain;
  return `${slug(plain.slice(0, LONGEST_FIELD)) || "pack"}-${fingerprint(words || name).slice(0, 6)}`;
}

export function describePack({ name, version, author }: Manifest): string {
  return `"${name}" ${version}, by ${author}`;
}

/** Throws the one line that says what is wrong. */
export function readManifest(file: string): Manifest {
  const isSmall = (disk.factsOf(file)?.size ?? 0) <= LARGEST_MANIFEST;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), Manifest), isSmall ? disk.readUtf8(file) : "");
  if (read.success) return read.output;
  const field = v.getDotPath(read.issues[0]);
  const cause = field ? `needs "${field}", as 1 to ${LONGEST_FIELD} characters in quotes` : "is not valid JSON";
  throw new Error(`The file ${MANIFEST_FILE} ${cause}. Write it like ${EXAMPLE}.`);
}
