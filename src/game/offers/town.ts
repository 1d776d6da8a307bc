import { CALLING, ofCalling, readyMade } from "../../content/callings.ts";
import { DRUGS } from "../../content/drugs.ts";
import { type Inquiry, inquiries, isForetold, notesOn, payFor } from "../../rules/cases.ts";
import { isOnOffer } from "../../rules/days.ts";
import type { Drug } from "../../rules/dream/arrival.ts";
import { roomForNotes } from "../../rules/dream/waking.ts";
import { d20Chance, fortitude, fullStats } from "../../rules/dreamer.ts";
import type { Tome } from "../../rules/scenes.ts";
import { dreamOf } from "../../rules/table.ts";
import { capital, counted } from "../../rules/text.ts";
import { CALLINGS } from "../../rules/vocabulary.ts";
import type { World } from "../../rules/world.ts";
import { sourceOf } from "../evidence.ts";
import type { Play } from "../play.ts";
import { holdsClues, placeHint } from "./leaving.ts";
import { mindTerms } from "./madness.ts";
import { BACK, type Menu, type Offer, price } from "./offer.ts";

// The waking world's menus.

export function dreamerMenu({ world }: Play): Menu {
  const ready = CALLINGS.map(readyMade)
    .filter(
      ({ name }) => !world.lost.some(({ dreamer }) => dreamer.name === name) && !world.facts.includes(`gone:${name}`),
    )
    .map((dreamer): Offer => {
      const { title, pitch } = CALLING[dreamer.calling];
      const hint = `${pitch} · ${Object.values(fullStats(dreamer)).join("/")}`;
      return {
        id: `dreamer:${dreamer.calling}`,
        label: `${dreamer.name}, ${title}`,
        hint,
        input: { type: "CHOOSE", dreamer },
      };
    });
  const roll: Offer = { id: "roll", label: "Roll a dreamer of your own", input: { type: "ROLL" } };
  return { prompt: "Who are you? The figures are Memory/Imagination/Ego.", offers: [...ready, roll] };
}

export function callingMenu({ world }: Play): Menu {
  const offers = CALLINGS.map((calling): Offer => {
    const { title, pitch } = CALLING[calling];
    return {
      id: `dreamer:${calling}`,
      label: title,
      hint: pitch,
      input: { type: "CHOOSE", dreamer: ofCalling(world.dreamer.name, calling, world.dreamer.abilities) },
    };
  });
  return { prompt: `What is ${world.dreamer.name}'s calling?`, offers: [...offers, BACK] };
}

export function squareMenu({ world, atlas }: Play): Menu {
  const visit = (scene: string, label: string, time: number, hint?: string): Offer => ({
    id: `visit:${scene}`,
    label,
    hint,
    cost: time > 0 ? counted(time, "action") : undefined,
    input: { type: "VISIT", scene, time },
  });
  const clients = inquiries(world, atlas).map(({ file, job }) =>
    visit(file.id, `Call on ${file.client}`, 0, `due day ${job.due}`),
  );
  const callers = atlas
    .all("case")
    .filter(({ id }) => !world.jobs.some((job) => job.id === id))
    .map(({ id, client }) => visit(id, `Hear what ${client} wants`, 0));
  const errands = atlas
    .all("town")
    .filter((scene) => isOnOffer(world, scene))
    .toSorted((a, b) => a.time - b.time)
    .map(({ id, errand, time }) => visit(id, errand, time));
  const unread = ({ id, spells }: Tome): boolean =>
    !world.facts.includes(`finished-${id}`) ||
    spells.some((spell) => !world.dreamer.spells.some((known) => known.id === spell));
  const tomes = atlas
    .all("tome")
    .filter((tome) => world.facts.includes(`found-${tome.id}`) && unread(tome))
    .map(({ id, title, opening }): Offer => {
      const cost = world.facts.includes(`opened-${id}`) ? undefined : ({ dice: opening, of: "sanity" } as const);
      return {
        ...visit(id, `Read ${title}`, 1),
        cost: `1 action${cost ? `, ${price(cost)}` : ""}`,
        danger: mindTerms(world, { cost }, undefined).danger,
      };
    });
  const doses = [...new Set(world.doses)]
    .flatMap((id) => DRUGS.get(id) ?? [])
    .map(
      (drug): Offer => ({
        id: `dream:${drug.id}`,
        label: `Dream on ${drug.name}…`,
        hint: drugHint(world, drug),
        input: { type: "POUR", drug: drug.id },
      }),
    );
  const undosed: Offer = { id: "dream", label: "Dream", input: { type: "POUR", drug: "" } };
  const rest: Offer = {
    id: "rest",
    label: "Sleep without dreaming",
    hint: "ends the day, mends health",
    input: { type: "REST" },
  };
  return { offers: [...clients, ...callers, ...errands, ...tomes, ...(doses.length > 0 ? doses : [undosed]), rest] };
}

export function drugHint({ dreamer }: World, { strays, dc, maddens }: Drug): string {
  return `${Math.round((strays * 100) / 6)}% to stray, ${100 - d20Chance(fortitude(dreamer), dc)}% to sicken${maddens ? ", may madden" : ""}`;
}

export function bedtimeMenu(play: Play): Menu {
  const { world, atlas } = play;
  const aims = atlas
    .destinations()
    .filter(({ id }) => world.map.includes(id))
    .toSorted((a, b) => Number(holdsClues(play, b.id)) - Number(holdsClues(play, a.id)))
    .map(
      (place): Offer => ({
        id: `aim:${place.id}`,
        label: place.title,
        said: `Dream of ${place.title}`,
        hint: placeHint(play, place),
        input: { type: "SLEEP", aim: place.id },
      }),
    );
  const drift: Offer = { id: "drift", label: "Wherever it takes you", input: { type: "SLEEP", aim: null } };
  return { prompt: "Where will you begin?", offers: [...aims, drift, BACK] };
}

export function notesMenu({ world, atlas }: Play): Menu {
  const offers = dreamOf(world).notes.map(
    (note): Offer => ({
      id: `keep:${note.id}`,
      label: capital(note.text),
      said: `Write down that ${note.text}`,
      hint: `${sourceOf(note, atlas)}${note.saw.length > 0 ? `: ${note.saw.join("; ")}` : ""}`,
      input: { type: "KEEP", note: note.id },
    }),
  );
  return { prompt: `There is time to write down ${counted(roomForNotes(world), "note")}. Which?`, offers };
}

export function askedHere({ world, atlas, stage }: Play): Inquiry | undefined {
  return inquiries(world, atlas).find(({ job }) => job.id === stage.scene);
}

export function answerMenu(play: Play): Menu {
  const inquiry = askedHere(play);
  if (!inquiry) return { offers: [BACK] };
  const notes = notesOn(play.world, inquiry.question.id);
  const offers = inquiry.question.answers.map(({ id, text }): Offer => {
    const proofs = notes.filter(({ answer }) => answer === id).length;
    const hint = `${proofs > 0 ? counted(proofs, "note") : "no proof"} · ${payFor(inquiry, proofs > 0)} coin if right`;
    return {
      id: `answer:${id}`,
      label: capital(text),
      said: `Answer: ${text}`,
      hint,
      input: { type: "ANSWER", answer: id },
    };
  });
  return {
    prompt: `${inquiry.question.text} You get one answer.${isForetold(play.world, inquiry.question.id) ? " Your prophecy is proof of the right one." : ""}`,
    offers: [...offers, BACK],
  };
}
