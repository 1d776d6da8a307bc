import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Openings } from "../engine/tags.ts";
import type { Assets } from "../game/library.ts";
import type { Entries } from "../referee/entries.ts";
import { type Profile, WordIndex } from "../referee/wordnet/word-index.ts";
import type { Mentions } from "../story/mentions.ts";
import { parseSceneList } from "./scene-list.ts";

/** The stories and words that the build compiled into a folder. */
export function builtAssets(content: string): Assets {
  const read = (...path: string[]): string => readFileSync(join(content, ...path), "utf8");
  let openings: ReadonlyMap<string, Openings> | undefined;
  let mentions: ReadonlyMap<string, Mentions> | undefined;
  let entries: Entries | undefined;
  let index: WordIndex | undefined;
  return {
    scenes: parseSceneList(read("scenes.tsv")),
    folders: [],
    ink: (scene) => read("scenes", `${scene}.json`),
    opens(scene) {
      openings ??= new Map(JSON.parse(read("openings.json")) as [string, Openings][]);
      return openings.get(scene) ?? { facts: [], scenes: [], endings: [] };
    },
    mentions(hash) {
      mentions ??= new Map(JSON.parse(read("mentions.json")) as [string, Mentions][]);
      return mentions.get(hash);
    },
    realm: () => read("realm.ink"),
    starter: (name) => read("starters", `${name}.ink`),
    entries: () => (entries ??= JSON.parse(read("things.json")) as Entries),
    verbs: () => read("verbs.tsv"),
    index: () =>
      (index ??= new WordIndex({ words: read("words.tsv"), profiles: JSON.parse(read("profiles.json")) as Profile[] })),
  };
}
