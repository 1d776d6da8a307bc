import { type Frame, linesOf } from "../engine/frame.ts";
import { capital, listed } from "../engine/strings.ts";
import { STATS } from "../systems/dreamer/state.ts";
import { termsOf, whenLabel, whereLabel } from "./words.ts";

/** The rules' shorthand in words, since a screen reader skips or mangles its symbols. */
function spoken(text: string): string {
  return text
    .replace(/(\d)–(\d)/g, "$1 to $2")
    .replace(/(?<=\w)−/g, " −")
    .replace(/− ?/g, "minus ")
    .replace(/^(health \d+)\/(\d+)$/, "$1 of $2")
    .replaceAll(" · ", ", ");
}

/** A frame's text as lines to append. */
export function plainText(frame: Frame): string[] {
  return linesOf(frame).flatMap(({ voice, text }) => {
    if (voice === "heading") return ["", `${text}.`.replace(/([?)])\.$/, "$1")];
    return voice === "prose" ? text : `${voice === "tip" ? "Tip: " : ""}${spoken(text)}`;
  });
}

function standingOf(frame: Frame): string[] {
  if (!frame.dreamer || frame.phase === "ended") return [];
  const stats = frame.dreaming
    ? STATS.map((stat) => `${capital(stat)} ${frame.stats[stat]} of ${frame.full[stat]}`)
    : [];
  const foe = frame.foe ? [`${frame.foe.name}, has ${frame.foe.hp} of ${frame.foe.fullHp} hit points`] : [];
  const here = frame.things?.length ? [`Here: ${listed(frame.things)}`] : [];
  return [whenLabel(frame), whereLabel(frame), ...foe, ...stats, ...frame.status, ...here].map(spoken);
}

/** Where things stand after a turn, in words. Given the frame `before`, on the same day or night, only what has changed. */
export function plainStanding(frame: Frame, before?: Frame): string[] {
  const heard = before && whenLabel(before) === whenLabel(frame) ? standingOf(before) : [];
  const news = standingOf(frame).filter((item) => !heard.includes(item));
  return news.length > 0 ? ["", `[${news.join(". ")}]`] : [];
}

export function plainChoices({ prompt, choices, unavailable, phase }: Frame): string[] {
  const numbered = choices.map((choice, index) => {
    const terms = spoken(termsOf(choice).join(", "));
    const again = choice.danger === choices[index - 1]?.danger;
    const warning = choice.danger ? `. ${again ? "The same warning" : `Warning: ${choice.danger}`}.` : "";
    return `${index + 1}. ${choice.label}${terms && ` (${terms})`}${warning}`;
  });
  const barred = [...new Set(unavailable.map(({ reason }) => reason))].map((reason) => {
    const labels = unavailable.flatMap((each) => (each.reason === reason ? each.label : []));
    return `Not now (${spoken(reason)}): ${listed(labels)}`;
  });
  return [...(prompt ? [spoken(prompt)] : []), ...numbered, ...barred, ...(phase === "ended" ? ["", "The end."] : [])];
}

export function plainFrame(frame: Frame, before?: Frame): string[] {
  return [...plainText(frame), ...plainStanding(frame, before), ...plainChoices(frame)];
}

export const RECAPS_HELP =
  "again repeats the last turn, choices or Enter alone the choices, and status where you stand.";

/** What a listener, who cannot glance back, can ask to hear again. */
export function recap(line: string, frame: Frame): string[] | undefined {
  const word = line.trim().toLowerCase();
  if (word === "again" || word === "repeat") return plainFrame(frame);
  if (word === "choices" || word === "") return plainChoices(frame);
  return word === "status" ? plainStanding(frame).slice(1) : undefined;
}
