import { concludeChoice, outcomeFor, payForChoice } from "../../engine/choices.ts";
import { least, most } from "../../engine/formula.ts";
import type { Menu, Offer } from "../../engine/offer.ts";
import { type Guard, onEvent } from "../../engine/rule-set.ts";
import type { Turn } from "../../engine/turn.ts";
import { dreamOf } from "../dream/state.ts";
import { payFare } from "../dream/travel.ts";
import { resourceName } from "../dreamer/prices.ts";
import { d20Chance } from "../dreamer/rules.ts";
import { conjure, judgeDuel } from "../imagining/judge.ts";
import { attemptDanger, ideas, inHand } from "../imagining/menus.ts";
import { knowsMythos, sanityCheck } from "../sanity/rules.ts";
import {
  announceFoe,
  attackBonus,
  bestSuited,
  blow,
  defeat,
  fightOf,
  foeAttacks,
  isArmed,
  riposte,
  rollFoe,
  shakeOffFoe,
  shapesFor,
  strike,
} from "./rules.ts";

export const combatActions = {
  meetFoe: onEvent("PICK", (turn, { choice }) => {
    const { fight } = choice.tags;
    const creature = fight && turn.catalogue.find("creature", fight.creature);
    payForChoice(turn, choice);
    if (!creature) return;
    const foe = rollFoe(turn.dice, creature, fight.face);
    dreamOf(turn.world).foe = foe;
    announceFoe(turn, foe, "appears");
    if (creature.sanity) sanityCheck(turn, creature.sanity);
    if (knowsMythos(turn)) turn.emit({ type: "insight", concepts: creature.concepts });
  }),

  strike(turn: Turn): void {
    const fight = fightOf(turn);
    if (fight) strike(turn, fight.foe, isArmed(turn));
  },

  /** A shape-changer takes whichever of its other shapes best beats what was just used on it. */
  riposte: onEvent(["USE", "WIELD"], (turn, { used }) => {
    const fight = fightOf(turn);
    if (!fight) return;
    const { foe, creature } = fight;
    const { content } = turn;
    const others = shapesFor(creature, foe.hd).filter(({ name }) => name !== foe.shape);
    const best = bestSuited(
      others.map(({ name }) => ({ name, ...judgeDuel(content, conjure(content, name), used.thing) })),
    );
    if (best) riposte(turn, foe, creature, best.name, best);
    else foeAttacks(turn, foe, creature);
  }),

  foeAttacks(turn: Turn): void {
    const fight = fightOf(turn);
    if (fight) foeAttacks(turn, fight.foe, fight.creature);
  },

  winFight(turn: Turn): void {
    const fight = fightOf(turn);
    if (fight) defeat(turn, fight.foe);
    if (turn.scenes.pending) concludeChoice(turn, outcomeFor(turn.scenes.pending));
  },

  shakeOffFoe: (turn: Turn): void => shakeOffFoe(turn),

  /** Where there is nowhere to run to but the next encounter or landmark. It costs what travel does. */
  fleeIntoDark(turn: Turn): void {
    turn.emit({ type: "flee" });
    payFare(turn);
    dreamOf(turn.world).foe = null;
  },
};

export const combatGuards = {
  foePresent: (turn) => fightOf(turn),
  foeBeaten: (turn) => (fightOf(turn)?.foe.hp ?? 0) <= 0,
  foeDuels: (turn, event) => fightOf(turn)?.creature.duels && "used" in event,
} satisfies Record<string, Guard>;

export function combatMenu(turn: Turn): Menu {
  const fight = fightOf(turn);
  if (!fight) return { offers: [] };
  const { foe, creature } = fight;
  const { dreamer } = turn.world;
  const damage = blow(turn.world, isArmed(turn));
  const attack: Offer = {
    id: "attack",
    label: isArmed(turn) ? "Attack it" : "Attack it bare-handed",
    chance: d20Chance(attackBonus(dreamer), foe.ac),
    hint: `${Math.max(1, least(damage))}–${Math.max(1, most(damage))} damage`,
    danger: attemptDanger(turn),
    data: { kind: "attack" },
    input: { type: "STRIKE" },
  };
  const tries = creature.shapes.find(({ name }) => name === foe.shape)?.tries ?? [];
  return {
    prompt: `What beats ${conjure(turn.content, foe.shape).called}? It eats ${resourceName(creature.damage.of)}.`,
    offers: [...inHand(turn), ...ideas(turn, tries), attack],
  };
}
