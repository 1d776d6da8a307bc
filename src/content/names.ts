import { type Dice, pick } from "../rules/dice.ts";

const GIVEN = [
  "Abel",
  "Bettany",
  "Corwin",
  "Dorcas",
  "Emrys",
  "Fenna",
  "Gideon",
  "Hesper",
  "Ivo",
  "Linnet",
  "Marrec",
  "Odile",
];
const FAMILY = [
  "Ashby",
  "Bray",
  "Culver",
  "Dunnock",
  "Esk",
  "Farthing",
  "Garrow",
  "Hale",
  "Ketch",
  "Mallory",
  "Noakes",
  "Pike",
];

/** A name for a rolled dreamer or a stranger, which none of the lost still answers to. */
export function drawName(dice: Dice, taken: readonly string[]): string {
  const names = GIVEN.flatMap((given) => FAMILY.map((family) => `${given} ${family}`));
  return (
    pick(
      dice,
      names.filter((name) => !taken.includes(name)),
    ) ?? "Nobody"
  );
}
