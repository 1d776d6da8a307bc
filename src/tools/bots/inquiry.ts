// A bot's reasoning on one account: which answers its notes favour, and what it still lacks.

import { everyTruth, signValue } from "../../systems/cases/accounts.ts";
import { answerText } from "../../systems/cases/rules.ts";
import type { Case, Question } from "../../systems/cases/state.ts";
import { type Observation, observationsFor } from "../solver/deduction.ts";
import type { Answers } from "../solver/draws.ts";
import { type Reading, valueIn } from "./reading.ts";

/** A note that is believed: its finding, such as "old:who.arms", and the value that it gives. */
export interface Evidence extends Pick<Reading, "value" | "turn"> {
  readonly finding: string;
}

/** How many notes ahead an answer must be. Signs are joined and so check each other, and a whole answer wants a second. */
const SURE = { bySigns: 1, whole: 2 };

export class Inquiry {
  readonly observations: readonly Observation[];
  private readonly accounts: readonly Answers[];

  constructor(
    readonly file: Case,
    readonly blanks: readonly Question[],
  ) {
    this.observations = observationsFor(file, blanks);
    this.accounts = [
      ...new Map(everyTruth(file).map((each) => [blanks.map(({ id }) => each[id]).join(), each])).values(),
    ];
  }

  /** Every account, the likeliest first. `knows` is whether a fact about a candidate has been learned. */
  ranked(evidence: readonly Evidence[], knows: (about: string) => boolean): { account: Answers; score: number }[] {
    const fits = this.observations.flatMap((observation) => {
      const { finding, source, blank, sign } = observation;
      const isPlain = !sign || source.signs?.some(({ id, plain }) => id === sign && plain);
      const known = source.answers.filter(({ id }) => isPlain || knows(`about:${source.id}.${id}.${sign}`));
      const shown = new Map(known.map(({ id }) => [id, shownBy(observation, id)]));
      return evidence
        .filter((each) => each.finding === finding)
        .map((each) => (account: Answers): number => {
          const value = shown.get(account[blank] ?? "");
          return value === undefined ? 0.5 : Number(value === valueIn(each, account));
        });
    });
    const scoreOf = (account: Answers): number => fits.reduce((sum, fitOf) => sum + fitOf(account), 0);
    return this.accounts.map((account) => ({ account, score: scoreOf(account) })).sort((a, b) => b.score - a.score);
  }

  /** The notes that would tell the likeliest account from one that is still in the running. */
  lacking(evidence: readonly Evidence[], knows: (about: string) => boolean): string[] {
    const [first, ...rest] = this.ranked(evidence, knows);
    if (!first) return [];
    return this.observations.flatMap((each) => {
      const shown = ({ account }: typeof first): string | undefined => shownBy(each, account[each.blank] ?? "");
      const lead = each.sign ? SURE.bySigns : SURE.whole;
      return rest.some((rival) => first.score - rival.score < lead && shown(rival) !== shown(first))
        ? each.finding
        : [];
    });
  }
}

export function shownBy({ source, sign }: Observation, answer: string): string | undefined {
  return sign ? signValue(source, answer, sign) : answerText(source, answer);
}
