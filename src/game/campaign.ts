// Reads what a new game's setup asks of its campaign: a case to begin at, a pack to be made of, and what has been seen before.

import type { Catalogue } from "../engine/catalogue.ts";
import { fingerprint } from "../engine/fingerprint.ts";
import { bareId, packOf } from "../engine/pack-ids.ts";
import { listed, printable } from "../engine/strings.ts";
import { unknownWord } from "../engine/tag-values.ts";
import type { World } from "../engine/world.ts";
import { byLot, openingCase } from "../systems/cases/docket.ts";
import type { Case } from "../systems/cases/state.ts";

/** A setup that no game can begin from. The message gives the cause and the cure. */
export class SetupError extends Error {}

/** The kinds of scene that a campaign draws from, and so can prefer the new among. */
const DRAWN_KINDS = ["case", "encounter", "landmark"];

export interface CampaignSetup {
  readonly seed: string;
  /** The case that opens the game, as "ID" or "PACK/ID". */
  readonly case?: string;
  /** No other client ever comes. */
  readonly alone?: boolean;
  /** The id of the pack whose cases are the only ones. */
  readonly only?: string;
  /** It opens on a drawn case, and leaves out the one that opens a first game. */
  readonly another?: boolean;
  /** The scenes that the player met in earlier games. */
  readonly seen?: readonly string[];
}

/** The fields of a new world that the setup changes. A case that is begun at is given the facts that it needs. */
export function campaignFor(
  catalogue: Catalogue,
  setup: CampaignSetup,
): Partial<Pick<World, "campaign" | "facts" | "seen">> {
  const { only, alone, another } = setup;
  const seen = setup.seen?.filter((id) => DRAWN_KINDS.includes(catalogue.scene(id)?.kind ?? ""));
  const past = seen ? { seen } : {};
  if (setup.case === undefined && only === undefined && !another) return past;
  const cases = catalogue.all("case").filter(({ id }) => only === undefined || packOf(id) === only);
  if (only !== undefined && cases.length === 0) throw new SetupError(whyNotOnly(catalogue, only));
  const first =
    setup.case !== undefined
      ? caseCalled(cases, setup.case)
      : another
        ? otherOpening(cases, setup)
        : (openingCase(cases) ?? cases[0]);
  return {
    ...past,
    campaign: {
      first: first?.id ?? "",
      ...(only && { pack: only }),
      ...(alone && { alone }),
      ...(another && { another }),
    },
    facts: [...(first?.needs ?? [])],
  };
}

function otherOpening(cases: readonly Case[], { seed, seen = [] }: CampaignSetup): Case {
  const free = cases.filter(({ order, needs }) => order === "drawn" && !needs);
  const [first] = byLot({ seed: fingerprint(seed), seen: [...seen] }, free);
  if (!first) throw new SetupError("No other case can open this campaign. Leave out --another.");
  return first;
}

function whyNotOnly({ scenes }: Catalogue, only: string): string {
  const packs = [...new Set(scenes.flatMap(({ id }) => packOf(id) ?? []))];
  if (packs.includes(only)) return `The pack "${only}" has no case, so it cannot be a campaign by itself.`;
  return packs.length > 0
    ? unknownWord("pack", only, packs)
    : `There is no pack "${only}". Install it, or give --stories a folder that has a pack.json.`;
}

/** The way to name a scene on the command line that no other shares. */
export function fullName(id: string): string {
  return packOf(id) ? `${packOf(id)}/${bareId(id)}` : id;
}

export function caseCalled(cases: readonly Case[], typed: string): Case {
  const name = printable(typed).toLowerCase().normalize();
  const exact = cases.find(({ id }) => id === name || fullName(id) === name);
  const [found, ...others] = exact ? [exact] : cases.filter(({ id }) => bareId(id) === name);
  const ids = cases.map(({ id }) => id);
  if (!found) throw new SetupError(unknownWord("case", name, ids));
  if (others.length === 0) return found;
  const names = [found, ...others].map(({ id }) => fullName(id));
  throw new SetupError(`More than one pack has a case "${name}". Use ${listed(names, "or")}.`);
}
