// Everything that can be typed at a thing that matters can be reached by number too.

import { sceneOffer } from "../../engine/choices.ts";
import type { SceneChoice } from "../../engine/content.ts";
import { present } from "../../engine/lists.ts";
import { eachOnce } from "../../engine/memo.ts";
import { type Menu, type Offer, withOffers } from "../../engine/offer.ts";
import type { ChartTagHandler } from "../../engine/rule-set.ts";
import { capital, slug } from "../../engine/strings.ts";
import { tagsOn } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import type { View } from "../../engine/view.ts";
import { isWild, type Pattern, type Slot } from "../../grammar/patterns.ts";
import { tableVerbs, type Verb } from "../../grammar/verbs.ts";
import { NEVER_MIND } from "../dream/menus.ts";
import { goesBy, patternsOf, reactionsFor, reactionTo } from "./reactions.ts";
import { nearbyAt } from "./scope.ts";
import type { Deed, Referent } from "./state.ts";

export const MOST_LISTED = 20;
const NAMES_IN_HINT = 3;

export const thingsMenus: Record<"closer" | "confirm", ChartTagHandler> = {
  closer: { menu: closerMenu },
  confirm: { holdsOffer: true, menu: ({ heldOffer }) => confirmMenu(heldOffer) },
};

export function withLookCloser(view: View, menu: Menu): Menu {
  const names = view.mode === "scene" ? nearbyAt(view).things.map(({ name }) => name) : [];
  if (names.length === 0) return menu;
  const hint = names.slice(0, NAMES_IN_HINT).join(", ") + (names.length > NAMES_IN_HINT ? "…" : "");
  return withOffers(menu, [
    { id: "closer", label: "Look closer…", hint, data: { kind: "closer" }, input: { type: "LOOK_CLOSER" } },
  ]);
}

/** What is here, or once one of those has been picked, what the scene offers to do with it. */
function closerMenu(view: View): Menu {
  const { turn } = view;
  const { scope, things } = nearbyAt(view);
  const listed = present(scope.reactions.map(listingOf));
  const listedFor = (target: Referent): Listing[] =>
    listed.filter(({ names }) => names.some((name) => goesBy(target, name)));
  const focus = things.find(({ name }) => name === turn.world.meddling.focus);
  const offers = focus ? listedFor(focus).map((each) => listedOffer(turn, each, focus)) : [];
  if (focus && offers.length > 0) {
    const back: Offer = { ...NEVER_MIND, label: "Something else", input: { type: "LOOK_CLOSER" } };
    return { prompt: `${capital(focus.called)}.`, offers: [...offers.slice(0, MOST_LISTED), back] };
  }
  const verb = tableVerbs().get("examine") as Verb;
  const looking = reactionsFor(scope, verb);
  const looks = things.slice(0, MOST_LISTED).map((target): Offer => {
    const deed = { verb, target };
    const offer = deedOffer(turn, deed, reactionTo(turn.content, scope, deed, "exact", looking) ?? describe(deed));
    const label = `${capital(target.name)}${listedFor(target).length > 0 ? "…" : ""}`;
    const data = { ...offer.data, kind: "look", of: target.name };
    return {
      ...offer,
      id: `look:${slug(target.name)}`,
      label,
      said: `Look at ${target.called}`,
      data,
      input: fromMenu(offer, target),
    };
  });
  return { prompt: "Look at what?", offers: [...looks, NEVER_MIND] };
}

function fromMenu({ input }: Offer, { name }: Referent): Offer["input"] {
  return input.type === "REACT" || input.type === "MEDDLE" ? { ...input, focus: name } : input;
}

export function describe(deed: Deed): SceneChoice | undefined {
  const choice = deed.target?.description;
  return choice && { ...choice, deed };
}

/** A reaction as it is listed, on the menu of any thing that goes by one of these names. */
interface Listing {
  readonly choice: SceneChoice;
  readonly label: string;
  readonly verb: Verb;
  readonly names: Slot;
}

/** A thing's menu has its topics, and the reactions that have a label of their own. The rest are left to be found. */
const listingOf = eachOnce((choice: SceneChoice): Listing | undefined => {
  const [pattern] = patternsOf(choice);
  if (!pattern?.target || typeof pattern.verb === "string" || pattern.tool) return undefined;
  const label = choice.tags.on === true ? topicLabel(choice.label, pattern) : choice.label;
  return label ? { choice, label, verb: pattern.verb, names: pattern.target } : undefined;
});

function listedOffer(turn: Turn, { choice, label, verb }: Listing, target: Referent): Offer {
  const offer = deedOffer(turn, { verb, target }, choice);
  return { ...offer, id: choice.id, label, said: label, input: fromMenu(offer, target) };
}

/** "ask Osk about the jar/yeast" is offered as "Ask Osk about the jar". */
export function topicLabel(written: string, { verb, topic }: Pattern): string | undefined {
  const isTopic = typeof verb !== "string" && verb.action === "ask" && topic && !isWild(topic);
  return isTopic ? capital(written.split(/[/;]/)[0]?.trim() ?? "") : undefined;
}

/** The offer that carries out a deed: by the scene's reaction if there is one, and otherwise by the rules for things. */
export function deedOffer(turn: Turn, deed: Deed, reaction?: SceneChoice): Offer {
  const label = readingOf(deed);
  if (!reaction) return { id: "meddle", label, data: { kind: "meddle" }, input: { type: "MEDDLE", deed } };
  const choice = { ...reaction, deed };
  const offer = sceneOffer(turn, choice);
  // These lead to a state of their own, as they would from a listed choice.
  const isPicked = tagsOn(turn.content.rulebook, choice.tags).some(({ name }) =>
    ["obstacle", "fight", "report", "sleep"].includes(name),
  );
  return {
    ...offer,
    label,
    data: { ...offer.data, kind: "reaction" },
    input: { type: isPicked ? "PICK" : "REACT", choice },
  };
}

/** How a deed was read, in a few words. */
export function readingOf({ verb, target, tool, topic, direction, isNegated }: Deed): string {
  const { action } = verb;
  const word = action === "examine" ? "look at" : action === "talk" ? "talk to" : verb.word;
  const link = { give: "to", show: "to", throw: "at", put: "on", pour: "on", use: "on" }[action as string];
  const nouns = link
    ? [tool?.called, tool && target && link, target?.called]
    : [target?.called, tool && "with", tool?.called];
  const speech = action === "say" ? [word, target && "to", target?.called] : [word, ...nouns, direction];
  return capital([isNegated && "do not", ...speech].filter(Boolean).join(" ")) + (topic?.length ? "…" : "");
}

/** For a line that could cost something, and might not have meant to. */
export function askingFirst(offer: Offer): Offer {
  return {
    id: "ask-first",
    label: `${offer.label.replace(/…$/, "")}?`,
    said: "",
    data: { kind: "ask-first" },
    input: { type: "ASK_FIRST", offer },
  };
}

function confirmMenu(held: Offer | undefined): Menu {
  const meant = held?.input.type === "ASK_FIRST" ? [{ ...held.input.offer, id: "yes" }] : [];
  return { prompt: "Did you mean this? Yes or no.", offers: [...meant, { ...NEVER_MIND, label: "No" }] };
}
