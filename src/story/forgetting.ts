// Ink can add to a string and cannot take from one. So an `unset` tag leaves a mark among the facts, which is acted on from outside.

import type { Story } from "./inkjs/objects.ts";
import { wrapSteps } from "./inkjs/stepping.ts";

export const FORGET = "unset:";

/** Makes `has()` false of a fact from the line that unsets it. A story with no such line is left alone. */
export function forgetAtOnce(story: Story, json: string): void {
  if (!json.includes(`"^${FORGET}`)) return;
  wrapSteps(story, (step) => {
    step();
    const facts = `${story.variablesState.$("facts")}`;
    const at = facts.indexOf(`<${FORGET}`);
    if (at >= 0)
      story.variablesState.$("facts", facts.slice(0, at).replaceAll(`<${facts.slice(at + 1 + FORGET.length)}`, ""));
  });
}
