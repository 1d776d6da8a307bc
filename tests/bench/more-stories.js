import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Library } from "../../src/game/library.ts";
import { check } from "../../src/tools/check.ts";
import { withGuestFolders } from "../../src/tools/guests.ts";
import { folder, library, race, report, shelves, timed, untilPrinted } from "./measure.js";
import { simulatedTurn } from "./playing.js";
import { FIRST_CHOICE, newDream } from "./starting.js";

const DREAMED = ["places", "encounters", "madness"].flatMap((kind) =>
  readdirSync(join("stories", kind)).map((name) => [kind, name]),
);

/** A folder of so many copies of the game's dreamed scenes, under new ids. */
function guests(name, count, originals = DREAMED) {
  const path = join(folder, name);
  mkdirSync(path);
  for (let copy = 0; copy < count; copy += 1) {
    const [kind, file] = originals[copy % originals.length];
    copyFileSync(join("stories", kind, file), join(path, `copy-${copy}-${file}`));
  }
  return path;
}

export async function moreStories() {
  const tenfold = guests("tenfold", library.atlas.scenes.length * 9);
  const first = await untilPrinted(newDream("--stories", tenfold), FIRST_CHOICE);
  console.log(
    `     Compiling ${library.atlas.scenes.length * 9} guest scenes, once, took ${Math.round(first / 1000)} s.`,
  );
  const start = await race(21, {
    own: () => untilPrinted(newDream(), FIRST_CHOICE),
    more: () => untilPrinted(newDream("--stories", tenfold), FIRST_CHOICE),
  });
  report("start with ten times the stories", start.more, "the game's own", start.own, 1.2);

  const larger = new Library(withGuestFolders(shelves, [tenfold], console.error));
  const turn = await race(7, {
    own: (run) => simulatedTurn(library, "careful", 6, `${run}`),
    more: (run) => simulatedTurn(larger, "careful", 6, `${run}`),
  });
  report("a turn with ten times the stories", turn.more, "the game's own", turn.own, 1.2);

  const sample = DREAMED.filter((_, index) => index % 10 === 0);
  const checking = (path) => timed(() => check([path], { shelves, folder: "stories" }, () => {}));
  const [few, many] = [guests("few", sample.length, sample), guests("many", sample.length * 10, sample)];
  checking(few);
  report("check on ten times the files", checking(many), "on the few", checking(few), 11);
}
