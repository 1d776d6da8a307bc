// The heart of `check`: walks a story many times over, to find its faults and the text that no walk reaches.

import { type Dice, diceFrom, pick, streamFor } from "../engine/dice.ts";
import { Memo } from "../engine/memo.ts";
import { Coverage, type Gap, type LineCoverage, type SourceLine } from "./coverage.ts";
import type { CompiledInk } from "./ink-compiler.ts";
import { storyWithOrigins } from "./inkjs/json.ts";
import { type Instruction, instructionAt } from "./inkjs/objects.ts";
import type { Problem } from "./problems.ts";
import { LOOP } from "./runaway.ts";
import { type Attempt, Trails } from "./trails.ts";
import { type Choose, type Visitor, type Walk, type WalkChoice, Walker } from "./walker.ts";

export interface Draw {
  readonly dice: Dice;
  /** The line that is being looked for, if any is. */
  readonly sought?: SourceLine;
}

export interface ExplorationPlan {
  /** The first draw settles a walk's circumstances. Each later one draws again only those that bear on its own line. */
  visitor(draws: readonly [Draw, ...Draw[]]): Visitor;
  /** The paths that play can begin at, besides the top. */
  readonly entries: readonly string[];
  readonly longestWalk: number;
  /** Exploring ends after this many walks in a row that find nothing new, or ten times as many while text is unreached. */
  readonly patience: number;
  progress?(share: number): void;
}

export interface Exploration {
  readonly faults: readonly Problem[];
  readonly lines: readonly LineCoverage[];
  readonly walks: number;
  /** Whether any walk came to the story's end. */
  readonly ends: boolean;
}

/** Counted in ink's own steps, so that a check finds the same things on any machine. */
export const STEP_BUDGET = 3_000_000;
const MOST_LOOPS = 4;
const MOST_SHORTENINGS = 120;
/** A reaction that only prints is read this many times, and then only while it is sought. */
const READINGS = 2;

/** A walk that is led close to its line needs only one part in so many of the usual length. */
const SHARE_AFTER_A_LEAD = 6;

/** A walk, and the means to take it again with other choices. */
interface Repeatable extends Walk {
  again(choose: Choose): Walk;
}

/** Plays a story over and over: at random, towards what has been tried least, and towards each line that is left. */
export function explore(ink: CompiledInk, plan: ExplorationPlan): Exploration {
  const story = storyWithOrigins(ink.json, ink.origins);
  const coverage = new Coverage(ink, story, plan.entries);
  const walker = new Walker(ink, story, coverage);
  const steering = new Steering(walker, plan.longestWalk);
  const faults = new Map<string, Repeatable>();
  const trails = new Trails(ink, coverage, steering.dice);
  let [walks, quiet, loops, ends] = [0, 0, 0, false];
  let gaps = coverage.gaps();
  const isSatisfied = (): boolean => quiet >= plan.patience * (gaps.length > 0 ? 10 : 1);
  for (; !isSatisfied() && walker.steps < STEP_BUDGET && loops < MOST_LOOPS; walks += 1) {
    const [number, known] = [walks, steering.tried + coverage.reached.size];
    const seeks = quiet >= plan.patience || (number >= plan.patience && number % 2 === 1);
    const gap = seeks ? pick(steering.dice, gaps)?.() : undefined;
    const { first, redraws, lead } = trails.retrace(number, gap) ?? { first: { number, sought: gap }, redraws: [] };
    const again = (choose: Choose): Walk =>
      walker.walk(first.number * 7919, plan.visitor([drawFor(first), ...redraws.map(drawFor)]), choose);
    const walk = again(steering.forWalk(gap, gaps.length === 0, lead));
    trails.keep(walker.walks, { first, redraws, lead: walk.route });
    quiet = steering.tried + coverage.reached.size > known ? 0 : quiet + 1;
    if (quiet === 0) gaps = coverage.gaps();
    ends ||= walk.ended;
    loops += walk.fault?.message === LOOP ? 1 : 0;
    const id = walk.fault && idOf(walk.fault);
    if (id && isBetterWitness(walk, faults.get(id))) faults.set(id, { ...walk, again });
    plan.progress?.(walker.steps / STEP_BUDGET);
  }
  const { lines } = coverage;
  const found = [...faults.values()].flatMap((walk, at) => (at < 10 ? shorten(walk) : walk).fault ?? []);
  return { faults: found, lines, walks, ends };
}

function drawFor({ number, sought }: Attempt): Draw {
  return { dice: diceFrom(streamFor("walk", `${number}`)), sought };
}

/** The choice that another walk made at this point, if it can be made again. */
function retracing(trail: readonly WalkChoice[]): Choose {
  return (ways, asides, route) => {
    const next = trail[route.length];
    return (next?.isAside === true || !next ? asides() : ways).find(({ key }) => key === next?.key);
  };
}

/** Makes the choices of every walk, and remembers which have been made. */
class Steering {
  readonly dice = diceFrom(streamFor("explorer"));
  /** How often each choice has been taken. */
  private readonly taken = new Map<string, number>();
  /** The ways on that have been taken after each other, and how many such pairs there are. */
  private readonly after = new Map<string, Set<string>>();
  private pairs = 0;
  private readonly starts = new Memo<Instruction>();

  constructor(
    private readonly walker: Walker,
    private readonly longestWalk: number,
  ) {}

  get tried(): number {
    return this.taken.size + this.pairs;
  }

  private takenAfter(key: string): Set<string> {
    const next = this.after.get(key) ?? new Set<string>();
    this.after.set(key, next);
    return next;
  }

  /** A walk begins along its `lead`. Once all the text `isReached`, it ends when it is only going round in circles. */
  forWalk(gap: Gap | undefined, isReached: boolean, lead: readonly WalkChoice[] = []): Choose {
    const { dice, taken, walker } = this;
    // The shortest way to a line may not meet its conditions, so walks keep to it more or less closely.
    const strays = pick(dice, [2, 3, 6, 16]) ?? 2;
    const isSteered = dice.d(2) === 1;
    const distance = ({ key }: WalkChoice): number =>
      gap?.distances.get(this.starts.recall(key, () => instructionAt(walker.story, key))) ?? Infinity;
    const isIdle = (option: WalkChoice): boolean =>
      option.isAside === true && walker.outline.onlyPrints(option.key) !== undefined;
    const isWorthTrying = (option: WalkChoice): boolean =>
      !isIdle(option) || (taken.get(option.key) ?? 0) < READINGS || distance(option) < Infinity;
    const circling = new Circling(walker);
    // What shut the way may have been an earlier choice, so the lead is sometimes left sooner.
    let retraced = lead.length === 0 || dice.d(2) === 1 ? lead.length : dice.d(lead.length) - 1;
    let length = 0;
    const longest = lead.length > 0 ? this.longestWalk / SHARE_AFTER_A_LEAD : this.longestWalk;
    return (ways, asides, route) => {
      const same = route.length < retraced ? retracing(lead)(ways, asides, route) : undefined;
      if (same) return same;
      retraced = 0;
      if (length >= longest) return undefined;
      if (isReached && circling.hasTriedAll(ways, () => asides().filter(isWorthTrying), route.at(-1))) return undefined;
      const last = route.at(-1);
      const pokes = dice.d(last?.isAside ? 2 : 4) === 1 || (last && isIdle(last)) ? asides().filter(isWorthTrying) : [];
      const among = pokes.length > 0 && dice.d(8) > 1 ? pokes : ways;
      const next = this.takenAfter(route.findLast((each) => !each.isAside)?.key ?? "");
      const isWorn = ({ key, isAside }: WalkChoice): boolean => (isAside ? taken : next).has(key);
      const wear = (option: WalkChoice): number => (taken.get(option.key) ?? 0) + (isWorn(option) ? 3 : 0);
      const steers = gap ? dice.d(strays) > 1 : (isSteered || among === pokes) && dice.d(4) > 1;
      const option = pick(dice, steers ? least(among, gap ? distance : wear) : among);
      if (!option) return undefined;
      if (!isWorn(option) && !option.isAside) this.pairs += 1;
      if (!option.isAside) next.add(option.key);
      taken.set(option.key, (taken.get(option.key) ?? 0) + 1);
      length += option.isAside ? 0.5 : 1;
      return option;
    };
  }
}

/** Tells when a walk has taken every choice that it can come to, and none of them has changed anything. */
class Circling {
  private changes = -1;
  /** The choices met since the last change, and whether each has been taken. */
  private readonly met = new Map<string, boolean>();

  constructor(private readonly walker: Walker) {}

  hasTriedAll(ways: readonly WalkChoice[], things: () => readonly WalkChoice[], last: WalkChoice | undefined): boolean {
    const { met, walker } = this;
    if (walker.changes !== this.changes) met.clear();
    else if (last) met.set(last.key, true);
    this.changes = walker.changes;
    const areTaken = (options: readonly WalkChoice[]): boolean => {
      for (const { key } of options) met.set(key, met.get(key) ?? false);
      return [...met.values()].every(Boolean);
    };
    return areTaken(ways) && areTaken(things()) && walker.changes === this.changes;
  }
}

function least(options: readonly WalkChoice[], measure: (option: WalkChoice) => number): WalkChoice[] {
  const measures = options.map(measure);
  const lowest = Math.min(...measures);
  return options.filter((_, at) => measures[at] === lowest);
}

/** A walk that is sure to be possible, or else a shorter one. */
function isBetterWitness(walk: Walk, known: Walk | undefined): boolean {
  if (!known) return true;
  return walk.fault?.warning === known.fault?.warning ? walk.route.length < known.route.length : !walk.fault?.warning;
}

/** A loop is caught at whichever of its lines the count runs out, so all of a file's are taken for one. */
function idOf({ file, line, message }: Problem): string {
  return `${file}:${message === LOOP ? "" : line}:${message}`;
}

/** Cuts stretches out of a route, for as long as it still leads to the same fault. */
function shorten(found: Repeatable): Walk {
  let best: Walk = found;
  let tries = found.fault?.message === LOOP ? MOST_SHORTENINGS - 4 : 0;
  for (let length = best.route.length >> 1 || 1; length >= 1; length >>= 1) {
    for (let from = 0; from + length <= best.route.length && tries < MOST_SHORTENINGS; tries += 1) {
      const cut = best.route.toSpliced(from, length);
      const walk = found.again(retracing(cut));
      if (walk.fault && best.fault && idOf(walk.fault) === idOf(best.fault)) best = walk;
      else from += 1;
    }
  }
  return best;
}
