import type { ChartEvent } from "../../engine/declared.ts";
import { calledScene } from "../../engine/event-wording.ts";
import { type Action, type Guard, onEvent } from "../../engine/rule-set.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { dreamOf } from "../dream/state.ts";
import { hasCollapsed } from "../dream/waking.ts";
import { lose } from "../dreamer/resources.ts";
import { DEEPEST } from "./levels.ts";
import { prophesy } from "./prophecy.ts";
import type { Madness } from "./state.ts";
import {
  announceMadness,
  BATCH,
  checkMadness,
  isAdept,
  isWandering,
  madnessOf,
  moveMadness,
  refuseChange,
} from "./wandering.ts";
import { beginEpisode, drawLandmark, headHome, isOnTheThreshold, stepWhileSearching, TEARING_OUT } from "./ways.ts";

/** A catatonic prophet has come round, and may speak. */
export const PROPHET_SCENE = calledScene("interlude", "the-prophet");

const CHECKED = { lucid: "LUCID", hallucinating: "HALLUCINATING", catatonic: "CATATONIC" } as const;

export const madnessActions = {
  startBatch({ world }: Turn): void {
    world.batch = { left: isOnTheThreshold(world) ? 1 : BATCH, from: madnessOf(world), change: null };
  },

  rollMadness(turn: Turn): void {
    const { batch, dreamer } = turn.world;
    if (!batch || !dreamer.madness) throw new Error("A madness check was called for outside a batch.");
    const { state, shift, domain, prophecies } = checkMadness(
      turn,
      dreamer.madness,
      isOnTheThreshold(turn.world) ? "position" : undefined,
    );
    batch.left -= 1;
    batch.change = shift !== 0 || domain !== dreamer.madness.domain ? { shift, domain } : null;
    turn.raise({ type: CHECKED[state], prophecies });
  },

  becomeLucid: enterState("lucid"),
  hallucinate: enterState("hallucinating"),
  fallCatatonic: enterState("catatonic"),
  prophesyAloud: prophesyEach(false),
  prophesyInSilence: prophesyEach(true),

  takeChange({ world }: Turn): void {
    const { batch } = world;
    if (!batch?.change) return;
    moveMadness(world, stepWhileSearching(world, batch.change.shift), batch.change.domain);
    // Entering a level always calls for one more check.
    batch.left = Math.max(batch.left, Math.abs(batch.change.shift));
    batch.change = null;
  },

  /** Whatever needs the player cuts a batch short. */
  foresee(turn: Turn): void {
    if (turn.world.batch) turn.world.batch.left = 0;
    turn.emit({ type: "foresight" });
  },

  refuseChange(turn: Turn): void {
    if (refuseChange(turn) && turn.world.batch) turn.world.batch.change = null;
  },

  endBatch(turn: Turn): void {
    const { world } = turn;
    const { batch, episode } = world;
    world.batch = null;
    if (!batch || batch.from.level === 0) return;
    const { level, state } = madnessOf(world);
    if (!episode && level > batch.from.level && isWandering(world)) turn.raise({ type: "MIND_WANDERS_OFF" });
    const unchanged = level === batch.from.level && state === batch.from.state && state !== "catatonic";
    if (episode?.landmarks === 0 && unchanged) return;
    announceMadness(turn, batch.from, true);
    if (!episode || state !== "catatonic") return;
    episode.days += 1;
    turn.emit({ type: "day-passes" });
  },

  beginEpisode: (turn: Turn, event: ChartEvent): void =>
    beginEpisode(turn, event.type === "MADNESS_OPENS" ? event.way : undefined),

  /** For a game that starts inside the Realm of Madness. */
  startMad: onEvent("START_MAD", ({ world }, { level, domain }) => moveMadness(world, level, domain)),

  drawLandmark(turn: Turn): void {
    turn.world.scene = drawLandmark(turn)?.id ?? "";
  },

  openLandmark(turn: Turn): void {
    turn.scenes.begin("landmark");
    turn.emit({ type: "landmark", scene: turn.world.scene });
    turn.scenes.open(turn.world.scene);
  },

  headHome: ({ world }: Turn): void => headHome(world),

  payToTearOut(turn: Turn): void {
    lose(turn, TEARING_OUT);
  },

  /** A bodily visitor is trapped, as one lost to a dream is, and can be fetched home sane. */
  trapBody({ world }: Turn): void {
    moveMadness(world, -DEEPEST);
    world.dreamer.sanity = Math.max(1, world.dreamer.sanity);
    dreamOf(world).ego = -1;
  },

  openProphet({ scenes }: Turn): void {
    scenes.begin("prophet");
    scenes.open(PROPHET_SCENE.id);
  },

  leavePropheciesUnspoken({ world }: Turn): void {
    for (const prophecy of world.prophecies) prophecy.spoken ??= false;
  },

  intrude(turn: Turn): void {
    const { state, domain } = madnessOf(turn.world);
    if (state === "hallucinating") turn.emit({ type: "intrusion", domain, dreaming: turn.world.dream !== null });
  },
};

function enterState(state: Madness["state"]): Action {
  return ({ world: { dreamer } }) => {
    if (dreamer.madness) dreamer.madness.state = state;
  };
}

function prophesyEach(silent: boolean): Action {
  return onEvent(Object.values(CHECKED), (turn, { prophecies }) => {
    for (let count = 0; count < prophecies; count += 1) prophesy(turn, silent);
  });
}

function isOutsideMadness({ episode, batch }: World): boolean {
  return !episode && !batch;
}

export const madnessGuards = {
  isMad: ({ world }) => isWandering(world),
  isCatatonic: ({ world }) => madnessOf(world).state === "catatonic",
  tenthLevel: ({ world }) => madnessOf(world).level === DEEPEST && world.moment !== "gone",
  outsideMadness: ({ world }) => isOutsideMadness(world),
  catatonicOutsideMadness: ({ world }) =>
    isWandering(world) && madnessOf(world).state === "catatonic" && isOutsideMadness(world),
  backFromMadness: ({ world }) => world.episode,
  bodily: ({ world }) => world.episode?.bodily,
  batchOver({ world }) {
    // Someone who is only waiting to come round needs no more than the first lucid check.
    const cameRound = world.episode?.landmarks === 0 && madnessOf(world).state !== "catatonic";
    return !world.batch || world.batch.left <= 0 || cameRound || !isWandering(world);
  },
  prophecyComes: (_, event) => "prophecies" in event && event.prophecies > 0,
  prophecyUnspoken: ({ world }) => world.prophecies.some(({ spoken }) => spoken === null),
  adeptForesees: ({ world }) => world.batch?.change && isAdept(world),
  landmarksRemain: ({ world }) =>
    world.episode?.landmarks && isWandering(world) && world.dream && !hasCollapsed(world.dream),
} satisfies Record<string, Guard>;
