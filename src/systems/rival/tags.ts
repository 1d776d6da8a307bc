import { readFlag, readWord } from "../../engine/tag-values.ts";
import type { ChoiceTagTable, LineTagTable } from "../../engine/tags.ts";
import {
  beginRivalry,
  endRivalry,
  foilRival,
  isAwaitedHere,
  isSaltedHere,
  outwit,
  scrubMemory,
  spyOnRival,
} from "./rules.ts";

export interface RivalChoiceTags {
  spy: true;
  foil: true;
  scrub: true;
  ambush: true;
}

export const rivalChoiceTags: ChoiceTagTable<RivalChoiceTags> = {
  spy: {
    read: readFlag,
    canBeOutOfReach: () => true,
    hides: ({ world }) => world.rival.day === null,
    preview: () => ({ terms: ["his next move"] }),
    beforeText(turn, _, { worked, variables }) {
      if (worked) variables.other = spyOnRival(turn)?.words ?? "";
    },
    afterText(turn, _, { worked }) {
      const { known, day } = turn.world.rival;
      if (worked && known && day !== null) turn.emit({ type: "spy", ...known, day: Math.max(day, turn.world.day + 1) });
    },
  },
  foil: {
    read: readFlag,
    canBeOutOfReach: () => true,
    hides: ({ world: { rival } }) => !rival.known || rival.known.move === "salt",
    preview: () => ({ terms: ["stops him"] }),
    beforeText({ world }, _, { variables }) {
      variables.other = world.rival.known?.words ?? "";
    },
    afterText: (turn, _, { worked }) => worked && foilRival(turn),
  },
  scrub: {
    read: readFlag,
    canBeOutOfReach: () => true,
    hides: ({ world }) => !isSaltedHere(world),
    afterText: (turn, _, { worked }) => worked && scrubMemory(turn),
  },
  ambush: {
    read: readFlag,
    canBeOutOfReach: () => true,
    hides: ({ world }) => !isAwaitedHere(world),
    afterText({ world }, _, { worked }) {
      world.rival.ambushed ||= worked;
    },
  },
};

const TURNS = ["begins", "ends", "outwitted"] as const;

export interface RivalLineTags {
  rival: (typeof TURNS)[number];
}

export const rivalLineTags: LineTagTable<RivalLineTags> = {
  rival: {
    read: (text) => readWord("turn of the rivalry", TURNS, text),
    apply(turn, does) {
      if (does === "begins") beginRivalry(turn.world);
      else if (does === "ends") endRivalry(turn.world);
      else outwit(turn);
    },
  },
};
