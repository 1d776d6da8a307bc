import { type EventTexts, type Tip, untold } from "../../engine/event-wording.ts";
import { type Line, say, section } from "../../engine/frame.ts";
import { capital } from "../../engine/strings.ts";
import type { World } from "../../engine/world.ts";
import { type Plan, TRACES } from "./state.ts";

export type RivalEvent =
  | { readonly type: "rival-moves"; readonly move: Plan["move"] | "fooled"; readonly target: string }
  | { readonly type: "pressed"; readonly case: string; readonly due: number }
  | ({ readonly type: "spy"; readonly day: number } & Plan)
  | { readonly type: "trace"; readonly of: "trace" | "awaited" }
  | { readonly type: "scrub"; readonly place: string }
  | { readonly type: "outwit"; readonly times: number };

const TRACE_TIP: Tip = {
  tip: "trace",
  text: "That does not belong in this memory. Whoever left it may have left a false answer too. Look closer.",
};

function planInWords({ move, words }: Plan, day: number): string {
  return {
    salt: `Your rival means to tamper with ${words} by day ${day}. Dream of it first, and you can lay a trap.`,
    poach: `Your rival means to take ${words} from you on day ${day}.`,
    press: `Your rival means to set ${words} against you on day ${day}.`,
    sell: `Your rival means to use a secret that you leaked, on day ${day}.`,
  }[move];
}

export const rivalText: EventTexts<RivalEvent> = {
  "rival-moves": "private",
  pressed(event, { catalogue }) {
    const client = capital(catalogue.find("case", event.case)?.client ?? "your client");
    return [say("warning", `${client} now wants an answer by day ${event.due}.`)];
  },
  spy: (event) => [say("note", planInWords(event, event.day))],
  trace: ({ of }) => [
    TRACES.cue(of),
    of === "trace" ? TRACE_TIP : say("aside", "He has not been here yet. Look closer, to lay a trap."),
  ],
  scrub: () => [say("aside", "The memory is its owner's again. Whatever you looked at before is worth another look.")],
  outwit: untold,
};

export function rivalLines({ rival: { known, day, ambushed }, day: today }: World): Line[] {
  if (!known || day === null) return [];
  const words = ambushed ? `Your trap is laid in ${known.words}.` : planInWords(known, Math.max(day, today + 1));
  return section("Across the street", [say("aside", words)]);
}
