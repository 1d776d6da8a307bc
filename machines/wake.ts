import { charts, unless } from "./setup.ts";

const choices = { PICK: unless(["tagForbids"], { actions: "playChoice" }) } as const;

/** How a dream ends, and who it ends for. */
export const wakeChart = charts.createStateConfig({
  id: "wake",
  initial: "surfacing",
  on: { STRANGER_LEAVES: "#vacancy" },
  states: {
    surfacing: {
      always: [
        { guard: "egoBelowZero", actions: ["leavePropheciesUnspoken", "loseDreamer"], target: "stranger" },
        { actions: ["comeRound", "forgetCarried"], target: "remembering" },
      ],
    },
    remembering: {
      always: [
        { guard: "tooManyNotes", target: "keepingNotes" },
        { guard: "prophecyUnspoken", target: "prophet" },
        { guard: "someoneRescued", actions: "closeJournal", target: "homecoming" },
        { actions: "closeJournal", target: "awake" },
      ],
    },
    keepingNotes: {
      id: "sorting",
      tags: "notes",
      entry: { type: "checkpoint", params: "sorting" },
      on: { KEEP: { actions: "keepNote", target: "remembering" } },
    },
    prophet: {
      id: "prophet",
      tags: "scene",
      entry: "openProphet",
      on: choices,
      always: { guard: "sceneOver", actions: "leavePropheciesUnspoken", target: "remembering" },
    },
    stranger: {
      id: "stranger",
      tags: "scene",
      entry: "meetStranger",
      on: choices,
      always: { guard: "sceneOver", target: "awake" },
    },
    homecoming: {
      id: "homecoming",
      tags: "scene",
      entry: "welcomeHome",
      on: choices,
      always: { guard: "sceneOver", actions: "strikeFromTheLost", target: "awake" },
    },
    awake: { type: "final" },
  },
});
