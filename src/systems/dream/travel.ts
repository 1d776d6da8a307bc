import { pick } from "../../engine/dice.ts";
import { die, flat } from "../../engine/formula.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import { tallyOf } from "../../engine/world.ts";
import { memories, tireCompanion } from "../companions/rules.ts";
import { lose } from "../dreamer/resources.ts";
import type { Amount } from "../dreamer/state.ts";
import { canFly } from "../imagining/judge.ts";
import { boonOf } from "../keepsakes/rules.ts";
import { HUNCH } from "./imprints.ts";
import { type Modifier, type Odds, odds } from "./odds.ts";
import { addLead, type Place, placeOf } from "./places.ts";
import { fresher, isEmptied, openPlaces, unmapped } from "./shut-places.ts";
import { dreamOf } from "./state.ts";

export type Astray = "impossible" | "unrelated" | "similar" | "twin";

export const FARE: Amount = { dice: flat(1), of: "memory" };
export const BEWILDERMENT: Amount = { dice: die(4, -1), of: "memory" };
const MISSES: readonly Astray[] = ["impossible", "unrelated", "similar", "twin"];

export interface Landing {
  readonly place: string;
  readonly twin: boolean;
  /** Which way in time the dreamer has steered from the memory that they were in. */
  readonly leaning?: Leaning;
}

export type Leaning = "older" | "newer";

/** What a form that can fly adds to a journey. */
const WINGS = 20;
/** Each miss makes the next likelier. With this little Memory left, a run of them would take the whole night. */
const TIRING = 5;

export function travelModifiers(situation: Situation): Modifier[] {
  const { emotions, suspects } = dreamOf(situation.world);
  return [
    { by: emotions.includes("frightened") ? -20 : 0, why: "frightened" },
    { by: suspects ? HUNCH : 0, why: "a hunch" },
    { by: isFlying(situation) ? WINGS : 0, why: "on the wing" },
    { by: boonOf(situation, "travel"), why: "a guide" },
  ].filter(({ by }) => by !== 0);
}

/** A group goes by its best Memory, before anyone pays. */
export function journeyOdds(memories: readonly number[], modifiers: readonly Modifier[]): Odds & { memory: number } {
  const memory = Math.max(...memories);
  return { memory, ...odds(memory, modifiers) };
}

/** Sets out for a place, or with none named for somewhere new. There is no landing if the fare was the last of Memory. */
export function travel(turn: Turn, to: string | null): Landing | undefined {
  const { world, catalogue, dice } = turn;
  const dream = dreamOf(world);
  const { shortcut } = dream;
  dream.shortcut = null;
  if (to !== null && (to === shortcut || shortcut === "*")) return goThroughDoor(turn, to);
  const modifiers = travelModifiers(turn);
  const as = isFlying(turn) && dream.form ? { as: dream.form } : {};
  turn.emit({ type: "travel", ...journeyOdds(memories(dream), modifiers), ...as });
  const astray = dice.d(100) <= journeyOdds(memories(dream), modifiers).chance ? undefined : pick(dice, MISSES);
  payFare(turn);
  if (dream.memory <= 0) return undefined;
  const sought = placeOf(catalogue, to ?? pick(dice, fresher(turn, unmapped(turn)))?.id ?? dream.visit.place);
  if (astray === undefined || astray === "twin") return { place: sought.id, twin: astray === "twin" };
  const place = pick(dice, wrongPlaces(turn, sought, astray)) ?? sought;
  turn.emit({ type: "astray", how: astray });
  if (astray === "impossible") lose(turn, BEWILDERMENT);
  if (dream.memory <= 0) return undefined;
  makeAmends(turn, place, sought);
  return { place: place.id, twin: false };
}

export function goThroughDoor(turn: Turn, place: string): Landing | undefined {
  const dream = dreamOf(turn.world);
  dream.shortcut = null;
  turn.emit({ type: "door" });
  payFare(turn);
  return dream.memory > 0 ? { place, twin: false } : undefined;
}

export function payFare(turn: Turn): void {
  lose(turn, FARE);
  tireCompanion(turn, FARE.dice.plus);
}

function wrongPlaces(turn: Turn, sought: Place, how: Exclude<Astray, "twin">): readonly Place[] {
  const { world, catalogue } = turn;
  const dream = dreamOf(world);
  const others = fresher(
    turn,
    openPlaces(turn).filter(({ id }) => id !== sought.id && id !== dream.visit.place),
  );
  const alike = (place: Place): boolean => place.themes.some((theme) => sought.themes.includes(theme));
  const unrelated = others.filter((place) => !alike(place));
  const impossible = catalogue.all("place").filter(({ mood }) => mood === "impossible");
  const visits = (id: string): number => tallyOf(world, `visit:${id}`);
  const fewest = Math.min(...impossible.map(({ id }) => visits(id)));
  const choices = {
    impossible: [impossible.filter(({ id }) => visits(id) === fewest)],
    unrelated: [unrelated.filter(({ id }) => dream.trail.includes(id)), unrelated],
    similar: [others.filter(alike)],
  }[how];
  return choices.find((places) => places.length > 0) ?? others;
}

/** A miss always offers something: a place new to the map, or for a tiring dreamer a sure way on to the one that was sought. */
function makeAmends(turn: Turn, here: Place, sought: Place): void {
  const lead = pick(
    turn.dice,
    unmapped(turn).filter(({ id }) => id !== here.id && !isEmptied(turn, id)),
  );
  if (lead && dreamOf(turn.world).memory > TIRING) {
    addLead(turn, lead.id, true);
  } else {
    dreamOf(turn.world).shortcut = sought.id;
    turn.emit({ type: "shortcut", place: sought.id });
  }
}

function isFlying({ world, content }: Situation): boolean {
  const { form } = dreamOf(world);
  return form !== null && canFly(content, form);
}
