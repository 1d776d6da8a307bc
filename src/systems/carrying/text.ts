import { type EventTexts, type Tip, untold } from "../../engine/event-wording.ts";
import { type Line, say, section } from "../../engine/frame.ts";
import { bareId } from "../../engine/pack-ids.ts";
import { capital } from "../../engine/strings.ts";
import type { World } from "../../engine/world.ts";

export type CarryingEvent =
  | { readonly type: "carry"; readonly id: string; readonly text: string }
  | { readonly type: "plant"; readonly id: string }
  | { readonly type: "changed"; readonly id: string; readonly scene: string };

const CARRY_TIP: Tip = {
  tip: "carry",
  text: "What you carry stays with you from dream to dream. Plant it in another memory, and somebody will wake different. Type sheet to see what you have.",
};

export const carryingText: EventTexts<CarryingEvent> = {
  carry: ({ text }) => [say("note", `You carry ${text}.`), CARRY_TIP],
  plant: untold,
  changed: ({ id, scene }) => [{ scene, knot: "changed", variables: { thing: bareId(id) } }],
};

export function carriedLines({ carried }: World): Line[] {
  return section(
    "Carried out of memories",
    carried.map(({ text }) => say("aside", capital(text))),
  );
}
