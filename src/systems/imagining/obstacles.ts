// Obstacles: the task that each kind sets, and trying a thing on one.

import { concludeChoice, payForChoice } from "../../engine/choices.ts";
import type { SceneChoice } from "../../engine/content.ts";
import { type TagInUse, tagsOn } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import type { Obstacle } from "../../referee/vocabulary.ts";
import type { Modifier } from "../dream/odds.ts";
import { activeSymptom } from "../sorcery/rating.ts";
import { judgeAgainstObstacle, trickOf } from "./judge.ts";
import { countTrick } from "./rules.ts";
import type { UsedThing } from "./state.ts";

/** Each obstacle's task in words, and what to offer by number when a scene names nothing. */
export const OBSTACLE: Record<Obstacle, { readonly task: string; readonly tries: string }> = {
  lock: { task: "open or break a lock", tries: "key, spoon, crowbar" },
  wall: { task: "get through solid stone", tries: "hammer, pickaxe, become ghost" },
  height: { task: "reach something high up", tries: "become chicken, ladder, become pigeon" },
  gap: { task: "cross a gap", tries: "bridge, become crow, become cow" },
  water: { task: "cross or dive into deep water", tries: "bucket, boat, become otter" },
  darkness: { task: "find the way in the dark", tries: "candle, become owl, mirror" },
  fire: { task: "put out flames or pass through them", tries: "blanket, bucket of water, bellows" },
  cold: { task: "melt ice or endure the cold", tries: "torch, become lizard, fur coat" },
  guard: { task: "get past a sentry without killing", tries: "sword, become king, lullaby" },
  crack: { task: "pass through a gap a few fingers wide", tries: "become dog, become mouse, become smoke" },
  weight: { task: "shift a huge weight", tries: "crowbar, become goat, become elephant" },
  bonds: { task: "get free of ropes, vines or webs", tries: "glue, knife, become eel" },
  buried: { task: "dig something up", tries: "shovel, broom, become mole" },
  distance: { task: "see something far off", tries: "become hawk, lantern, telescope" },
  pursuit: { task: "outrun a pursuer", tries: "become tortoise, horse, become hare" },
  sorrow: { task: "comfort someone weeping", tries: "puppy, onion, soup" },
};

/** The obstacles that a thing is tried on when the player has not picked one: those with nothing to pay. */
export function obstaclesInView({ scenes, world, content }: Turn): SceneChoice[] {
  if (activeSymptom(world) === "withdrawal") return [];
  const isFree = ({ tag }: TagInUse): boolean => !tag.pay && !tag.forbids && !tag.alwaysHarms;
  return scenes.choices.filter(({ tags }) => tags.obstacle && tagsOn(content.rulebook, tags).every(isFree));
}

export function isAnythingInTheWay(turn: Turn): boolean {
  return Boolean(turn.world.dream?.foe ?? turn.scenes.pending) || obstaclesInView(turn).length > 0;
}

/** The obstacle that was picked, or else those in view. */
export function obstaclesAtHand(turn: Turn): SceneChoice[] {
  const { pending } = turn.scenes;
  return pending ? [pending].filter(({ tags }) => tags.obstacle) : obstaclesInView(turn);
}

export function tryOnObstacle(turn: Turn, used: UsedThing, choice: SceneChoice): void {
  const { scenes, content, catalogue } = turn;
  const ruling = used.unstoppable
    ? { works: true, why: "It was never there." }
    : judgeAgainstObstacle(content, used, choice.tags);
  turn.emit({ type: "ruling", obstacle: choice.tags.obstacle ?? "", ...ruling });
  // The player may have wanted the thing for later, so an unasked attempt never brings on a failure that hurts.
  const harmless = !choice.tags.risk && catalogue.scene(scenes.current)?.kind === "place";
  if (!scenes.pending && !ruling.works && !harmless) return;
  concludeChoice(turn, { ...payForChoice(turn, choice), worked: ruling.works, used });
  if (ruling.works) countTrick(turn, trickOf(content, used.thing), used.thing);
}

/** Each miss costs a point, which makes the next likelier. At an obstacle, that would be a way to lose with four good ideas. */
const AFTER_A_MISS = 20;

function missMarks(turn: Turn): string[] {
  return turn.world.dream?.foe ? [] : obstaclesAtHand(turn).map(({ id }) => `missed:${id}`);
}

export function noteMiss(turn: Turn): void {
  turn.world.dream?.fumbled.push(...missMarks(turn));
}

export function afterMisses(turn: Turn): Modifier[] {
  const marks = turn.world.dream?.fumbled ?? [];
  const misses = Math.max(0, ...missMarks(turn).map((mark) => marks.filter((each) => each === mark).length));
  return misses > 0 ? [{ by: AFTER_A_MISS * misses, why: "you nearly had it" }] : [];
}
