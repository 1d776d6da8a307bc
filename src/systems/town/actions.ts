import { copyOf } from "../../engine/copy.ts";
import type { ChartEvent } from "../../engine/declared.ts";
import { most } from "../../engine/formula.ts";
import { type Guard, onEvent, type Prohibition } from "../../engine/rule-set.ts";
import type { Turn } from "../../engine/turn.ts";
import { caseVariables } from "../cases/actions.ts";
import { clearingCost } from "../dream/imprints.ts";
import { balance } from "../dreamer/resources.ts";
import { TOO_ILL } from "../dreamer/tags.ts";
import { hasAnythingOnMind } from "./bedtime.ts";
import { dayBreaks, rest } from "./days.ts";
import { DRUGS, tooIllFor } from "./drugs.ts";
import { readClock } from "./hours.ts";
import { sendForDose } from "./sending.ts";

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
    if (world.doses.includes(drug)) world.doses = [drug, ...world.doses.toSpliced(world.doses.indexOf(drug), 1)];
  }),

  takeAim: onEvent(["AIM", "AS_LAST_NIGHT"], ({ world }, { aim }) => {
    world.aim = aim;
  }),

  takeDose(turn: Turn, event: ChartEvent): void {
    const { world } = turn;
    const mindset = "mindset" in event ? event.mindset : undefined;
    sendForDose(turn);
    const [drug, aim] = [world.doses.shift() ?? "", world.aim];
    world.lastNight = { drug, aim, ...(mindset && { mindset: copyOf(mindset) }) };
    turn.raise({ type: "FALL_ASLEEP", bedtime: { drug: DRUGS.get(drug), aim, mindset } });
    world.aim = null;
  },
};

export const townGuards = {
  firstMorning: ({ world }) => world.day === 1,
  someoneKnocks: ({ world }) => world.doorstep.length > 0 && !world.fate,
  nothingOnMind: (turn) => !hasAnythingOnMind(turn),
} satisfies Record<string, Guard>;

export const townProhibitions = {
  noTimeLeft: ({ world }, input) => input.type === "VISIT" && input.time > world.actions && "no time left today",
  noDose: (_, input) => input.type === "POUR" && !DRUGS.has(input.drug) && "you need a dose",
  tooIllToDose({ world }, input) {
    const drug = input.type === "POUR" ? DRUGS.get(input.drug) : undefined;
    return drug && tooIllFor(world, drug) && TOO_ILL;
  },
  tooFrailToClear(turn, input) {
    const clears = "mindset" in input && input.mindset === "clear";
    return clears && balance(turn.world, "ego") <= most(clearingCost(turn).dice) && "not enough Ego";
  },
} satisfies Record<string, Prohibition>;
