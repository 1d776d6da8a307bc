import type { EventTexts } from "../../engine/event-wording.ts";
import { say } from "../../engine/frame.ts";
import { BOON_WORTH, type Boon, type Keepsake } from "./rules.ts";

export type KeepsakeEvent =
  | { readonly type: "keepsake"; readonly keepsake: string; readonly does: "found" | "wakes" }
  | { readonly type: "boon"; readonly keepsake: string; readonly boon: Boon };

export const keepsakeText: EventTexts<KeepsakeEvent> = {
  keepsake({ keepsake: id, does }, { catalogue }) {
    const keepsake = catalogue.find("keepsake", id);
    if (!keepsake) return [];
    return does === "found"
      ? [say("note", `${keepsake.title} will come home with you, if you remember this dream.`)]
      : [{ scene: id, knot: "wakes" }, say("note", `Keepsake: ${keepsakeLine(keepsake)}`)];
  },
  boon: ({ keepsake }) => [{ scene: keepsake, knot: "works", optional: true }],
};

const BOON: Record<Boon, string> = {
  notes: "You can carry one more page of notes out of a dream.",
  time: "Each new client waits a day longer.",
  pay: `A right answer pays ${BOON_WORTH.pay} more.`,
  rent: `The rent is ${BOON_WORTH.rent} less.`,
  price: `A dose costs ${BOON_WORTH.price} less.`,
  health: `Each morning mends ${BOON_WORTH.health} health.`,
  fortitude: `You are ${BOON_WORTH.fortitude} better at stomaching a drug.`,
  calm: `Clearing your mind costs ${BOON_WORTH.calm} Ego less.`,
  travel: `Journeys are ${BOON_WORTH.travel}% surer.`,
};

export function keepsakeLine({ title, boon }: Keepsake): string {
  return `${title}. ${BOON[boon]}`;
}
