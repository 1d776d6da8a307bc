import { inquiries, notesOn, noteText } from "../../rules/cases.ts";
import type { Drug } from "../../rules/dream/arrival.ts";
import { clearingCost, HUNCH, LEAK_DIE, secretsOnMind } from "../../rules/dream/imprints.ts";
import { roomForNotes } from "../../rules/dream/journal.ts";
import { d20Chance, fortitude } from "../../rules/dreamer.ts";
import { span } from "../../rules/formula.ts";
import { boonOf } from "../../rules/keepsakes.ts";
import type { Place } from "../../rules/scenes.ts";
import { dreamOf } from "../../rules/table.ts";
import { capital, counted } from "../../rules/text.ts";
import { sourceOf } from "../evidence.ts";
import type { Play } from "../play.ts";
import { byInterest, mappedPlaces, placeHint } from "./leaving.ts";
import { BACK, type Menu, type Offer, price, shortlist } from "./offer.ts";

// The menus on either side of a dream.

export function drugHint(play: Play, { strays, dc, harm, maddens }: Drug): string {
  return `${Math.round((strays * 100) / 6)}% to stray, ${100 - d20Chance(fortitude(play.world.dreamer) + boonOf(play, "fortitude"), dc)}% to lose ${span(harm)} health${maddens ? ", may madden" : ""}`;
}

export function aims(play: Play): Offer[] {
  return mapped(play).map((place) => aimAt(play, place));
}

function mapped(play: Play): Place[] {
  return byInterest(play, mappedPlaces(play));
}

function aimAt(play: Play, place: Place): Offer {
  const { id, title } = place;
  return {
    id: `aim:${id}`,
    label: title,
    said: `Dream of ${title}`,
    hint: placeHint(play, place),
    input: { type: "AIM", aim: id },
  };
}

export function bedtimeMenu(play: Play, wholeMap: boolean): Menu {
  const drift: Offer = { id: "drift", label: "Wherever it takes you", input: { type: "AIM", aim: null } };
  return {
    prompt: "Where will you begin?",
    offers: [...shortlist(mapped(play), (place) => aimAt(play, place), wholeMap, drift), BACK],
  };
}

/** The question on the dreamer's mind is the one that tonight's first place bears on. */
export function settlingMenu(play: Play): Menu {
  const { world, atlas } = play;
  const asked = inquiries(world, atlas);
  const { clues } = atlas.place(world.aim ?? "");
  const { question } = asked.find((each) => clues.includes(each.question.id)) ?? asked[0] ?? {};
  const danger = secretsOnMind(world).length > 0 ? `${100 / LEAK_DIE}% that a secret leaks` : undefined;
  const clear: Offer = {
    id: "clear",
    label: "Clear your mind",
    cost: price(clearingCost(play)),
    input: { type: "SLEEP", mindset: "clear" },
  };
  if (!question) {
    const sleep: Offer = {
      id: "sleep",
      label: "Sleep on it",
      danger,
      input: { type: "SLEEP", mindset: { suspects: null } },
    };
    return { prompt: "There is a secret on your mind.", offers: [clear, sleep, BACK] };
  }
  const suspicions = question.answers.map(({ id, text }): Offer => {
    const notes = notesOn(world, question.id).filter(({ answer }) => answer === id).length;
    return {
      id: `suspect:${id}`,
      label: capital(text),
      said: `Suspect that ${noteText(question, text)}`,
      hint: notes > 0 ? counted(notes, "note") : undefined,
      danger,
      input: { type: "SLEEP", mindset: { suspects: { question: question.id, answer: id } } },
    };
  });
  return {
    prompt: `${question.text} Pick what you suspect, for +${HUNCH}% to travel, or clear your mind.`,
    offers: [clear, ...suspicions, BACK],
  };
}

export function notesMenu(play: Play): Menu {
  const { world, atlas } = play;
  const offers = dreamOf(world).notes.map(
    (note): Offer => ({
      id: `keep:${note.id}`,
      label: capital(note.text),
      said: `Write down that ${note.text}`,
      hint: `${sourceOf(note, atlas)}${note.saw.length > 0 ? `: ${note.saw.join("; ")}` : ""}`,
      input: { type: "KEEP", note: note.id },
    }),
  );
  return { prompt: `There is time to write down ${counted(roomForNotes(play), "note")}. Which?`, offers };
}
