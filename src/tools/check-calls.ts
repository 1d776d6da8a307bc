// Makes sure that every scene and knot that a rule set calls by name is there to be called.

import type { Assets } from "../game/library.ts";
import type { CompiledScene } from "../story/compile.ts";
import { definitionOf } from "../story/header.ts";
import { knotTemplates } from "../story/inkjs/templates.ts";
import { headerLine } from "../story/links.ts";
import type { Problem } from "../story/problems.ts";
import { RULEBOOK } from "../systems/index.ts";

const CALLS = RULEBOOK.ruleSets.flatMap(({ calls }) => calls ?? []);

/** A missing knot prints nothing. That is an error in a scene that the game relies on, and a warning in a guest's new one. */
export function missingKnots(compiled: CompiledScene, own: Assets): Problem[] {
  const { scene, json } = compiled;
  const present = json ? knotTemplates(json) : undefined;
  const called = CALLS.flatMap(({ id, knots }) => (id === scene.id ? knots : []));
  const wanted = new Set([...called, ...(definitionOf(scene.kind).knots?.(scene) ?? [])]);
  const isTheGames = own.scenes.some(({ id }) => id === scene.id);
  return [...wanted]
    .filter((knot) => present && !present.has(knot))
    .map((knot) => ({
      ...headerLine(compiled, "", "kind"),
      message: `The game tells a line from "${knot}", and this file has none. Add a knot: === ${knot} ===`,
      ...(!isTheGames && { warning: true }),
    }));
}

/** `scenes` are all those in the game's own folder. */
export function missingScenes(scenes: readonly CompiledScene[], folder: string): Problem[] {
  return CALLS.filter(({ id, kind }) => !scenes.some(({ scene }) => scene.id === id && scene.kind === kind)).map(
    ({ id, kind }) => ({
      file: folder,
      line: 1,
      message: `The game calls for "${id}", and there is no such ${kind} file. Put ${id}.ink back.`,
    }),
  );
}
