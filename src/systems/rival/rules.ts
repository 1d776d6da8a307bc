// The rival's moves, and the player's answers to them.

import { pick } from "../../engine/dice.ts";
import { present } from "../../engine/lists.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { FORESTALLED, noticeDetail } from "../cases/clues.ts";
import { loseCaller } from "../cases/docket.ts";
import { openQuestions } from "../cases/rules.ts";
import { placeOf } from "../dream/places.ts";
import { dreamOf } from "../dream/state.ts";
import { RENT_SCENE } from "../town/rent.ts";
import { isOnYourHeels, PRESSED_BY, plansOpen, saltableAt } from "./plans.ts";
import { type Plan, RIVAL_SCENE } from "./state.ts";

export const DAYS_BETWEEN_MOVES = 3;
/** The facts `outwitted-1` and so on go up to this. */
export const MOST_OUTWITTINGS = 5;

export function beginRivalry({ rival, day }: World): void {
  rival.day ??= day + DAYS_BETWEEN_MOVES;
}

/** What he has already left in memories stays there. */
export function endRivalry({ rival }: World): void {
  Object.assign(rival, { day: null, known: null, ambushed: false });
}

/** He keeps away on rent day, and waits for as long as there is nothing to do. */
export function rivalMoves(turn: Turn): void {
  const { world, catalogue } = turn;
  const { rival } = world;
  const asked = openQuestions(world, catalogue).map(({ question }) => question.id);
  rival.salted = rival.salted.filter(({ question }) => asked.includes(question));
  if (rival.day === null || world.doorstep.includes(RENT_SCENE.id)) return;
  if (world.day < rival.day && !isOnYourHeels(turn)) return;
  const { known, ambushed } = rival;
  const open = plansOpen(turn);
  const plan = ambushed ? known : (open.find((each) => isSame(each, known)) ?? open[0]);
  if (!plan) return;
  const move = ambushed ? "fooled" : plan.move;
  if (ambushed) outwit(turn);
  else CARRY_OUT[plan.move](turn, plan.target);
  Object.assign(rival, {
    day: world.day + DAYS_BETWEEN_MOVES,
    known: null,
    ambushed: false,
    last: { move, words: plan.words },
  });
  turn.emit({ type: "rival-moves", move, target: plan.target });
  // Salting is done in secret.
  if (move !== "salt") world.doorstep.push(RIVAL_SCENE.id);
}

function isSame(plan: Plan, other: Plan | null): boolean {
  return plan.move === other?.move && plan.target === other.target;
}

const CARRY_OUT: Record<Plan["move"], (turn: Turn, target: string) => void> = {
  salt(turn, place) {
    const asked = pick(turn.dice, saltableAt(turn, placeOf(turn.catalogue, place)));
    const wrong = asked?.question.answers.filter(({ id }) => id !== asked.truth.truth) ?? [];
    const answer = pick(turn.dice, wrong)?.id;
    if (asked && answer) turn.world.rival.salted.push({ place, question: asked.question.id, answer });
  },
  poach: loseCaller,
  press(turn, id) {
    const job = turn.world.jobs.find((each) => each.id === id);
    if (!job) return;
    job.due -= PRESSED_BY;
    turn.emit({ type: "pressed", case: id, due: job.due });
  },
  sell: ({ world }, secret) => world.rival.sold.push(secret),
};

export function spyOnRival(turn: Turn): Plan | null {
  const { rival } = turn.world;
  const open = plansOpen(turn);
  if (!rival.ambushed) rival.known = open.find((each) => isSame(each, rival.known)) ?? open[0] ?? null;
  return rival.known;
}

/** He loses the move that was found out, and has to think of another. */
export function foilRival(turn: Turn): void {
  const { rival } = turn.world;
  if (rival.known?.move === "sell") rival.sold.push(rival.known.target);
  if (rival.known) rival.last = { move: rival.known.move, words: rival.known.words };
  Object.assign(rival, { known: null, day: Math.max(rival.day ?? 0, turn.world.day) + DAYS_BETWEEN_MOVES });
  outwit(turn);
}

export function outwit(turn: Turn): void {
  turn.world.rival.outwitted += 1;
  turn.emit({ type: "outwit", times: turn.world.rival.outwitted });
}

function placeNow({ moment, dream }: World): string | undefined {
  return moment === "place" ? dream?.visit.place : undefined;
}

export function isSaltedHere(world: World): boolean {
  return world.rival.salted.some(({ place }) => place === placeNow(world));
}

export function isAwaitedHere(world: World): boolean {
  const { known, ambushed } = world.rival;
  return known?.move === "salt" && known.target === placeNow(world) && !ambushed;
}

export function findTraces(turn: Turn): void {
  if (isAwaitedHere(turn.world)) turn.emit({ type: "trace", of: "awaited" });
  if (!isSaltedHere(turn.world)) return;
  turn.emit({ type: "trace", of: "trace" });
  noticeDetail(turn, FORESTALLED);
}

/** Notes made from now on are of the memory as it was, and are kept apart from any made before. */
export function scrubMemory(turn: Turn): void {
  const { world } = turn;
  const { visit } = dreamOf(world);
  world.rival.salted = world.rival.salted.filter(({ place }) => place !== visit.place);
  Object.assign(visit, { firstNote: world.nextNote, saw: visit.saw.filter((detail) => detail !== FORESTALLED) });
  turn.emit({ type: "scrub", place: visit.place });
  // When he salts every night, he expects some of it to be found.
  if (!isOnYourHeels(turn)) outwit(turn);
}

export function rivalFacts(world: World): string[] {
  const { day, known, last, outwitted } = world.rival;
  return present([
    day !== null && "rival",
    known && `rival-plans-${known.move}`,
    last && `rival-did-${last.move}`,
    isSaltedHere(world) && "rival-was-here",
    isAwaitedHere(world) && "rival-comes-here",
    ...Array.from({ length: Math.min(outwitted, MOST_OUTWITTINGS) }, (_, at) => `outwitted-${at + 1}`),
  ]);
}
