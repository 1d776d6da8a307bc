import { type Frame, linesOf } from "../game/frame.ts";
import { capital } from "../rules/text.ts";
import { STATS } from "../rules/vocabulary.ts";
import { termsOf, whenLabel, whereLabel } from "./words.ts";

/** A frame's text as lines to append. */
export function plainText(frame: Frame): string[] {
  return linesOf(frame).flatMap(({ voice, text }) =>
    voice === "heading" ? ["", `${text}.`.replace(/([?)])\.$/, "$1")] : voice === "tip" ? `Tip: ${text}` : text,
  );
}

/** Where things stand after a turn, in words. */
export function plainStanding(frame: Frame): string[] {
  if (!frame.dreamer || frame.phase === "ended") return [];
  const stats = frame.dreaming
    ? STATS.map((stat) => `${capital(stat)} ${frame.stats[stat]} of ${frame.full[stat]}`)
    : [];
  const foe = frame.foe ? [`${frame.foe.name}: ${frame.foe.hp} of ${frame.foe.fullHp} hit points`] : [];
  return ["", `[${[`${whenLabel(frame)}, ${whereLabel(frame)}`, ...stats, ...frame.status, ...foe].join(". ")}]`];
}

function plainChoices({ prompt, choices, unavailable, phase }: Frame): string[] {
  const numbered = choices.map((choice, index) => {
    const terms = termsOf(choice).join(", ");
    return `${index + 1}. ${choice.label}${terms && ` (${terms})`}${choice.danger ? ` Warning: ${choice.danger}.` : ""}`;
  });
  const barred = unavailable.map(({ label, reason }) => `Not now: ${label} (${reason})`);
  return [...(prompt ? [prompt] : []), ...numbered, ...barred, ...(phase === "ended" ? ["", "The end."] : [])];
}

export function plainFrame(frame: Frame): string[] {
  return [...plainText(frame), ...plainStanding(frame), ...plainChoices(frame)];
}
