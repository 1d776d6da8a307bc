// The six callings, and the ready-made dreamer of each.

import type { Situation, Turn } from "../../engine/turn.ts";
import { pagesOf, roomForPages } from "../cases/keeping-notes.ts";
import type { Dream } from "../dream/state.ts";
import { type Abilities, fullStat, newDreamer } from "../dreamer/rules.ts";
import type { Dreamer } from "../dreamer/state.ts";
import { FIRST_SPELLS, SPELLS } from "../sorcery/spells.ts";
import type { CallingId, Skill } from "./vocabulary.ts";

export interface Calling {
  readonly title: string;
  readonly pitch: string;
  readonly skill: Skill;
  /** Things owned when awake, which are easier to manifest. */
  readonly owns: readonly string[];
  /** A magic it has when awake, as a thing the referee knows. */
  readonly power?: { readonly label: string; readonly thing: string };
  /** A magic that it can use once between rests. It works as the spell does, with no chaos and no roll. */
  readonly greaterPower: {
    readonly label: string;
    readonly spell: string;
    wanted(situation: Situation, dream: Dream): boolean;
  };
  readonly readyMade: { readonly name: string; readonly abilities: Abilities };
}

function scores(
  strength: number,
  dexterity: number,
  constitution: number,
  intelligence: number,
  wisdom: number,
  charisma: number,
): Abilities {
  return { strength, dexterity, constitution, intelligence, wisdom, charisma };
}

export const CALLING: Record<CallingId, Calling> = {
  thief: {
    title: "Thief",
    pitch: "picks locks, slips knots",
    skill: "locks",
    owns: ["lockpick", "crowbar", "rope", "dagger", "candle"],
    greaterPower: { label: "Find the back way", spell: "lodestone", wanted: (_, { memory }) => memory <= 5 },
    readyMade: { name: "Wren Tolliver", abilities: scores(9, 16, 11, 14, 13, 12) },
  },
  bard: {
    title: "Bard",
    pitch: "talks, sings to sleep",
    skill: "persuade",
    owns: ["lute", "coin", "hat"],
    power: { label: "Sing your lullaby", thing: "lullaby" },
    greaterPower: {
      label: "Set it to a tune",
      spell: "knot",
      wanted: (situation, { notes }) => pagesOf(notes).length > roomForPages(situation),
    },
    readyMade: { name: "Jory Lark", abilities: scores(9, 12, 10, 13, 12, 17) },
  },
  sorcerer: {
    title: "Sorcerer",
    pitch: "calls fire, casts spells",
    skill: "lore",
    owns: ["book", "staff", "spectacles"],
    power: { label: "Call up your flame", thing: "flame" },
    greaterPower: {
      label: "Taste the dust",
      spell: "assay",
      wanted: (_, { notes, visit }) => notes.some(({ id }) => id >= visit.firstNote),
    },
    readyMade: { name: "Isaude Penhale", abilities: scores(8, 11, 10, 17, 13, 11) },
  },
  paladin: {
    title: "Paladin",
    pitch: "climbs, lifts, shines",
    skill: "athletics",
    owns: ["sword", "shield", "horse"],
    power: { label: "Kindle your holy light", thing: "holy light" },
    greaterPower: {
      label: "Say your oath",
      spell: "mend",
      wanted: ({ world }, { ego }) => ego <= fullStat(world.dreamer, "ego") / 2,
    },
    readyMade: { name: "Dame Orla Venn", abilities: scores(16, 9, 14, 12, 12, 15) },
  },
  "mist-priest": {
    title: "Mist-priest",
    pitch: "consoles, raises mist",
    skill: "heal",
    owns: ["censer", "bandage", "bell"],
    power: { label: "Raise your goddess's mist", thing: "mist" },
    greaterPower: {
      label: "Let the mist in",
      spell: "composure",
      wanted: ({ world }, { emotions }) => emotions.length > 0 || world.reeling,
    },
    readyMade: { name: "Brother Anselm", abilities: scores(10, 9, 12, 13, 17, 11) },
  },
  seeker: {
    title: "Seeker of the Lost",
    pitch: "finds what is hidden",
    skill: "track",
    owns: ["lantern", "map", "compass", "shovel", "telescope"],
    greaterPower: { label: "Wind in your thread", spell: "recollect", wanted: (_, { memory }) => memory <= 3 },
    readyMade: { name: "Tamsin Rook", abilities: scores(11, 12, 13, 14, 15, 10) },
  },
};

export function readyMade(calling: CallingId): Dreamer {
  const { name, abilities } = CALLING[calling].readyMade;
  return ofCalling(name, calling, abilities);
}

/** A new dreamer, with whatever their calling starts with. */
export function ofCalling(name: string, calling: CallingId, abilities: Abilities): Dreamer {
  const spells = calling === "sorcerer" ? FIRST_SPELLS.map((id) => ({ id, level: SPELLS.get(id)?.level ?? 1 })) : [];
  return { ...newDreamer(name, calling, abilities), spells };
}

/** Rest, real or only believed, gives back a calling's greater power. */
export function renewPower(turn: Turn): void {
  const { dreamer } = turn.world;
  if (dreamer.powerSpent) turn.emit({ type: "renewed" });
  dreamer.powerSpent = false;
}
