// A line is read in lower case, and so its echo has to be given its capitals back.

import type { Command } from "../engine/command.ts";
import { capital } from "../engine/strings.ts";
import type { View } from "../engine/view.ts";
import { scopeOf } from "../systems/things/scope.ts";

const ALWAYS = /^(?:i|mrs?|dr)$/;

export function withCapitals({ turn }: View, command: Command): Command {
  if (command.type !== "move" || !command.typed || !command.offer.said) return command;
  const names = scopeOf(turn).referents.flatMap(({ description, name }) => description?.label.split(/[,/]/) ?? [name]);
  const words = names.flatMap((name) => name.match(/\p{L}+/gu) ?? []);
  // "Great Cheese" does not make every cheese a name.
  const isName = (word: string): boolean => words.includes(capital(word)) && !words.includes(word) && word.length > 2;
  const said = command.offer.said.replace(/\p{L}+/gu, (word) =>
    ALWAYS.test(word) || (word !== "the" && isName(word)) ? capital(word) : word,
  );
  return { ...command, offer: { ...command.offer, said } };
}
