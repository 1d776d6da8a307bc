// What a rule set gives the engine. Every part is optional, unless its entry in `Declared` calls for it.

import type { Variables } from "./content.ts";
import type { ChartEvent, Declared, GameEvent, Input } from "./declared.ts";
import type { CalledScene, EventTexts, Telling, Tip } from "./event-wording.ts";
import type { Frame, FrameHeader, StatusData } from "./frame.ts";
import type { Menu, Offer } from "./offer.ts";
import type { SceneBase, SceneKindTable } from "./scene-kinds.ts";
import type { ChoiceOutcome, ChoiceTagTable, LineTagTable, Stake } from "./tags.ts";
import type { Situation, Turn } from "./turn.ts";
import type { View } from "./view.ts";
import type { World, WorldSlice } from "./world.ts";

/** Changes the turn's draft of the world. The charts call it by name. */
export type Action = (turn: Turn, event: ChartEvent) => void;

/** A test that the charts branch on. */
export type Guard = (turn: Turn, event: ChartEvent) => unknown;

/** Why the player may not do this just now, in words, or nothing if they may. The charts say where each applies. */
export type Prohibition = (turn: Turn, input: Input) => string | undefined | false;

/** What a tag on a chart's state does to the screen while that state is active. The innermost has the last word. */
export interface ChartTagHandler {
  menu?(view: View): Menu;
  /** Told on the turn that the menu opens. */
  introduction?(view: View): readonly Telling[];
  readonly tip?: Tip;
  header?(view: View): Partial<FrameHeader>;
  isDreaming?(view: View): boolean;
  /** The offer that led here was put off, and the menu needs it. */
  readonly holdsOffer?: true;
}

export interface RuleSetHooks {
  readonly actions?: Readonly<Record<string, Action>>;
  readonly guards?: Readonly<Record<string, Guard>>;
  readonly prohibitions?: Readonly<Record<string, Prohibition>>;
  /** The scenes and knots that it calls by name, which `check` then insists on. */
  readonly calls?: readonly CalledScene[];
  /** Its variables of realm.ink. */
  variables?(world: World): Variables;
  /** What it makes ink's `has()` true of just now, and all that it ever could. */
  facts?(world: World): readonly string[];
  readonly possibleFacts?: readonly string[];
  /** Its events that tell the player nothing new, so that a turn with only these can be undone. */
  readonly foreseen?: readonly GameEvent["type"][];
  sceneBegins?(world: World): void;
  /** Runs before the world keeps a scene's visit, `first_time` words or lasting variables. */
  beforeSceneRemembers?(situation: Situation, scene: string): void;
  /** Whether the moment is too grave for tips, and for lines that nothing hangs on. */
  isHushed?(situation: Situation): boolean;
  /** Runs once for each choice of a scene, after all of its tags. */
  afterChoice?(turn: Turn, outcome: ChoiceOutcome): void;
  /** The worst that could come of these stakes, if it is bad enough to warn of. */
  danger?(world: World, stakes: readonly Stake[]): string | undefined;
  /** Adds its choices to whatever menu is open. */
  amendMenu?(view: View, menu: Menu): Menu;
  /** What can be typed without being on the menu. */
  unlisted?(view: View): readonly Offer[];
  header?(view: View): Partial<FrameHeader>;
  stats?(world: World): Partial<Frame["stats"]>;
  /** The status line has every rule set's conditions first, since a narrow screen cuts it from the right. */
  conditions?(view: View): readonly string[];
  status?(view: View): readonly string[];
  /** The same as data, for bots and screens. */
  statusData?(view: View): Partial<StatusData>;
}

type HandlersOf<Entry> = (Entry extends { state: infer Data } ? { readonly state: WorldSlice<Data> } : unknown) &
  (Entry extends { moment: infer Name } ? { readonly moments: readonly Name[] } : unknown) &
  (Entry extends { event: infer Event extends { type: string } } ? { readonly text: EventTexts<Event> } : unknown) &
  (Entry extends { chartTag: infer Name extends string }
    ? { readonly chartTags: Readonly<Record<Name, ChartTagHandler>> }
    : unknown) &
  (Entry extends { choiceTags: infer Values } ? { readonly choiceTags: ChoiceTagTable<Values> } : unknown) &
  (Entry extends { lineTags: infer Values } ? { readonly lineTags: LineTagTable<Values> } : unknown) &
  (Entry extends { scene: infer Kinds extends SceneBase } ? { readonly sceneKinds: SceneKindTable<Kinds> } : unknown);

export type RuleSet<Name extends keyof Declared> = RuleSetHooks & HandlersOf<Declared[Name]>;

/** Narrows an action to the events that the charts call it with. */
export function onEvent<Type extends ChartEvent["type"]>(
  types: Type | readonly Type[],
  action: (turn: Turn, event: ChartEvent & { readonly type: Type }) => void,
): Action {
  return (turn, event) => {
    if (![types].flat().includes(event.type as never)) throw new Error(`Expected ${types}, but got ${event.type}.`);
    action(turn, event as ChartEvent & { readonly type: Type });
  };
}
