// The ways out of a dreamed scene, and the places that they lead to.

import type { Input } from "../../engine/declared.ts";
import type { Tip } from "../../engine/event-wording.ts";
import { BACK, type Menu, type Offer } from "../../engine/offer.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { awaitingDawn, SHOCK_OF_DAWN } from "../cases/dawn.ts";
import { openQuestions } from "../cases/rules.ts";
import { memories } from "../companions/rules.ts";
import { dangerOf, price } from "../dreamer/prices.ts";
import type { Amount } from "../dreamer/state.ts";
import { tearOutOffer } from "../madness/menus.ts";
import { horrorInWords } from "../sanity/rules.ts";
import { CURED_BY } from "./emotions.ts";
import { byInterest, mappedPlaces, placeData, placeHint, questionAt, shortlist } from "./map.ts";
import { ENCOUNTERS_A_NIGHT, NIGHTS_TOLL } from "./night.ts";
import { destinations, type Place, placeOf } from "./places.ts";
import { isShut, unmapped } from "./shut-places.ts";
import { dreamOf } from "./state.ts";
import { BEWILDERMENT, FARE, journeyOdds, travelModifiers } from "./travel.ts";
import { isTrapped, WAKING_COST } from "./waking.ts";

export const TRAVEL_TIP: Tip = {
  tip: "plotting",
  text: "Memory pays for travel and for waking. Keep 3 for the way home. On arriving, type look to set what you see against what you know.",
};

/** Closes a menu that the overlay has open. */
export const NEVER_MIND: Offer = { ...BACK, input: { type: "CLOSE_MENU" } };

export function waysOut(turn: Turn): Offer[] {
  const { world } = turn;
  const dream = dreamOf(world);
  const wake = world.episode ? tearOutOffer(turn) : exitOffer(world, "wake", "Wake", WAKING_COST, { type: "WAKE" });
  if (dream.night || world.episode)
    return dream.foe ? [exitOffer(world, "flee", "Flee into the dark", FARE, { type: "FLEE" }), wake] : [wake];
  const plot: Offer = {
    ...journeyTerms(turn),
    id: "travel",
    label: dream.foe ? "Flee…" : "Travel…",
    data: { kind: "travel" },
    exit: true,
    input: { type: "OPEN_TRAVEL" },
  };
  // Staying is always possible, but earns a line only when waking is unsafe.
  return [plot, wake, ...(isTrapped(dream) || wake.danger ? [stayOffer(turn)] : [])];
}

function exitOffer(world: World, id: string, label: string, cost: Amount, input: Input): Offer {
  return { id, label, cost: price(cost), danger: dangerOf(world, cost), data: { kind: id }, exit: true, input };
}

export function travelMenu(turn: Turn, wholeMap: boolean): Menu {
  const { chance, cost } = journeyTerms(turn);
  const through = journeysInTime(turn);
  const others = waysKnown(turn).filter(
    ({ id }) => wholeMap || through.length === 0 || id !== dreamOf(turn.world).visit.place,
  );
  const places = shortlist(others, journeyTo(turn), wholeMap, ...through, ...wanderOffer(turn));
  return {
    prompt: `Where to? ${chance}% to arrive, for ${cost}.`,
    offers: [...places, stayOffer(turn), NEVER_MIND],
  };
}

export function journeyOffers(turn: Turn): Offer[] {
  return [...waysKnown(turn).map(journeyTo(turn)), ...journeysInTime(turn), ...wanderOffer(turn)];
}

/** Where every age is evidence, a dreamer can go for the one that they lack. */
function journeysInTime(turn: Turn): Offer[] {
  const place = placeOf(turn.catalogue, dreamOf(turn.world).visit.place);
  if (turn.world.moment === "way" || !place.signs || !questionAt(turn, place.id)) return [];
  return (["older", "newer"] as const).map((leaning) => ({
    ...journeyTo(turn)(place),
    id: `travel-${leaning}`,
    label: `${leaning === "older" ? "An older" : "A newer"} memory of here`,
    said: `Set out for ${leaning === "older" ? "an older" : "a newer"} memory of here`,
    hint: undefined,
    data: { kind: leaning, of: place.id },
    input: { type: "TRAVEL", to: place.id, leaning },
  }));
}

/** The places that can be set out for, the likeliest to be wanted first. */
function waysKnown(turn: Turn): Place[] {
  const { world, catalogue } = turn;
  const dream = dreamOf(world);
  const cures = dream.emotions.map((emotion) => CURED_BY[emotion]);
  // Everyone has somewhere that they were happy or safe, whether or not it is on the map.
  const havens = cures.flatMap(
    (cure) => destinations(catalogue).find(({ id, mood }) => mood === cure && !isShut(turn, id)) ?? [],
  );
  const places = [...new Set([...mappedPlaces(turn), ...havens])];
  const cure = places.find(({ mood }) => mood && cures.includes(mood));
  return byInterest(turn, places, (place) =>
    place === cure || place.id === dream.shortcut ? -20 : dream.trail.includes(place.id) ? 3 : 0,
  );
}

function journeyTo(turn: Turn): (place: Place) => Offer {
  const { world } = turn;
  const { shortcut, visit } = dreamOf(world);
  const journey = journeyTerms(turn);
  return (place) => {
    const sure = place.id === shortcut || shortcut === "*";
    return {
      id: `travel:${place.id}`,
      label: place.title,
      said: `Set out for ${place.title}`,
      hint: place.id === visit.place && world.moment === "place" ? "another memory of here" : placeHint(turn, place),
      chance: sure ? 100 : journey.chance,
      cost: journey.cost,
      danger: sure ? dangerOf(world, FARE) : journey.danger,
      data: placeData(turn, "journey", place),
      input: { type: "TRAVEL", to: place.id },
    };
  };
}

function wanderOffer(turn: Turn): Offer[] {
  if (unmapped(turn).length === 0) return [];
  const input = { type: "TRAVEL", to: null } as const;
  return [
    {
      id: "wander",
      label: "Somewhere new",
      said: "Set out for somewhere new",
      data: { kind: "wander" },
      input,
      ...journeyTerms(turn),
    },
  ];
}

export function stayOffer(turn: Turn): Offer {
  const { world, catalogue } = turn;
  const awaited = awaitingDawn(turn);
  const clue = awaited ? `, then dawn shows more of ${awaited.file.title}` : ", a clue at dawn";
  return {
    id: "stay",
    label: "Suffer the night",
    cost: awaited ? `${price(NIGHTS_TOLL)}, ${horrorInWords(SHOCK_OF_DAWN)}` : price(NIGHTS_TOLL),
    hint: `${ENCOUNTERS_A_NIGHT} encounters${openQuestions(world, catalogue).length > 0 ? clue : ""}`,
    // What the five encounters may take is not known beforehand, so this is never safe.
    danger: "could lose you to the dream",
    data: { kind: "stay", ...(awaited && { clueFor: awaited.file.id }) },
    input: { type: "SUFFER" },
  };
}

function journeyTerms(turn: Turn): Pick<Offer, "chance" | "cost" | "danger"> {
  const { world } = turn;
  const { chance } = journeyOdds(memories(dreamOf(world)), travelModifiers(turn));
  const badMiss = chance < 100 && dangerOf(world, FARE, BEWILDERMENT) ? "a bad miss could end the dream" : undefined;
  return { chance, cost: price(FARE), danger: dangerOf(world, FARE) ?? badMiss };
}
