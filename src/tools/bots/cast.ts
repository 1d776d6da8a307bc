import { diceFrom, streamFor } from "../../rules/dice.ts";
import { type Bot, type BotName, randomBot } from "./bot.ts";
import { Psychonaut } from "./by-day.ts";
import { believeAll, weighSources } from "./casebook.ts";
import type { Crib } from "./crib.ts";

/** The same name and seed give a bot that plays the same way. */
export function castBot(name: BotName, seed: string, crib: Crib): Bot {
  const dice = diceFrom(streamFor(seed, "bot"));
  if (name === "random") return randomBot(dice);
  return new Psychonaut(dice, name === "careful" ? weighSources(crib, dice) : believeAll).next;
}
