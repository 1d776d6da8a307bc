import type { Drug } from "../rules/dream/arrival.ts";
import { die } from "../rules/formula.ts";

const LIST: readonly Drug[] = [
  {
    id: "scrapings",
    name: "kettle scrapings",
    price: 0,
    strays: 3,
    dc: 14,
    harm: die(4),
    brings: "frightened",
    maddens: 1,
  },
  { id: "delobia", name: "delobia", price: 6, strays: 1, dc: 9, harm: die(3) },
  { id: "plumb", name: "plumb-line", price: 13, strays: 0, dc: 4, harm: die(2) },
];

export const DRUGS: ReadonlyMap<string, Drug> = new Map(LIST.map((drug) => [drug.id, drug]));
