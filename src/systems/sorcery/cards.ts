// Drawing a leak, a mishap or an overload, and doing what it says.

import { addOnce } from "../../engine/lists.ts";
import type { Turn } from "../../engine/turn.ts";
import { announceFoe, rollFoe } from "../combat/rules.ts";
import { feel } from "../dream/emotions.ts";
import { gain, lose } from "../dreamer/resources.ts";
import { conjure } from "../imagining/judge.ts";
import { takeUp } from "../imagining/rules.ts";
import { shiftMadness } from "../madness/wandering.ts";
import { grow } from "../sanity/rules.ts";
import { changePool, type Deck, drawCard } from "./chaos.ts";
import { type ChaosCard, DECKS } from "./decks.ts";
import { addTaint } from "./rating.ts";

export function playCard(turn: Turn, deck: Deck): void {
  const cards = DECKS[deck];
  const name = drawCard(turn, deck, Object.keys(cards)) ?? "";
  turn.emit({ type: deck, card: name });
  const card = cards[name];
  if (card) applyCard(turn, card);
}

export function applyCard(turn: Turn, card: ChaosCard): void {
  const { world } = turn;
  const { dream, dreamer } = world;
  const does = card[dream ? 0 : 1];
  if (does.lose) lose(turn, does.lose);
  if (does.gain) gain(turn, does.gain);
  if (does.time) world.actions = Math.max(0, world.actions - does.time);
  if (does.pool) changePool(turn, (left) => left + (does.pool ?? 0));
  if (does.quirk && addOnce(dreamer.quirks, does.quirk)) turn.emit({ type: "quirk", quirk: does.quirk });
  if (does.madden) shiftMadness(turn, 1, does.madden);
  if (does.mythos) grow(turn, "mythos", does.mythos);
  if (does.far) addTaint(turn, "far", does.far);
  if (!dream) return;
  if (does.feel) feel(turn, does.feel);
  if (does.give) takeUp(turn, conjure(turn.content, does.give), true);
  if (does.form) dream.form = conjure(turn.content, does.form);
  if (does.drop) Object.assign(dream, { held: [], form: null });
  if (does.reel) world.reeling = true;
  const creature = dream.foe ? undefined : turn.catalogue.find("creature", does.summon ?? "");
  if (!creature) return;
  dream.foe = rollFoe(turn.dice, creature);
  announceFoe(turn, dream.foe, "appears");
}
