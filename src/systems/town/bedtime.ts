// The menus between pouring a dose and falling asleep.

import { rangeOf } from "../../engine/formula.ts";
import { present } from "../../engine/lists.ts";
import { BACK, type Menu, type Offer } from "../../engine/offer.ts";
import { capital, counted } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import { isSame } from "../cases/gathering.ts";
import { answerText, candidatesFor, notesOn, noteText, openQuestions } from "../cases/rules.ts";
import { clearingCost, HUNCH, LEAK_DIE, type Mindset, secretsOnMind } from "../dream/imprints.ts";
import { byInterest, mappedPlaces, placeData, placeHint, shortlist } from "../dream/map.ts";
import { type Place, placeOf } from "../dream/places.ts";
import { isEmptied } from "../dream/shut-places.ts";
import { price } from "../dreamer/prices.ts";
import { d20Chance, fortitude } from "../dreamer/rules.ts";
import { boonOf } from "../keepsakes/rules.ts";
import { DRUGS, type Drug, drugPrice } from "./drugs.ts";

export function drugHint(turn: Turn, { strays, dc, harm, maddens }: Drug): string {
  return `${Math.round((strays * 100) / 6)}% to stray, ${100 - d20Chance(fortitude(turn.world.dreamer) + boonOf(turn, "fortitude"), dc)}% to lose ${rangeOf(harm)} health${maddens ? ", may madden" : ""}`;
}

export function aimOffers(turn: Turn): Offer[] {
  return mapped(turn).map((place) => aimAt(turn, place));
}

function mapped(turn: Turn): Place[] {
  return byInterest(turn, mappedPlaces(turn));
}

function aimAt(turn: Turn, place: Place): Offer {
  const { id, title } = place;
  return {
    id: `aim:${id}`,
    label: title,
    said: `Dream of ${title}`,
    hint: placeHint(turn, place),
    data: placeData(turn, "aim", place),
    input: { type: "AIM", aim: id },
  };
}

export function bedtimeMenu(turn: Turn, wholeMap: boolean): Menu {
  const drift: Offer = {
    id: "drift",
    label: "Wherever it takes you",
    data: { kind: "drift" },
    input: { type: "AIM", aim: null },
  };
  return {
    prompt: "Where will you begin?",
    offers: [...asLastNight(turn), ...shortlist(mapped(turn), (place) => aimAt(turn, place), wholeMap, drift), BACK],
  };
}

/** The question on the dreamer's mind is the one that tonight's first place bears on. */
export function settlingMenu(turn: Turn, aim: string | null): Menu {
  const { world, catalogue } = turn;
  const asked = openQuestions(world, catalogue).filter(({ question }) => !question.formerly);
  const { clues } = placeOf(catalogue, aim ?? "");
  const { question } = asked.find((each) => clues.includes(each.question.id)) ?? asked[0] ?? {};
  const danger = secretsOnMind(world).length > 0 ? `${100 / LEAK_DIE}% that a secret leaks` : undefined;
  const clear: Offer = {
    id: "clear",
    label: "Clear your mind",
    cost: price(clearingCost(turn)),
    data: { kind: "clear" },
    input: { type: "SLEEP", mindset: "clear" },
  };
  if (!question) {
    const sleep: Offer = {
      id: "sleep",
      label: "Sleep on it",
      danger,
      data: { kind: "suspect" },
      input: { type: "SLEEP", mindset: { suspects: null } },
    };
    return { prompt: "There is a secret on your mind.", offers: [clear, sleep, BACK] };
  }
  const suspicions = candidatesFor(world, question).map(({ id, text }): Offer => {
    const notes = notesOn(world, question.id).filter(({ answer, sign }) => answer === id && !sign).length;
    const isPencilled = world.casebook.pencilled.some(isSame({ question: question.id, answer: id }));
    return {
      id: `suspect:${id}`,
      label: capital(text),
      said: `Suspect that ${noteText(question, text)}`,
      hint: isPencilled ? "pencilled" : notes > 0 ? counted(notes, "note") : undefined,
      danger,
      data: { kind: "suspect", of: id },
      input: { type: "SLEEP", mindset: { suspects: { question: question.id, answer: id } } },
    };
  });
  return {
    prompt: `${question.text} Pick what you suspect, for +${HUNCH}% to travel, or clear your mind.`,
    offers: [clear, ...suspicions, BACK],
  };
}

export function hasAnythingOnMind({ world, catalogue }: Turn): boolean {
  return openQuestions(world, catalogue).length + secretsOnMind(world).length > 0;
}

function isSameMindset(one: Mindset, other: Mindset | undefined): boolean {
  if (typeof one === "string" || typeof other !== "object") return one === other;
  return one.suspects && other.suspects ? isSame(one.suspects)(other.suspects) : one.suspects === other.suspects;
}

function mindsetInWords({ world, catalogue }: Turn, mindset: Mindset | undefined): string | undefined {
  if (mindset === "clear") return "a clear mind";
  const suspects = mindset?.suspects;
  const asked = openQuestions(world, catalogue).find(({ question }) => question.id === suspects?.question);
  return suspects && asked ? `suspecting ${answerText(asked.question, suspects.answer)}` : undefined;
}

/** Offered for as long as the place is worth going back to, and the same mindset could be picked by hand. */
function asLastNight(turn: Turn): Offer[] {
  const { world, catalogue } = turn;
  const { lastNight, doses } = world;
  const drug = DRUGS.get(doses[0] ?? lastNight?.drug ?? "");
  if (!lastNight || !drug) return [];
  const { aim } = lastNight;
  if (aim !== null && (!mapped(turn).some(({ id }) => id === aim) || isEmptied(turn, aim))) return [];
  const settled = hasAnythingOnMind(turn)
    ? settlingMenu(turn, aim).offers.find(
        ({ input }) => input.type === "SLEEP" && isSameMindset(input.mindset, lastNight.mindset),
      )
    : null;
  if (settled === undefined) return [];
  const coin = doses.length === 0 ? drugPrice(turn, drug) : 0;
  const mindset = settled ? lastNight.mindset : undefined;
  return [
    {
      id: "as-last-night",
      label: drug.id === lastNight.drug ? "As last night" : `As last night, but on ${drug.name}`,
      cost: present([coin > 0 && `${coin} coin`, settled?.cost]).join(", "),
      hint: present([
        aim === null ? "anywhere" : placeOf(catalogue, aim).title,
        mindsetInWords(turn, mindset),
        drugHint(turn, drug),
      ]).join(", "),
      danger: settled?.danger,
      data: { kind: "as-last-night", ...(aim !== null && { of: aim }), ...(coin > 0 && { coin }) },
      input: { type: "AS_LAST_NIGHT", aim, mindset },
    },
  ];
}
