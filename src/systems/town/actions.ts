import type { ChartEvent } from "../../engine/declared.ts";
import { most } from "../../engine/formula.ts";
import { type Guard, onEvent, type Prohibition } from "../../engine/rule-set.ts";
import type { Turn } from "../../engine/turn.ts";
import { caseVariables } from "../cases/actions.ts";
import { openQuestions } from "../cases/rules.ts";
import { clearingCost, secretsOnMind } from "../dream/imprints.ts";
import { balance } from "../dreamer/resources.ts";
import { TOO_ILL } from "../dreamer/tags.ts";
import { dayBreaks, rest } from "./days.ts";
import { DRUGS, tooIllFor } from "./drugs.ts";
import { readClock } from "./hours.ts";

export const townActions = {
  dayBreaks: (turn: Turn): void => dayBreaks(turn),
  rest: (turn: Turn): void => rest(turn),

  setOff: onEvent("VISIT", ({ world }, { scene, time }) => {
    world.scene = scene;
    readClock(world);
    world.actions -= time;
  }),

  answerDoor({ world }: Turn): void {
    readClock(world);
    world.scene = world.doorstep.shift() ?? "";
  },

  openErrand(turn: Turn): void {
    turn.scenes.begin("errand");
    turn.scenes.open(turn.world.scene, caseVariables(turn));
  },

  /** The dose at the front is the one that will be drunk. */
  pourDose: onEvent("POUR", ({ world }, { drug }) => {
    world.doses = [drug, ...world.doses.toSpliced(world.doses.indexOf(drug), 1)];
  }),

  takeAim: onEvent("AIM", ({ world }, { aim }) => {
    world.aim = aim;
  }),

  takeDose(turn: Turn, event: ChartEvent): void {
    const { world } = turn;
    const mindset = event.type === "SLEEP" ? event.mindset : undefined;
    turn.raise({
      type: "FALL_ASLEEP",
      bedtime: { drug: DRUGS.get(world.doses.shift() ?? ""), aim: world.aim, mindset },
    });
    world.aim = null;
  },
};

export const townGuards = {
  firstMorning: ({ world }) => world.day === 1,
  someoneKnocks: ({ world }) => world.doorstep.length > 0 && !world.fate,
  nothingOnMind: ({ world, catalogue }) => openQuestions(world, catalogue).length + secretsOnMind(world).length === 0,
} satisfies Record<string, Guard>;

export const townProhibitions = {
  noTimeLeft: ({ world }, input) => input.type === "VISIT" && input.time > world.actions && "no time left today",
  noDose: (_, input) => input.type === "POUR" && !DRUGS.has(input.drug) && "you need a dose",
  tooIllToDose({ world }, input) {
    const drug = input.type === "POUR" ? DRUGS.get(input.drug) : undefined;
    return drug && tooIllFor(world, drug) && TOO_ILL;
  },
  tooFrailToClear(turn, input) {
    const clears = input.type === "SLEEP" && input.mindset === "clear";
    return clears && balance(turn.world, "ego") <= most(clearingCost(turn).dice) && "not enough Ego";
  },
} satisfies Record<string, Prohibition>;
