// What a kind of scene is: the header tags that it takes, and the plain data that they are read into.

import type { Art } from "./art.ts";
import type { Lasting } from "./lasting.ts";
import { readList, type Tag, TagError } from "./tag-values.ts";
import type { ChoiceTags, LineEffect, LinkChecker, Openings } from "./tags.ts";

export interface SceneBase {
  readonly kind: string;
  readonly id: string;
  readonly title: string;
  readonly art?: Art;
  /** It comes from a pack or a folder, and replaces none of the game's own. */
  readonly isGuest?: true;
  /** It declares things or reactions of its own. */
  readonly answers?: true;
  /** Nouns in its prose that are only spoken of, and are not there to be touched. */
  readonly unseen?: readonly string[];
  /** Its variables that the world keeps. */
  readonly lasting?: readonly Lasting[];
}

/** The tags on one line below a scene's header. */
export interface LineUse {
  readonly tags: ChoiceTags;
  readonly effects: readonly LineEffect[];
}

export interface SceneKindDefinition<Kind extends SceneBase> {
  readonly tags: readonly string[];
  /** It is never named on screen, and so needs no title. */
  readonly untitled?: true;
  /** A save knows a scene by a hash of what this returns, so a change to that restarts any that is in progress. */
  read(fields: HeaderFields, title: string): Omit<Kind, keyof SceneBase>;
  /** What its header does not say, but its choices do. */
  infer?(uses: readonly LineUse[]): Partial<Kind>;
  links?(check: LinkChecker, scene: Kind): void;
  opens?(scene: Kind): Partial<Openings>;
  /** Given for a kind that is never played, and whose knots are recurring lines: those that the game will ask for. */
  knots?(scene: Kind): readonly string[];
}

export type SceneKindTable<Kinds extends SceneBase> = {
  readonly [Kind in Kinds as Kind["kind"]]: SceneKindDefinition<Kind>;
};

export interface HeaderTag extends Tag {
  readonly line: number;
}

export type Complain = (line: number, message: string) => void;

/** A run of header tags, read one name at a time. A bad value is reported and then treated as absent. */
export class HeaderFields {
  constructor(
    private readonly tags: readonly HeaderTag[],
    private readonly complain: Complain,
  ) {}

  all<Value>(name: string, parse: (value: string) => Value): Value[] {
    return this.tags
      .filter((tag) => tag.name === name)
      .flatMap((tag) => {
        try {
          return [parse(tag.value)];
        } catch (error) {
          if (!(error instanceof TagError)) throw error;
          this.complain(tag.line, error.message);
          return [];
        }
      });
  }

  one<Value>(name: string, parse: (value: string) => Value): Value | undefined {
    return this.all(name, parse).at(-1);
  }

  /** The example stands in for a missing value, so that the rest of the header is still checked. */
  needed<Value>(name: string, parse: (value: string) => Value, example: string): Value {
    if (!this.tags.some((tag) => tag.name === name))
      this.fail(`A tag is missing. Add one like "# ${name}: ${example}".`);
    return this.one(name, parse) ?? parse(example);
  }

  list(name: string): string[] {
    return this.all(name, readList).flat();
  }

  /** Each tag of this name, with the tags that follow it. */
  groups(name: string): HeaderFields[] {
    const starts = this.tags.flatMap((tag, index) => (tag.name === name ? [index] : []));
    return starts.map((start, index) => new HeaderFields(this.tags.slice(start, starts[index + 1]), this.complain));
  }

  fail(message: string): void {
    this.complain(this.tags[0]?.line ?? 1, message);
  }
}
