// How a new game begins.

import type { Content } from "../engine/content.ts";
import { diceFrom, pick, streamFor } from "../engine/dice.ts";
import { fingerprint } from "../engine/fingerprint.ts";
import { beginWith, type Moved } from "../engine/step.ts";
import { firstWorld, type World } from "../engine/world.ts";
import { readyMade } from "../systems/callings/callings.ts";
import type { CallingId } from "../systems/callings/vocabulary.ts";
import type { Dreamer } from "../systems/dreamer/state.ts";
import { RULEBOOK } from "../systems/index.ts";
import { DOMAINS } from "../systems/madness/state.ts";
import { type CampaignSetup, campaignFor } from "./campaign.ts";

export const STARTS = [
  "dream",
  ...([1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const).map((level) => `madness:${level}` as const),
] as const;

/** How a game begins. With the seed and the moves, it decides every frame. */
export interface Setup extends CampaignSetup {
  readonly dreamer?: CallingId;
  readonly start?: (typeof STARTS)[number];
  readonly transparent?: boolean;
  /** The installed packs that it is played with, as they were when it began. */
  readonly packs?: readonly Readonly<Record<"name" | "author" | "version", string>>[];
}

export function newWorld(seed: string, dreamer: Dreamer): World {
  return { ...firstWorld(RULEBOOK, seed, "choosing"), dreamer };
}

export function start(content: Content, setup: Setup): Moved {
  const { seed, dreamer, start: at, transparent = false } = setup;
  const campaign = campaignFor(content.catalogue, setup);
  const world = { ...newWorld(fingerprint(seed), readyMade(dreamer ?? "thief")), transparent, ...campaign };
  const level = Number(at?.split(":")[1]);
  const domain = pick(diceFrom(streamFor(world.seed, "domain")), DOMAINS) ?? "ululo";
  if (level) return beginWith(content, world, { type: "START_MAD", level, domain });
  if (at) return beginWith(content, world, { type: "START_DREAMING" });
  return beginWith(content, world, dreamer ? { type: "CHOOSE", dreamer: world.dreamer } : { type: "RESUME" });
}
