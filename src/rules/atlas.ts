import type { Place, Scene, SceneKind } from "./scenes.ts";

export type SceneOf<Kind extends SceneKind> = Scene & { readonly kind: Kind };

/** A scene, and what can be known of it without reading its header. */
export interface Listing {
  readonly id: string;
  readonly kind: SceneKind;
  readonly scene: Scene;
}

export function listingOf(scene: Scene): Listing {
  return { id: scene.id, kind: scene.kind, scene };
}

/** Every scene in the game, by id and by kind. */
export class Atlas {
  private readonly byId = new Map<string, Listing>();
  private readonly byKind = new Map<SceneKind, readonly Scene[]>();
  private sought: readonly Place[] | undefined;
  private chanced: readonly Place[] | undefined;

  constructor(private readonly listings: readonly Listing[]) {
    for (const listing of listings) this.byId.set(listing.id, listing);
  }

  get scenes(): readonly Scene[] {
    return this.listings.map(({ scene }) => scene);
  }

  /** The places that a dreamer can set out for. */
  get destinations(): readonly Place[] {
    this.sought ??= this.all("place").filter((place) => place.mood !== "impossible");
    return this.sought;
  }

  /** The places that a dreamer can come to by chance. */
  get commons(): readonly Place[] {
    this.chanced ??= this.destinations.filter((place) => !place.hidden);
    return this.chanced;
  }

  scene(id: string): Scene | undefined {
    return this.byId.get(id)?.scene;
  }

  find<Kind extends SceneKind>(kind: Kind, id: string): SceneOf<Kind> | undefined {
    const scene = this.scene(id);
    return scene?.kind === kind ? (scene as SceneOf<Kind>) : undefined;
  }

  all<Kind extends SceneKind>(kind: Kind): readonly SceneOf<Kind>[] {
    const scenes =
      this.byKind.get(kind) ?? this.listings.filter((each) => each.kind === kind).map(({ scene }) => scene);
    this.byKind.set(kind, scenes);
    return scenes as SceneOf<Kind>[];
  }

  /** A save can name a place whose file has since gone. It is then an empty one. */
  place(id: string): Place {
    const gone = { title: "A Forgotten Place", blurb: "", themes: [], common: [], people: [], known: [], clues: [] };
    return (
      this.find("place", id) ?? {
        kind: "place",
        id,
        oldest: "ancient",
        depth: 1,
        hidden: true,
        witness: false,
        undisturbed: false,
        ...gone,
      }
    );
  }
}
