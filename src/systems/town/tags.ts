import { present } from "../../engine/lists.ts";
import type { SceneKindTable } from "../../engine/scene-kinds.ts";
import { readId, readText, readWhole, readYesOrNo } from "../../engine/tag-values.ts";
import type { ChoiceTagTable } from "../../engine/tags.ts";
import { destinationIds } from "../dream/places.ts";
import { tooDear } from "../dreamer/tags.ts";
import { REQUIREMENT_TAGS, readPeople, readRequirements } from "../scenes/headers.ts";
import { drugHint } from "./bedtime.ts";
import { buyDose, DRUGS, drugPrice } from "./drugs.ts";
import type { TownScene } from "./state.ts";

export interface TownChoiceTags {
  buy: string;
  /** The place to dream of, or "" for the first of the case. */
  sleep: string;
}

export const townChoiceTags: ChoiceTagTable<TownChoiceTags> = {
  buy: {
    read: readId,
    barredBySuspicion: true,
    links: (check, id) => check.among("drug", id, [...DRUGS.keys()]),
    canBeOutOfReach: () => true,
    forbids(turn, id) {
      const drug = DRUGS.get(id);
      if (drug && turn.world.coin < drugPrice(turn, drug)) return tooDear(`${drugPrice(turn, drug)} coin`);
      return drug?.price === 0 && turn.world.doses.includes(id) && "you have one already";
    },
    preview(turn, id) {
      const drug = DRUGS.get(id);
      if (!drug) return {};
      const coin = drugPrice(turn, drug);
      return { costs: [drug.price > 0 ? `${coin} coin` : "free"], hint: drugHint(turn, drug), data: { of: id, coin } };
    },
    pay: (turn, id) => buyDose(turn, id),
  },
  sleep: {
    read: (text) => text && readId(text),
    onlyIn: ["case", "town"],
    links: (check, place) => check.among("place", place || undefined, destinationIds(check.catalogue)),
    opens: (place) => ({ scenes: present([place]) }),
    preview: (_, place) => (place ? { hint: "begins a dream", data: { of: place } } : { hint: "a free dose" }),
    afterText(turn, place) {
      const aim = place || (turn.catalogue.find("case", turn.world.scene)?.places[0] ?? null);
      turn.raise({ type: "FALL_ASLEEP", bedtime: { aim } });
    },
  },
};

export const townKinds: SceneKindTable<TownScene> = {
  town: {
    tags: [...REQUIREMENT_TAGS, "errand", "time", "depth", "knocks", "people"],
    read: (fields, title) => ({
      errand: fields.one("errand", readText) ?? title,
      time: fields.one("time", (value) => readWhole(value, 0, 2)) ?? 1,
      depth: fields.one("depth", (value) => readWhole(value, 0, 5)) ?? 0,
      sells: false,
      people: readPeople(fields),
      knocks: fields.one("knocks", readYesOrNo) ?? false,
      ...readRequirements(fields),
    }),
    infer: (uses) => ({ sells: uses.some(({ tags }) => tags.buy) }),
    links: (check, { people }) => check.things(people),
  },
};
