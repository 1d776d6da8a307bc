import { calledScene, type EventTexts } from "../../engine/event-wording.ts";
import { say } from "../../engine/frame.ts";
import { listed } from "../../engine/strings.ts";
import { REELING_PENALTY } from "../callings/skills.ts";
import type { Note } from "../cases/state.ts";

export type SanityEvent =
  | {
      readonly type: "sanity-check";
      readonly sanity: number;
      readonly roll: number;
      readonly passed: boolean;
      readonly loss: number;
    }
  | { readonly type: "insanity"; readonly lasting: boolean; readonly actionsLost?: number }
  | {
      readonly type: "insight";
      readonly concepts?: readonly string[];
      readonly source?: NonNullable<Note["flaw"]> | "sound";
    };

export const INSANITY_LINES = calledScene("lines", "wandering", ["reels", "breaks"]);

const SOURCES = {
  sound: "memory is sound",
  stale: "memory is too old",
  twin: "place is a twin",
  hallucination: "came out of your own head",
  bluff: "is a beta's bluff",
  expected: "is only what you expected",
  salted: "was left for you to find",
};

export const sanityText: EventTexts<SanityEvent> = {
  "sanity-check": ({ roll, sanity, loss }) => [
    say("roll", `Sanity: rolled ${roll}, needed ${sanity} or less · ${loss > 0 ? `Sanity −${loss}` : "no loss"}`),
  ],
  insanity({ lasting, actionsLost }, { world }) {
    if (lasting)
      return [
        INSANITY_LINES.cue("breaks"),
        say("warning", "You have lost a quarter of your Sanity, and it has let madness in."),
      ];
    const cannot = `you cannot ${world.dream ? "use Imagination" : "cast a spell"}, and your skills are ${REELING_PENALTY} worse`;
    const errands = actionsLost ? " You will be fit for no more errands today." : "";
    return [
      INSANITY_LINES.cue("reels"),
      say("warning", `Your mind reels. Until the scene changes ${cannot}.${errands}`),
    ];
  },
  insight: ({ source, concepts = [] }) => [
    say(
      "note",
      `By your Mythos you see ${source ? `that this ${SOURCES[source]}` : `what it is made of: ${listed(concepts)}`}.`,
    ),
    {
      tip: "insight",
      text: "Mythos is what you know of the things behind the world. Once in a while it sees through one.",
    },
  ],
};
