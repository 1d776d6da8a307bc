import { and, not, or } from "xstate";
import { sceneChart } from "./scene.ts";
import { awaitingSignal, charts, unless } from "./setup.ts";
import { nightChart } from "./suffer-the-night.ts";
import { wakeChart } from "./wake.ts";

/** A journey whose fare was the last of Memory lands nowhere. */
const landing = {
  always: [{ guard: "collapsed", target: "wake" }, awaitingSignal.always],
  on: { LAND: "arrive" },
} as const;

const endings = [
  { guard: "storyEnds", target: "over" },
  { guard: "collapsed", target: "wake" },
] as const;

const waysOut = {
  TRAVEL: unless(["fury", "outOfImagination"], { target: "travel" }),
  DOOR_OPENS: "throughDoor",
  WAKE: unless(["fury", "outOfImagination"], { actions: "payToWake", target: "wake" }),
  SPELL_FREES: "wake",
  SUFFER: unless(["fury"], { target: "sufferTheNight" }),
} as const;

/** One night in the Floating Realm. */
export const dreamChart = charts.createStateConfig({
  initial: "fallingAsleep",
  states: {
    fallingAsleep: { entry: "fallAsleep", ...awaitingSignal, on: landing.on },
    arrive: {
      entry: ["arrive", "shakeOffFoe", "hunt", "rollEncounter"],
      always: [{ guard: "waylaid", target: "onTheWay" }, { target: "there" }],
    },
    onTheWay: {
      ...sceneChart,
      id: "way",
      tags: "dream",
      entry: "openWay",
      always: [
        ...endings,
        // Whoever dies or goes mad on the way never gets there.
        {
          guard: and(["sceneOver", not(or(["foePresent", "fated", "tenthLevel", "catatonicOutsideMadness"]))]),
          target: "goingOn",
        },
      ],
      on: waysOut,
    },
    // The encounter's last choice may have opened a door, and that signal is heard first.
    goingOn: {
      entry: "clearWay",
      ...awaitingSignal,
      on: { DOOR_OPENS: "throughDoor", SPELL_FREES: "wake", WAY_CLEAR: { actions: "goOn", target: "there" } },
    },
    there: { entry: "reachPlace", always: "explore" },
    explore: {
      ...sceneChart,
      id: "place",
      tags: "dream",
      entry: ["openPlace", "findTraces", "intrude", "cureEmotions", "meetLateFoes", "lookRound"],
      always: endings,
      on: { ...waysOut, EXPECT: unless(["inAFight"], { actions: "expect" }) },
    },
    travel: { entry: "travel", ...landing },
    throughDoor: { entry: "goThroughDoor", ...landing },
    sufferTheNight: { ...nightChart, onDone: "wake" },
    wake: { ...wakeChart, onDone: "over" },
    over: { type: "final" },
  },
});
