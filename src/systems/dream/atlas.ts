// The map: as data for the screen to draw, and in words for plain mode.

import type { Colour } from "../../engine/art.ts";
import { type Line, say } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import { capital, counted, listed } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import { tallyOf } from "../../engine/world.ts";
import { questionAt } from "./map.ts";
import { unmapped } from "./shut-places.ts";
import type { Way } from "./state.ts";

export interface MappedPlace {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly colour?: Colour;
  readonly visits: number;
  readonly isHere: boolean;
  /** It may hold a clue to an open case, or someone who is lost. */
  readonly isWanted: boolean;
  readonly remarks: readonly string[];
}

export interface Atlas {
  /** In the order in which they were heard of. */
  readonly places: readonly MappedPlace[];
  readonly ways: readonly Way[];
  readonly unfound: number;
}

export const MAP_TITLE = "Map";

export function atlasOf(turn: Turn): Atlas {
  const { world, catalogue } = turn;
  const known = world.map.flatMap((id) => catalogue.find("place", id) ?? []);
  const isKnown = (place: string): boolean => known.some(({ id }) => id === place);
  const places = known.map(({ id, title, blurb, mood, art }): MappedPlace => {
    const visits = tallyOf(world, `visit:${id}`);
    const lost = world.lost.filter(({ place }) => place === id).map(({ dreamer }) => `${dreamer.name} is lost here`);
    const wanted = present([questionAt(turn, id) && "may hold a clue", ...lost]);
    return {
      id,
      title,
      blurb,
      colour: art?.colour,
      visits,
      isHere: world.moment === "place" && world.dream?.visit.place === id,
      isWanted: wanted.length > 0,
      remarks: present([visits > 0 ? counted(visits, "visit") : "unvisited", mood, ...wanted]),
    };
  });
  const ways = world.ways.filter(({ from, to }) => isKnown(from) && isKnown(to));
  return { places, ways, unfound: unmapped(turn).length };
}

/** "A door opens on The Market. It gave a lead to The Ferry." */
export function waysInWords({ places, ways }: Atlas, place: string): string {
  const onward = (kind: Way["by"]): string =>
    listed(
      ways.flatMap(({ from, to, by }) =>
        from === place && by === kind ? (places.find(({ id }) => id === to)?.title ?? []) : [],
      ),
    );
  const [doors, leads] = [onward("door"), onward("lead")];
  return present([doors && `A door opens on ${doors}.`, leads && `It gave a lead to ${leads}.`]).join(" ");
}

export function mapPage(turn: Turn): Line[] {
  const atlas = atlasOf(turn);
  const lines = atlas.places.flatMap(({ id, title, blurb, remarks, isHere }) => {
    const about = present([blurb && `${capital(blurb)}.`, waysInWords(atlas, id)]).join(" ");
    return present([
      say("note", `${title} (${present([isHere && "you are here", ...remarks]).join(", ")})`),
      about && say("aside", about),
    ]);
  });
  return [say("heading", MAP_TITLE), ...lines, say("prose", `${counted(atlas.unfound, "place")} still to find.`)];
}
