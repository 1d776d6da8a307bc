// Compiles one scene's file into its header, its ink, and a list of the rules that its tags call on.

import type { Scene } from "../engine/declared.ts";
import { fingerprint } from "../engine/fingerprint.ts";
import { idInPack } from "../engine/pack-ids.ts";
import type { Complain, HeaderTag, LineUse } from "../engine/scene-kinds.ts";
import { slug } from "../engine/strings.ts";
import { type Tag, TagError } from "../engine/tag-values.ts";
import { type Openings, readChoiceTags, readLineTag, tagsOn } from "../engine/tags.ts";
import { RULEBOOK } from "../systems/index.ts";
import { FORGET } from "./forgetting.ts";
import { definitionOf, isGameTag, readHeader } from "./header.ts";
import { type CompiledInk, compileInk, type Include } from "./ink-compiler.ts";
import { readLasting, withoutLastingTags } from "./lasting.ts";
import { includeInPack, type PackNames, withPackNames } from "./pack-names.ts";
import { readPicture } from "./picture.ts";
import type { Problem } from "./problems.ts";
import { splitSource, type TaggedLine } from "./source.ts";

/** The rules that one line of a scene calls on. */
export interface TagUse extends LineUse {
  readonly file: string;
  readonly line: number;
}

export interface CompiledScene {
  readonly file: string;
  readonly scene: Scene;
  readonly header: readonly HeaderTag[];
  readonly hash: string;
  readonly opens: Openings;
  readonly ink: Omit<CompiledInk, "json">;
  /** Empty when the ink would not compile. */
  readonly json: string;
  readonly uses: readonly TagUse[];
  readonly problems: readonly Problem[];
}

export const REALM_FILE = "realm.ink";

const INCLUDES_REALM = /^\s*INCLUDE\s+(\S*[\\/])?realm\.ink/im;

export function sceneId(file: string, pack?: string): string {
  const name = file.replace(/^.*[\\/]|\.ink$/gi, "").normalize();
  return idInPack(pack, slug(name) || `scene-${fingerprint(name).slice(0, 6)}`);
}

/** Whether a file is written for this game, or is an ordinary ink story. Those often have a title tag too. */
export function isScene(text: string): boolean {
  return INCLUDES_REALM.test(text) || splitSource(text).header.some(({ name }) => isGameTag(name));
}

/** What a file's own tags say of it, without compiling it. Compiling reports any faults in them. */
export function declarationOf(id: string, text: string): Pick<CompiledScene, "scene" | "opens" | "uses"> {
  const { header, tagged } = splitSource(text);
  const scene = readHeader(id, header, () => undefined);
  const uses = tagged.flatMap((each) => readUse("", each, () => undefined));
  return { scene, uses, opens: openingsOf(scene, uses) };
}

/** A scene of a pack is given that pack's `names`. */
export function compileScene(
  file: string,
  written: string,
  include: Include,
  names?: PackNames,
  compile = compileInk,
): CompiledScene {
  const text = names ? withPackNames(names, written) : written;
  const problems: Problem[] = [];
  const complainOf =
    (source: string): Complain =>
    (line, message) =>
      problems.push({ file: source, line, message });
  const { header, body } = splitSource(text);
  const declared = readHeader(
    sceneId(file, names?.pack),
    header,
    complainOf(file),
    readPicture(written, complainOf(file)),
  );
  const lean = withoutUnusedVariables(include, body);
  const compileWith = (parts: Include): CompiledInk =>
    compile(file, body, names ? includeInPack(names, parts, REALM_FILE) : parts, preparing(body));
  const trimmed = compileWith(lean);
  // To offer the variable that a slip was meant for, the compiler must have seen them all.
  const { json, ...ink } = trimmed.json ? trimmed : compileWith(include);
  const { lasting = [], problems: undeclared = [] } = json
    ? readLasting(json, new Map([...ink.texts, [file, text]]), () => include(REALM_FILE).text)
    : {};
  const uses = [...ink.texts].flatMap(([source, each]) =>
    splitSource(each).tagged.flatMap((tagged) => readUse(source, tagged, complainOf(source))),
  );
  const answers = uses.some(({ tags }) => tagsOn(RULEBOOK, tags).some(({ tag }) => tag.unlisted));
  const scene = {
    ...declared,
    ...(answers && { answers }),
    ...(lasting.length > 0 && { lasting }),
    ...definitionOf(declared.kind).infer?.(uses),
  } as Scene;
  const opens = openingsOf(scene, uses);
  return {
    file,
    scene,
    header,
    hash: fingerprint([{ ...scene, art: undefined }, json]),
    opens,
    ink,
    json,
    uses,
    problems: [...problems, ...undeclared, ...ink.problems],
  };
}

/** What is done to each of a scene's files before ink sees it. */
function preparing(body: string): (source: string) => string {
  const hasRealm = INCLUDES_REALM.test(body);
  return (source) => withoutLastingTags(hasRealm ? rememberAtOnce(source) : source);
}

/**
 * Ink runs every declaration each time that a scene opens, so a scene is given only those of realm.ink that it names.
 * This shapes every scene's hash, which saves record: to change it is to tell each old save that its stories have changed.
 */
function withoutUnusedVariables(include: Include, body: string): Include {
  const alone = body.match(/^\s*INCLUDE\s/gm)?.length === 1;
  const words = new Set([...(body.match(/\w+/g) ?? []), "facts", "times_past"]);
  return (name) => {
    const found = include(name);
    if (!alone || found.file !== REALM_FILE) return found;
    return {
      ...found,
      text: found.text.replace(/^VAR (\w+) .*/gm, (line, variable: string) => (words.has(variable) ? line : "")),
    };
  };
}

function openingsOf(scene: Scene, uses: readonly TagUse[]): Openings {
  const all = [
    definitionOf(scene.kind).opens?.(scene),
    ...uses.flatMap(({ tags, effects }) => [
      ...tagsOn(RULEBOOK, tags).map(({ tag, value }) => tag.opens?.(value)),
      ...effects.map(({ name, value }) => RULEBOOK.lineTags.get(name)?.opens?.(value)),
    ]),
  ];
  const each = (part: keyof Openings): string[] => all.flatMap((opened) => opened?.[part] ?? []);
  return { facts: each("facts"), scenes: each("scenes"), endings: each("endings") };
}

/** Ink works out the next choices before the game sees a line's tags, so whatever `has` will be true of is set from inside as well. */
function rememberAtOnce(source: string): string {
  return source.replace(
    /(?<!\\)#\s*(\w+)\s*:\s*([\p{L}\p{N}_-]+)(?=[ \t]*(?:$|[#|}=]))/gimu,
    (tag, name: string, id: string) => {
      const { factPrefix, endsFact } = RULEBOOK.lineTags.get(name.toLowerCase()) ?? {};
      const prefix = endsFact ? FORGET : factPrefix;
      return prefix === undefined ? tag : `{remember("${prefix}${id.toLowerCase()}")}${tag}`;
    },
  );
}

function readUse(file: string, { line, onChoice, onProse }: TaggedLine, complain: Complain): TagUse[] {
  const fixed = (tag: Tag): boolean => !tag.value.endsWith("{");
  try {
    return [
      {
        file,
        line,
        tags: readChoiceTags(RULEBOOK, onChoice.filter(fixed)),
        effects: onProse.filter(fixed).map((tag) => readLineTag(RULEBOOK, tag)),
      },
    ];
  } catch (error) {
    if (!(error instanceof TagError)) throw error;
    complain(line, error.message);
    return [];
  }
}
