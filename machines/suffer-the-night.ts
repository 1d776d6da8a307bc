import { scene } from "./scene.ts";
import { charts } from "./setup.ts";

/** Trapped until morning, or staying by choice: five encounters and then the toll, for each night that it lasts. */
export const sufferTheNight = charts.createStateConfig({
  tags: "night",
  initial: "falling",
  states: {
    falling: { entry: "nightFalls", always: "between" },
    between: {
      always: [
        { guard: "collapsed", target: "over" },
        { guard: "encountersRemain", actions: "drawNightEncounter", target: "encounter" },
        { target: "toll" },
      ],
    },
    encounter: {
      ...scene,
      id: "night",
      entry: "openNightEncounter",
      always: [
        { guard: "collapsed", target: "over" },
        { guard: "spellEndsIt", actions: "left", target: "over" },
        { guard: "sceneOver", target: "between" },
      ],
      on: { FLEE: { guard: "foePresent", actions: "fleeIntoDark", target: "between" } },
    },
    toll: {
      entry: "nightEnds",
      always: [
        { guard: "collapsed", target: "over" },
        { guard: "nightsRemain", target: "falling" },
        { actions: "dawn", target: "over" },
      ],
    },
    over: { type: "final" },
  },
});
