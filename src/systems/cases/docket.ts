// Which clients come in a campaign, and when.

import type { Catalogue } from "../../engine/catalogue.ts";
import { diceFrom, pick, streamFor } from "../../engine/dice.ts";
import { addOnce } from "../../engine/lists.ts";
import { packOf } from "../../engine/pack-ids.ts";
import type { Situation, Turn } from "../../engine/turn.ts";
import { addToTally, tallyOf, type World } from "../../engine/world.ts";
import { readyScenes, unseenFirst } from "../scenes/rules.ts";
import { openQuestions } from "./rules.ts";
import type { Case } from "./state.ts";

const CASES_DRAWN = 4;
const LOTS = 2 ** 30;
const DAYS_APART = 4;
/** How many days after coming a drawn client can still be found. */
const PATIENCE = 3;

/** True while a campaign that lacks the game's own last case has nobody left to work for. */
export const OUT_OF_CASES = "out-of-cases";

export interface Caller {
  readonly file: Case;
  /** The last day that they will wait, if they ever give up. */
  readonly until?: number;
}

/** Whether a client or a visitor has a part in this campaign. One that is made of a pack has none but the pack's. */
export function isInCampaign({ campaign }: World, scene: string): boolean {
  return campaign?.pack === undefined || packOf(scene) === campaign.pack;
}

function campaignCases({ world, catalogue }: Situation): Case[] {
  const { first, alone, another } = world.campaign ?? {};
  const cases = catalogue.all("case").filter(({ order }) => !another || order !== "first");
  return cases.filter(({ id }) => (alone ? id === first : isInCampaign(world, id)));
}

/** Guests come after the game's own scenes, so one of theirs that asks to be first is. No fact can be needed so soon. */
export function openingCase(cases: readonly Case[]): Case | undefined {
  const free = cases.filter(({ needs }) => !needs);
  return free.findLast(({ order }) => order === "first") ?? free.find(({ order }) => order !== "last") ?? free[0];
}

export function firstCase(situation: Situation): Case | undefined {
  const chosen = situation.catalogue.find("case", situation.world.campaign?.first ?? "");
  return chosen ?? openingCase(campaignCases(situation));
}

/** Each case draws its own lot, so that one seed is one campaign whoever plays it. Those of earlier games come last. */
export function byLot({ seed, seen = [] }: Pick<World, "seed" | "seen">, cases: readonly Case[]): Case[] {
  const lot = ({ id }: Case): number =>
    diceFrom(streamFor(seed, "docket", id)).d(LOTS) + (seen.includes(id) ? LOTS : 0);
  return cases.toSorted((a, b) => lot(a) - lot(b));
}

function drawDocket(situation: Situation): { id: string; day: number }[] {
  const { world } = situation;
  const first = firstCase(situation);
  const inOrder = (order: Case["order"]): Case[] =>
    campaignCases(situation).filter((file) => file.order === order && file !== first);
  const drawn = byLot(world, inOrder("drawn")).slice(0, CASES_DRAWN);
  const opening = first && first.order !== "always" ? [first] : [];
  return [...opening, ...inOrder("first"), ...drawn, ...inOrder("last")].map(({ id }, index) => ({
    id,
    day: world.day + index * DAYS_APART,
  }));
}

/** The cases that have not been taken, and that no fact holds back. */
function readyCases(situation: Situation): Case[] {
  const untaken = campaignCases(situation).filter((file) => !situation.world.jobs.some(({ id }) => id === file.id));
  return readyScenes(situation, untaken);
}

/** Whether any work is in hand or still to come. */
export function hasClientsLeft(situation: Situation): boolean {
  const { world, catalogue } = situation;
  const isComing = ({ id, day }: { id: string; day: number }): boolean =>
    day > world.day && isExpected(world, catalogue, id);
  const isBusy = openQuestions(world, catalogue).length + callers(situation).length > 0;
  return isBusy || (world.docket ?? drawDocket(situation)).some(isComing);
}

/** How many of the campaign's cases have yet to be taken on. */
export function clientsToCome({ world, catalogue }: Situation): number {
  const isLeft = ({ id }: { id: string }): boolean =>
    isExpected(world, catalogue, id) && tallyOf(world, `leaves:${id}`) === 0;
  return world.docket?.filter(isLeft).length ?? 0;
}

/** The clients who have come, and have not been taken on or given up. */
export function callers(situation: Situation): Caller[] {
  const { world } = situation;
  return readyCases(situation).flatMap((file): Caller[] => {
    if (file.order === "always") return [{ file }];
    const day = world.docket?.find(({ id }) => id === file.id)?.day ?? Infinity;
    if (day > world.day) return [];
    if (file.order !== "drawn" || file.id === world.campaign?.first) return [{ file }];
    return world.day <= day + PATIENCE && tallyOf(world, `leaves:${file.id}`) === 0
      ? [{ file, until: day + PATIENCE }]
      : [];
  });
}

/** Tells who has come or gone. Nobody is left idle: with no client in hand or waiting, the next comes at once. */
export function hearOfCallers(turn: Turn): void {
  const { world, catalogue } = turn;
  world.docket ??= drawDocket(turn);
  // A guest's case may have been deleted since it was drawn or taken.
  const expected = world.docket.filter(({ id }) => isExpected(world, catalogue, id));
  const ready = readyCases(turn).map(({ id }) => id);
  // A client who is held back by a fact has not begun to wait.
  for (const entry of expected.filter(({ id }) => !ready.includes(id) && tallyOf(world, `comes:${id}`) === 0))
    entry.day = Math.max(entry.day, world.day + 1);
  const coming = expected.filter(({ id, day }) => day > world.day && ready.includes(id));
  const hasJob = openQuestions(world, catalogue).length > 0;
  const busy = hasJob || callers(turn).some(({ file }) => file.order !== "always");
  const early = busy || coming.length === 0 ? 0 : Math.min(...coming.map(({ day }) => day)) - world.day;
  for (const entry of coming) entry.day -= early;
  const waiting = callers(turn).map(({ file }) => file.id);
  for (const { id } of expected.filter(({ day }) => day <= world.day)) {
    const does = waiting.includes(id) ? "comes" : "leaves";
    if (addToTally(world, `${does}:${id}`) === 0) turn.emit({ type: "caller", case: id, does });
  }
  if (!world.campaign?.pack && !world.campaign?.alone) return;
  if (hasJob || waiting.length > 0) world.facts = world.facts.filter((fact) => fact !== OUT_OF_CASES);
  else addOnce(world.facts, OUT_OF_CASES);
}

/** A client who goes elsewhere makes room for one that the campaign had not drawn. */
export function loseCaller(turn: Turn, id: string): void {
  const { world, dice } = turn;
  const { docket } = world;
  if (!docket) return;
  addToTally(world, `leaves:${id}`);
  const undrawn = campaignCases(turn).filter(
    (file) => file.order === "drawn" && !docket.some((each) => each.id === file.id),
  );
  const next = pick(dice, unseenFirst(world, undrawn));
  if (next) docket.push({ id: next.id, day: world.day + 1 });
}

function isExpected({ jobs }: World, catalogue: Catalogue, id: string): boolean {
  return catalogue.find("case", id) !== undefined && !jobs.some((job) => job.id === id);
}
