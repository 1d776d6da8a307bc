import type { Atlas } from "../rules/atlas.ts";
import type { SceneKind, Suggestion } from "../rules/scenes.ts";
import type { Compiled, Problem } from "./compile.ts";
import { unknownWord } from "./values.ts";

/** The names that a scene may use from outside the stories. */
export interface Known {
  readonly drugs: readonly string[];
  readonly quirks: readonly string[];
  isThing(phrase: string): boolean;
}

/** Finds every name in a scene that leads nowhere. */
export function checkLinks({ file, scene, uses }: Compiled, atlas: Atlas, known: Known): Problem[] {
  const problems: Problem[] = [];
  const among = (line: number, what: string, id: string | undefined, ids: readonly string[]): void => {
    if (id !== undefined && !ids.includes(id)) problems.push({ file, line, message: unknownWord(what, id, ids) });
  };
  const idsOf = (kind: SceneKind): string[] => atlas.all(kind).map(({ id }) => id);
  const things = (line: number, phrases: readonly (string | Suggestion)[]): void => {
    for (const phrase of phrases.map((each) => (typeof each === "string" ? each : each.phrase))) {
      if (!known.isThing(phrase))
        problems.push({ file, line, message: `The referee does not know "${phrase}". Use a plainer word.` });
    }
  };
  const questions = atlas.all("case").flatMap((each) => each.questions.map(({ id }) => id));

  if ("quirk" in scene) among(1, "quirk", scene.quirk, known.quirks);
  if ("common" in scene) things(1, [...scene.common, ...scene.people]);
  if (scene.kind === "creature")
    things(1, [...scene.concepts, ...scene.shapes.flatMap(({ name, tries }) => [name, ...tries])]);
  if (scene.kind === "case") for (const place of scene.places) among(1, "place", place, idsOf("place"));
  for (const { line, asks, effects } of uses) {
    among(line, "creature", asks.fight?.creature, idsOf("creature"));
    among(line, "place", asks.door, idsOf("place"));
    among(line, "question", asks.clue, questions);
    among(line, "drug", asks.buy, known.drugs);
    things(line, asks.tries ?? []);
    for (const effect of effects) {
      if (effect.type === "lead") among(line, "place", effect.text, idsOf("place"));
      if (effect.type === "end") among(line, "ending", effect.text, idsOf("ending"));
      if (effect.type === "give") things(line, [effect.text]);
    }
  }
  return problems;
}
