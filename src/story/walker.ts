// Takes one walk at a time through a story, as a visitor would have it played, and notes what it reaches.

import type { Variables } from "../engine/content.ts";
import { eachOnce } from "../engine/memo.ts";
import { messageOf, printable } from "../engine/strings.ts";
import { type AsideChoice, asidesOf, playAside } from "./asides.ts";
import { type Coverage, type Reached, whereIs } from "./coverage.ts";
import { forgetAtOnce } from "./forgetting.ts";
import type { CompiledInk } from "./ink-compiler.ts";
import { hasOrigin } from "./inkjs/json.ts";
import { skipKnownChoices } from "./inkjs/known-choices.ts";
import { type Instruction, isChoice, type Story } from "./inkjs/objects.ts";
import { type Outline, outlineOf } from "./inkjs/outline.ts";
import { snapshotOf } from "./inkjs/snapshots.ts";
import {
  isRestless,
  nextInstruction,
  onRuntimeError,
  raiseError,
  restart,
  runLine,
  seedWith,
  standInForExternals,
  withoutLookingAhead,
  wrapSteps,
} from "./inkjs/stepping.ts";
import type { Problem } from "./problems.ts";
import { isRunaway, LOOP } from "./runaway.ts";
import { setVariables } from "./running.ts";

export interface WalkChoice {
  /** Where its own text begins, which is the same on every walk. */
  readonly key: string;
  readonly label: string;
  readonly tags: readonly string[];
  /** It is kept aside, among the scene's things. */
  readonly isAside?: true;
}

/** Stands in for the game on one walk through a story. What it throws is a fault of the story's. */
export interface Visitor {
  readonly knot?: string;
  /** Whether this walk may try the scene's things too. */
  readonly pokes?: boolean;
  readonly variables: Variables;
  /** The conditions of this walk, in words. */
  readonly conditions?: string;
  /** It is not certain that a game can bring them about, so a fault is only a warning. */
  readonly isGuess?: boolean;
  read(tags: readonly string[]): void;
  /** The options that the player would be offered. */
  offered(options: readonly WalkChoice[]): readonly WalkChoice[];
  answer(option: WalkChoice): Variables;
}

/** Picks one of the ways on or one of the things, which are slow to list. To pick nothing ends the walk. */
export type Choose = (
  ways: readonly WalkChoice[],
  asides: () => readonly WalkChoice[],
  route: readonly WalkChoice[],
) => WalkChoice | undefined;

export interface Walk {
  readonly route: readonly WalkChoice[];
  readonly fault?: Problem;
  readonly ended: boolean;
}

const CURES: readonly (readonly [RegExp, string])[] = [
  [
    /ran out of content|unexpectedly reached end/i,
    "The story runs out here, with no choice left and no ending. Add a sticky (+) choice, a fallback (* -> somewhere) or -> DONE.",
  ],
  [
    /(div|modulo).*zero|zero.*div|obj is null/i,
    "A sum here has no answer, as when it divides by zero. Make sure that the divisor cannot be 0.",
  ],
];

export class Walker {
  readonly outline: Outline;
  steps = 0;
  /** Goes up whenever a walk runs ink that is new to it, or that could go differently another time. */
  changes = 0;
  walks = 0;
  private route: readonly WalkChoice[] = [];
  private stepsAtChoice = 0;
  private last: Instruction | undefined;
  private error: string | undefined;
  /** Quicker than a restart, which only a story that has faulted needs. */
  private toStart: (() => void) | undefined;
  onStep?: () => void;
  isLooking = false;
  readonly onSkip: (label: Instruction) => void;

  constructor(
    private readonly ink: CompiledInk,
    readonly story: Story,
    { reached }: Coverage,
  ) {
    const { json } = ink;
    this.outline = outlineOf(json);
    standInForExternals(story, json);
    forgetAtOnce(story, json);
    withoutLookingAhead(story);
    onRuntimeError(story, (message) => {
      this.error ??= message;
    });
    const meet = (each: Instruction): Reached => {
      const met = { times: 0, walk: 0, choices: 0, hasOrigin: hasOrigin(each), isRestless: isRestless(story, each) };
      reached.set(each, met);
      return met;
    };
    const count = (each: Instruction): Reached => {
      const known = reached.get(each) ?? meet(each);
      if (known.walk !== this.walks || known.isRestless) this.changes += 1;
      known.times += 1;
      known.walk = this.walks;
      known.choices = this.route.length;
      return known;
    };
    wrapSteps(story, (step) => {
      this.onStep?.();
      const next = nextInstruction(story);
      if (next && count(next).hasOrigin) this.last = next;
      // Errors go through the story's own, which leaves it fit to be reset. Some, such as 1 % 0, would bypass that.
      if (++this.steps % 64 === 0 && isRunaway(story, this.steps - this.stepsAtChoice)) raiseError(story, LOOP);
      try {
        step();
      } catch (error) {
        raiseError(story, messageOf(error));
      }
    });
    this.onSkip = count;
    skipKnownChoices(story, this);
  }

  /** The seed is that of ink's shuffles, so a like visitor and the same choices give the same walk again. */
  walk(seed: number, visitor: Visitor, choose: Choose): Walk {
    const { story } = this;
    const route: WalkChoice[] = [];
    const told = visitor.conditions ? [`(${visitor.conditions})`] : [];
    this.error = undefined;
    this.walks += 1;
    this.route = route;
    this.stepsAtChoice = this.steps;
    try {
      this.begin(seed);
      if (visitor.knot) story.ChoosePathString(visitor.knot);
      this.continueToChoices(visitor, visitor.variables);
      let listed: readonly WalkChoice[] | undefined;
      for (;;) {
        const all = story.currentChoices.map(({ pathStringOnChoice: path, text, tags }) => walked(path, text, tags));
        const ways = visitor.offered(all);
        const asides = (): readonly WalkChoice[] => {
          listed ??= visitor.offered([...all, ...this.asides(visitor)]).filter(({ isAside }) => isAside);
          return listed;
        };
        const option = ways.length > 0 ? choose(ways, asides, route) : undefined;
        if (!option) return { route, ended: ways.length === 0 };
        route.push(option);
        const variables = visitor.answer(option);
        told.push(variables.worked === false ? `${option.label} (fails)` : option.label);
        const readOn = (isNew?: () => boolean): void => this.continueToChoices(visitor, isNew ? {} : variables, isNew);
        if (option.isAside) playAside(this, option.key, readOn);
        else {
          story.ChooseChoiceIndex(all.indexOf(option));
          readOn();
        }
        if (!option.isAside || this.outline.onlyPrints(option.key) === undefined) listed = undefined;
      }
    } catch (error) {
      this.toStart = undefined;
      const raw = printable(messageOf(error)).slice(0, 300);
      const message = CURES.find(([pattern]) => pattern.test(raw))?.[1] ?? raw;
      const where = whereIs(this.ink, this.last) ?? { file: [...this.ink.texts.keys()][0] ?? "", line: 1 };
      return {
        route,
        ended: false,
        fault: { ...where, message, route: told, ...(visitor.isGuess && { warning: true }) },
      };
    }
  }

  private begin(seed: number): void {
    const { story, toStart } = this;
    if (toStart) {
      toStart();
      seedWith(story, seed);
    } else {
      restart(story, seed);
      this.toStart = snapshotOf(story);
    }
  }

  private continueToChoices(visitor: Visitor, variables: Variables, isNew = (): boolean => true): void {
    const { story } = this;
    this.stepsAtChoice = this.steps;
    setVariables(story, variables);
    while (story.canContinue && this.error === undefined) {
      runLine(story);
      if (isNew()) visitor.read(story.currentTags ?? []);
    }
    if (this.error !== undefined) throw new Error(this.error);
    // Outside any knot, ink takes a list of choices that has run out for the end of the story, and says nothing.
    if (story.currentChoices.length === 0 && this.last && isChoice(this.last)) throw new Error("ran out of content");
  }

  private asides({ pokes, knot }: Visitor): WalkChoice[] {
    const { last } = this;
    this.stepsAtChoice = this.steps;
    const found = pokes && !knot ? asidesOf(this) : [];
    if (this.error !== undefined) throw new Error(this.error);
    // Looking over the things is no part of the walk.
    this.last = last;
    return found.map(walkedAside);
  }
}

const walkedAside = eachOnce(
  ({ path, text, tags }: AsideChoice): WalkChoice => ({ ...walked(path, text, tags), isAside: true }),
);

function walked(key: string, text: string, tags: readonly string[] | null): WalkChoice {
  return { key, label: printable(text).trim(), tags: tags ?? [] };
}
