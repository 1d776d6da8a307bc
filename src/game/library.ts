import type { Lexicon } from "../referee/lexicon.ts";
import { Atlas } from "../rules/atlas.ts";
import type { Scene } from "../rules/scenes.ts";
import { Reader } from "../story/reader.ts";

export interface Shelved {
  readonly scene: Scene;
  /** Changes whenever the scene would play differently. */
  readonly hash: string;
}

/** Where a library's contents come from. Ink and words are asked for only when first needed. */
export interface Shelves {
  readonly scenes: readonly Shelved[];
  /** The guest folders that were asked for, which a save remembers. */
  readonly folders: readonly string[];
  ink(scene: string): string;
  lexicon(): Lexicon;
}

/** Everything written for the game: its scenes and its words. */
export class Library {
  readonly atlas: Atlas;
  readonly reader: Reader;
  private readonly hashes: ReadonlyMap<string, string>;
  private words: Lexicon | undefined;

  constructor(private readonly shelves: Shelves) {
    this.atlas = new Atlas(shelves.scenes.map(({ scene }) => scene));
    this.reader = new Reader((scene) => shelves.ink(scene));
    this.hashes = new Map(shelves.scenes.map(({ scene, hash }) => [scene.id, hash]));
  }

  get folders(): readonly string[] {
    return this.shelves.folders;
  }

  get lexicon(): Lexicon {
    this.words ??= this.shelves.lexicon();
    return this.words;
  }

  hash(scene: string): string {
    return this.hashes.get(scene) ?? "";
  }
}
