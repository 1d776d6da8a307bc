import { calledScene, type EventTexts, pricedRoll } from "../../engine/event-wording.ts";
import { say } from "../../engine/frame.ts";
import { capital, counted, listed } from "../../engine/strings.ts";
import type { Situation } from "../../engine/turn.ts";
import type { Stat } from "../dreamer/state.ts";
import { type DreamThing, thingVariables } from "../imagining/state.ts";
import { SIMULACRUM_SCENE } from "./imprints.ts";
import { ENCOUNTERS_A_NIGHT } from "./night.ts";
import { onTheWayTo, placeOf } from "./places.ts";
import { dreamOf } from "./state.ts";
import type { Astray } from "./travel.ts";
import type { Age, Emotion, Mood } from "./vocabulary.ts";

export type DreamEvent =
  | { readonly type: "sleep"; readonly drug: string | null }
  | {
      readonly type: "travel";
      readonly memory: number;
      readonly modifier: number;
      readonly chance: number;
      /** The form that flies there. */
      readonly as?: DreamThing;
    }
  | { readonly type: "astray"; readonly how: Exclude<Astray, "twin"> | "drug" }
  | { readonly type: "door" | "flee" | "onward" | "return" | "simulacrum" | "wake" | "roused" }
  | { readonly type: "arrive" | "waylaid" | "shortcut"; readonly place: string }
  | { readonly type: "memory-truth"; readonly place: string; readonly age: Age; readonly twin: boolean }
  | { readonly type: "lead"; readonly place: string; readonly consolation?: true }
  | { readonly type: "encounter"; readonly scene: string }
  | { readonly type: "feel"; readonly emotion: Emotion }
  | { readonly type: "soothe"; readonly emotions: readonly Emotion[]; readonly mood?: Mood }
  | { readonly type: "secret"; readonly text: string }
  | { readonly type: "secret-leaks"; readonly secret: string }
  | { readonly type: "spent"; readonly stat: Stat; readonly below: boolean }
  | { readonly type: "night"; readonly does: "falls" | "ends" | "dawns" }
  | { readonly type: "past-waking"; readonly days: number }
  | { readonly type: "amnesia"; readonly days: number; readonly struck: number };

export const TRAVELLING_LINES = calledScene("lines", "travelling", [
  "falls_asleep",
  "clothes",
  "departs",
  "flies",
  "flees",
  "lead",
  "shortcut",
  ...(["impossible", "unrelated", "similar", "drug"] as const).map((how) => `astray_${how}` as const),
  ...(["cheerful", "safe", "quiet", "homely", "crowded"] as const).map((mood) => `cured_${mood}` as const),
]);
export const NIGHT_LINES = calledScene("lines", "night", ["falls", "ends", "dawns", "past_waking"]);
export const WAKING_LINES = calledScene("lines", "mornings", ["wake", "roused", "forgets", "loses_days"]);

export const EMOTION: Record<Emotion, string> = {
  disheartened: "Disheartened: you cannot become anything until you visit a cheerful memory.",
  hopeless: "Hopeless: you cannot spend Imagination until you visit a cheerful memory.",
  frightened: "Frightened: travel is 20% harder until you visit somewhere safe.",
  angry: "Angry: manifesting is 20% harder, and your blows do 2 more, until you visit somewhere quiet.",
  homesick: "Homesick: you can carry out one page of notes fewer, unless you visit somewhere homely.",
  lonely: "Lonely: things will find you more often until you visit somewhere crowded.",
};

export const dreamText: EventTexts<DreamEvent> = {
  sleep: () => [TRAVELLING_LINES.optionalCue("falls_asleep"), TRAVELLING_LINES.optionalCue("clothes")],
  travel: ({ chance, as }, { world }) => [
    pricedRoll(`${chance}% to arrive${as ? ", on the wing" : ""} · rolled in secret`),
    as
      ? TRAVELLING_LINES.optionalCue("flies", thingVariables(as))
      : TRAVELLING_LINES.optionalCue(world.dream?.foe ? "flees" : "departs"),
  ],
  astray: ({ how }) => [TRAVELLING_LINES.cue(`astray_${how}`)],
  door: () => [pricedRoll("A sure way")],
  flee: () => [TRAVELLING_LINES.cue("flees")],
  arrive: ({ place }, { catalogue }) => [say("heading", placeOf(catalogue, place).title)],
  "memory-truth": "private",
  lead: ({ place, consolation }, { catalogue }) => [
    consolation && TRAVELLING_LINES.optionalCue("lead"),
    say("note", `On your map: ${placeOf(catalogue, place).title}`),
  ],
  shortcut: ({ place }, { catalogue }) => [
    TRAVELLING_LINES.cue("shortcut"),
    say("note", `Your next journey cannot miss, if it is to ${placeOf(catalogue, place).title}.`),
  ],
  encounter: ({ scene }, situation) => [say("heading", meetingTitle(situation, scene))],
  simulacrum: (_, situation) => [say("heading", meetingTitle(situation, SIMULACRUM_SCENE.id))],
  waylaid: ({ place }, { catalogue }) => [
    say("aside", `You are still on the way to ${placeOf(catalogue, place).title}.`),
  ],
  onward: () => [say("aside", "You go on your way.")],
  return: (_, { world, catalogue }) => [
    !world.dream?.night && say("aside", `Back to the memory: ${placeOf(catalogue, world.scene).title}.`),
  ],
  feel: ({ emotion }) => [say("warning", EMOTION[emotion])],
  soothe: ({ emotions, mood }) => [
    mood && mood !== "impossible" && TRAVELLING_LINES.cue(`cured_${mood}`),
    say("aside", `You are no longer ${listed(emotions, "or")}.`),
  ],
  secret: ({ text }) => [
    say("note", `A secret is on your mind: ${text.replace(/\.$/, "")}.`),
    {
      tip: "secret",
      text: "A secret on your mind can leak into other people's dreams. Clear your mind at bedtime to keep it in.",
    },
  ],
  "secret-leaks": "private",
  spent: ({ stat, below }, { world }) => [
    say(
      "warning",
      stat === "imagination" && world.episode
        ? "Your Imagination is gone."
        : spent(stat, below, Boolean(world.dream?.night)),
    ),
  ],
  night: ({ does }) => [NIGHT_LINES.cue(does)],
  "past-waking": ({ days }) => [
    NIGHT_LINES.cue("past_waking"),
    say("warning", `You are past waking. It will be ${counted(days, "day")} before anyone rouses you.`),
  ],
  wake: () => [WAKING_LINES.cue("wake")],
  roused: () => [WAKING_LINES.cue("roused")],
  amnesia: ({ days, struck }) => [
    WAKING_LINES.cue(days > 0 ? "loses_days" : "forgets"),
    say("warning", amnesia(days, struck)),
  ],
};

function meetingTitle({ world, catalogue }: Situation, scene: string): string {
  const title = catalogue.scene(scene)?.title ?? "";
  const { night, visit } = dreamOf(world);
  if (night) return `${title} (${night.met} of ${ENCOUNTERS_A_NIGHT})`;
  return `${world.moment === "way" ? onTheWayTo(catalogue, visit.place) : "Meanwhile"}: ${title}`;
}

function spent(stat: Stat, below: boolean, suffering: boolean): string {
  if (stat === "imagination") {
    if (below) return "Your Imagination is below nothing. You will sleep until somebody rouses you.";
    return `Your Imagination is gone, and you cannot wake yourself.${suffering ? "" : " Finish here, and then you must suffer the night."}`;
  }
  if (stat === "ego" && below) return "Your Ego is below nothing.";
  return `Your ${capital(stat)} is gone. ${suffering ? "Morning will show the damage." : "The dream ends."}`;
}

function amnesia(days: number, struck: number): string {
  if (days === 0) return "You have forgotten all that this dream taught you.";
  const notes = struck > 0 ? `, and ${counted(struck, "note")} in your journal with it` : "";
  return `You have forgotten this dream and ${days === 1 ? "the day before it" : `the last ${days} days`}${notes}.`;
}
