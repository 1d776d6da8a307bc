// Where the dreamer is and how they stand, for the header and for `look`.

import { type FrameHeader, type Line, type StatusData, say } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import { capital, counted, listed } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import type { View } from "../../engine/view.ts";
import { mindPage } from "../madness/mind-page.ts";
import { onTheWayTo, placeOf } from "./places.ts";
import { type Dream, dreamOf } from "./state.ts";

export function placeHeader({ turn: { world, catalogue, scenes } }: View): Partial<FrameHeader> {
  const { place, spot } = dreamOf(world).visit;
  if (world.moment === "way")
    return {
      phase: "dream",
      place,
      title: onTheWayTo(catalogue, place),
      spot: catalogue.scene(scenes.current)?.title ?? "",
    };
  const interruption = scenes.depth > 1 ? (catalogue.scene(scenes.current)?.title ?? "") : undefined;
  return { phase: "dream", place, title: placeOf(catalogue, place).title, spot: interruption ?? spot };
}

export function nightHeader({ turn: { catalogue, scenes } }: View): Partial<FrameHeader> {
  return { phase: "night", title: "The Night", spot: catalogue.scene(scenes.current)?.title ?? "" };
}

export function dreamStatus({ turn: { world, catalogue }, isDreaming }: View): string[] {
  const { dream } = world;
  if (!dream || !isDreaming) return [];
  return present([
    ...dream.emotions.map(capital),
    dream.companion && `With ${catalogue.scene(dream.companion.id)?.title}`,
    dream.form && `You are ${dream.form.called}`,
    dream.held.length > 0 && `Holding ${listed(dream.held.map(({ called }) => called))}`,
    dream.notes.length > 0 && counted(dream.notes.length, "note"),
    dream.night?.freeWish && "1 free manifestation",
  ]);
}

export function dreamData({ turn: { world }, isDreaming }: View): Partial<StatusData> {
  if (!world.dream || !isDreaming) return {};
  const { emotions, held, form, night } = world.dream;
  return {
    emotions,
    held: held.map(({ name }) => name),
    ...(form && { form: form.name }),
    ...(night?.freeWish && { freeManifestation: true }),
  };
}

export function lookPage({ world, catalogue, scenes }: Turn): Line[] {
  const { dream } = world;
  const foe = dream?.foe && catalogue.find("creature", dream.foe.creature);
  if (world.episode) return [...mindPage(world), ...possessions(dream)];
  if (world.moment === "night")
    return [say("heading", "The Night"), say("prose", "There is no place here."), ...possessions(dream)];
  if (dream && world.moment === "way")
    return [
      say("heading", onTheWayTo(catalogue, dream.visit.place)),
      say(
        "prose",
        foe ? `You are fighting: ${foe.title}, as ${dream.foe?.shape}.` : "You will get there when this is over.",
      ),
      ...possessions(dream),
    ];
  if (!dream || world.moment !== "place")
    return [
      say("heading", catalogue.scene(scenes.current)?.title ?? "Teradar"),
      say("prose", `It is day ${world.day}, and you are awake in Teradar.`),
    ];
  const { title, blurb, common, known } = placeOf(catalogue, dream.visit.place);
  const facts = [
    foe && `You are fighting: ${foe.title}, as ${dream.foe?.shape}.`,
    dream.visit.saw.length > 0 && `You have seen: ${dream.visit.saw.join("; ")}.`,
    known.length > 0 && `You know: ${known.join(" ")}`,
    common.length > 0 && `Common here, and so 20% easier to manifest: ${common.join(", ")}.`,
  ];
  return [
    say("heading", title),
    ...(blurb ? [say("prose", `${capital(blurb)}.`)] : []),
    ...facts.flatMap((fact) => (fact ? [say("aside", fact)] : [])),
    ...possessions(dream),
  ];
}

export function possessions(dream: Dream | null): Line[] {
  const held = listed(dream?.held.map(({ called }) => called) ?? []);
  return [say("aside", `${dream?.form ? `You are ${dream.form.called}. ` : ""}You hold ${held || "nothing"}.`)];
}
