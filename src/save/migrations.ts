import * as v from "valibot";
import { type World, worldSchema } from "../engine/world.ts";
import { RULEBOOK } from "../systems/index.ts";
import { type Checkpoint, SaveError } from "./format.ts";

type Unchecked = Record<string, unknown>;

/** Each turns a world of one shape into the next, starting from shape 1. Add one whenever the world's schema changes. */
const MIGRATIONS: readonly ((world: Unchecked) => Unchecked)[] = [toCampaign, toDepth];

export const SHAPE = MIGRATIONS.length + 1;

/** Any other moment needs a dream to be in. */
const AWAKE: readonly World["moment"][] = ["choosing", "square", "errand", "gone", "ended"];

/** Today's world from a checkpoint of any earlier shape, or nothing if it is not a legal one. */
export function worldOf({ shape, world }: Checkpoint): World | undefined {
  if (shape > SHAPE) throw new SaveError("It was saved by a newer version of the game. Update the game to play on.");
  const migrated = MIGRATIONS.slice(shape - 1).reduce((older, migrate) => migrate(older), world as Unchecked);
  const result = v.safeParse(worldSchema(RULEBOOK), migrated);
  return result.success && (result.output.dream || AWAKE.includes(result.output.moment)) ? result.output : undefined;
}

/** Shape 2 is the campaign. An older game draws its cases when it next hears the news, and has five days' grace on the rent. */
function toCampaign(world: Unchecked): Unchecked {
  const Job = v.object({
    id: v.string(),
    status: v.string(),
    truths: v.array(v.object({ question: v.string(), truth: v.string(), said: v.nullable(v.string()) })),
  });
  const known = v.safeParse(
    v.object({
      day: v.number(),
      facts: v.array(v.string()),
      jobs: v.array(Job),
      dream: v.nullable(v.looseObject({ visit: v.looseObject({}) })),
    }),
    world,
  );
  if (!known.success) return world;
  const { day, facts, jobs, dream } = known.output;
  const record = jobs.flatMap(({ id, status, truths }) => [
    `taken-${id}`,
    ...(status === "open" ? [] : [`closed-${id}`]),
    ...(status === "late" ? [`late-${id}`] : []),
    ...truths.flatMap(({ question, truth, said }) =>
      said === null ? [] : `${said === truth ? "right" : "wrong"}-${question}`,
    ),
  ]);
  return {
    ...world,
    facts: [...facts, ...record],
    docket: null,
    rent: { day: day + 5, terms: 0, owed: 0, missed: false },
    answered: null,
    doorstep: [],
    aim: null,
    secrets: [],
    keepsakes: [],
    companion: null,
    deeds: [],
    timesPast: {},
    dream: dream && {
      ...dream,
      visit: { ...dream.visit, beta: false, imprinted: false },
      suspects: null,
      finds: [],
      companion: null,
    },
  };
}

/** Shape 3 keeps each dreamer's starting Sanity. An older one's is taken from their Wisdom, so the loss that maddens them is as it was. */
function toDepth(world: Unchecked): Unchecked {
  const Dreamer = v.looseObject({
    abilities: v.looseObject({ wisdom: v.number() }),
    symptom: v.nullable(v.looseObject({})),
  });
  const Holder = v.looseObject({ dreamer: Dreamer });
  const known = v.safeParse(
    v.object({
      day: v.number(),
      facts: v.array(v.string()),
      dreamer: Dreamer,
      lost: v.array(Holder),
      stranger: v.nullable(Holder),
      dream: v.nullable(v.looseObject({ visit: v.looseObject({}) })),
    }),
    world,
  );
  if (!known.success) return world;
  const { day, facts, lost, stranger, dream } = known.output;
  const updated = ({ dreamer }: v.InferOutput<typeof Holder>): Unchecked => ({
    dreamer: {
      ...dreamer,
      startingSanity: 5 * dreamer.abilities.wisdom,
      powerSpent: false,
      symptom: dreamer.symptom && { ...dreamer.symptom, since: 2 * day },
    },
  });
  return {
    ...world,
    ...updated(known.output),
    lost: lost.map((each) => ({ ...each, ...updated(each) })),
    stranger: stranger && { ...stranger, ...updated(stranger) },
    hour: "morning",
    ledger: [],
    dream: dream && {
      ...dream,
      visit: { ...dream.visit, meetsLate: true },
      gifts: [],
      shown: [],
      isCalm: false,
      before: { facts: {}, visits: {}, timesPast: {}, lasting: {}, casebook: { heard: 0, learned: 0, hints: 0 } },
    },
    lasting: {},
    drained: [],
    ways: [],
    casebook: { heard: [], learned: [], struckOut: [], pencilled: [], hints: [], verdict: [] },
    meddling: { changes: [], it: null, who: null, focus: null },
    stirredBy: [],
    carried: [],
    planted: [],
    rival: {
      day: facts.includes("met-sarre") && !facts.includes("sarre-forgotten") ? day + 3 : null,
      known: null,
      ambushed: false,
      last: null,
      salted: [],
      sold: [],
      outwitted: 0,
    },
  };
}
