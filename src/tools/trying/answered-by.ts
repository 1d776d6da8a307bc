// Says what answered a typed line: which of the writer's reactions, or which of the game's rules.

import type { Command } from "../../engine/command.ts";
import type { PlayedChoice } from "../../engine/scene-stack.ts";
import type { Moved } from "../../engine/step.ts";
import { listed, printable } from "../../engine/strings.ts";
import { type CompiledScene, recompileScene } from "../../story/compile.ts";
import { whereIs } from "../../story/coverage.ts";
import type { CompiledInk } from "../../story/ink-compiler.ts";
import { choiceLeadingTo } from "../../story/inkjs/objects.ts";
import { MEDDLING_LINES } from "../../systems/things/text.ts";

/** The scenes whose source is to hand. The game's own are only compiled ink, which has no line numbers. */
export class Sources {
  private readonly inks = new Map<CompiledScene, CompiledInk>();

  constructor(private readonly scenes: readonly CompiledScene[]) {}

  whereIs({ scene: id, choice: { path } }: PlayedChoice): string {
    const compiled = this.scenes.find(({ scene }) => scene.id === id);
    if (!compiled) return `the game's ${id}.ink`;
    const ink = this.inks.get(compiled) ?? recompileScene(compiled);
    this.inks.set(compiled, ink);
    const where = ink.story && path ? whereIs(ink, choiceLeadingTo(ink.story, path)) : undefined;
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
      ? `the game's rule for "${event.action}", with "${event.result}" in ${MEDDLING_LINES.id}.ink`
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
