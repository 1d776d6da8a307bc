// Prints the referee's score on folders of cases, and with --misses the cases that it got wrong.
// With no folder, it prints how many of the game's obstacles the best four words solve.
import { builtAssets } from "../../src/cli/built-assets.ts";
import { Library } from "../../src/game/library.ts";
import { bestCover, mostInOneCampaign, obstaclesOf, wishesOf } from "./master-keys.js";
import { measure } from "./measure.js";

const assets = builtAssets("dist/content");
const library = new Library(assets);
const folders = process.argv.slice(2).filter((arg) => arg !== "--misses");
if (folders.length === 0) {
  const obstacles = obstaclesOf();
  const wishes = wishesOf(library, assets.entries(), obstacles);
  for (const [how, { solved, words }] of [
    ["in one campaign, at most", mostInOneCampaign(wishes)],
    ["if none wore out", bestCover(wishes)],
  ])
    console.log(`The best four words, ${how}: ${solved} of ${obstacles.length} obstacles. ${words.join(", ")}`);
}
for (const folder of folders) {
  console.log(folder);
  for (const { name, yes, no, most } of measure(library, folder)) {
    const all = yes.length + no.length;
    console.log(`  ${name}: ${yes.length} of ${all}, ${((100 * yes.length) / all).toFixed(1)}%`);
    if (process.argv.includes("--misses"))
      console.log(`    ${(most ? yes : no).map((row) => row.slice(0, row.length > 3 ? 3 : 2).join(" / ")).join("; ")}`);
  }
}
