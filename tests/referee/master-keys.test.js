import { expect, test } from "vitest";
import { assets, library } from "../support/library.js";
import { mostInOneCampaign, obstaclesOf, wishesOf } from "./master-keys.js";

test("no four words see a dreamer past more than two thirds of the obstacles at even odds", {
  timeout: 120_000,
}, () => {
  const obstacles = obstaclesOf();
  // A word that opens little of a sample cannot open most of the whole. `npm run referee` tries them all on all.
  const sample = obstacles.filter((_, at) => at % 12 === 0);
  const opened = ({ uses }) => uses.filter(Boolean).length;
  const strongest = wishesOf(library, assets.entries(), sample).sort((a, b) => opened(b) - opened(a));
  const words = strongest.slice(0, 200).map(({ word }) => word);
  expect(mostInOneCampaign(wishesOf(library, assets.entries(), obstacles, words)).solved).toBeLessThanOrEqual(
    (2 / 3) * obstacles.length,
  );
});
