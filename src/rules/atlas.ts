import type { Place, Scene, SceneKind } from "./scenes.ts";

export type SceneOf<Kind extends SceneKind> = Scene & { readonly kind: Kind };

/** Every scene in the game, by id and by kind. */
export class Atlas {
  /** The places that a dreamer can set out for. */
  readonly destinations: readonly Place[];
  /** The places that a dreamer can come to by chance. */
  readonly commons: readonly Place[];
  private readonly byId: ReadonlyMap<string, Scene>;
  private readonly byKind = new Map<SceneKind, Scene[]>();

  constructor(readonly scenes: readonly Scene[]) {
    this.byId = new Map(scenes.map((scene) => [scene.id, scene]));
    for (const scene of scenes) {
      const ofKind = this.byKind.get(scene.kind) ?? [];
      ofKind.push(scene);
      this.byKind.set(scene.kind, ofKind);
    }
    this.destinations = this.all("place").filter((place) => place.mood !== "impossible");
    this.commons = this.destinations.filter((place) => !place.hidden);
  }

  scene(id: string): Scene | undefined {
    return this.byId.get(id);
  }

  find<Kind extends SceneKind>(kind: Kind, id: string): SceneOf<Kind> | undefined {
    const scene = this.byId.get(id);
    return scene?.kind === kind ? (scene as SceneOf<Kind>) : undefined;
  }

  all<Kind extends SceneKind>(kind: Kind): readonly SceneOf<Kind>[] {
    return (this.byKind.get(kind) ?? []) as SceneOf<Kind>[];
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
