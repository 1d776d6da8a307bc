import * as v from "valibot";
import { World } from "../rules/world.ts";
import { type Checkpoint, SaveError } from "./format.ts";

type Unchecked = Record<string, unknown>;

/** Each turns a world of one shape into the next, starting from shape 1. Add one whenever the world's schema changes. */
const MIGRATIONS: readonly ((world: Unchecked) => Unchecked)[] = [
  // Shape 2 is the campaign. An older game draws its cases when it next hears the news, and has a term's grace on the rent.
  (world) => {
    const dream = world.dream as Unchecked | null | undefined;
    const visit = { ...(dream?.visit as Unchecked), beta: false, imprinted: false };
    return {
      ...world,
      docket: null,
      rent: { day: Number(world.day) + 5, terms: 0, owed: 0, missed: false },
      answered: null,
      doorstep: [],
      aim: null,
      secrets: [],
      keepsakes: [],
      companion: null,
      deeds: {},
      timesPast: {},
      dream: dream && { ...dream, visit, suspects: null, finds: [], companion: null },
    };
  },
];

export const SHAPE = MIGRATIONS.length + 1;

/** Any other moment needs a dream to be in. */
const AWAKE: readonly World["moment"][] = ["choosing", "square", "errand", "gone", "ended"];

/** Today's world from a checkpoint of any earlier shape, or nothing if it is not a legal one. */
export function worldOf({ shape, world }: Checkpoint): World | undefined {
  if (shape > SHAPE) throw new SaveError("It was saved by a newer version of the game. Update the game to play on.");
  const migrated = MIGRATIONS.slice(shape - 1).reduce((older, migrate) => migrate(older), world as Unchecked);
  const result = v.safeParse(World, migrated);
  return result.success && (result.output.dream || AWAKE.includes(result.output.moment)) ? result.output : undefined;
}
