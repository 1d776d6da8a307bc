import { charts } from "./setup.ts";

const pick = { PICK: { guard: "allowed", actions: "resolve" } } as const;

/** How a dream ends, and who it ends for. */
export const wake = charts.createStateConfig({
  id: "wake",
  tags: "waking",
  initial: "surfacing",
  states: {
    surfacing: {
      always: [
        { guard: "egoBelowZero", actions: ["keepSilent", "loseDreamer"], target: "stranger" },
        { actions: "comeRound", target: "remembering" },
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
      entry: { type: "mark", params: "sorting" },
      on: { KEEP: { actions: "keepNote", target: "remembering" } },
    },
    prophet: {
      id: "prophet",
      tags: "scene",
      entry: "openProphet",
      on: pick,
      always: { guard: "sceneOver", actions: "keepSilent", target: "remembering" },
    },
    stranger: {
      id: "stranger",
      tags: "scene",
      entry: "meetStranger",
      on: pick,
      always: { guard: "sceneOver", target: "awake" },
    },
    homecoming: {
      id: "homecoming",
      tags: "scene",
      entry: "welcomeHome",
      on: pick,
      always: { guard: "sceneOver", actions: "strikeFromTheLost", target: "awake" },
    },
    awake: { type: "final" },
  },
});
