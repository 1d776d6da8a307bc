// What a bot makes of a note, from what it saw on the visit where the note was made.

import type { Dice } from "../../engine/dice.ts";
import { isStale } from "../../systems/cases/accounts.ts";
import { EXPECTED_AND_FOUND, FORESTALLED, HALLUCINATED, HEARSAY } from "../../systems/cases/clues.ts";
import type { Question } from "../../systems/cases/state.ts";
import { AGES, type Age } from "../../systems/dream/vocabulary.ts";
import type { Tell } from "./crib.ts";
import type { Reading } from "./reading.ts";

/** Even a careful player misses one tell in this many. */
const OVERSIGHT_DIE = 5;

/** A note is taken to be true now, true of the past, or worth nothing. */
export type Belief = "clue" | "old" | "false";

/** One arrival in a memory, as far as it has been seen through. */
export class BotVisit {
  /** The clues that it has given. */
  readonly noted = new Set<string>();
  /** The sorts of tell that have been before its eyes, and whether it took each in. */
  private readonly noticed = new Map<"twin" | "beta" | "age", boolean>();
  private ages: readonly Age[] = AGES;
  private isImprinted = false;

  constructor(
    readonly place: string,
    /** The answer that it went to sleep suspecting. */
    readonly suspicion?: string,
  ) {}

  see(detail: string, tell: Tell | undefined, dice: Dice): void {
    this.isImprinted ||= detail === EXPECTED_AND_FOUND;
    if (!tell) return;
    const sort = typeof tell === "string" ? tell : "age";
    if (!this.noticed.has(sort)) this.noticed.set(sort, dice.d(OVERSIGHT_DIE) > 1);
    const ages = this.ages.filter((age) => typeof tell === "string" || tell.includes(age));
    if (ages.length > 0) this.ages = ages;
  }

  hasSeen(sort: "twin" | "beta"): boolean {
    return this.noticed.has(sort);
  }

  /** Whether what has been seen puts it on one side of the time when the answer changed. */
  isDatedFor(question: Question): boolean {
    return new Set(this.ages.map((age) => isStale(question, age))).size === 1;
  }

  /** Those of a note's meanings that suit the stage of the event, as far as that has been made out. */
  meanings(readings: readonly Reading[]): Reading[] {
    const ages = this.noticed.get("age") ? this.ages : AGES;
    return readings.filter(({ stages = AGES }) => readings.length === 1 || stages.some((age) => ages.includes(age)));
  }

  get isStageKnown(): boolean {
    return this.ages.length === 1;
  }

  /** Whether all these ages are on that side of this one. */
  liesBeyond(ages: readonly Age[], leaning: "older" | "newer"): boolean {
    const sign = leaning === "older" ? 1 : -1;
    return ages.every((age) => this.ages.every((own) => sign * (AGES.indexOf(age) - AGES.indexOf(own)) > 0));
  }

  /** `saw` is what the note itself says of its source. */
  belief(question: Question, saw: readonly string[] = []): Belief {
    const { noticed } = this;
    const isSuspected = this.isImprinted && question.answers.some(({ id }) => id === this.suspicion);
    const isBluff = noticed.get("beta") && saw.includes(HEARSAY);
    if (saw.includes(HALLUCINATED) || saw.includes(FORESTALLED) || noticed.get("twin") || isBluff || isSuspected)
      return "false";
    return noticed.get("age") && this.ages.every((age) => isStale(question, age)) ? "old" : "clue";
  }
}
