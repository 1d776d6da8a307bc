import { most } from "../../engine/formula.ts";
import { present } from "../../engine/lists.ts";
import { readFormula, readId, readWord, TagError } from "../../engine/tag-values.ts";
import type { ChoiceTagTable, LineTagTable } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import { usedVariables } from "../imagining/state.ts";
import { acceptsGift } from "../sorcery/rating.ts";
import { price } from "./prices.ts";
import { QUIRKS } from "./quirks.ts";
import { gain, lose } from "./resources.ts";
import { gainQuirk } from "./rules.ts";
import { type Amount, STATS } from "./state.ts";

declare module "../../engine/tags.ts" {
  interface Stake {
    readonly loss?: Amount;
  }
}

export interface DreamerChoiceTags {
  /** `thing` is whatever the player last took up. */
  cost: { readonly amount?: Amount; readonly thing?: true };
  risk: Amount;
}

export const dreamerChoiceTags: ChoiceTagTable<DreamerChoiceTags> = {
  cost: {
    read: (text, earlier) => ({
      ...earlier,
      ...(readId(text) === "thing" ? { thing: true } : { amount: readAmount(text) }),
    }),
    usesImagination: ({ amount }) => amount?.of === "imagination",
    canBeOutOfReach: ({ amount, thing }, { holding }) =>
      ["imagination", "coin", "health"].includes(amount?.of ?? "") || (thing === true && holding === ""),
    forbids({ world }, { amount, thing }) {
      if (amount?.of === "coin" && world.coin < most(amount.dice)) return tooDear(price(amount));
      if (amount?.of === "health" && world.dreamer.health <= most(amount.dice)) return TOO_ILL;
      return thing && !world.dream?.held.length && "your hands are empty";
    },
    preview: ({ world }, { amount, thing }) => ({
      costs: present([amount && price(amount), thing && `your ${world.dream?.held.at(-1)?.name ?? "thing"}`]),
      stakes: [{ loss: amount }],
      data:
        amount?.of === "coin"
          ? { coin: most(amount.dice) }
          : amount?.of === "sanity"
            ? { harms: "sanity" }
            : { ...(amount && { loses: amount.of }) },
    }),
    pay(turn, { amount, thing }, { variables }) {
      if (amount) suffer(turn, amount);
      const handed = thing && turn.world.dream?.held.pop();
      if (handed) Object.assign(variables, usedVariables({ thing: handed, became: false }));
    },
  },
  risk: {
    read: readAmount,
    preview: (_, loss) => ({ risks: [`risks ${price(loss)}`], stakes: [{ loss }], data: { loses: loss.of } }),
    afterText(turn, amount, { worked }) {
      if (!worked) suffer(turn, amount);
    },
  },
};

export interface DreamerLineTags {
  gain: Amount;
  quirk: string;
}

export const dreamerLineTags: LineTagTable<DreamerLineTags> = {
  gain: {
    read: readAmount,
    apply(turn, amount) {
      if (acceptsGift(turn)) gain(turn, amount);
    },
  },
  quirk: {
    read: readId,
    factPrefix: "",
    alsoInHeader: true,
    links: (check, quirk) => check.among("quirk", quirk, [...QUIRKS.keys()]),
    apply: (turn, quirk) => gainQuirk(turn, quirk),
  },
};

export function readAmount(text: string): Amount {
  const match = /^(.+) (\S+)$/.exec(text);
  if (!match?.[1] || !match[2]) throw new TagError(`"${text}" should say how much of what, like "1d3 ego".`);
  return { dice: readFormula(match[1]), of: readWord("stat", [...STATS, "coin", "health", "sanity"], match[2]) };
}

export const TOO_ILL = "too ill: sleep it off first";

export function tooDear(cost: string): string {
  return `not enough coin: ${cost}`;
}

/** A loss that a scene causes. If it is of Ego, the scene's quirk is the one that would follow. */
function suffer(turn: Turn, amount: Amount): void {
  const { world, catalogue, scenes } = turn;
  const scene = catalogue.scene(scenes.current);
  if (lose(turn, amount) > 0 && amount.of === "ego" && world.dream)
    world.dream.wound = (scene && "quirk" in scene && scene.quirk) || null;
}
