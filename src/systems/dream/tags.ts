import type { Variables } from "../../engine/content.ts";
import type { HeaderFields, SceneKindTable } from "../../engine/scene-kinds.ts";
import { readId, readNamed, readText, readWhole, readWord, readYesOrNo } from "../../engine/tag-values.ts";
import type { ChoiceTagTable, LineTagTable } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import type { World } from "../../engine/world.ts";
import { price } from "../dreamer/prices.ts";
import {
  checkSurroundings,
  REQUIREMENT_TAGS,
  readRequirements,
  readSurroundings,
  SURROUNDINGS_TAGS,
} from "../scenes/headers.ts";
import { dreamProhibitions } from "./actions.ts";
import { feel, soothe } from "./emotions.ts";
import { learnSecret } from "./imprints.ts";
import { addLead, destinationIds, type Encounter, markWay, type Place } from "./places.ts";
import { leadsNowhere } from "./shut-places.ts";
import { FARE } from "./travel.ts";
import { AGES, EMOTIONS, type Emotion, MOODS } from "./vocabulary.ts";

export interface DreamChoiceTags {
  door: string;
}

export const dreamChoiceTags: ChoiceTagTable<DreamChoiceTags> = {
  door: {
    read: readId,
    onlyIn: ["place", "encounter"],
    decides: true,
    barredBySuspicion: true,
    links: (check, place) => check.among("place", place, check.catalogue.ids("place")),
    opens: (place) => ({ scenes: [place] }),
    canBeOutOfReach: () => true,
    hides: (turn, place) => leadsNowhere(turn, place),
    forbids(turn, place) {
      if (turn.world.facts.includes(doorFact(turn, place))) return "a door works once";
      return dreamProhibitions.sufferingTheNight(turn) || dreamProhibitions.outOfImagination(turn);
    },
    preview: () => ({ costs: [price(FARE)], hint: "a door", stakes: [{ loss: FARE }] }),
    afterText(turn, place) {
      if (!turn.world.dream || turn.world.dream.night) return;
      turn.world.facts.push(doorFact(turn, place));
      markWay(turn.world, place, "door");
      turn.raise({ type: "DOOR_OPENS", place });
    },
  },
};

/** The fact that marks this scene's door to a place as used. */
function doorFact({ scenes }: Turn, to: string): string {
  return `door:${scenes.current}:${to}`;
}

export interface DreamLineTags {
  spot: string;
  lead: string;
  feel: Emotion;
  soothe: Emotion;
  secret: { readonly id: string; readonly text: string };
}

export const dreamLineTags: LineTagTable<DreamLineTags> = {
  spot: {
    read: readText,
    apply({ world }, spot) {
      if (world.dream) world.dream.visit.spot = spot;
    },
  },
  lead: {
    read: readId,
    links: (check, place) => check.among("place", place, destinationIds(check.catalogue)),
    opens: (place) => ({ scenes: [place] }),
    apply(turn, place) {
      if (!leadsNowhere(turn, place)) addLead(turn, place);
    },
  },
  feel: {
    read: (text) => readWord("emotion", EMOTIONS, text),
    factPrefix: "",
    apply(turn, emotion) {
      if (turn.world.dream) feel(turn, emotion);
    },
  },
  soothe: {
    read: (text) => readWord("emotion", EMOTIONS, text),
    apply(turn, emotion) {
      if (turn.world.dream) soothe(turn, (each) => each === emotion);
    },
  },
  secret: {
    read: readNamed,
    factPrefix: "knows-",
    opens: ({ id }) => ({ facts: [`knows-${id}`, `leaked-${id}`] }),
    apply: (turn, { id, text }) => learnSecret(turn, id, text),
  },
};

export const dreamKinds: SceneKindTable<Place | Encounter> = {
  place: {
    tags: [
      ...SURROUNDINGS_TAGS,
      "blurb",
      "themes",
      "oldest",
      "lasted",
      "depth",
      "mood",
      "hidden",
      "undisturbed",
      "known",
    ],
    read: (fields) => ({
      ...readSurroundings(fields),
      blurb: fields.one("blurb", readText) ?? "",
      themes: fields.list("themes"),
      ...readAge(fields),
      depth: fields.one("depth", (value) => readWhole(value, 1, 5)) ?? 1,
      mood: fields.one("mood", (value) => readWord("mood", MOODS, value)),
      known: fields.all("known", readText),
      hidden: fields.one("hidden", readYesOrNo) ?? false,
      undisturbed: fields.one("undisturbed", readYesOrNo) ?? false,
      clues: [],
      witness: false,
    }),
    infer: (uses) => ({
      clues: [...new Set(uses.flatMap(({ tags }) => tags.clue?.split(".")[0] ?? []))],
      ...(uses.some(({ tags }) => tags.clue?.includes(".")) && {
        signs: [...new Set(uses.flatMap(({ tags }) => (tags.clue?.includes(".") ? tags.clue : [])))],
      }),
      witness: uses.some(({ tags }) => tags.witness),
    }),
    links: (check, place) => checkSurroundings(check, place),
  },
  encounter: {
    tags: [...SURROUNDINGS_TAGS, ...REQUIREMENT_TAGS, "hostile"],
    read: (fields) => ({
      ...readSurroundings(fields),
      ...readRequirements(fields),
      hostile: fields.one("hostile", readYesOrNo) ?? false,
    }),
    links: (check, encounter) => checkSurroundings(check, encounter),
  },
};

function readAge(fields: HeaderFields): Pick<Place, "oldest" | "event"> {
  const [oldest, lasted] = ["oldest", "lasted"].map((name) =>
    fields.one(name, (value) => readWord("age", AGES, value)),
  );
  if (oldest && lasted) fields.fail('A place has an "oldest" and an event has a "lasted". Keep only one of them.');
  return lasted ? { oldest: lasted, event: true } : { oldest: oldest ?? "ancient" };
}

export function dreamVariables({ dream }: World): Variables {
  const visit = dream?.night ? undefined : dream?.visit;
  return {
    age: AGES.indexOf(visit?.age ?? "days") + 1,
    twin: visit?.twin ?? false,
    is_beta: visit?.beta ?? false,
    detail: visit?.detail ?? 1,
    dreaming: dream !== null,
    suffering: Boolean(dream?.night),
  };
}
