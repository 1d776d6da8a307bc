import { type Guard, onEvent, type Prohibition } from "../../engine/rule-set.ts";
import type { Turn } from "../../engine/turn.ts";
import { shakeOffFoe } from "../combat/rules.ts";
import { quirksFor } from "../dreamer/quirks.ts";
import { lose } from "../dreamer/resources.ts";
import { hunt } from "../sorcery/taking.ts";
import { arrive, fallAsleep, leaveScene, reach } from "./arrival.ts";
import { answerEmotions } from "./emotions.ts";
import { lookRound, openMeeting, rollMeeting } from "./meetings.ts";
import { encountersRemain, nextEncounter, nightEnds, nightFalls, nightsRemain } from "./night.ts";
import { placeOf } from "./places.ts";
import { dreamOf } from "./state.ts";
import { goThroughDoor, type Landing, travel } from "./travel.ts";
import { comeRound, hasCollapsed, isLost, isTrapped, WAKING_COST } from "./waking.ts";

export const dreamActions = {
  fallAsleep: onEvent("FALL_ASLEEP", (turn, { bedtime }) => land(turn, fallAsleep(turn, bedtime))),
  travel: onEvent("TRAVEL", (turn, { to, leaning }) => {
    const landing = travel(turn, to);
    land(turn, landing && leaning && landing.place === to ? { ...landing, leaning } : landing);
  }),
  goThroughDoor: onEvent("DOOR_OPENS", (turn, { place }) => land(turn, goThroughDoor(turn, place))),
  arrive: onEvent("LAND", (turn, { landing }) => arrive(turn, placeOf(turn.catalogue, landing.place), landing)),

  rollEncounter(turn: Turn): void {
    turn.world.scene = rollMeeting(turn) ?? dreamOf(turn.world).visit.place;
  },

  /** A foe that has followed the dreamer needs no scene. */
  openWay(turn: Turn): void {
    const { world } = turn;
    const { place } = dreamOf(world).visit;
    turn.scenes.begin("way");
    if (world.scene === place) turn.emit({ type: "waylaid", place });
    else openMeeting(turn, world.scene);
  },

  clearWay: (turn: Turn): void => turn.raise({ type: "WAY_CLEAR" }),

  goOn(turn: Turn): void {
    leaveScene(turn.world);
    turn.emit({ type: "onward" });
  },

  reachPlace: (turn: Turn): void => reach(turn),

  openPlace(turn: Turn): void {
    const { place } = dreamOf(turn.world).visit;
    turn.world.scene = place;
    turn.scenes.begin("place");
    turn.emit({ type: "arrive", place });
    turn.scenes.open(place);
  },

  cureEmotions: (turn: Turn): void => answerEmotions(turn, placeOf(turn.catalogue, turn.world.scene).mood),
  meetLateFoes(turn: Turn): void {
    if (!dreamOf(turn.world).visit.meetsLate) return;
    shakeOffFoe(turn);
    hunt(turn);
  },

  lookRound,

  closeEncounter(turn: Turn): void {
    turn.scenes.close();
    turn.emit({ type: "return" });
  },

  nightFalls: (turn: Turn): void => nightFalls(turn),
  nightEnds: (turn: Turn): void => nightEnds(turn),

  drawNightEncounter(turn: Turn): void {
    turn.world.scene = nextEncounter(turn)?.id ?? "";
  },

  openNightEncounter(turn: Turn): void {
    turn.scenes.begin("night");
    turn.emit({ type: "encounter", scene: turn.world.scene });
    turn.scenes.open(turn.world.scene);
  },

  payToWake(turn: Turn): void {
    lose(turn, WAKING_COST);
  },

  comeRound: (turn: Turn): void => comeRound(turn, quirksFor(dreamOf(turn.world).wound)),
};

export const dreamGuards = {
  waylaid: ({ world }) => world.dream && (world.dream.foe || world.scene !== world.dream.visit.place),
  encounterOver: ({ scenes }) => scenes.depth > 1 && scenes.choices.length === 0,
  collapsed: ({ world }) => world.dream && hasCollapsed(world.dream),
  egoBelowZero: ({ world }) => world.dream && isLost(world.dream),
  encountersRemain: ({ world }) => encountersRemain(world),
  nightsRemain: ({ world }) => nightsRemain(world),
} satisfies Record<string, Guard>;

export const dreamProhibitions = {
  sufferingTheNight: ({ world }: Turn) => Boolean(world.dream?.night) && "not until morning",
  outOfImagination: ({ world }: Turn) => world.dream !== null && isTrapped(world.dream) && "not without Imagination",
} satisfies Record<string, Prohibition>;

function land(turn: Turn, landing: Landing | undefined): void {
  if (landing) turn.raise({ type: "LAND", landing });
}
