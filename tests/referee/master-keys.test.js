import { expect, test } from "vitest";
import { assets, library } from "../support/library.js";
import { mostInOneCampaign, obstaclesOf, wishesOf } from "./master-keys.js";

test("no four words see a dreamer past more than two thirds of the obstacles at even odds", {
  timeout: 120_000,
}, () => {
  const obstacles = obstaclesOf();
  expect(mostInOneCampaign(wishesOf(library, assets.entries(), obstacles)).solved).toBeLessThanOrEqual(
    (2 / 3) * obstacles.length,
  );
});
