// Lines that work sorcery: casting a spell, and taking chaos from somebody.

import type { Command } from "../engine/command.ts";
import type { Offer } from "../engine/offer.ts";
import { nearest, slug } from "../engine/strings.ts";
import type { View } from "../engine/view.ts";
import { withoutPreamble } from "../grammar/sentence.ts";
import { attempt, refuse, suggest } from "./commands.ts";
import { onlyMatch } from "./listed.ts";

/** A spell that the scene has a use for is cast for that. */
export function spellInScene(view: View, line: string): Offer | undefined {
  const words = `${slug(withoutPreamble(line)).replace(/^cast-(an?|the)-/, "cast-")}-`;
  return view.menu.offers.find(
    ({ input }) => input.type === "PICK" && words.startsWith(`cast-${input.choice.tags.spell}-`),
  );
}

export function bySorcery(view: View, line: string): Command | undefined {
  const spells = line.startsWith("cast ") ? view.unlisted.flatMap(({ id }) => /^cast:(.*)/.exec(id)?.[1] ?? []) : [];
  // To cast a thing is to manifest it, so a slip in a spell's name would otherwise cost a point.
  const meant = nearest(slug(line.slice("cast ".length).replace(/ (at|on) .*/, "")), spells);
  const spell = slug(line).startsWith(`cast-${meant}-`) ? view.offer(`cast:${meant}`) : undefined;
  if (spell) return attempt(view, spell);
  if (meant) return refuse(`If you meant the spell, type "cast ${meant.replaceAll("-", " ")}".`);
  const name = /^(?:drain|steal(?: chaos)? from|take chaos from) (.+)$/.exec(withoutPreamble(line))?.[1];
  const victim =
    name &&
    onlyMatch(
      view.unlisted.filter(({ input }) => input.type === "TAKE_CHAOS"),
      name,
    );
  if (!victim) return undefined;
  // "Steal from him" may be after his purse.
  return /\b(drain|chaos)\b/.test(line) ? attempt(view, victim) : suggest(view, victim, line);
}
