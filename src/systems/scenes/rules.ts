import type { Situation } from "../../engine/turn.ts";
import { knownFacts, sceneVariables } from "../../engine/variables.ts";
import { tallyOf, type World } from "../../engine/world.ts";
import type { Requirements } from "./state.ts";

/** Those of the scenes that can happen now. */
export function readyScenes<Kind extends Partial<Requirements>>(situation: Situation, scenes: readonly Kind[]): Kind[] {
  const isAsked = scenes.some(({ needs, unless }) => needs?.length || unless?.length);
  const has = new Set(isAsked ? knownFacts(situation) : []);
  return scenes.filter(
    ({ needs = [], unless = [], from = 1 }) =>
      situation.world.day >= from && needs.every((fact) => has.has(fact)) && !unless.some((fact) => has.has(fact)),
  );
}

/** Those that the player has met in no earlier game, if there are any. */
export function unseenFirst<Kind extends { readonly id: string }>(
  { seen }: World,
  scenes: readonly Kind[],
): readonly Kind[] {
  const unseen = scenes.filter(({ id }) => !seen?.includes(id));
  return unseen.length > 0 ? unseen : scenes;
}

/** Splits "Pim the clerk". Somebody listed only as "clerk" has no name. */
export function personListed(listing: string): { name: string | undefined; kind: string } {
  const [, name, kind = listing] = /^(.+) the (.+)$/.exec(listing) ?? [];
  return { name, kind };
}

const MOST_EPILOGUES = 10;

/** What became of the people in the scenes that this player visited, clients first. */
export function epilogues(situation: Situation): string[] {
  const { content, catalogue, world } = situation;
  const others = catalogue.scenes.filter(({ id, kind }) => kind !== "case" && tallyOf(world, `visit:${id}`) > 0);
  return [...world.jobs, ...others]
    .filter(({ id }) => catalogue.scene(id))
    .flatMap(({ id }) => content.knotLines.variants(id, "epilogue", sceneVariables(situation, id)).slice(0, 1))
    .slice(0, MOST_EPILOGUES);
}
