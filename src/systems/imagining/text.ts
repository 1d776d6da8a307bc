import { type Cue, calledScene, type EventTexts, pricedRoll, type SharedRoll } from "../../engine/event-wording.ts";
import { say } from "../../engine/frame.ts";
import { listed } from "../../engine/strings.ts";
import { oddsInWords } from "../dream/odds.ts";
import type { Feeling } from "./forms.ts";
import type { ImaginationRoll, WordSense } from "./rules.ts";
import { type DreamThing, thingVariables } from "./state.ts";

export type ImaginingEvent =
  | ({
      readonly type: "manifest" | "alter";
      readonly got: DreamThing;
      readonly free: boolean;
      readonly feat?: true;
    } & ImaginationRoll)
  | ({ readonly type: "resist" } & ImaginationRoll)
  | ({ readonly type: "reading" } & WordSense)
  | { readonly type: "backlash" | "revert" }
  | { readonly type: "take" | "drop" | "put-down" | "tire"; readonly thing: DreamThing }
  | { readonly type: "stirred"; readonly thing: DreamThing; readonly feeling: Feeling }
  | { readonly type: "ruling"; readonly obstacle: string; readonly works: boolean; readonly why: string };

export const IMAGINING_LINES = calledScene("lines", "imagining", [
  "manifested",
  "manifest_missed",
  "altered",
  "alter_missed",
  "feat",
  "feat_missed",
  "backlash",
  "tires",
]);

export const imaginingText: EventTexts<ImaginingEvent> = {
  manifest(event) {
    const [hit, miss] = event.feat ? (["feat", "feat_missed"] as const) : (["manifested", "manifest_missed"] as const);
    return [
      rollLine(event, event.free),
      arrival(event, IMAGINING_LINES.cue(event.success ? hit : miss, thingVariables(event.got))),
    ];
  },
  alter: (event) => [
    rollLine(event, event.free),
    arrival(event, IMAGINING_LINES.cue(event.success ? "altered" : "alter_missed", thingVariables(event.got))),
  ],
  resist: (event) => [rollLine(event, false)],
  reading: ({ word, sense, others }) => [
    say(
      "tip",
      `Taken as ${word} (${sense}). To change that for free, type "I meant ${listed(others, '" or "I meant')}".`,
    ),
  ],
  backlash: () => [IMAGINING_LINES.cue("backlash")],
  revert: () => [say("aside", "You are yourself again.")],
  take: ({ thing }) => [say("aside", `You now hold ${thing.called}.`)],
  drop: ({ thing }) => [say("aside", `You have two hands, and let go of the ${thing.name}.`)],
  "put-down": ({ thing }) => [say("aside", `You put down the ${thing.name}.`)],
  tire: ({ thing }) => [
    IMAGINING_LINES.cue("tires", thingVariables(thing)),
    say("aside", `The ${thing.name} is gone, and will be harder to imagine again tonight.`),
  ],
  stirred: ({ thing, feeling }) => [
    say("aside", `You have ${feeling} ${thing.called}, and could more easily become one.`),
  ],
  ruling: ({ why }) => [say("why", why)],
};

/** A miss is always told, since the player must hear what came instead. */
function arrival({ success }: ImaginationRoll, cue: Cue): Cue {
  return success ? { ...cue, givesWayTo: "reaction", replacedBy: "itself" } : cue;
}

function rollLine({ imagination, modifiers, roll, success }: ImaginationRoll, free: boolean): SharedRoll {
  return pricedRoll(
    `${oddsInWords(imagination, modifiers)} · rolled ${roll}, ${success ? "success" : "a miss"}${free ? " · free" : ""}`,
  );
}
