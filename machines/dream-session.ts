import { sceneChart } from "./scene.ts";
import { awaitingSignal, charts, unless } from "./setup.ts";
import { nightChart } from "./suffer-the-night.ts";
import { wakeChart } from "./wake.ts";

/** A journey whose fare was the last of Memory lands nowhere. */
const landing = {
  always: [{ guard: "collapsed", target: "wake" }, awaitingSignal.always],
  on: { LAND: "arrive" },
} as const;

/** One night in the Floating Realm. */
export const dreamChart = charts.createStateConfig({
  initial: "fallingAsleep",
  states: {
    fallingAsleep: { entry: "fallAsleep", ...awaitingSignal, on: landing.on },
    arrive: { entry: "arrive", always: "explore" },
    explore: {
      ...sceneChart,
      id: "place",
      tags: "dream",
      entry: ["openPlace", "findTraces", "intrude", "cureEmotions", "shakeOffFoe", "hunt", "rollEncounter"],
      always: [
        { guard: "storyEnds", target: "over" },
        { guard: "collapsed", target: "wake" },
      ],
      on: {
        TRAVEL: unless(["fury", "outOfImagination"], { target: "travel" }),
        EXPECT: unless(["inAFight"], { actions: "expect" }),
        DOOR_OPENS: "throughDoor",
        WAKE: unless(["fury", "outOfImagination"], { actions: "payToWake", target: "wake" }),
        SPELL_FREES: "wake",
        SUFFER: unless(["fury"], { target: "sufferTheNight" }),
      },
    },
    travel: { entry: "travel", ...landing },
    throughDoor: { entry: "goThroughDoor", ...landing },
    sufferTheNight: { ...nightChart, onDone: "wake" },
    wake: { ...wakeChart, onDone: "over" },
    over: { type: "final" },
  },
});
