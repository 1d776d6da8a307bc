import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Catalogue, entryFor } from "../engine/catalogue.ts";
import { bareId, packOf, withoutPack } from "../engine/pack-ids.ts";
import { messageOf } from "../engine/strings.ts";
import { type Assets, Library, type SceneAsset } from "../game/library.ts";
import { readDataFiles } from "../referee/data-files.ts";
import { withGuests } from "../referee/guests.ts";
import { MANIFEST_FILE } from "../save/manifest.ts";
import { type CompiledScene, compileScene, isScene, sceneId } from "../story/compile.ts";
import { checkLinks } from "../story/links.ts";
import { ownName, type PackNames } from "../story/pack-names.ts";
import { isError, type Problem } from "../story/problems.ts";
import { PROWLS } from "../systems/things/scope.ts";
import { filesUnder } from "./file-list.ts";
import { type PackFolder, packAround } from "./pack-folders.ts";
import { computedNames, namesOfPack } from "./pack-naming.ts";
import { includesFor, isOutside, isRealm, partsOf, readStoryFile } from "./story-files.ts";

export interface StoryFile {
  readonly file: string;
  /** The folder that its includes must stay inside. */
  readonly root: string;
  readonly text: string;
  /** The id of the pack that it belongs to. */
  readonly pack?: string;
}

export interface Folder {
  /** The assets with every sound scene and thing of the folder added. */
  readonly assets: Assets;
  readonly compiled: readonly CompiledScene[];
  /** Ink that is not written for this game. */
  readonly ordinary: readonly StoryFile[];
  readonly problems: readonly Problem[];
  readonly files: readonly string[];
  /** What each pack among them calls its own, by the pack's id. */
  readonly packs: ReadonlyMap<string, PackNames>;
}

/**
 * Reads writers' folders into the assets. A scene replaces one of the same id that is there already.
 * A path may also be one file. If that is a scene, the files beside it are read too, since it may name them.
 * A pack is always read whole. `assumed` is one whose folder has no manifest yet.
 */
export function readFolders(
  paths: readonly string[],
  base: Assets,
  compile = compileScene,
  assumed?: PackFolder,
): Folder {
  const problems: Problem[] = [];
  const found = paths
    .flatMap((path) => filesAt(packAround(path)?.root ?? path))
    .map((each): Omit<StoryFile, "text"> => {
      const pack = packAround(each.file, problems) ?? assumed;
      return pack ? { file: each.file, root: pack.root, pack: pack.id } : each;
    });
  const files = [...new Map(found.map((each) => [resolve(each.file), each])).values()];
  const read = (things: boolean): StoryFile[] =>
    files.flatMap((each) => {
      const { file } = each;
      try {
        return isRealm(file) || /\.things$/i.test(file) !== things ? [] : [{ ...each, text: readStoryFile(file) }];
      } catch (error) {
        problems.push({ file, line: 1, message: messageOf(error) });
        return [];
      }
    });
  const worded = withThings(base, read(true), problems);
  const sources = read(false);
  const stories = withoutIncluded(sources);
  const packs = packsAmong(sources, stories);
  problems.push(...sources.flatMap((each) => (each.pack ? computedNames(each) : [])));
  const compiled = compileAll(
    stories.filter(({ text }) => isScene(text)),
    worded,
    problems,
    packs,
    compile,
  );
  const library = new Library(worded);
  const catalogue = new Catalogue(withScenes(worded, compiled).scenes);
  const sound = compiled.filter((each) => {
    const own = [...each.problems, ...checkLinks(each, catalogue, (phrase) => library.thing(phrase) !== undefined)];
    problems.push(...own);
    // A pack whose manifest cannot be read has no name, so a game would know its scenes by ids that do not last.
    const manifest = join(stories.find(({ file }) => file === each.file)?.root ?? "", MANIFEST_FILE);
    return !own.some(isError) && !problems.some(({ file }) => file === manifest);
  });
  const assets = withScenes(worded, [...sound, ...prowlers(sound, worded)]);
  return {
    assets,
    compiled,
    ordinary: stories.filter(({ text }) => !isScene(text)),
    problems: problems.map((each) => ({ ...each, message: asWritten(packs, each.message) })),
    files: files.map(({ file }) => file),
    packs,
  };
}

/** A message for a writer, with each pack's ids as they spelt them. */
export function asWritten(packs: Folder["packs"], text: string): string {
  return [...packs.keys()]
    .toSorted((a, b) => b.length - a.length)
    .reduce((said, pack) => withoutPack(pack, said), text);
}

function packsAmong(sources: readonly StoryFile[], stories: readonly StoryFile[]): Map<string, PackNames> {
  const ids = [...new Set(sources.flatMap(({ pack }) => pack ?? []))];
  const of = (id: string, files: readonly StoryFile[]): StoryFile[] => files.filter(({ pack }) => pack === id);
  return new Map(ids.map((id) => [id, namesOfPack(id, of(id, sources), of(id, stories))]));
}

function filesAt(path: string): Omit<StoryFile, "text">[] {
  const under = (root: string, deep: boolean): Omit<StoryFile, "text">[] =>
    [...filesUnder(root, ".things", deep), ...filesUnder(root, ".ink", deep)].map((file) => ({ file, root }));
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return under(path, true);
  const file = join(path);
  const alone = withOwnRoot(file);
  try {
    const beside = under(dirname(file), false).map((each) => withOwnRoot(each.file));
    if (isScene(readStoryFile(file))) return [alone, ...beside];
    // A part of other stories is read as they have it.
    return [alone, ...beside.filter((each) => partsOf(each.file).includes(file))];
  } catch {
    // Reading it for real reports why.
    return [alone];
  }
}

/** A file that is named by itself belongs to the smallest folder that holds all its parts. */
function withOwnRoot(file: string): Omit<StoryFile, "text"> {
  const parts = partsOf(file).filter((part) => /\.ink$/i.test(part));
  let root = dirname(file);
  while (parts.some((part) => isOutside(root, part)) && resolve(root) !== resolve(root, "..")) root = join(root, "..");
  return { file, root };
}

function withThings(base: Assets, files: readonly StoryFile[], problems: Problem[]): Assets {
  if (files.length === 0) return base;
  const { lexicon } = new Library(base);
  const data = readDataFiles(files, (name) => lexicon.find(name) !== undefined);
  problems.push(...data.problems);
  const entries = withGuests(base.entries(), data.entries);
  return { ...base, entries: () => entries };
}

/** A file that another includes is a part of that one, and no story by itself. */
function withoutIncluded(stories: readonly StoryFile[]): StoryFile[] {
  const included = new Set(stories.flatMap(({ file, root }) => partsOf(file, root)));
  const roots = stories.filter(({ file }) => !included.has(file));
  return roots.length > 0 ? roots : stories.slice(0, 1);
}

function compileAll(
  stories: readonly StoryFile[],
  base: Assets,
  problems: Problem[],
  packs: Folder["packs"],
  compile: typeof compileScene,
): CompiledScene[] {
  const compiled = new Map<string, CompiledScene>();
  const realm = stories.length > 0 ? base.realm() : "";
  for (const { file, root, text, pack } of stories) {
    const id = sceneId(file, pack);
    const next = compile(file, text, includesFor(file, root, realm), packs.get(pack ?? ""));
    const other = base.scenes.find(({ scene }) => scene.id === id && scene.kind !== next.scene.kind);
    const twin = compiled.get(id)?.file ?? (other && `a ${other.scene.kind} of the game's`);
    if (twin) problems.push({ file, line: 1, message: `The id "${id}" is already that of ${twin}. Rename this file.` });
    else compiled.set(id, next);
  }
  return [...compiled.values()];
}

/** A creature that no scene starts a fight with prowls as an encounter of its own, so that its file is enough. */
function prowlers(scenes: readonly CompiledScene[], base: Assets): CompiledScene[] {
  const fought = scenes.flatMap(({ uses }) => uses.flatMap(({ tags }) => tags.fight?.creature ?? []));
  return scenes
    .filter(
      ({ scene }) =>
        scene.kind === "creature" &&
        !fought.includes(scene.id) &&
        !base.scenes.some((own) => own.scene.id === scene.id),
    )
    .map(({ scene }) => prowlerFor(scene.id, base));
}

export function prowlerFor(creature: string, base: Assets): CompiledScene {
  const [pack, name] = [packOf(creature), bareId(creature)];
  const file = `${name}${PROWLS}.ink`;
  const names = pack === undefined ? undefined : { pack, own: new Map([ownName(pack, "creature", name)]) };
  return compileScene(
    file,
    base.starter("prowler").replaceAll("NAME", name),
    includesFor(file, ".", base.realm()),
    names,
  );
}

export function withScenes(base: Assets, compiled: readonly CompiledScene[]): Assets {
  const added = new Map(compiled.map((each) => [each.scene.id, each]));
  const listed = ({ scene, hash }: CompiledScene | SceneAsset, isGuest = false): SceneAsset => ({
    ...entryFor(isGuest ? { ...scene, isGuest } : scene),
    hash,
  });
  const kept = base.scenes.map((own) => listed(added.get(own.scene.id) ?? own, own.scene.isGuest));
  const ids = new Set(kept.map(({ scene }) => scene.id));
  const scenes = [
    ...kept,
    ...compiled.filter(({ scene }) => !ids.has(scene.id)).map((each) => listed(each, ids.size > 0)),
  ];
  return {
    ...base,
    scenes,
    ink: (id) => added.get(id)?.json ?? base.ink(id),
    opens: (id) => added.get(id)?.opens ?? base.opens(id),
  };
}
