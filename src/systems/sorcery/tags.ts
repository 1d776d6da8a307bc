import { roll } from "../../engine/dice.ts";
import { type Formula, rangeOf } from "../../engine/formula.ts";
import { addOnce, present } from "../../engine/lists.ts";
import type { SceneKindTable } from "../../engine/scene-kinds.ts";
import { slug } from "../../engine/strings.ts";
import { readFlag, readFormula, readId, readText } from "../../engine/tag-values.ts";
import type { ChoiceTagTable, LineTagTable } from "../../engine/tags.ts";
import { price } from "../dreamer/prices.ts";
import { lose } from "../dreamer/resources.ts";
import { withoutChaos } from "./actions.ts";
import { castSpell, knowsSpell } from "./casting.ts";
import { absolve, addTaint, madnessRating } from "./rating.ts";
import { SPELLS } from "./spells.ts";
import type { Tome } from "./state.ts";
import { takeChaos, VICTIM_HD } from "./taking.ts";
import { castTerms, chanceToFailSave, newTrigger, TAKING_TERMS } from "./terms.ts";

declare module "../../engine/tags.ts" {
  interface ChoiceTag<Value> {
    /** Suspicion forbids a choice that offers help, and withdrawal one that has to be faced. */
    readonly barredBySuspicion?: true;
    readonly barredByWithdrawal?: true;
  }
  interface Stake {
    readonly sorceryDanger?: string;
  }
}

export interface SorceryChoiceTags {
  spell: string;
  steal: true;
  drain: string;
  finish: true;
  learn: string;
  far: Formula;
  absolve: true;
}

export const sorceryChoiceTags: ChoiceTagTable<SorceryChoiceTags> = {
  spell: {
    read: readId,
    decides: true,
    canFail: true,
    usesImagination: () => true,
    links: (check, id) => check.among("spell", id, [...SPELLS.keys()]),
    canBeOutOfReach: () => true,
    forbids: (turn, id) => (knowsSpell(turn, id) ? withoutChaos(turn) : "you do not know that spell"),
    preview(turn, id) {
      const spell = SPELLS.get(id);
      const { chance, cost, danger } = spell ? castTerms(turn, spell) : {};
      return { chance, terms: present([cost]), stakes: [{ sorceryDanger: danger }] };
    },
    roll(turn, id) {
      const spell = SPELLS.get(id);
      return spell === undefined || castSpell(turn, spell);
    },
  },
  steal: {
    read: readFlag,
    decides: true,
    canFail: true,
    preview: () => ({ chance: chanceToFailSave(VICTIM_HD.sorcerer), terms: [TAKING_TERMS.sorcerer] }),
    roll: (turn) => takeChaos(turn, { id: turn.scenes.current, called: "they", kind: "sorcerer" }),
  },
  drain: {
    read: (text) => slug(readText(text)),
    decides: true,
    canFail: true,
    opens: (id) => ({ facts: [`marked-${id}`] }),
    preview: () => ({ chance: chanceToFailSave(VICTIM_HD.person), terms: [TAKING_TERMS.person] }),
    roll: (turn, id) => takeChaos(turn, { id, called: "they", kind: "person" }),
  },
  finish: {
    read: readFlag,
    onlyIn: ["tome"],
    preview({ world, catalogue }) {
      const dice = catalogue.find("tome", world.scene)?.finishing;
      const loss = dice && ({ dice, of: "sanity" } as const);
      return loss ? { terms: [price(loss)], stakes: [{ loss }], data: { harms: "sanity" } } : {};
    },
    // A tome is finished before the choice's text runs, so that the text can open what finishing opens.
    pay(turn) {
      const tome = turn.catalogue.find("tome", turn.world.scene);
      if (!tome || !addOnce(turn.world.facts, `finished-${tome.id}`)) return;
      turn.emit({ type: "tome", tome: tome.id, does: "finished" });
      lose(turn, { dice: tome.finishing, of: "sanity" });
    },
  },
  learn: {
    read: readId,
    links: (check, id) => check.among("spell", id, [...SPELLS.keys()]),
    canBeOutOfReach: () => true,
    hides: (turn, id) => knowsSpell(turn, id),
    preview({ world }, id) {
      const spell = SPELLS.get(id);
      if (!spell) return {};
      const [now, then] = [madnessRating(world.dreamer), madnessRating(world.dreamer, spell.level)];
      return {
        terms: [`${spell.does} · Madness Rating ${then === now ? `stays ${now}` : `${now} to ${then}`}`],
        stakes: [{ sorceryDanger: then > now ? newTrigger(now, then) : undefined }],
        data: { of: id, ...(then > now && { harms: "rating" }) },
      };
    },
    afterText(turn, id, { worked }) {
      const { dreamer } = turn.world;
      const spell = SPELLS.get(id);
      if (!spell || !worked || knowsSpell(turn, id)) return;
      dreamer.spells.push({ id, level: spell.level });
      turn.emit({ type: "learn-spell", spell: id, rating: madnessRating(dreamer) });
    },
  },
  far: {
    read: readFormula,
    preview: (_, dice) => ({ terms: [`+${rangeOf(dice)} Madness Rating, for good`], data: { harms: "rating" } }),
    afterText: (turn, dice) => addTaint(turn, "far", roll(turn.dice, dice)),
  },
  absolve: {
    read: readFlag,
    barredBySuspicion: true,
    preview: () => ({ terms: ["your greatest spell"] }),
    afterText(turn, _, { worked }) {
      if (worked) absolve(turn);
    },
  },
};

export interface SorceryLineTags {
  tome: string;
}

export const sorceryLineTags: LineTagTable<SorceryLineTags> = {
  tome: {
    read: readId,
    factPrefix: "found-",
    links: (check, id) => check.among("tome", id, check.catalogue.ids("tome")),
    opens: (id) => ({ scenes: [id] }),
    apply(turn, tome) {
      if (addOnce(turn.world.facts, `found-${tome}`)) turn.emit({ type: "tome", tome, does: "found" });
    },
  },
};

export const sorceryKinds: SceneKindTable<Tome> = {
  tome: {
    tags: ["opening", "finishing"],
    read: (fields) => ({
      opening: fields.needed("opening", readFormula, "1"),
      finishing: fields.needed("finishing", readFormula, "1d4"),
      spells: [],
    }),
    infer: (uses) => ({ spells: [...new Set(uses.flatMap(({ tags }) => tags.learn ?? []))] }),
    opens: ({ id }) => ({ facts: ["found", "opened", "finished"].map((prefix) => `${prefix}-${id}`) }),
  },
};
