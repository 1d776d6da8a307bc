import { join } from "node:path";
import { Library } from "../game/library.ts";
import { describePack, type Manifest, packId } from "../save/manifest.ts";
import { PackShelf } from "../save/pack-shelf.ts";
import type { PacksWanted } from "../save/resuming.ts";
import { packsIn } from "../tools/pack-folders.ts";
import { builtAssets } from "./built-assets.ts";
import { GuestCache } from "./guest-cache.ts";
import type { Launch } from "./launch.ts";

/** The game's own scenes, with those of any packs and guest folders. What cannot be used is reported and left out. */
export function openLibrary(
  launch: Launch,
  folders: readonly string[],
  report: (message: string) => void,
  { packs = [], copies }: PacksWanted = {},
): Library {
  const { dist, cache, build } = launch;
  const own = builtAssets(join(dist, "content"));
  if (folders.length + packs.length === 0) return new Library(own);
  const shelf = new PackShelf(launch.packs);
  // A writer who has installed their own pack means the folder that they are working in.
  const inFolders = packs.length > 0 ? packsIn(folders) : [];
  const wasThere = (id: string): boolean => copies?.some((copy) => copy.startsWith(`${id}/`)) ?? true;
  const wanted = packs.filter(({ name }) => !inFolders.includes(packId(name)) && wasThere(packId(name)));
  const found = wanted.map((pack) => copyOf(shelf, pack, copies ?? []));
  const lacks = wanted.filter((_, at) => !found[at]).map(describePack);
  for (const pack of lacks)
    report(`This game uses the pack ${pack}, which is not installed. Install it to have its scenes again.`);
  const installed = found.flatMap((each) => each ?? []);
  const guests = { packs: installed.map(({ folder }) => folder), folders };
  const assets = new GuestCache(join(cache, "guests"), build).load(own, guests, report, (tell) => {
    // The ink compiler is large, and only guests need it.
    const { withGuestFolders } = require("../tools/guests.ts") as typeof import("../tools/guests.ts");
    return withGuestFolders(own, [...guests.packs, ...folders], tell);
  });
  return new Library({ ...assets, folders, packs: { copies: installed.map(({ copy }) => copy), lacks } });
}

/** Another author's pack of the same name is another pack. */
function copyOf(
  shelf: PackShelf,
  { name, author }: Manifest,
  copies: readonly string[],
): ReturnType<PackShelf["kept"]> {
  const id = packId(name);
  const asked = copies.find((copy) => copy.startsWith(`${id}/`));
  const pack = (asked && shelf.kept(asked)) || shelf.current(id);
  return pack?.author === author ? pack : undefined;
}
