import { scene } from "./scene.ts";
import { charts } from "./setup.ts";
import { sufferTheNight } from "./suffer-the-night.ts";
import { wake } from "./wake.ts";

/** One night in the Floating Realm. */
export const dreamSession = charts.createStateConfig({
  initial: "fallingAsleep",
  states: {
    fallingAsleep: { entry: "fallAsleep", always: "arrive" },
    arrive: { entry: "arrive", always: "explore" },
    explore: {
      ...scene,
      id: "place",
      tags: "dream",
      entry: ["openPlace", "intrude", "cureEmotions", "shakeOffFoe", "hunt", "rollEncounter"],
      always: [
        { guard: "storyEnds", target: "over" },
        { guard: "collapsed", target: "wake" },
        { guard: "spellEndsIt", actions: "left", target: "wake" },
        { guard: "doorOpens", actions: "goThroughDoor", target: "travel" },
      ],
      on: {
        TRAVEL: { guard: "allowed", actions: "setOut", target: "travel" },
        WAKE: { guard: "allowed", actions: "payToWake", target: "wake" },
        SUFFER: "sufferTheNight",
      },
    },
    travel: { always: [{ guard: "collapsed", target: "wake" }, { target: "arrive" }] },
    sufferTheNight: { ...sufferTheNight, onDone: "wake" },
    wake: { ...wake, onDone: "over" },
    over: { type: "final" },
  },
});
