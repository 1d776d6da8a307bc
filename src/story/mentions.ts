// What a scene's ink has to do with cases and facts. The solver asks this of every scene, so the build lists it for the game's own.

import { splitTag } from "../engine/tag-values.ts";
import { outlineOf } from "./inkjs/outline.ts";

export interface Mentions {
  /** What its tags hold for a case, such as "clue:who.arms" or "about:who.ann.arms". */
  readonly holds: readonly string[];
  /** The facts that it can tell are set. One that ends in a hyphen is the start of a fact that it puts together. */
  readonly asks: readonly string[];
}

export function mentionsIn(json: string): Mentions {
  const outline = outlineOf(json);
  const tags = outline.tags.map(splitTag);
  const holds = tags.flatMap(({ name, value }) => {
    const [id = ""] = value.toLowerCase().split(/[ =]/);
    return ["clue", "about", "heard", "shown"].includes(name) ? `${name}:${id}` : [];
  });
  const planted = tags.flatMap(({ name, value }) => (name === "plant" ? `carrying-${value.toLowerCase()}` : []));
  return { holds: [...new Set(holds)], asks: [...outline.asks, ...new Set(planted)] };
}
