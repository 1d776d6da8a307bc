import { gameChart } from "../../machines/game.ts";
import { Catalogue, type CatalogueEntry } from "../engine/catalogue.ts";
import type { Content } from "../engine/content.ts";
import { eachOnce, Memo } from "../engine/memo.ts";
import type { Openings } from "../engine/tags.ts";
import type { VerbIndex } from "../grammar/verbs.ts";
import { verbIndexOf } from "../grammar/wordnet-verbs.ts";
import { interpret } from "../language/interpret.ts";
import type { Entries } from "../referee/entries.ts";
import { Lexicon } from "../referee/lexicon.ts";
import { readings } from "../referee/phrases.ts";
import type { Thing } from "../referee/traits.ts";
import type { WordIndex } from "../referee/wordnet/word-index.ts";
import { KnotLines } from "../story/knot-lines.ts";
import { type Mentions, mentionsIn } from "../story/mentions.ts";
import { Reader } from "../story/reader.ts";
import { RULEBOOK } from "../systems/index.ts";

export interface SceneAsset extends CatalogueEntry {
  /** Changes whenever the scene would play differently. */
  readonly hash: string;
}

/** Where a library's contents come from. Ink and words are asked for only when first needed. */
export interface Assets {
  readonly scenes: readonly SceneAsset[];
  /** The guest folders that were asked for, which a save remembers. */
  readonly folders: readonly string[];
  /** The copies of installed packs that are among the scenes, and in words those that were asked for and are not there. */
  readonly packs?: Readonly<Record<"copies" | "lacks", readonly string[]>>;
  ink(scene: string): string;
  /** Only `check` asks. */
  opens(scene: string): Openings;
  /** Of the scene with this hash, if the build has listed them. */
  mentions?(hash: string): Mentions | undefined;
  /** The source of realm.ink, which guests include. */
  realm(): string;
  /** The source of one of the files that the writer's kit starts from. */
  starter(name: string): string;
  entries(): Entries;
  index(): WordIndex;
  /** WordNet's verbs, each with its action. */
  verbs(): string;
}

// Reading a folder of guests makes several libraries, which mostly have the same words.
const lexiconOf = eachOnce((index: Assets["index"]) => eachOnce((entries: Entries) => new Lexicon(entries, index)));
const verbsOf = eachOnce((verbs: Assets["verbs"]) => verbIndexOf(verbs()));

/** The whole game, put together for the engine: its rule sets, charts and language, and all that is written for it. */
export class Library implements Content {
  readonly rulebook = RULEBOOK;
  readonly chart = gameChart;
  readonly interpret = interpret;
  readonly catalogue: Catalogue;
  readonly reader: Reader;
  readonly knotLines: KnotLines;
  private readonly hashes = new Memo<string>();
  private readonly mentioned = new Memo<Mentions>();
  private readonly meanings = new Memo<readonly Thing[]>();
  private words: Lexicon | undefined;
  private verbs: VerbIndex | undefined;

  constructor(private readonly assets: Assets) {
    this.catalogue = new Catalogue(assets.scenes);
    this.reader = new Reader(
      (scene) => assets.ink(scene),
      "read tags",
      (scene) => this.catalogue.scene(scene)?.lasting?.map(({ name }) => name) ?? [],
    );
    this.knotLines = new KnotLines((scene) => assets.ink(scene));
  }

  /** Trades memory for time, for a tool that plays the same scenes over and over. */
  keepEveryStory(): void {
    for (const { stories } of [this.reader, this.knotLines]) stories.most = Infinity;
  }

  get folders(): readonly string[] {
    return this.assets.folders;
  }

  get packs(): NonNullable<Assets["packs"]> {
    return this.assets.packs ?? { copies: [], lacks: [] };
  }

  /** A scene's compiled ink, for the tools that study it. */
  ink(scene: string): string {
    return this.assets.ink(scene);
  }

  mentions(scene: string): Mentions {
    return this.mentioned.recall(scene, () => this.assets.mentions?.(this.hash(scene)) ?? mentionsIn(this.ink(scene)));
  }

  get lexicon(): Lexicon {
    this.words ??= lexiconOf(this.assets.index)(this.assets.entries());
    return this.words;
  }

  /** Everything that some words could mean. The same few are asked for on every turn. */
  readings(phrase: string): readonly Thing[] {
    return this.meanings.recall(phrase, () => readings(this.lexicon, phrase));
  }

  thing(phrase: string): Thing | undefined {
    return this.readings(phrase)[0];
  }

  readonly actionOf: VerbIndex = (verb) => {
    this.verbs ??= verbsOf(this.assets.verbs);
    return this.verbs(verb);
  };

  hash(scene: string): string {
    return this.hashes.recall(scene, () => this.assets.scenes.find(({ id }) => id === scene)?.hash ?? "");
  }
}
