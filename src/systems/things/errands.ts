// Small everyday doings that need nothing from the scene, and the things that any place may be supposed to have.

import type { Action } from "../../grammar/actions.ts";
import { stemOf } from "../../grammar/words.ts";
import { leading, type Outcome, told } from "./outcome.ts";
import { mentions } from "./phrasing.ts";
import { ANYWHERE } from "./scope.ts";
import { type Deed, isPresent, type Referent } from "./state.ts";

const COMMONPLACE = new Set(
  "stick twig stone rock pebble mud dirt straw grass leaf sand string rag cloth towel flannel blanket shawl cushion pillow chair stool seat kettle cup mug glass bowl jug bucket water tea candle match spoon paper label hanky hankie handkerchief tissue napkin pencil pen chalk comb soap broom mop sponge bandage"
    .split(" ")
    .map(stemOf),
);
const LOOKS: readonly Action[] = ["seek", "search", "examine"];
const NEEDS_THE_REAL_ONE: readonly Action[] = [
  ...LOOKS,
  "read",
  "count",
  "listen",
  "smell",
  "go",
  "enter",
  "buy",
  "ask",
  "talk",
  "tell",
  "say",
];
const TRACKS = "tracks footprints footmarks pawprints prints trail spoor";

/** It is not here, but would be to hand almost anywhere, and the deed has a use for it. */
export function isCommonplace({ verb }: Deed, referent: Referent | undefined): referent is Referent {
  const head = referent?.name.split(" of ")[0]?.split(" ").at(-1) ?? "";
  return referent?.origin === "absent" && COMMONPLACE.has(stemOf(head)) && !NEEDS_THE_REAL_ONE.includes(verb.action);
}

/** By day such a thing is fetched without fuss. "The stool" is some particular one, unless it is only what is used. */
export function withFetched(deed: Deed): Deed {
  const fetched = (referent: Referent): Referent => ({ ...referent, origin: "mentioned" });
  const { target, tool } = deed;
  return {
    ...deed,
    ...(isCommonplace(deed, tool) && { tool: fetched(tool) }),
    ...(isCommonplace(deed, target) && !mentions(deed, "the his her their") && { target: fetched(target) }),
  };
}

/** What a line is plainly after, whichever thing it happens to name. */
export function errandOf(deed: Deed, isDreaming: boolean): Outcome | undefined {
  const { verb, target, tool, words = [] } = deed;
  const { action, word } = verb;
  const isOfScene = isPresent(target) && target.description?.lender !== ANYWHERE.id;
  if (
    target?.isPerson &&
    isPresent(target) &&
    target.origin !== "foe" &&
    ["examine", "take", "touch", "count", "listen"].includes(action)
  ) {
    if (mentions(deed, "pulse heartbeat")) return leading("pulse_taken");
    if (mentions(deed, "temperature fever") || (action === "touch" && mentions(deed, "forehead brow")))
      return leading("brow_felt");
  }
  if (action === "give" && mentions(deed, "condolences sympathy respects")) return leading("condoled");
  if (!isOfScene && mentions(deed, TRACKS)) {
    if (LOOKS.includes(action) || action === "follow") return told("tracks_sought");
    if (["write", "cover", "hide", "clean"].includes(action)) return told("tracks_hidden");
  }
  if (!isOfScene && LOOKS.includes(action) && mentions(deed, "hide hiding shelter")) return told("cover_sought");
  if (!isOfScene && action === "seek" && /\b(exit|way out)\b/.test(words.join(" "))) return told("leave_alone");
  const isKettleOn = ["put on", "boil"].includes(word)
    ? mentions(deed, "kettle")
    : /\bkettle on(?: for |$)/.test(words.join(" "));
  if (isKettleOn && (!isDreaming || isPresent(tool ?? target))) return leading("kettle_on");
  if (isDreaming) return undefined;
  if (["make", "brew"].includes(word) && mentions(deed, "tea coffee cocoa")) return leading("kettle_on");
  if (["make", "cook", "toast"].includes(word) && mentions(deed, "toast bread sandwich breakfast supper soup"))
    return told("bite_got");
  return action === "write" && verb.shade === "" && /^a (?:\w+ )?(note|letter|list|message)\b/.test(words.join(" "))
    ? told("jotted")
    : undefined;
}
