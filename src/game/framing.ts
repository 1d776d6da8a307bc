import { fightOf } from "../../machines/actions/fighting.ts";
import { CALLING } from "../content/callings.ts";
import { notesOn } from "../rules/cases.ts";
import { fullHealth, fullStats } from "../rules/dreamer.ts";
import { isOpen } from "../rules/events.ts";
import { standing } from "../rules/madness/wandering.ts";
import { balance } from "../rules/purse.ts";
import { madnessRating } from "../rules/sorcery/rating.ts";
import { capital, counted, listed } from "../rules/text.ts";
import { rentStatus } from "./campaign-wording.ts";
import { weigh } from "./evidence.ts";
import { type Frame, type FrameChoice, type Line, type Phase, say, textOf } from "./frame.ts";
import { abilityLines } from "./lookups.ts";
import { mindStatus } from "./mind.ts";
import { askedHere } from "./offers/town.ts";
import { sorceryStatus } from "./sorcery-wording.ts";
import { tipFor } from "./tips.ts";
import type { Mode, View } from "./view.ts";

/** The frame for a turn that has just been played. `before` is the menu that the player came from. */
export function frameOf(view: View, said: string, before?: Mode): Frame {
  const { play, mode } = view;
  const { world, narrator } = play;
  const { dreamer } = world;
  if (mode !== before) brief(view);
  const tip = tipFor(mode, world);
  const fight = mode === "ended" || !view.isDreaming ? undefined : fightOf(play);
  const judged = view.menu.offers.map((offer) => ({ offer, reason: view.objection(offer) }));
  return {
    turn: world.turn,
    phase: phaseOf(view),
    ...whereabouts(view),
    day: world.day + (world.episode?.days ?? 0),
    night: world.nights,
    dreaming: view.isDreaming,
    dreamer:
      mode === "dreamers" || mode === "rolled" ? null : { name: dreamer.name, calling: CALLING[dreamer.calling].title },
    said,
    ...textOf([...narrator.lines, ...narrator.tips, ...(tip ? [tip] : [])]),
    events: play.events.filter(isOpen),
    prompt: view.menu.prompt ?? "",
    choices: judged.flatMap(({ offer, reason }) => (reason ? [] : [shown(offer)])),
    unavailable: judged.flatMap(({ offer: { id, label }, reason }) => (reason ? [{ id, label, reason }] : [])),
    stats: {
      memory: balance(world, "memory"),
      imagination: balance(world, "imagination"),
      ego: balance(world, "ego"),
      sanity: dreamer.sanity,
      madnessLevel: dreamer.madness?.level ?? 0,
      madnessRating: madnessRating(dreamer),
    },
    full: fullStats(dreamer),
    status: statusOf(view),
    foe: fight
      ? { name: `${fight.creature.title}, as ${fight.foe.shape}`, hp: fight.foe.hp, fullHp: fight.foe.fullHp }
      : null,
  };
}

export function shown({ id, label, chance, cost, danger, hint }: FrameChoice): FrameChoice {
  const choice: { -readonly [Key in keyof FrameChoice]: FrameChoice[Key] } = { id, label };
  if (chance !== undefined) choice.chance = chance;
  if (cost) choice.cost = cost;
  if (danger) choice.danger = danger;
  if (hint) choice.hint = hint;
  return choice;
}

/** What a menu needs said before it, on the turn that it opens. */
function brief(view: View): void {
  const { world, atlas, narrator } = view.play;
  const add = (lines: readonly Line[]): number => narrator.lines.push(...lines);
  const inquiry = view.mode === "answers" ? askedHere(view.play) : undefined;
  if (view.mode === "dreamers") narrator.recite({ scene: "mornings", knot: world.day === 1 ? "welcome" : "vacancy" });
  if (view.mode === "rolled") add([say("heading", world.dreamer.name), ...abilityLines(world.dreamer)]);
  if (view.mode === "notes") add(weigh(world.dream?.notes ?? [], atlas));
  if (view.mode === "warned") {
    add([
      say(
        "warning",
        "Below 0 Imagination you cannot wake at all. You would suffer one to three nights, and pay to be roused.",
      ),
    ]);
  }
  if (inquiry) {
    const notes = notesOn(world, inquiry.question.id);
    if (notes.length > 0) add(inquiry.file.known.map((fact) => say("aside", fact)));
    add(notes.length > 0 ? weigh(notes, atlas) : [say("aside", "You have no notes on this. It would be a guess.")]);
  }
}

function phaseOf({ snapshot, mode, play }: View): Phase {
  if (mode === "last-words" && !play.world.fate) return "madness";
  return (["ended", "combat", "night", "madness", "dream"] as const).find((tag) => snapshot.hasTag(tag)) ?? "waking";
}

function whereabouts({ play, mode, snapshot }: View): Pick<Frame, "place" | "title" | "spot"> {
  const { world, atlas, stage } = play;
  const scene = atlas.scene(stage.scene ?? "");
  if (snapshot.hasTag("madness")) {
    return {
      place: null,
      title: `${standing(world).domain.toUpperCase()}'s Domain`,
      spot: mode === "foresight" ? "" : (scene?.title ?? ""),
    };
  }
  if (mode === "foresight") return { place: null, title: "Teradar", spot: "" };
  if (snapshot.hasTag("night")) return { place: null, title: "The Night", spot: scene?.title ?? "" };
  if (world.dream && snapshot.hasTag("dream")) {
    const { place, spot } = world.dream.visit;
    return { place, title: atlas.place(place).title, spot: stage.depth > 1 ? (scene?.title ?? "") : spot };
  }
  return { place: null, title: scene?.title ?? (mode === "notes" ? "Waking" : "Teradar"), spot: "" };
}

function statusOf({ play, mode, isDreaming }: View): string[] {
  const { world, atlas } = play;
  const { dream, dreamer } = world;
  if (mode === "dreamers" || mode === "rolled" || mode === "ended" || mode === "last-words") return [];
  if (!dream || !isDreaming) {
    return [
      ...sorceryStatus(world),
      ...mindStatus(world),
      `${world.coin} coin`,
      play.stage.scene === "rent" && world.rent.owed > 0 ? `rent ${world.rent.owed} due now` : rentStatus(play),
      `health ${dreamer.health}/${fullHealth(dreamer)}`,
      `${counted(world.actions, "action")} left`,
    ];
  }
  return [
    ...sorceryStatus(world),
    ...mindStatus(world),
    ...dream.emotions.map(capital),
    dream.companion && `With ${atlas.scene(dream.companion.id)?.title}`,
    dream.form && `You are ${dream.form.called}`,
    dream.held.length > 0 && `Holding ${listed(dream.held.map(({ called }) => called))}`,
    dream.notes.length > 0 && counted(dream.notes.length, "note"),
    dream.night?.freeWish && "1 free manifestation",
  ].filter((item) => typeof item === "string");
}
