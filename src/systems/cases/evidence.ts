// Where a note came from, and once its question is settled, what it really was.

import type { Catalogue } from "../../engine/catalogue.ts";
import { type Line, say } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import { capital, listed } from "../../engine/strings.ts";
import { ageInWords } from "../dream/arrival.ts";
import { placeOf } from "../dream/places.ts";
import { signNote } from "./clues.ts";
import type { Note, Question } from "./state.ts";
import type { CasesEvent } from "./text.ts";

export function noteSource({ place }: Note, catalogue: Catalogue): string {
  return place === null ? "the dawn" : (catalogue.scene(place) ?? placeOf(catalogue, place)).title;
}

export function reckoning(event: CasesEvent & { type: "reckoning" }, catalogue: Catalogue): Line[] {
  // A blank that asks about the past has no signs of its own, so each note is read by the question that it was made on.
  const questions = catalogue.all("case").flatMap((file) => file.questions);
  const questionOf = (note: Note): Question | undefined => questions.find(({ id }) => id === note.question);
  const right = event.proved
    ? "You were right:"
    : "You were right, but it was not proved. That takes a true note cited, and enough to rule out the rest. In fact";
  const verdict = event.late ? "In fact" : event.right ? right : "You were wrong. In fact";
  // Whoever has proved a blank has understood its true notes.
  const notes = event.notes.filter(({ flaw }) => !event.proved || (flaw !== null && flaw !== "stale"));
  const told = (note: Note): string =>
    `${capital(note.text).replace(/\.$/, "")} (${noteSource(note, catalogue)}). ${fits(note, questionOf(note))}${explain(note, catalogue)}`;
  return present([
    say("note", `${verdict} ${event.truth}.`),
    event.wronged && say("warning", `${capital(event.wronged)} will have to live with having been named.`),
    ...[...new Set(notes.map(told))].map((text) => say("aside", text)),
  ]);
}

/** A witness's own words may need turning round, so their plain meaning is given too. */
function fits({ sign, value = "", text }: Note, question: Question | undefined): string {
  const plain = question && sign ? signNote(question, sign, value) : text;
  const meaning = plain === text ? "" : `It meant that ${plain}. `;
  const names = question?.answers.flatMap(({ text, shows }) => (sign && shows?.[sign] === value ? text : [])) ?? [];
  return names.length > 0 ? `${meaning}That fits ${listed(names, "or")}. ` : "";
}

function explain(note: Note, catalogue: Catalogue): string {
  const place = placeOf(catalogue, note.place ?? "");
  const old = ageInWords(place, note.age);
  const saw = note.saw.length > 0 ? ` You saw: ${note.saw.join("; ")}.` : "";
  if (note.place === null) return "True: what dawn brings always is.";
  if (note.flaw === "stale") return `True only of its time: that memory was ${old}, from before things changed.${saw}`;
  if (note.flaw === "hallucination") return "False: you were hallucinating.";
  if (note.flaw === "bluff") return `False: that was a beta simulacrum, bluffing.${saw}`;
  if (note.flaw === "salted") return "False: your rival had been there before you, and left it to be found.";
  if (note.flaw === "expected") return "False: you suspected it, so you found it.";
  if (note.flaw === null)
    return note.awake || catalogue.find("landmark", note.place)
      ? "True."
      : `True: that memory was ${old}, and the place was the real one.`;
  return `False: that was the place's twin.${saw}${place.known.length > 0 ? ` You knew: ${note.sign ? place.known.join(" ") : place.known[note.detail - 1]}` : ""}`;
}
