import type { ChartEvent } from "../../engine/declared.ts";
import { type Guard, onEvent, type Prohibition } from "../../engine/rule-set.ts";
import { tagsOn } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import { type Dream, dreamOf } from "../dream/state.ts";
import { isAnythingInTheWay, noteMiss } from "./obstacles.ts";
import { imagine, isFree, type Wish } from "./rules.ts";

export const imaginingActions = {
  manifest: onEvent("MANIFEST", (turn, { wish }) => wield(turn, wish, false)),

  alter: onEvent("BECOME", (turn, { wish }) => wield(turn, wish, true)),

  drop: onEvent("DROP", (turn, { thing }) => {
    const dream = dreamOf(turn.world);
    dream.held = dream.held.filter(({ name }) => name !== thing.name);
    turn.emit({ type: "put-down", thing });
  }),

  revert(turn: Turn): void {
    dreamOf(turn.world).form = null;
    turn.emit({ type: "revert" });
  },
};

function wield(turn: Turn, wish: Wish, became: boolean): void {
  const thing = imagine(turn, became ? "alter" : "manifest", wish);
  if (thing !== wish.thing) noteMiss(turn);
  const { fleeting: isFeat, isSomebodyHere, aim } = wish;
  turn.raise({ type: "WIELD", used: { thing, became, wished: wish.thing, isFeat, isSomebodyHere, aim } });
}

export const imaginingGuards = {
  needsWarning: (turn, event) => spendsLastPoint(turn, event) && !("heeded" in event),
} satisfies Record<string, Guard>;

export const imaginingProhibitions = {
  hopeless: (turn, input) => payingDream(turn, input)?.emotions.includes("hopeless") && "you are Hopeless",
  disheartened: (turn, input) =>
    input.type === "BECOME" && turn.world.dream?.emotions.includes("disheartened") && "you are Disheartened",
  overdrawn: (turn, input) => (payingDream(turn, input)?.imagination ?? 0) < 0 && NO_IMAGINATION,
  // There is no night to suffer in the Realm of Madness, and so no last point to borrow against it.
  lastPointInMadness: (turn, input) => turn.world.episode !== null && spendsLastPoint(turn, input) && NO_IMAGINATION,
  nothingToTryItOn: (turn, input) =>
    (input.type !== "MANIFEST" || input.wish.fleeting) &&
    !isAnythingInTheWay(turn) &&
    "there is nothing to try it on. Pick the obstacle first, if there is one",
} satisfies Record<string, Prohibition>;

const NO_IMAGINATION = "you have no Imagination left";

/** The charts ask this only of inputs that use Imagination, or that do if their tags say so. */
export function usesImagination({ content }: Turn, event: ChartEvent): boolean {
  if (!("choice" in event)) return true;
  return tagsOn(content.rulebook, event.choice.tags).some(({ tag, value }) => tag.usesImagination?.(value));
}

/** The dream, if this would take a point of Imagination from it. */
function payingDream(turn: Turn, event: ChartEvent): Dream | undefined {
  const { dream } = turn.world;
  const free = dream && event.type === "MANIFEST" && isFree(dream, "manifest");
  return dream && !free && usesImagination(turn, event) ? dream : undefined;
}

/** Whether this would take Imagination below 0, and leave the dreamer past waking. */
function spendsLastPoint(turn: Turn, event: ChartEvent): boolean {
  return payingDream(turn, event)?.imagination === 0;
}
