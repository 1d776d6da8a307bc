import { expect, test } from "vitest";
import { audition } from "../../src/game/audition.ts";
import { libraryWith, scene } from "../support/library.js";
import { playing } from "../support/play.js";

const HOUR = '{has("morning"):Morning.}{has("afternoon"):Afternoon.}{has("evening"):Evening.}';
const clock = (time) => scene(["title: Clock", "kind: town", `time: ${time}`], `${HOUR}\n+ [Go]\n${HOUR}\n-> END`);

test("a scene's hour goes by the actions spent before it, and holds to its end", () => {
  const library = libraryWith({ "clock.ink": clock(1), "dial.ink": clock(0) });
  const game = playing(library, audition(library, library.catalogue.scene("dial"), {})).do("go");
  const hours = ["clock", "dial", "clock", "dial"].map((id) => [
    game.do(`visit:${id}`).frame.text[0],
    game.do("go").frame.text[0],
  ]);
  expect(hours).toEqual(["Morning.", "Afternoon.", "Afternoon.", "Evening."].map((hour) => [hour, hour]));
});

test("a writer can try a scene at any one hour", () => {
  const library = libraryWith({ "dial.ink": clock(0) });
  const { state } = audition(library, library.catalogue.scene("dial"), { facts: ["evening"] });
  expect(state.frame.text).toEqual(["Evening."]);
});
