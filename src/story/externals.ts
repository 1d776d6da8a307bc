import type { Story } from "inkjs";

/** A story written for another game may call that game's functions. Each falls back to its ink version, or else gives 0. */
export function standInForExternals(story: Story, json: string): void {
  story.allowExternalFunctionFallbacks = true;
  for (const name of new Set([...json.matchAll(/\{"x\(\)":"([^"]+)"/g)].map(([, each = ""]) => each))) {
    if (!story.KnotContainerWithName(name)) story.BindExternalFunctionGeneral(name, () => 0);
  }
}
