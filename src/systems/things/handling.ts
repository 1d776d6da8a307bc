// The particular ways of handling a thing, and of putting one thing to another. None of them changes anything.

import { isOneOf } from "../../engine/lists.ts";
import type { Thing } from "../../referee/traits.ts";
import { HANDLINGS, knotFor } from "./manners.ts";
import { leading, type Outcome } from "./outcome.ts";
import { linkOf, placeOf } from "./phrasing.ts";
import { MOVABLE, PORTABLE, type Sort, sortOf } from "./sorts.ts";
import type { Deed, Referent } from "./state.ts";
import type { MeddlingKnot } from "./text.ts";

/** These sorts can take only a few of the handlings. */
const ONLY: Partial<Record<Sort, readonly MeddlingKnot[]>> = {
  fire: ["poked", "fanned", "stirred", "pointed"],
  air: ["fanned", "pointed", "hailed"],
  liquid: ["stirred", "mopped", "chafed", "cooled", "measured", "poked", "tried", "leant", "trodden", "pointed"],
  vast: [
    "measured",
    "copied",
    "leant",
    "swept",
    "trodden",
    "tapped",
    "scraped",
    "poked",
    "gripped",
    "pointed",
    "hailed",
  ],
  ground: [
    "measured",
    "copied",
    "swept",
    "mopped",
    "scrubbed",
    "trodden",
    "tapped",
    "scraped",
    "poked",
    "smoothed",
    "labelled",
    "tried",
    "pointed",
  ],
};

const PLACINGS = {
  put_in: "in into inside down through",
  put_on: "on onto upon",
  put_over: "over across",
  put_under: "under underneath beneath below",
  put_round: "round around about",
  put_between: "between among",
  put_behind: "behind",
  put_against: "against to",
} as const;

/** `plain` is what the action in general comes to. It stands if it changes the thing, or says why it cannot. */
export function handled(deed: Deed, target: Referent, thing: Thing, plain: Outcome): Outcome {
  const isSlight = plain.becomes === undefined || isOneOf(["clean", "moved", "marked"], plain.becomes);
  if (!isSlight || plain.tool || isOneOf(["locked", "untied"], plain.knot)) return plain;
  const knot = handlingOf(deed, thing, plain);
  if (!knot || ONLY[sortOf(thing, target)]?.includes(knot) === false) return plain;
  return plain.becomes ? { knot, becomes: plain.becomes } : leading(knot);
}

function handlingOf(deed: Deed, thing: Thing, plain: Outcome): MeddlingKnot | undefined {
  const { action, word, shade } = deed.verb;
  const [first] = deed.words ?? [];
  const isPlaced = placeOf(deed).length > 0;
  if (["step", "stand", "walk"].includes(word) && first === "on") return "trodden";
  if (word === "pick" && first === "at") return "scraped";
  if (shade === "look through") return "peered";
  if (/^(grab|seize|catch|grip|grasp|clutch|cling)$/.test(word) && thing.size > PORTABLE) return "gripped";
  if (/^(hide|conceal)$/.test(word) && thing.size <= PORTABLE && first !== linkOf(deed)) return "stowed";
  if (action === "cover" && isPlaced) return "drawn_over";
  return knotFor(HANDLINGS, word) ?? (plain.becomes === "moved" && isPlaced ? "shifted" : undefined);
}

/** One thing put in, on, over or under another, where neither does anything to the other. */
export function placed(deed: Deed, tool: Thing | undefined): Outcome {
  const { word, action } = deed.verb;
  if (tool && tool.size > MOVABLE + 1) return { knot: "take_large", target: deed.tool, isWeak: true };
  if (knotFor(HANDLINGS, word) === "swapped") return leading("swapped");
  if (knotFor(HANDLINGS, word) === "dipped") return leading("put_in");
  if (action === "pour") return leading("poured_on");
  if (!["put", "drop"].includes(action)) return { knot: "placed", isWeak: true };
  return leading(knotFor(PLACINGS, linkOf(deed)) ?? "put_beside");
}
