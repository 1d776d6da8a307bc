import { charts } from "./setup.ts";

const onward = [{ guard: "prophecyComes", target: "prophecy" }, { target: "changing" }] as const;

/** A batch of madness checks. One roll decides what the sufferer sees, and moves them up, down or across. */
export const madnessWandering = charts.createStateConfig({
  entry: "startBatch",
  initial: "checking",
  states: {
    checking: {
      always: [
        { guard: "batchOver", target: "rested" },
        { actions: "rollMadness", target: "rolled" },
      ],
    },
    rolled: {
      always: [
        { guard: "isCatatonic", target: "catatonic" },
        { guard: "isHallucinating", target: "hallucinating" },
        { target: "lucid" },
      ],
    },
    lucid: { always: onward },
    hallucinating: { always: onward },
    catatonic: { always: onward },
    prophecy: { entry: "prophesy", always: "changing" },
    changing: {
      always: [
        { guard: "adeptForesees", target: "adeptsChoice" },
        { actions: "takeChange", target: "checking" },
      ],
    },
    adeptsChoice: {
      tags: "foresight",
      entry: "foresee",
      on: {
        ACCEPT_CHANGE: { actions: "takeChange", target: "checking" },
        REFUSE_CHANGE: { actions: ["refuseChange", "takeChange"], target: "checking" },
      },
    },
    rested: { type: "final", entry: "endBatch" },
  },
});
