import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GuestCache } from "../../src/cli/guest-cache.ts";
import { openLibrary } from "../../src/cli/guest-library.ts";
import { fingerprint } from "../../src/engine/fingerprint.ts";
import { Library } from "../../src/game/library.ts";
import { MANIFEST_FILE } from "../../src/save/manifest.ts";
import { PackShelf } from "../../src/save/pack-shelf.ts";
import { sceneId } from "../../src/story/compile.ts";
import { makeBot } from "../../src/tools/bots/make-bot.ts";
import { playCampaign } from "../../src/tools/campaign.ts";
import { check } from "../../src/tools/check.ts";
import { withScenes } from "../../src/tools/story-folder.ts";
import { assets, crib, env, folder, library, medianTimes, report, timed, untilPrinted } from "./measure.js";
import { FIRST_CHOICE, newDream } from "./starting.js";

const DREAMED = ["places", "encounters", "madness"].flatMap((kind) =>
  readdirSync(join("stories", kind)).map((name) => [kind, name]),
);
/** So many come to about 7.5 MB, of the 10 that a pack may hold. */
const SCENES_A_PACK = 350;
const [STARTS, CAMPAIGNS] = [61, 3];

/** Fills a folder with so many copies of the game's dreamed scenes. Returns each one's file, and the id of its original. */
function copyScenes(path, count, originals = DREAMED) {
  mkdirSync(path, { recursive: true });
  return Array.from({ length: count }, (_, copy) => {
    const [kind, name] = originals[copy % originals.length];
    const file = join(path, `copy-${copy}-${name}`);
    copyFileSync(join("stories", kind, name), file);
    return { file, original: sceneId(name) };
  });
}

/**
 * Puts packs of so many scenes on the shelf, and in the cache as a first start would.
 * To compile them would take longer than all the rest of the benchmark, so each copy is given its original's ink.
 */
function installPacks(launch, count) {
  const shelf = new PackShelf(launch.packs);
  const compiled = [];
  for (let pack = 0; compiled.length < count; pack += 1) {
    const [name, digest] = [`more-${pack}`, "0".repeat(16)];
    const path = join(shelf.folder, name, digest);
    for (const { file, original } of copyScenes(path, Math.min(SCENES_A_PACK, count - compiled.length))) {
      const scene = { ...library.catalogue.scene(original), id: sceneId(file, name) };
      compiled.push({ scene, hash: fingerprint(scene.id), json: assets.ink(original) });
    }
    writeFileSync(join(path, MANIFEST_FILE), JSON.stringify({ name, author: "Bench", version: "1" }));
    shelf.makeCurrent(name, digest);
  }
  const guests = { packs: shelf.list().map((pack) => pack.folder), folders: [] };
  const cache = new GuestCache(join(launch.cache, "guests"), launch.build);
  cache.load(assets, guests, console.error, () => ({ ...withScenes(assets, compiled), sources: [] }));
  return shelf.list();
}

/**
 * The mean time of a turn in one campaign, with no scene loaded beforehand, as in play.
 * The bot has studied only the game's own scenes, since to survey the copies would take it minutes.
 */
function turnIn(open, run) {
  const setup = { seed: `${run}`, dreamer: "thief" };
  const { lines, failure } = playCampaign(open(), setup, makeBot("gullible", `${run}`, crib));
  if (failure) throw new Error(failure);
  const [fresh, left] = [open(), lines.values()];
  return timed(() => playCampaign(fresh, setup, () => left.next().value)) / lines.length;
}

export async function moreStories() {
  const data = join(folder, "data-with-packs");
  const launch = {
    dist: "dist",
    cache: join(env.XDG_CACHE_HOME, "floating-realm"),
    packs: join(data, "floating-realm", "packs"),
    build: readFileSync("dist/.built", "utf8"),
  };
  const packs = installPacks(launch, assets.scenes.length * 9);
  const withPacks = () => openLibrary(launch, [], console.error, { packs });
  const starts = {
    own: (run) => untilPrinted(newDream(run), FIRST_CHOICE),
    more: (run) => untilPrinted(newDream(run), FIRST_CHOICE, { ...env, XDG_DATA_HOME: data }),
  };
  // This fills the cache of compiled code.
  await starts.own(0);
  const start = await medianTimes(STARTS, starts);
  const what = `with ten times the stories, in ${packs.length} packs`;
  report(`start ${what}`, start.more, "the game's own", start.own, 1.2);

  const turn = await medianTimes(CAMPAIGNS, {
    own: (run) => turnIn(() => new Library(assets), run),
    more: (run) => turnIn(withPacks, run),
  });
  report(`a turn ${what}`, turn.more, "the game's own", turn.own, 1.2);

  const sample = DREAMED.filter((_, index) => index % 60 === 0);
  const checking = (name, count) => {
    copyScenes(join(folder, name), count, sample);
    return timed(() => check([join(folder, name)], { assets, folder: "stories" }, () => {}));
  };
  checking("warming", sample.length);
  const [many, few] = [checking("many", sample.length * 10), checking("few", sample.length)];
  report("check on ten times the files", many, "on the few", few, 11);
}
