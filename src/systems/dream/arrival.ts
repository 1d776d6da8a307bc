// Falling asleep, arriving in a memory, and what is met there.

import { type Dice, pick } from "../../engine/dice.ts";
import { addOnce } from "../../engine/lists.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { bringCompanion } from "../companions/rules.ts";
import { lose } from "../dreamer/resources.ts";
import { d20Check, fortitude, fullStats } from "../dreamer/rules.ts";
import { applyBoon } from "../keepsakes/rules.ts";
import { shiftMadness } from "../madness/wandering.ts";
import { readyScenes, unseenFirst } from "../scenes/rules.ts";
import type { Drug } from "../town/drugs.ts";
import { asItStands } from "./amnesia.ts";
import { feel } from "./emotions.ts";
import { carryIn, IMPRINT_DIE, type Mindset } from "./imprints.ts";
import type { Encounter, Place } from "./places.ts";
import { fresher, openPlaces } from "./shut-places.ts";
import { type Dream, dreamOf } from "./state.ts";
import type { Landing, Leaning } from "./travel.ts";
import { AGES, type Age } from "./vocabulary.ts";

/** How a night begins. With no drug, the dose is a gift of the story, and has no side effects. */
export interface Bedtime {
  readonly drug?: Drug;
  readonly aim: string | null;
  readonly mindset?: Mindset;
}

/** One witness in this many is a beta simulacrum. */
const BETA_DIE = 3;
/** What it adds to the chance in 6 of an encounter to be lonely, or to be looked for. */
const LURE = 2;

/** Every dream begins at full stats, with empty hands. */
export function beginDream(world: World): Dream {
  world.dream = {
    ...fullStats(world.dreamer),
    emotions: [],
    held: [],
    form: null,
    visit: {
      place: "",
      age: "days",
      twin: false,
      beta: false,
      imprinted: false,
      detail: 1,
      spot: "",
      saw: [],
      firstNote: world.nextNote,
    },
    trail: [],
    fumbled: [],
    tricks: [],
    shown: [],
    foe: null,
    night: null,
    notes: [],
    knew: { map: world.map.length, lore: world.lore.length },
    before: asItStands(world),
    isCalm: false,
    gifts: [],
    wound: null,
    rescued: null,
    knots: 0,
    shortcut: null,
    suspects: null,
    finds: [],
    companion: null,
  };
  return world.dream;
}

export function fallAsleep(turn: Turn, { drug, aim, mindset }: Bedtime): Landing {
  const { world, dice } = turn;
  world.nights += 1;
  beginDream(world).isCalm = world.nights === 1 || drug === undefined;
  if (mindset) carryIn(turn, mindset);
  if (drug && !d20Check(turn, "fortitude", fortitude(world.dreamer) + applyBoon(turn, "fortitude"), drug.dc)) {
    lose(turn, { dice: drug.harm, of: "health" });
    if (drug.brings) feel(turn, drug.brings);
    if (drug.maddens && dice.d(6) <= drug.maddens) shiftMadness(turn, 1, "ululo");
  }
  turn.emit({ type: "sleep", drug: drug?.id ?? null });
  applyBoon(turn, "travel");
  bringCompanion(turn);
  const strays = aim !== null && drug !== undefined && dice.d(6) <= drug.strays;
  if (aim !== null && !strays) return { place: aim, twin: false };
  if (strays) turn.emit({ type: "astray", how: "drug" });
  const anywhere = fresher(
    turn,
    openPlaces(turn).filter(({ id }) => id !== aim),
  );
  return { place: pick(dice, anywhere)?.id ?? "", twin: false };
}

/** An event has a die of its own, with a face for each age from its end back to its start. A place rerolls an age from before it was there. */
export function rollAge(dice: Dice, { oldest, event }: Pick<Place, "oldest" | "event">): Age {
  if (event) return pick(dice, AGES.slice(0, AGES.indexOf(oldest) + 1)) ?? oldest;
  for (;;) {
    const index = dice.d(6) - 1;
    const age = AGES[index];
    if (age && index <= AGES.indexOf(oldest)) return age;
  }
}

/** Any age on that side of the last, or in an event the next one. Where there is none, it is the same again. */
function steeredAge(dice: Dice, { oldest, event }: Place, from: Age, leaning: Leaning): Age {
  const [at, last] = [AGES.indexOf(from), AGES.indexOf(oldest)];
  const beyond = leaning === "older" ? AGES.slice(at + 1, last + 1) : AGES.slice(0, at);
  return (event ? beyond.at(leaning === "older" ? 0 : -1) : pick(dice, beyond)) ?? from;
}

/** What follows "it is". An event's memories are dated by the event, and not from today. */
export function ageInWords({ oldest, event }: Place, age: Age): string {
  if (event) return `of the ${age === oldest ? "start" : age === "days" ? "end" : "middle"} of it all`;
  return age === "ancient" ? "ancient" : `${age} old`;
}

export function arrive(turn: Turn, place: Place, { twin, leaning }: Pick<Landing, "twin" | "leaning">): void {
  const { world, dice } = turn;
  const dream = dreamOf(world);
  const age = leaning ? steeredAge(dice, place, dream.visit.age, leaning) : rollAge(dice, place);
  const detail = dice.d(3);
  const beta = place.witness && dice.d(BETA_DIE) === 1;
  const imprinted = dream.suspects !== null && dice.d(IMPRINT_DIE) === 1;
  dream.visit = { place: place.id, age, twin, beta, imprinted, detail, spot: "", saw: [], firstNote: world.nextNote };
  leaveScene(world);
  if (place.mood !== "impossible") addOnce(world.map, place.id);
}

/** The journey ends, once whatever was on the way is behind. */
export function reach(turn: Turn): void {
  const { visit, trail } = dreamOf(turn.world);
  const { place, age, twin } = visit;
  Object.assign(visit, { spot: "", saw: [] });
  trail.push(place);
  turn.emit({ type: "memory-truth", place, age, twin });
}

/** The dreamer's form and things go on with them. A companion's form lasts one scene. */
export function leaveScene(world: World): void {
  const dream = dreamOf(world);
  dream.fumbled = [];
  if (dream.companion) dream.companion.form = null;
}

export function meetsSomething(turn: Turn, place: Place): boolean {
  const { world, catalogue, dice } = turn;
  const sought = awaited(turn, catalogue.all("encounter")).length > 0;
  return dice.d(6) <= place.depth + (dreamOf(world).emotions.includes("lonely") ? LURE : 0) + (sought ? LURE : 0);
}

/** The encounters that the story has been waiting for. */
function awaited(turn: Turn, among: readonly Encounter[]): Encounter[] {
  return readyScenes(
    turn,
    among.filter(({ id, needs, from }) => (needs.length > 0 || from > 1) && !turn.world.met.includes(id)),
  );
}

/** Draws from those that the story has been waiting for, then from those never met, then from the two met longest ago. */
export function drawEncounter(turn: Turn, among: readonly Encounter[]): Encounter | undefined {
  const { world, dice } = turn;
  const from = readyScenes(turn, among);
  const met = new Set(world.met);
  const unmet = from.filter(({ id }) => !met.has(id));
  const stalest = (): Encounter[] =>
    from.toSorted((a, b) => world.met.indexOf(a.id) - world.met.indexOf(b.id)).slice(0, 2);
  const drawn = pick(
    dice,
    [awaited(turn, among), unseenFirst(world, unmet)].find((scenes) => scenes.length > 0) ?? stalest(),
  );
  if (drawn) world.met = [...world.met.filter((id) => id !== drawn.id), drawn.id];
  return drawn;
}
