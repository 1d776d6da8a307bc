import type { Turn } from "../../engine/turn.ts";
import { placeOf } from "../dream/places.ts";
import { openPlaces } from "../dream/shut-places.ts";
import { dreamOf } from "../dream/state.ts";
import { freshName } from "../dreamer/names.ts";
import { loseDreamer, partWith } from "./rules.ts";
import { DEATH_SCENE, HOMECOMING_SCENE, STRANGER_SCENE, TENTH_LEVEL_SCENE } from "./state.ts";

export const successionActions = {
  openLastScene({ scenes, world }: Turn): void {
    scenes.begin("gone");
    scenes.open((world.fate ? DEATH_SCENE : TENTH_LEVEL_SCENE).id, { answer: world.fate ?? "" });
  },

  buryDreamer({ world }: Turn): void {
    world.facts.push(`gone:${world.dreamer.name}`);
    world.fate = null;
    partWith(world);
  },

  loseDreamer(turn: Turn): void {
    const { world, catalogue } = turn;
    // Nobody can set out for an impossible place, so the lost wash up in the last real one, or else the deepest.
    const place =
      dreamOf(world).trail.findLast((id) => placeOf(catalogue, id).mood !== "impossible") ??
      openPlaces(turn).toSorted((a, b) => b.depth - a.depth)[0]?.id ??
      "";
    loseDreamer(turn, place, freshName(world));
  },

  meetStranger({ world: { stranger }, scenes }: Turn): void {
    scenes.begin("stranger");
    scenes.open(STRANGER_SCENE.id, { other: stranger?.dreamer.name ?? "", looks: stranger?.looks ?? "none" });
  },

  welcomeHome({ world, scenes }: Turn): void {
    scenes.begin("homecoming");
    scenes.open(HOMECOMING_SCENE.id, { other: dreamOf(world).rescued ?? "" });
  },

  strikeFromTheLost({ world }: Turn): void {
    world.lost = world.lost.filter(({ dreamer }) => dreamer.name !== world.dream?.rescued);
  },
};
