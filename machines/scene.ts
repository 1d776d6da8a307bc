import { combat } from "./combat.ts";
import { charts } from "./setup.ts";

const bringToBear = {
  MANIFEST: { guard: "allowed", target: "manifest" },
  BECOME: { guard: "allowed", target: "alter" },
  POWER: { guard: "allowed", actions: "castPower", target: "trying" },
  USE: { actions: "wield", target: "trying" },
} as const;

/** Being in a dreamed scene: a place, an encounter that interrupts it, or an encounter of the night. */
export const scene = charts.createStateConfig({
  initial: "reading",
  states: {
    reading: {
      always: [
        { guard: "foePresent", target: "combat" },
        { guard: "encounterOver", actions: "closeEncounter", target: "choosing" },
        { target: "choosing" },
      ],
    },
    choosing: {
      tags: "scene",
      on: {
        PICK: [
          { guard: "isObstacle", actions: "hold", target: "obstacle" },
          { guard: "isFight", actions: ["hold", "meetFoe"], target: "combat" },
          { guard: "allowed", actions: "resolve", target: "reading" },
        ],
        ...bringToBear,
      },
    },
    obstacle: {
      tags: "obstacle",
      on: {
        ...bringToBear,
        SKILL: { guard: "allowed", actions: "trySkill", target: "reading" },
        BACK: { actions: "letGo", target: "choosing" },
      },
    },
    manifest: { entry: "manifest", always: "trying" },
    alter: { entry: "alter", always: "trying" },
    trying: { entry: "tryOnObstacle", always: "reading" },
    combat: { ...combat, onDone: "reading" },
  },
});
