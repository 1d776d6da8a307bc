import { eachOnce } from "../engine/memo.ts";
import type { Library } from "../game/library.ts";
import type { Setup } from "../game/start.ts";
import { CALLINGS } from "../systems/callings/vocabulary.ts";
import type { BotName } from "./bots/bot.ts";
import { Crib } from "./bots/crib.ts";
import { makeBot } from "./bots/make-bot.ts";
import { type Campaign, playCampaign } from "./campaign.ts";

type Counts = Record<string, number>;
type Blanks = Record<"filled" | "right", number>;

const MEANS = [
  "nights",
  "days",
  "words",
  "lateCoin",
  "lateDaysInHand",
  "sanityAtStart",
  "sanityAtEnd",
  "sanityLost",
  "sanityRegained",
] as const;

function forEachMean<Value>(make: (name: (typeof MEANS)[number]) => Value): Record<(typeof MEANS)[number], Value> {
  return Object.fromEntries(MEANS.map((name) => [name, make(name)])) as Record<(typeof MEANS)[number], Value>;
}

export interface SimulationResult {
  readonly bot: BotName;
  runs: number;
  turns: number;
  errors: number;
  readonly failures: (Setup & { readonly message: string })[];
  /** Counted by question. */
  readonly cases: { answered: number; solved: number };
  readonly blanks: Blanks & { readonly byCase: Record<string, Blanks> };
  readonly endings: Counts;
  goodEndings: number;
  readonly callings: Record<string, { runs: number; goodEndings: number }>;
  readonly places: Counts;
  readonly events: Counts;
  /** For each type of event, in how many campaigns it happened. */
  readonly campaignsWith: Counts;
  repeatedShare: number;
  /** Of the days in town in the last third of a campaign, the share on which an errand gained something. */
  lateGainfulShare: number;
  /** Means for one campaign. Those that begin with "late" are for its last third. */
  readonly mean: Record<(typeof MEANS)[number], number>;
}

/** The first run has the seed as given, and the callings take turns unless one is named. */
function setupOf(run: number, { seed, dreamer, start, ...campaign }: Setup): Setup {
  return {
    seed: run === 0 ? seed : `${seed}-${run + 1}`,
    dreamer: dreamer ?? CALLINGS[run % CALLINGS.length],
    ...(start && { start }),
    ...campaign,
  };
}

/** It takes as long to make as a campaign takes to play. */
const cribOf = eachOnce((library: Library) => new Crib(library));

export function* campaigns(
  library: Library,
  bot: BotName,
  runs: Iterable<number>,
  base: Setup,
): Generator<[Setup, Campaign]> {
  library.keepEveryStory();
  const crib = cribOf(library);
  for (const run of runs) {
    const setup = setupOf(run, base);
    yield [setup, playCampaign(library, setup, makeBot(bot, setup.seed, crib))];
  }
}

/** Adds campaigns up as they are played, so that none need be kept. */
export class SimulationTotals {
  private readonly outcome: SimulationResult;
  private readonly samples = {
    ...forEachMean((): number[] => []),
    repeated: [] as number[],
    lateGainful: [] as number[],
  };

  constructor(bot: BotName) {
    this.outcome = {
      bot,
      runs: 0,
      turns: 0,
      errors: 0,
      failures: [],
      cases: { answered: 0, solved: 0 },
      blanks: { filled: 0, right: 0, byCase: {} },
      endings: {},
      goodEndings: 0,
      callings: {},
      places: {},
      events: {},
      campaignsWith: {},
      repeatedShare: 0,
      lateGainfulShare: 0,
      mean: forEachMean(() => 0),
    };
  }

  add(setup: Setup, campaign: Campaign): void {
    const { lines, events, blanks, prose, purses, margins, sanity, townDays, nights, days, failure } = campaign;
    const { outcome, samples } = this;
    const good = events.filter((event) => event.type === "ending" && event.good).length;
    const calling = outcome.callings[setup.dreamer ?? ""] ?? { runs: 0, goodEndings: 0 };
    outcome.callings[setup.dreamer ?? ""] = { runs: calling.runs + 1, goodEndings: calling.goodEndings + good };
    outcome.runs += 1;
    outcome.turns += lines.length;
    outcome.goodEndings += good;
    if (failure) outcome.errors = outcome.failures.push({ ...setup, message: failure });
    for (const event of events) {
      count(outcome.events, event.type);
      if (event.type === "ending") count(outcome.endings, event.ending);
      if (event.type === "arrive") count(outcome.places, event.place);
      if (event.type === "answer") count(outcome.cases, "answered");
      if (event.type === "answer" && event.right) count(outcome.cases, "solved");
    }
    for (const type of new Set(events.map((event) => event.type))) count(outcome.campaignsWith, type);
    for (const { case: id, right } of blanks) {
      const { byCase } = outcome.blanks;
      const own = (Object.hasOwn(byCase, id) && byCase[id]) || { filled: 0, right: 0 };
      byCase[id] = own;
      for (const total of [outcome.blanks, own]) {
        total.filled += 1;
        total.right += Number(right);
      }
    }
    samples.nights.push(nights);
    samples.days.push(days);
    samples.words.push(prose.words);
    samples.repeated.push(prose.repeated);
    samples.lateCoin.push(...purses.slice(Math.floor((purses.length * 2) / 3)));
    const isLate = (day: number): boolean => day > (days * 2) / 3;
    samples.lateDaysInHand.push(...margins.flatMap(({ day, left }) => (isLate(day) ? left : [])));
    samples.lateGainful.push(...[...townDays.all].filter(isLate).map((day) => Number(townDays.gainful.has(day))));
    samples.sanityAtStart.push(sanity.start ?? 0);
    samples.sanityAtEnd.push(sanity.end);
    samples.sanityLost.push(sanityMoved(events, "loss"));
    samples.sanityRegained.push(sanityMoved(events, "gain"));
  }

  get total(): SimulationResult {
    const { samples } = this;
    return {
      ...this.outcome,
      repeatedShare: Number((mean(samples.repeated) / Math.max(1, mean(samples.words))).toFixed(4)),
      lateGainfulShare: Number(mean(samples.lateGainful).toFixed(4)),
      mean: forEachMean((name) => Number(mean(samples[name]).toFixed(1))),
    };
  }
}

function sanityMoved(events: Campaign["events"], way: "loss" | "gain"): number {
  const amounts = events.map((event) => {
    if (event.type === "sanity-check") return way === "loss" ? event.loss : 0;
    return (event.type === "loss" || event.type === "gain") && event.type === way && event.of === "sanity"
      ? event.amount
      : 0;
  });
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

function count(counts: Counts, name: string): void {
  counts[name] = (Object.hasOwn(counts, name) ? (counts[name] ?? 0) : 0) + 1;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
