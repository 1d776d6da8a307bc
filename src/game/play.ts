import type { Content, Handover, Judge, SceneChoice, Turn } from "../../machines/turn.ts";
import { CALLING } from "../content/callings.ts";
import { DECKS } from "../content/decks.ts";
import { DRUGS } from "../content/drugs.ts";
import { drawName } from "../content/names.ts";
import { QUIRK_OF_THE_NIGHT, QUIRKS } from "../content/quirks.ts";
import { SPELLS } from "../content/spells.ts";
import type { Atlas } from "../rules/atlas.ts";
import { type Dice, diceFrom } from "../rules/dice.ts";
import { type GameEvent, isOpen } from "../rules/events.ts";
import type { World } from "../rules/world.ts";
import type { Bookmark } from "../story/reader.ts";
import { conjure, judgeOf } from "./judge.ts";
import type { Library } from "./library.ts";
import { Narrator } from "./narrator.ts";
import { InkStage } from "./stage.ts";

/** What lasts from one turn to the next, apart from the charts' own state. */
export interface Setting {
  readonly world: World;
  readonly bookmarks: readonly Bookmark[];
  readonly pending?: SceneChoice;
}

/** One turn in progress: the charts' context, with stories, referee and content joined to it. */
export class Play implements Turn {
  readonly world: World;
  readonly dice: Dice;
  readonly atlas: Atlas;
  readonly stage: InkStage;
  readonly judge: Judge;
  readonly content: Content;
  readonly narrator: Narrator;
  readonly handover: Handover = {};
  readonly events: GameEvent[] = [];

  constructor(
    readonly library: Library,
    { world, bookmarks, pending }: Setting,
    dice: Dice = diceFrom(world.streams.dice),
  ) {
    this.world = world;
    this.dice = dice;
    this.atlas = library.atlas;
    this.stage = new InkStage(this, bookmarks, pending);
    this.judge = judgeOf(library);
    this.content = contentFor(library, world);
    this.narrator = new Narrator(library, world);
  }

  // A property, so that it survives the copy that xstate makes of its context on each assignment.
  readonly emit = (event: GameEvent): void => {
    this.events.push(event);
    if (isOpen(event)) this.narrator.tell(event);
  };
}

function contentFor(library: Library, world: World): Content {
  return {
    drug: (id) => DRUGS.get(id),
    spell: (id) => SPELLS.get(id),
    deck: (deck) => DECKS[deck],
    conjure: (phrase) => conjure(library, phrase),
    trainedSkill: (calling) => CALLING[calling].skill,
    quirksFor: (wound) => [wound ?? QUIRK_OF_THE_NIGHT, ...QUIRKS.keys()].filter((quirk) => QUIRKS.has(quirk)),
    freshName: () =>
      drawName(diceFrom(world.streams.colour), [world.dreamer.name, ...world.lost.map(({ dreamer }) => dreamer.name)]),
  };
}
