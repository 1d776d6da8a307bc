import { CALLING, ofCalling, readyMade } from "../../content/callings.ts";
import { DRUGS } from "../../content/drugs.ts";
import { type Inquiry, inquiries, isForetold, notesOn, payFor } from "../../rules/cases.ts";
import { callers } from "../../rules/docket.ts";
import { fullStats } from "../../rules/dreamer.ts";
import { readyOf } from "../../rules/marks.ts";
import type { Tome } from "../../rules/scenes.ts";
import { capital, counted } from "../../rules/text.ts";
import { CALLINGS } from "../../rules/vocabulary.ts";
import type { Play } from "../play.ts";
import { drugHint } from "./bed.ts";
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

export function squareMenu(play: Play): Menu {
  const { world, atlas } = play;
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
  const waiting = callers(play).map(({ file, until }) =>
    visit(file.id, `Hear what ${file.client} wants`, 0, until === undefined ? undefined : `waits until day ${until}`),
  );
  const errands = readyOf(world, atlas.all("town"))
    .filter(({ knocks }) => !knocks)
    .toSorted((a, b) => Number(b.sells) - Number(a.sells) || a.time - b.time || a.from - b.from)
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
        hint: drugHint(play, drug),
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
  return { offers: [...waiting, ...clients, ...(doses.length > 0 ? doses : [undosed]), ...errands, ...tomes, rest] };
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
