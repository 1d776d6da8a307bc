import type { Frame, FrameChoice } from "../../engine/frame.ts";
import { BACK } from "../../engine/offer.ts";

export interface Numbered {
  readonly number: number;
  readonly choice: FrameChoice;
}

/** Gives each choice of a menu a number that stays with it while others come and go, since fingers learn numbers. */
export class Numbering {
  /** For each menu, the number that each choice last had, and the choices that it last showed. */
  private readonly menus = new Map<string, { numbers: Map<string, number>; showing: readonly string[] }>();

  of({ data, title, spot, choices }: Frame): Numbered[] {
    const key = data?.menu === "scene" ? `${title}\n${spot}` : `${data?.menu}\n${isStanding(data?.menu) ? "" : title}`;
    const { numbers, showing } = this.menus.get(key) ?? { numbers: new Map<string, number>(), showing: [] };
    const claim = ({ id }: FrameChoice): number => (showing.includes(id) ? 0 : numbers.has(id) ? 1 : 2);
    const taken = new Map<number, FrameChoice>();
    // The way out of a menu is at its foot, however the list above it grows.
    const wayOut = choices.filter(isWayOut).map((choice) => ({ number: 0, choice }));
    for (const choice of choices.filter((each) => !isWayOut(each)).sort((a, b) => claim(a) - claim(b))) {
      let number = numbers.get(choice.id) ?? 1;
      if (taken.has(number)) number = 1;
      while (taken.has(number)) number += 1;
      taken.set(number, choice);
      numbers.set(choice.id, number);
    }
    this.menus.set(key, { numbers, showing: choices.map(({ id }) => id) });
    const numbered = [...taken].map(([number, choice]) => ({ number, choice }));
    return [...numbered.sort((a, b) => a.number - b.number), ...wayOut];
  }
}

function isWayOut({ label }: FrameChoice): boolean {
  return label === BACK.label;
}

/** The menus that are the same ones wherever they are opened. */
function isStanding(menu: string | undefined): boolean {
  return menu === "travel" || menu === "sorcery";
}

export function inOrder({ choices }: Frame): Numbered[] {
  return choices.map((choice, index) => ({ number: index + 1, choice }));
}
