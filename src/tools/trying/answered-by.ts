// Says what answered a typed line: which of the writer's reactions, or which of the game's rules.

import type { Command } from "../../engine/command.ts";
import { eachOnce } from "../../engine/memo.ts";
import type { PlayedChoice } from "../../engine/scene-stack.ts";
import type { Moved } from "../../engine/step.ts";
import { listed, printable } from "../../engine/strings.ts";
import type { CompiledScene } from "../../story/compile.ts";
import { whereIs } from "../../story/coverage.ts";
import { storyWithOrigins } from "../../story/inkjs/json.ts";
import { choiceLeadingTo } from "../../story/inkjs/objects.ts";
import { linesWith } from "../../systems/things/text.ts";

const storyOf = eachOnce(({ json, ink }: CompiledScene) => storyWithOrigins(json, ink.origins));

/** The scenes whose source is to hand. The game's own are only compiled ink, which has no line numbers. */
export class Sources {
  constructor(private readonly scenes: readonly CompiledScene[]) {}

  whereIs({ scene: id, choice: { path } }: PlayedChoice): string {
    const compiled = this.scenes.find(({ scene }) => scene.id === id);
    if (!compiled) return `the game's ${id}.ink`;
    const where = path && compiled.json ? whereIs(compiled.ink, choiceLeadingTo(storyOf(compiled), path)) : undefined;
    return where ? `${where.file}:${where.line}` : compiled.file;
  }
}

export function answeredBy(sources: Sources, command: Command, { played, events }: Moved): string {
  const written = played.map((each) => {
    const { label, tags } = each.choice;
    const isThing = tags.thing !== undefined || tags.person !== undefined;
    const sort = tags.on ? "reaction" : isThing ? "description" : "choice";
    return `the ${sort} [${typeof tags.on === "string" ? tags.on : label}] at ${sources.whereIs(each)}`;
  });
  const ruled = events.flatMap((event) =>
    event.type === "meddle"
      ? `the game's rule for "${event.action}", with "${event.result}" in ${linesWith(event.result).id}.ink`
      : [],
  );
  const offer = command.type === "move" ? command.offer : undefined;
  const label = offer?.label.replace(/…$/, "");
  const isWritten = offer?.input.type === "PICK" || offer?.input.type === "REACT" || offer?.input.type === "MEDDLE";
  const first =
    offer?.input.type === "ASK_FIRST"
      ? "the game, which asks first"
      : `the game's ${isWritten ? "menu for" : "move"} "${label}"`;
  const all = [...(isWritten && written.length + ruled.length > 0 ? [] : [first]), ...written, ...ruled];
  return printable(`Answered by ${listed(all)}.`);
}
