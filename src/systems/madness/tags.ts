import { present } from "../../engine/lists.ts";
import type { SceneKindTable } from "../../engine/scene-kinds.ts";
import { counted } from "../../engine/strings.ts";
import { readFlag, readId, readWhole, readWord, readYesOrNo, TagError } from "../../engine/tag-values.ts";
import type { ChoiceOutcome, ChoicePreview, ChoiceTag, ChoiceTagTable } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { WAKING_COST } from "../dream/waking.ts";
import { price } from "../dreamer/prices.ts";
import { checkSurroundings, readSurroundings, SURROUNDINGS_TAGS } from "../scenes/headers.ts";
import { prophesy } from "./prophecy.ts";
import { DOMAINS, type Domain, type Landmark, type WayIn } from "./state.ts";
import { madnessOf, shiftMadness } from "./wandering.ts";
import {
  headHome,
  isSearching,
  levelBeyond,
  levelsLost,
  SERVANTS,
  saveNumber,
  saveVersusMadness,
  stepWhileSearching,
} from "./ways.ts";

declare module "../../engine/tags.ts" {
  interface Stake {
    /** The most levels of madness that it could bring. */
    readonly levels?: number;
    readonly wayIn?: WayIn;
  }
  interface ChoiceOutcome {
    /** What a save versus Madness was failed by. */
    levelsLost?: number;
    /** Where the choice's tags move the mind between them, as one move. */
    madness?: MadnessMove;
  }
}

interface MadnessMove {
  levels: number;
  cured?: boolean;
  /** The domain of whatever brought new madness, which counts for more than one that is only crossed to. */
  domain?: Domain;
  crossTo?: Domain;
}

export interface MadnessChoiceTags {
  cure: true;
  summon: keyof typeof SERVANTS;
  climb: number;
  sink: number;
  slip: number;
  save: { readonly difficulty: number; readonly domain?: Domain };
  madden: Domain;
  portal: WayIn;
  border: WayIn;
  follow: WayIn;
  cross: Domain;
  prophecy: true;
  leave: true;
}

export const madnessChoiceTags: ChoiceTagTable<MadnessChoiceTags> = {
  cure: {
    read: readFlag,
    barredBySuspicion: true,
    preview: ({ world }) => ({ terms: ["a cure"], warning: givingUp(world) }),
    afterText(_turn, _, outcome) {
      moveOf(outcome).cured ||= outcome.worked;
    },
  },
  summon: {
    read: (text) => readWord("servant", ["minion", "demon"], text),
    decides: true,
    canFail: true,
    barredBySuspicion: true,
    preview({ world }, servant) {
      const save = savePreview(world, SERVANTS[servant].difficulty);
      return { ...save, terms: ["a cure", ...(save.terms ?? [])] };
    },
    roll: (turn, servant, outcome) => rollSave(turn, SERVANTS[servant].difficulty, outcome),
    afterText({ world }, servant, outcome) {
      moveOf(outcome).levels += outcome.levelsLost ?? 0;
      moveOf(outcome).cured ||= outcome.worked && madnessOf(world).level <= SERVANTS[servant].reach;
    },
  },
  climb: stepTag(
    -1,
    (levels) => `${levels} up`,
    (worked) => worked,
  ),
  sink: {
    ...stepTag(
      1,
      (levels) => `${levels} down`,
      () => true,
    ),
    alwaysHarms: true,
  },
  slip: stepTag(
    1,
    (levels) => `risks ${levels}`,
    (worked) => !worked,
  ),
  save: {
    read(text) {
      const [difficulty = "", domain] = text.split(" ");
      return { difficulty: readWhole(difficulty, 1, 200), ...(domain && { domain: readDomain(domain) }) };
    },
    decides: true,
    canFail: true,
    preview: ({ world }, { difficulty }) => savePreview(world, difficulty),
    roll: (turn, { difficulty }, outcome) => rollSave(turn, difficulty, outcome),
    afterText(_, { domain }, outcome) {
      if (!outcome.levelsLost) return;
      moveOf(outcome).levels += outcome.levelsLost;
      moveOf(outcome).domain = domain;
    },
  },
  madden: {
    read: readDomain,
    preview: () => ({ terms: ["a level of madness"], stakes: [{ levels: 1 }], data: { harms: "madness" } }),
    afterText(_, domain, outcome) {
      moveOf(outcome).levels += 1;
      moveOf(outcome).domain = domain;
    },
  },
  portal: wayInTag("portal"),
  border: wayInTag("border"),
  follow: wayInTag("follow"),
  cross: {
    read: readDomain,
    onlyIn: ["landmark"],
    preview: (_, domain) => ({ terms: [`to ${domain.toUpperCase()}`] }),
    afterText(_, domain, outcome) {
      if (outcome.worked) moveOf(outcome).crossTo = domain;
    },
  },
  prophecy: {
    read: readFlag,
    preview: () => ({ terms: ["a prophecy"] }),
    afterText(turn, _, { worked }) {
      if (worked) prophesy(turn);
    },
  },
  leave: {
    read: readFlag,
    onlyIn: ["landmark"],
    preview: ({ world }) => ({
      terms: [`a way home, for ${price(WAKING_COST)}`],
      stakes: [{ loss: WAKING_COST }],
      warning: givingUp(world),
    }),
    afterText({ world }, _, { worked }) {
      if (worked) headHome(world);
    },
  },
};

export function moveAfterChoice(turn: Turn, outcome: ChoiceOutcome): void {
  const { levels, cured, domain, crossTo } = moveOf(outcome);
  shiftMadness(turn, cured ? -madnessOf(turn.world).level : stepWhileSearching(turn.world, levels), domain ?? crossTo);
}

function givingUp(world: World): string | undefined {
  return isSearching(world) ? "gives up the search" : undefined;
}

function moveOf(outcome: ChoiceOutcome): MadnessMove {
  outcome.madness ??= { levels: 0 };
  return outcome.madness;
}

function readDomain(text: string): Domain {
  return readWord("domain", DOMAINS, text);
}

function rollSave(turn: Turn, difficulty: number, outcome: ChoiceOutcome): boolean {
  outcome.levelsLost = saveVersusMadness(turn, difficulty);
  return outcome.levelsLost === 0;
}

function savePreview({ dreamer }: World, difficulty: number): ChoicePreview {
  const needed = saveNumber(dreamer, difficulty);
  const levels = levelsLost(needed, 1);
  return {
    chance: Math.min(100, Math.max(0, 101 - needed)),
    terms: levels > 0 ? [`risks ${levels > 1 ? "1–" : ""}${counted(levels, "level")} of madness`] : [],
    stakes: [{ levels }],
    data: levels > 0 ? { harms: "madness" } : {},
  };
}

/** A step up (−1) or down (1) of so many levels, for those who are mad already. */
function stepTag(
  way: -1 | 1,
  inWords: (levels: string) => string,
  happens: (worked: boolean) => boolean,
): ChoiceTag<number> {
  return {
    read: (text) => readWhole(text, 1, 9),
    preview({ world }, levels) {
      if (!world.dreamer.madness || stepWhileSearching(world, way * levels) === 0) return {};
      const terms = [inWords(counted(levels, "level"))];
      return way > 0 ? { terms, stakes: [{ levels }], data: { harms: "madness" } } : { terms };
    },
    afterText({ world }, levels, outcome) {
      if (world.dreamer.madness && happens(outcome.worked)) moveOf(outcome).levels += way * levels;
    },
  };
}

/** Written "morcor 3", and for one who follows another, with the landmark where they are. */
function wayInTag(by: WayIn["by"]): ChoiceTag<WayIn> {
  return {
    read(text) {
      const [domain = "", level = "1", goal] = readId(text).split(" ");
      if (by === "follow" && !goal)
        throw new TagError('Say where the lost one is, like "follow: morcor 4 the-cellar".');
      return { by, domain: readDomain(domain), level: readWhole(level, 1, 9), ...(goal && { goal }) };
    },
    links: (check, { goal }) => check.among("landmark", goal, check.catalogue.ids("landmark")),
    opens: ({ goal }) => ({ scenes: present([goal]) }),
    preview: ({ world }, wayIn) => ({
      terms: present([
        `madness at level ${levelBeyond(wayIn, madnessOf(world).level)}`,
        !world.dream && "the rest of the day",
      ]),
      stakes: [{ wayIn }],
      data: { harms: "madness" },
    }),
    afterText(turn, way) {
      if (!turn.world.episode) turn.raise({ type: "MADNESS_OPENS", way });
    },
  };
}

export const madnessKinds: SceneKindTable<Landmark> = {
  landmark: {
    tags: [...SURROUNDINGS_TAGS, "domain", "levels", "hidden"],
    read: (fields) => ({
      ...readSurroundings(fields),
      domain: fields.one("domain", (value) => readWord("domain", [...DOMAINS, "any"], value)) ?? "any",
      levels: fields.one("levels", readLevels) ?? [1, 9],
      hidden: fields.one("hidden", readYesOrNo) ?? false,
      foretells: false,
    }),
    infer: (uses) => ({ foretells: uses.some(({ tags }) => tags.prophecy) }),
    links: (check, landmark) => checkSurroundings(check, landmark),
  },
};

/** "4-9", or "3". */
function readLevels(value: string): [number, number] {
  const [shallowest = "", deepest = shallowest] = value.split(/ ?[-–] ?/);
  const from = readWhole(shallowest, 1, 9);
  return [from, readWhole(deepest, from, 9)];
}
