// What a scene can be supposed to have without saying so: the parts of its things, and what anybody carries.

import { stemOf } from "../grammar/words.ts";

const stems = (words: string): string[] => words.split(" ").map(stemOf);

/** Some parts, and the names or kinds of what they may be part of, the likeliest first. */
const PARTS: readonly (readonly [parts: string, wholes: string])[] = [
  ["board floorboard plank flagstone tile", "floor"],
  ["cover bedclothes blanket sheet quilt pillow mattress bedpost", "bed"],
  ["handle doorknob hinge latch keyhole doorway doorstep threshold", "door gate"],
  ["pane sill windowsill", "window"],
  ["mantel mantelpiece chimney ember", "fireplace hearth grate fire"],
  ["branch twig bark root leaf", "tree"],
  ["step banister", "stair"],
  ["page title spine chapter", "book"],
  ["drawer shelf", "dresser desk cupboard cabinet counter table"],
  ["gear cog pendulum", "clock machine"],
  ["wheel axle", "cart coach wagon vehicle"],
  ["wick flame", "candle lamp"],
  ["lid rim", "container"],
  ["writing lettering inscription label", ""],
];
const WHOLES = new Map(
  PARTS.flatMap(([parts, wholes]) => stems(parts).map((part) => [part, stems(wholes).filter(Boolean)] as const)),
);
const EVERYDAY = new Set(
  stems("hanky hankie handkerchief pencil pen penny comb match string button hat cap scarf glove tea water oil"),
);

/** There is no list for a word that is no part of anything. */
export function wholesOf(noun: string): readonly string[] | undefined {
  return WHOLES.get(stemOf(noun));
}

export function isEveryday(noun: string): boolean {
  return EVERYDAY.has(stemOf(noun));
}
