import * as lost from "../../src/rules/dream/lost.ts";
import { fullHealth } from "../../src/rules/dreamer.ts";
import { payRent } from "../../src/rules/rent.ts";
import type { Act } from "../../src/rules/scenes.ts";
import { dreamOf } from "../../src/rules/table.ts";
import type { World } from "../../src/rules/world.ts";
import type { Turn } from "../turn.ts";
import { keepSilent } from "./madness.ts";

// How one dreamer gives way to another: by death, by being lost, or by being found.

/** Until the next is chosen, the world still holds the dreamer who has gone. Nothing more must happen to them. */
function partWith(world: World): void {
  lost.forgetTheDreamer(world);
  world.batch = null;
  Object.assign(world.dreamer, {
    madness: null,
    spells: [],
    taint: { epic: 0, far: 0 },
    symptom: null,
    rotsFrom: null,
  });
  world.dreamer.health = fullHealth(world.dreamer);
}

export function openLastScene({ stage, world }: Turn): void {
  stage.begin("gone");
  stage.open(world.fate ? "the-end-of-you" : "the-tenth-level", { answer: world.fate ?? "" });
}

export function buryDreamer(turn: Turn): void {
  const { world, handover } = turn;
  keepSilent(turn);
  // Whichever way the scene ended, somebody has to be chosen.
  handover.act = "new-dreamer";
  world.facts.push(`gone:${world.dreamer.name}`);
  world.fate = null;
  partWith(world);
}

export function loseDreamer(turn: Turn): void {
  const { trail } = dreamOf(turn.world);
  // Nobody can set out for an impossible place, so the lost wash up in the last real one, or else the deepest.
  const place =
    trail.findLast((id) => turn.atlas.place(id).mood !== "impossible") ??
    turn.atlas.commons.toSorted((a, b) => b.depth - a.depth)[0]?.id ??
    "";
  lost.loseDreamer(turn, place, turn.content.freshName());
}

export function meetStranger({ world, stage }: Turn): void {
  stage.begin("stranger");
  stage.open("stranger", { other: world.stranger?.dreamer.name ?? "", looks: world.stranger?.looks ?? "none" });
}

export function welcomeHome({ world, stage }: Turn): void {
  stage.begin("homecoming");
  stage.open("homecoming", { other: dreamOf(world).rescued ?? "" });
}

export function strikeFromTheLost({ world }: Turn): void {
  world.lost = world.lost.filter(({ dreamer }) => dreamer.name !== world.dream?.rescued);
}

/** The turns of fortune that an interlude decides. */
export function enact(world: World, act: Act): void {
  if (act === "play-stranger" && world.stranger) world.dreamer = world.stranger.dreamer;
  if (act === "new-dreamer") partWith(world);
  if (act === "pay-rent") payRent(world);
  if (act === "speak") for (const prophecy of world.prophecies) prophecy.spoken ??= true;
  if (!world.dream) return;
  const dream = dreamOf(world);
  if (act === "rescue")
    dream.rescued = world.lost.find(({ place }) => place === dream.visit.place)?.dreamer.name ?? null;
  const rescued = act === "give-back" ? world.lost.find(({ dreamer }) => dreamer.name === dream.rescued) : undefined;
  if (!rescued) return;
  lost.forgetTheDreamer(world);
  world.dreamer = rescued.dreamer;
}
