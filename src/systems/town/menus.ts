// The day's menu.

import type { ChoiceData } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import type { Menu, Offer } from "../../engine/offer.ts";
import type { ChartTagHandler } from "../../engine/rule-set.ts";
import { counted, listed } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import { clientOffers } from "../cases/menus.ts";
import { openJobs } from "../cases/rules.ts";
import { readyScenes } from "../scenes/rules.ts";
import { tomeOffers } from "../sorcery/menus.ts";
import { bedtimeMenu, drugHint, settlingMenu } from "./bedtime.ts";
import { DRUGS, type Drug, drugPrice } from "./drugs.ts";
import { drugToSendFor, shopsAtHand } from "./sending.ts";
import type { TownScene } from "./state.ts";

export const townMenus: Record<"square" | "bedtime" | "bedtime-all" | "settling", ChartTagHandler> = {
  square: {
    menu: ({ turn }) => squareMenu(turn),
    tip: { tip: "square", text: "Give a client your answer when you are sure, or buy a dose and dream again." },
  },
  bedtime: { menu: ({ turn }) => bedtimeMenu(turn, false) },
  "bedtime-all": { menu: ({ turn }) => bedtimeMenu(turn, true) },
  settling: {
    menu: ({ turn }) => settlingMenu(turn, turn.world.aim),
    tip: {
      tip: "settling",
      text: "The Realm shows you what you expect, true or not. A suspicion helps you steer, but trust no note that only agrees with it.",
    },
  },
};

export function visitOffer(
  kind: string,
  scene: string,
  label: string,
  time: number,
  data?: Partial<ChoiceData>,
): Offer {
  return {
    id: `visit:${scene}`,
    label,
    cost: time > 0 ? counted(time, "action") : undefined,
    data: { kind, of: scene, ...(time > 0 && { actions: time }), ...data },
    input: { type: "VISIT", scene, time },
  };
}

/** Fingers learn numbers, so what is always there comes first, and what comes and goes comes after. */
export function squareMenu(turn: Turn): Menu {
  const errands = readyScenes(turn, turn.catalogue.all("town"))
    .filter(({ knocks }) => !knocks)
    .toSorted((a, b) => Number(b.sells) - Number(a.sells) || a.time - b.time || a.from - b.from);
  const isFixed = ({ needs, unless, from }: TownScene): boolean => needs.length + unless.length === 0 && from === 1;
  const those = (test: (scene: TownScene) => boolean): Offer[] =>
    errands.filter(test).map(({ id, errand, time }) => visitOffer("errand", id, errand, time));
  const sleep: Offer = {
    id: "rest",
    label: "Sleep without dreaming",
    hint: "ends the day, mends health",
    data: { kind: "rest" },
    input: { type: "REST" },
  };
  const [dose = noDoseOffer(turn), ...otherDoses] = doseOffers(turn);
  const due = openJobs(turn.world, turn.catalogue).filter(({ job }) => job.due === turn.world.day);
  const endingTheDay = (offer: Offer): Offer =>
    due.length > 0 ? { ...offer, danger: `too late for ${listed(due.map(({ file }) => file.client))}` } : offer;
  return {
    offers: [
      endingTheDay(dose),
      ...those((each) => isFixed(each) && each.time === 0),
      endingTheDay(sleep),
      ...those((each) => isFixed(each) && each.time > 0),
      ...clientOffers(turn),
      ...otherDoses.map(endingTheDay),
      ...those((each) => !isFixed(each)),
      ...tomeOffers(turn),
    ],
  };
}

/** Last night's drug is first. */
function doseOffers(turn: Turn): Offer[] {
  const { doses, lastNight } = turn.world;
  const ids = new Set([...doses.filter((id) => id === lastNight?.drug), ...doses]);
  return present([...ids].map((id) => DRUGS.get(id))).map((drug) => doseOffer(turn, drug));
}

function doseOffer(turn: Turn, drug: Drug): Offer {
  return {
    id: `dream:${drug.id}`,
    label: `Dream on ${drug.name}…`,
    hint: drugHint(turn, drug),
    data: { kind: "dose", of: drug.id },
    input: { type: "POUR", drug: drug.id },
  };
}

/** With nothing in hand, the way to bed is to send for last night's drug, or else to go to the shop. */
function noDoseOffer(turn: Turn): Offer {
  const drug = drugToSendFor(turn);
  if (drug) {
    const coin = drugPrice(turn, drug);
    const cost = `sent for, ${coin > 0 ? `${coin} coin` : "free"}`;
    return { ...doseOffer(turn, drug), id: "dream", cost, data: { kind: "send-for", of: drug.id, coin } };
  }
  const [shop] = shopsAtHand(turn);
  if (!shop) return { id: "dream", label: "Dream", data: { kind: "dose" }, input: { type: "POUR", drug: "" } };
  const said = shop.errand;
  return { ...visitOffer("undosed", shop.id, "Dream", 0), id: "dream", hint: "buy a dose first", said };
}
