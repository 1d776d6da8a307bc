import { type CalledScene, type Cue, calledScene, type EventTexts } from "../../engine/event-wording.ts";
import { type Line, say } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import { capital } from "../../engine/strings.ts";
import type { World } from "../../engine/world.ts";
import { WAKING_COST } from "../dream/waking.ts";
import { price } from "../dreamer/prices.ts";
import { catatoniaChance, DEEPEST, hallucinationChance, levelName } from "./levels.ts";
import type { Domain } from "./state.ts";
import type { Hold } from "./wandering.ts";
import { domainAfter, type MadnessPosition } from "./wandering.ts";

interface RollUnder {
  readonly roll: number;
  /** The highest roll that succeeds. */
  readonly under: number;
  readonly success: boolean;
}

export type MadnessEvent =
  | {
      readonly type: "madness-check";
      readonly level: number;
      readonly domain: Domain;
      readonly roll: number;
      readonly catatoniaRoll: number | null;
      readonly hallucinating: boolean;
      readonly catatonic: boolean;
      readonly levelShift: number;
      readonly hold?: Hold;
    }
  | {
      readonly type: "madness";
      readonly from: MadnessPosition;
      readonly to: MadnessPosition;
      readonly wandered: boolean;
    }
  | { readonly type: "madness-save"; readonly roll: number; readonly needed: number; readonly success: boolean }
  | { readonly type: "episode"; readonly bodily: boolean }
  | { readonly type: "landmark"; readonly scene: string }
  | { readonly type: "foresight" | "day-passes" }
  | ({ readonly type: "refusal" } & RollUnder)
  | ({ readonly type: "prophecy"; readonly text: string | null } & RollUnder)
  | { readonly type: "intrusion"; readonly domain: Domain; readonly dreaming: boolean };

export const WANDERING_LINES = calledScene("lines", "wandering", [
  "troubled",
  "stills",
  "stirs",
  "recovers",
  "day_passes",
  "foresees",
  "prophesies",
  "forgets",
  "arc",
]);

const DOMAIN_KNOTS = ["enters", "wanders", "deeper", "higher", "intrudes_dream", "intrudes_town"] as const;

export const DOMAIN_LINES: Record<Domain, CalledScene<(typeof DOMAIN_KNOTS)[number]>> = {
  lammia: calledScene("lines", "lammia", DOMAIN_KNOTS),
  ululo: calledScene("lines", "ululo", DOMAIN_KNOTS),
  morcor: calledScene("lines", "morcor", DOMAIN_KNOTS),
};

export const madnessText: EventTexts<MadnessEvent> = {
  "madness-check": (check) => [
    { shared: "series", label: checksLabel(check.level), text: checkInWords(check) },
    { tip: "madness-check", text: "The lowest rolls take you deeper, and the highest up. Type mind for more." },
  ],
  madness: (event, { world }) => [...wanderingCues(event, world), ...madnessNews(event)],
  "madness-save": ({ roll, needed, success }) => [
    say("roll", `Save versus Madness: rolled ${roll}, needed ${needed} · ${success ? "success" : "failure"}`),
  ],
  episode({ bodily }) {
    const where = `You are in the Realm of Madness${bodily ? ", in the body" : ", and your body is not"}.`;
    return [say("warning", `${where} Coming home will cost ${price(WAKING_COST)}, as waking does.`)];
  },
  landmark: ({ scene }, { catalogue }) => [
    say("heading", catalogue.scene(scene)?.title ?? ""),
    {
      tip: "landmark",
      text: "Type mind to see the ten levels. Up from the first is a cure, and the tenth is the end of you.",
    },
  ],
  foresight: () => [WANDERING_LINES.cue("foresees")],
  refusal: ({ roll, under, success }) => [
    say(
      "roll",
      `Refusing: rolled ${roll}, needed ${under} or less · ${success ? "it passes you by" : "it comes anyway"}`,
    ),
  ],
  "day-passes": () => [WANDERING_LINES.cue("day_passes")],
  prophecy: ({ roll, under, success, text }) => [
    say("roll", `A prophecy! To remember it: rolled ${roll}, needed ${under} or less · ${success ? "kept" : "lost"}`),
    WANDERING_LINES.cue("prophesies"),
    text ? say("note", `In your journal: "${text}"`) : WANDERING_LINES.cue(success ? "arc" : "forgets"),
  ],
  intrusion: ({ domain, dreaming }) => [DOMAIN_LINES[domain].cue(dreaming ? "intrudes_dream" : "intrudes_town")],
};

function checksLabel(level: number): string {
  return `Your mind wanders by itself at level ${level}, where ${hallucinationChance(level)} or less out of 100 brings visions. It rolls`;
}

/** A roll that does nothing is only its number. The second roll, for catatonia, is told when something comes of it. */
function checkInWords(check: MadnessEvent & { type: "madness-check" }): string {
  const { level, domain, roll, catatoniaRoll, hallucinating, catatonic, levelShift, hold } = check;
  const rolls = catatoniaRoll === null ? [roll] : [roll, catatoniaRoll];
  const next = hold === "position" ? domain : rolls.reduce(domainAfter, domain);
  const stilled = catatoniaRoll !== null && catatoniaRoll <= catatoniaChance(level);
  const results = present([
    roll <= hallucinationChance(level) ? "visions" : hallucinating && "the visions stay",
    catatonic && (stilled ? `then ${catatoniaRoll} brings catatonia` : "still catatonic"),
    levelShift !== 0 && (levelShift > 0 ? "you sink a level" : "you rise a level"),
    next !== domain &&
      `a double${domainAfter(domain, roll) === next ? "" : `, ${catatoniaRoll},`} takes you to ${next.toUpperCase()}'s country`,
  ]);
  return results.length > 0 ? `${roll} (${results.join("; ")})` : `${roll}`;
}

/** A line or two for a whole stretch of wandering: where it led, and whether the body stopped or stirred. */
function wanderingCues({ from, to, wandered }: MadnessEvent & { type: "madness" }, { episode }: World): Cue[] {
  if (to.level === 0) return [WANDERING_LINES.cue("recovers")];
  const [was, is] = [from.state === "catatonic", to.state === "catatonic"];
  const body = was !== is && WANDERING_LINES.cue(is ? "stills" : "stirs");
  if (!episode) return present([wandered && WANDERING_LINES.cue("troubled"), body]);
  const arrived = from.level === 0 || from.domain !== to.domain;
  const knot = arrived ? "enters" : to.level === from.level ? "wanders" : to.level > from.level ? "deeper" : "higher";
  // A step that a landmark has just described needs no more telling.
  return present([(wandered || arrived) && DOMAIN_LINES[to.domain].cue(knot), body]);
}

export const STATE_IN_WORDS = {
  lucid: "You are lucid.",
  hallucinating: "You are hallucinating: you see both worlds, and any clue that you find will be false.",
  catatonic: "You are catatonic: your body lies senseless, and days pass.",
};

function madnessNews({ from, to }: MadnessEvent & { type: "madness" }): Line[] {
  if (to.level === 0) return from.level > 0 ? [say("note", "You are sane again.")] : [];
  const moved = to.level !== from.level || to.domain !== from.domain;
  const where = `${from.level > 0 && to.level < from.level ? "Up to level" : to.level > from.level && from.level > 0 ? "Down to level" : "Level"} ${to.level} of ${DEEPEST}`;
  const news = [
    moved && `${where}: ${levelName(to.level, to.domain)}, in ${to.domain.toUpperCase()}'s domain.`,
    to.state !== from.state && STATE_IN_WORDS[to.state],
  ];
  const text = news.filter(Boolean).join(" ");
  return text === "" ? [] : [say(to.level < from.level ? "note" : "warning", text)];
}

export function madnessStatus({ dreamer: { madness } }: World): string[] {
  if (!madness) return [];
  const { level, domain, state } = madness;
  return present([`${capital(levelName(level, domain))}, level ${level}`, state !== "lucid" && capital(state)]);
}
