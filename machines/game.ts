import { MOMENTS } from "../src/rules/world.ts";
import { dreamSession } from "./dream-session.ts";
import { mind } from "./mind.ts";
import { realmOfMadness } from "./realm-of-madness.ts";
import { charts } from "./setup.ts";
import { waking } from "./waking.ts";

/** The whole game: where you are, and beside it your state of mind. */
export const game = charts.createMachine({
  id: "game",
  type: "parallel",
  context: ({ input }) => input,
  // Far more than the longest turn needs. Without it, a cycle of eventless transitions would hang.
  options: { maxIterations: 1000 },
  states: {
    where: {
      initial: "beginning",
      // Death and madness take a dreamer from anywhere, as soon as the rest of the turn has played out.
      on: { END_TURN: { actions: "endTurn" }, TRANSPARENCY: { actions: "toggleTransparency" } },
      always: [
        { guard: "fated", target: ".gone" },
        { guard: "tenthLevel", target: ".madness.tenthLevel" },
        { guard: "episodeDue", actions: "beginEpisode", target: ".madness" },
      ],
      states: {
        beginning: {
          on: {
            RESUME: MOMENTS.map(
              (moment) => ({ guard: { type: "resumesAt", params: moment }, target: `#${moment}` }) as const,
            ),
            CHOOSE: { actions: "takeDreamer", target: "waking.chosen" },
            START_MAD: { actions: ["takeFirstJob", "startMad", "beginEpisode"], target: "madness.crossroads" },
            START_DREAMING: { actions: "takeFirstJob", target: "dream" },
          },
        },
        waking: { ...waking, onDone: "dream" },
        dream: { ...dreamSession, onDone: [{ guard: "storyEnds", target: "ended" }, { target: "waking" }] },
        madness: realmOfMadness,
        gone: {
          id: "gone",
          tags: "last-words",
          entry: "openLastScene",
          on: { PICK: { actions: "resolve" } },
          always: [
            { guard: "storyEnds", actions: "buryDreamer", target: "ended" },
            { guard: "sceneOver", actions: "buryDreamer", target: "waking" },
          ],
        },
        ended: { id: "ended", tags: "ended", entry: "openEnding" },
      },
    },
    mind,
  },
});
