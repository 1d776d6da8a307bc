import { sceneOffer } from "../../engine/choices.ts";
import type { SceneChoice } from "../../engine/content.ts";
import { present } from "../../engine/lists.ts";
import { type Menu, type Offer, withOffers } from "../../engine/offer.ts";
import type { ChartTagHandler } from "../../engine/rule-set.ts";
import { capital, counted, listed } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import type { View } from "../../engine/view.ts";
import { NEVER_MIND } from "../dream/menus.ts";
import { dreamOf } from "../dream/state.ts";
import { visitOffer } from "../town/menus.ts";
import { noteEntry, notesInWords } from "./casebook.ts";
import { callers } from "./docket.ts";
import { noteSource } from "./evidence.ts";
import { pagesOf, roomForPages } from "./keeping-notes.ts";
import { openJobs } from "./rules.ts";
import type { Note } from "./state.ts";
import { ANY_NOTE } from "./tags.ts";
import { accountSoFar, answerMenu, citingMenu, evidenceInHand, swearingMenu } from "./verdict.ts";

export const casesMenus: Record<"answers" | "citing" | "swearing" | "showing" | "notes", ChartTagHandler> = {
  answers: { menu: ({ turn }) => answerMenu(turn), introduction: ({ turn }) => evidenceInHand(turn) },
  citing: { menu: ({ turn }) => citingMenu(turn) },
  swearing: { menu: ({ turn }) => swearingMenu(turn), introduction: ({ turn }) => accountSoFar(turn) },
  showing: { menu: ({ turn }) => ({ prompt: "Which note?", offers: [...showingOffers(turn), NEVER_MIND] }) },
  notes: {
    menu: ({ turn }) => notesMenu(turn),
    introduction: ({ turn }) => notesInWords((turn.world.dream?.notes ?? []).map((note) => noteEntry(turn, note))),
    header: () => ({ title: "Waking" }),
  },
};

/** The day's calls: on those who have come asking, and on those who are waiting for an answer. */
export function clientOffers(turn: Turn): Offer[] {
  const waiting = callers(turn).map(
    ({ file, until }): Offer => ({
      ...visitOffer("caller", file.id, `Hear what ${file.client} wants`, 0, until === undefined ? {} : { until }),
      hint: until === undefined ? undefined : `waits until day ${until}`,
    }),
  );
  const clients = openJobs(turn.world, turn.catalogue).map(
    ({ file, job }): Offer => ({
      ...visitOffer("client", file.id, `Call on ${file.client}`, 0, { due: job.due }),
      hint: `due day ${job.due}`,
    }),
  );
  return [...waiting, ...clients];
}

/** The scene's answer to being shown a note: to one of that sign, or else to any. */
function answerToNote(choices: readonly SceneChoice[], note: Note): SceneChoice | undefined {
  const wanted = [note.sign ? `${note.question}.${note.sign}` : note.question, note.question, ANY_NOTE];
  const [choice] = wanted.flatMap((shown) => choices.find(({ tags }) => tags.shown === shown) ?? []);
  return choice && { ...choice, note };
}

/** Every note is offered, so that the list does not say which will tell. */
export function showingOffers(turn: Turn): Offer[] {
  const { world, scenes, catalogue } = turn;
  const notes = [...world.notes, ...(world.dream?.notes ?? [])].filter(({ struck }) => !struck);
  const choices = notes.length > 0 ? scenes.unlisted.filter(({ tags }) => tags.shown) : [];
  return notes.flatMap((note): Offer[] => {
    const choice = answerToNote(choices, note);
    if (!choice) return [];
    const offer = {
      ...sceneOffer(turn, choice),
      id: `show:${note.id}`,
      label: capital(note.text),
      said: `Show note ${note.id}`,
    };
    return [
      {
        ...offer,
        hint: noteSource(note, catalogue),
        data: { kind: "show", of: note.text },
        input: { type: "REACT", choice },
      },
    ];
  });
}

export function withCaseOffers({ turn, mode }: View, menu: Menu): Menu {
  const show: Offer = {
    id: "show-a-note",
    label: "Show a note…",
    data: { kind: "show-a-note" },
    input: { type: "SHOW_NOTES" },
  };
  const suspects = turn.world.moment === "place" && turn.world.dream?.suspects && !turn.world.meddling.focus;
  return withOffers(
    menu,
    present([
      mode === "scene" && showingOffers(turn).length > 0 && show,
      mode === "closer" && suspects && expectOffer("a giraffe"),
    ]),
  );
}

export function expectOffer(thing: string): Offer {
  return {
    id: "expect",
    label: `Expect ${thing}`,
    hint: "is it only showing what you suspect?",
    data: { kind: "expect" },
    input: { type: "EXPECT", thing },
  };
}

function notesMenu(turn: Turn): Menu {
  const { world, catalogue } = turn;
  const offers = pagesOf(dreamOf(world).notes).map((page): Offer => {
    const [first] = page;
    const numbers = `${page.length > 1 ? "notes" : "note"} ${listed(page.map(({ id }) => `${id}`))}`;
    return {
      id: `keep:${first.id}`,
      label: `${capital(noteSource(first, catalogue))}: ${page.map(({ text }) => text).join("; ")}`,
      said: `Write down ${numbers}`,
      hint: present([numbers, ...new Set(page.map(({ mark }) => mark))]).join(", "),
      data: { kind: "keep", of: first.text },
      input: { type: "KEEP", note: first.id },
    };
  });
  return {
    prompt: `There is time to write ${counted(roomForPages(turn), "page")}, one for each memory. Which?`,
    offers,
  };
}
