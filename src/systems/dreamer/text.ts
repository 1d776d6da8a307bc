import { calledScene, type EventTexts, untold } from "../../engine/event-wording.ts";
import { signed } from "../../engine/formula.ts";
import { say } from "../../engine/frame.ts";
import { capital } from "../../engine/strings.ts";
import { d20InWords, resourceName } from "./prices.ts";
import { QUIRKS } from "./quirks.ts";
import type { D20Roll } from "./rules.ts";
import type { Resource } from "./state.ts";

export type DreamerEvent =
  | { readonly type: "dreamer"; readonly name: string; readonly rolled: boolean }
  | ({ readonly type: "check"; readonly of: string } & D20Roll)
  | { readonly type: "loss"; readonly of: Resource; readonly amount: number; readonly rolled?: string }
  | { readonly type: "gain"; readonly of: Resource; readonly amount: number }
  | { readonly type: "grow"; readonly of: "mythos" | "wisdom" | "constitution"; readonly by: number }
  | { readonly type: "quirk"; readonly quirk: string }
  | { readonly type: "level"; readonly level: number };

export const DREAMER_LINES = calledScene("lines", "mornings", ["welcome", "vacancy", "quirk"]);

export const dreamerText: EventTexts<DreamerEvent> = {
  dreamer: untold,
  check: (event) => [
    say("roll", `${capital(event.of)}: ${d20InWords(event)} · ${event.success ? "success" : "failure"}`),
  ],
  loss({ of, amount, rolled }) {
    const lost = amount > 0 ? `${capital(of)} −${amount}` : `No ${resourceName(of)} lost`;
    return [{ shared: "price", text: `${lost}${rolled ? ` (${rolled})` : ""}` }];
  },
  gain: ({ of, amount }) => [say("roll", `${capital(of)} +${amount}`)],
  grow: ({ of, by }) => [say("roll", `${capital(of)} ${signed(by)}`)],
  quirk: ({ quirk }, { world }) => [
    // These lines are for a bedside, and chaos can leave a quirk anywhere.
    (world.dream?.ego === 0 || quirk === "touchy") && DREAMER_LINES.cue("quirk", { answer: quirk }),
    say("warning", `New quirk: ${QUIRKS.get(quirk)?.name}. ${QUIRKS.get(quirk)?.description}`),
  ],
  level({ level }) {
    const notes = level % 2 === 0 ? " You can carry out one more page of notes." : "";
    return [say("note", `You are now level ${level}, and a little better at everything.${notes}`)];
  },
};
