import type { Catalogue } from "./catalogue.ts";
import type { Bookmark, Content, SceneChoice } from "./content.ts";
import type { GameEvent, Signal } from "./declared.ts";
import { type Dice, diceFrom } from "./dice.ts";
import { SceneStack } from "./scene-stack.ts";
import { copyOfWorld, type World } from "./world.ts";

/** A world to be read, with the game that it is a world of. */
export interface Situation {
  readonly world: World;
  readonly content: Content;
  readonly catalogue: Catalogue;
}

/** What lasts from one turn to the next, apart from the charts' own state. */
export interface Position {
  readonly world: World;
  readonly bookmarks: readonly Bookmark[];
  readonly pending?: SceneChoice;
}

/** One thing in a turn's record. An event keeps the world as it then stood, so that it can be told afterwards. */
export type Happening =
  | { readonly kind: "event"; readonly event: GameEvent; readonly world: World }
  | { readonly kind: "prose"; readonly text: string }
  | { readonly kind: "checkpoint"; readonly world: World };

/** One turn in progress, and the charts' context. Rules change its world in place: that is a copy, made for this turn. */
export class Turn implements Situation {
  readonly world: World;
  readonly catalogue: Catalogue;
  readonly scenes: SceneStack;
  readonly record: Happening[] = [];
  private readonly signals: Signal[] = [];

  constructor(
    readonly content: Content,
    { world, bookmarks, pending }: Position,
    readonly dice: Dice = diceFrom(world.streams.dice),
  ) {
    this.world = world;
    this.catalogue = content.catalogue;
    this.scenes = new SceneStack(this, bookmarks, pending);
  }

  emit(event: GameEvent): void {
    this.record.push({ kind: "event", event, world: copyOfWorld(this.world) });
  }

  prose(text: string): void {
    this.record.push({ kind: "prose", text });
  }

  /** The charts hear it when the action that raised it is over. */
  raise(signal: Signal): void {
    this.signals.push(signal);
  }

  takeSignals(): Signal[] {
    return this.signals.splice(0);
  }
}
