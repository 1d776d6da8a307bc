import type { Obstacle } from "../rules/vocabulary.ts";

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
