import { and, not } from "xstate";
import { RULEBOOK } from "../src/systems/index.ts";
import { dayChart } from "./day.ts";
import { dreamChart } from "./dream-session.ts";
import { answering, retestChoices } from "./moves.ts";
import { overlayChart } from "./overlay.ts";
import { episodeChart } from "./realm-of-madness.ts";
import { awaitingSignal, charts, unless } from "./setup.ts";

const goMad = { actions: "beginEpisode", target: ".madness" } as const;

/** The whole game: where you are, and beside it any menu that is open over that. */
export const gameChart = charts.createMachine({
  id: "game",
  type: "parallel",
  context: ({ input }) => input,
  // Far more than the longest turn needs. Without it, a cycle of eventless transitions would hang.
  options: { maxIterations: 5000 },
  states: {
    where: {
      initial: "beginning",
      on: {
        // Opening a menu takes no time. A turn that began a scene has to match its checkpoint, and so has no end either.
        END_TURN: {
          guard: and(["chaosOrSymptom", "timePassed", not("sceneBegan")]),
          actions: ["roundPasses", "holdChaos"],
        },
        TOGGLE_CHAOS_NUMBERS: { actions: "toggleTransparency" },
        MARK: { actions: "markCasebook" },
        FALL_ASLEEP: ".dream",
        MADNESS_OPENS: { guard: "outsideMadness", ...goMad },
        MIND_WANDERS_OFF: { guard: "outsideMadness", ...goMad },
      },
      // Death and madness take a dreamer from anywhere, as soon as the rest of the turn has played out.
      always: [
        { guard: "fated", target: ".gone" },
        { guard: "tenthLevel", target: ".madness.tenthLevel" },
        { guard: "catatonicOutsideMadness", ...goMad },
      ],
      states: {
        beginning: {
          ...awaitingSignal,
          on: {
            RESUME: RULEBOOK.moments.map(
              (moment) =>
                ({ guard: { type: "resumesAt", params: moment }, actions: "mendJobs", target: `#${moment}` }) as const,
            ),
            CHOOSE: { actions: "takeDreamer", target: "day.chosen" },
            START_MAD: { actions: ["takeFirstJob", "startMad", "beginEpisode"], target: "madness.crossroads" },
            START_DREAMING: { actions: ["takeFirstJob", "dreamOfFirstJob"] },
          },
        },
        day: dayChart,
        dream: { ...dreamChart, onDone: [{ guard: "storyEnds", target: "ended" }, { target: "day" }] },
        madness: episodeChart,
        gone: {
          id: "gone",
          tags: "last-words",
          entry: "openLastScene",
          on: { PICK: unless(["tagForbids"], { actions: "playChoice" }), ...answering({}) },
          always: [
            { guard: "storyEnds", actions: ["leavePropheciesUnspoken", "buryDreamer"], target: "ended" },
            { guard: "sceneOver", actions: ["leavePropheciesUnspoken", "buryDreamer"], target: "day.vacancy" },
            retestChoices,
          ],
        },
        ended: { id: "ended", tags: "ended", entry: ["openEnding", "closeLedger", "countAnswers"] },
      },
    },
    overlay: overlayChart,
  },
});
