import { readId, readNamed } from "../../engine/tag-values.ts";
import type { ChoiceTagTable, LineTagTable } from "../../engine/tags.ts";
import { price } from "../dreamer/prices.ts";
import { lose } from "../dreamer/resources.ts";
import { carry, PLANTING_COST, plant } from "./rules.ts";

export interface CarryingChoiceTags {
  plant: string;
}

export const carryingChoiceTags: ChoiceTagTable<CarryingChoiceTags> = {
  plant: {
    read: readId,
    onlyIn: ["place", "landmark"],
    opens: (id) => ({ facts: [`planted-${id}`] }),
    canBeOutOfReach: () => true,
    hides: ({ world }, id) => !world.carried.some((each) => each.id === id),
    preview: (_, id) => ({
      costs: [price(PLANTING_COST)],
      hint: "changes this memory for good",
      stakes: [{ loss: PLANTING_COST }],
      data: { of: id },
    }),
    pay(turn, id) {
      lose(turn, PLANTING_COST);
      plant(turn, id);
    },
  },
};

export interface CarryingLineTags {
  carry: { readonly id: string; readonly text: string };
}

export const carryingLineTags: LineTagTable<CarryingLineTags> = {
  carry: {
    read: readNamed,
    factPrefix: "carrying-",
    opens: ({ id }) => ({ facts: [`carrying-${id}`] }),
    apply: (turn, { id, text }) => carry(turn, id, text),
  },
};
