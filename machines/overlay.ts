import { FITS } from "./moves.ts";
import { charts, unless } from "./setup.ts";

const warning = { guard: "needsWarning", target: "warned" } as const;

/** Whatever can spend Imagination can spend one point too many. */
function onSpending<const Then>(then: Then) {
  return {
    MANIFEST: then,
    BECOME: then,
    POWER: then,
    GREATER_POWER: then,
    CAST: then,
    PICK: then,
    REACT: then,
  } as const;
}

/** An overlay stays until the player does anything else. */
const untilAnythingElse = {
  ...onSpending([warning, { target: "none" }]),
  LOOK_CLOSER: { actions: "focusOnThing", target: "thingsMenu" },
  ASK_FIRST: { target: "askingFirst", reenter: true },
  END_TURN: {},
  MARK: {},
  "*": "none",
} as const;

const lookingOn = [{ guard: "stillLooking", actions: "focusOnThing" }, { target: "none" }] as const;

/** A menu or a warning that opens over the scene. It runs beside where the dreamer is, so closing it leaves the scene as it was. */
export const overlayChart = charts.createStateConfig({
  initial: "none",
  on: {
    OPEN_TRAVEL: unless(["fury", "outOfImagination"], { target: ".travelMenu" }),
    LOOK_CLOSER: { actions: "focusOnThing", target: ".thingsMenu" },
    SHOW_NOTES: ".notesMenu",
    ASK_FIRST: ".askingFirst",
    OPEN_SORCERY: unless(FITS, { target: ".sorceryMenu" }),
  },
  states: {
    none: { on: onSpending(warning) },
    travelMenu: { tags: "travel", on: { MORE: "wholeMap", TOGGLE_CHAOS_NUMBERS: {}, ...untilAnythingElse } },
    wholeMap: { tags: "travel-all", on: { TOGGLE_CHAOS_NUMBERS: {}, ...untilAnythingElse } },
    sorceryMenu: { tags: "sorcery", on: { TOGGLE_CHAOS_NUMBERS: {}, ...untilAnythingElse } },
    thingsMenu: {
      tags: "closer",
      always: { guard: "sceneBegan", target: "none" },
      on: { ...untilAnythingElse, REACT: [warning, ...lookingOn], MEDDLE: lookingOn },
    },
    notesMenu: { tags: "showing", on: untilAnythingElse },
    askingFirst: { tags: "confirm", on: untilAnythingElse },
    warned: { tags: "warned", on: untilAnythingElse },
  },
});
