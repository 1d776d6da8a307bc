import stringWidth from "string-width";
import { beforeAll, expect, test } from "vitest";
import { resume, step } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { CALLINGS } from "../../src/systems/callings/vocabulary.ts";
import { rowsOf } from "../../src/ui/screen/story.ts";
import { pagesOf } from "../support/board.js";
import { HALL, library, libraryWith } from "../support/library.js";
import { inHall } from "../support/play.js";
import { purposefulPlayer, randomGame, randomPlayer, setupFor } from "../support/play-at-random.js";
import { ESCAPE, playingOn } from "../support/screen.js";

const SIZES = [
  [80, 24],
  [40, 12],
  [160, 45],
];
const squeezed = (text) => text.replace(/\s/g, "");
const pictureOf = ({ data }) => library.catalogue.scene(data.scenery ?? "")?.art?.picture;
const boardOf = (frame, size) => pagesOf(frame, size, { picture: pictureOf(frame) });

/** Random play seldom meets a foe, so each calling is also set against one. */
function* fights() {
  const hall = inHall();
  const withHall = libraryWith({ "hall.ink": HALL });
  for (const calling of CALLINGS) {
    const { dreamer } = start(withHall, { seed: "fights", start: "dream", dreamer: calling }).state.world;
    const next = randomPlayer(calling, 3);
    let result = step(withHall, resume(withHall, { ...hall.world, dreamer }).state, "fight the big one");
    for (let { state } = result, turn = 0; turn < 30 && state.frame.foe; turn += 1) {
      yield state.frame;
      result = step(withHall, state, next(state.frame));
      if (result.type === "moved") state = result.state;
    }
  }
}

let frames;
beforeAll(() => {
  const games = Array.from({ length: 6 }, (_, run) =>
    randomGame(library, `layout ${run}`, 150, run % 3 ? randomPlayer : purposefulPlayer),
  );
  // A menu of every place is drawn as the map.
  frames = games.flatMap((game) => [...game].map(({ frame }) => frame)).filter(({ data }) => !/-all$/.test(data.menu));
});

test("at 80×24 no menu scrolls", () => {
  const scrolling = frames.filter((frame) => {
    const { menu } = boardOf(frame, [80, 24]).at(-1);
    return menu.rows < menu.columns[0].length;
  });
  expect(scrolling.map(({ data, choices }) => `${data.menu} of ${choices.length}`)).toEqual([]);
});

test("at 80×24 the story of a fight has half the height, beside the whole menu", () => {
  const boards = [...frames, ...fights()].filter(({ foe }) => foe).map((frame) => boardOf(frame, [80, 24]).at(-1));
  expect(boards.length).toBeGreaterThan(20);
  expect(boards.filter(({ menu }) => menu.rows < menu.columns[0].length)).toEqual([]);
  expect(Math.min(...boards.map(({ room, picture }) => room + picture.length))).toBeGreaterThanOrEqual(12);
});

test.each(SIZES)("at %i×%i paging skips no word", (...size) => {
  for (const frame of frames.filter((_, index) => index % 3 === 0)) {
    const seen = boardOf(frame, size).flatMap(({ story }) => story.map(({ text }) => text));
    const all = squeezed(seen.join(""));
    expect(frame.text.flatMap((line) => line.split(/\s/)).filter((word) => !all.includes(word))).toEqual([]);
  }
});

test.each(SIZES)("at %i×%i the real screen fits the terminal, and shows every word", async (columns, rows) => {
  for (const seed of ["fits 1", "fits 2"]) {
    const screen = await playingOn([columns, rows], { dreamer: "thief", ...setupFor(`${seed} ${rows}`) });
    const next = randomPlayer(seed);
    for (let turn = 0; turn < 25 && screen.game.frame.phase !== "ended"; turn += 1) {
      const before = screen.game.frame;
      const line = next(before);
      const id = before.choices[line - 1]?.id ?? line;
      if (id === "more") continue;
      await screen.press(id, "\r");
      let seen = "";
      for (let isPaging = true; isPaging; isPaging && (await screen.press("\r"))) {
        expect(screen.rows(), screen.text()).toHaveLength(rows);
        expect(Math.max(...screen.rows().map((row) => stringWidth(row))), screen.text()).toBeLessThanOrEqual(columns);
        seen += squeezed(screen.rows().reduce((all, row) => all + row.slice(0, 94), ""));
        isPaging = screen.isPaging();
      }
      const words = screen.game.frame === before ? [] : screen.game.frame.text.join(" ").split(/\s/);
      expect(words.filter((word) => !seen.includes(word))).toEqual([]);
    }
  }
});

test.each(SIZES)("at %i×%i the pages, the map and a long line fit the terminal", async (columns, rows) => {
  const screen = await playingOn([columns, rows]);
  const long = `manifest a ${"夢の鍵 ".repeat(40)}`;
  for (const keys of [...["help", "journal", "sheet", "map", "settings", long].map((line) => [line, "\r"]), [long]]) {
    await screen.press(...keys);
    expect(screen.rows(), screen.text()).toHaveLength(rows);
    expect(Math.max(...screen.rows().map((row) => stringWidth(row))), screen.text()).toBeLessThanOrEqual(columns);
    await screen.press(ESCAPE);
  }
});

test("a number cannot pick a choice that has not been seen", async () => {
  const screen = await playingOn([60, 12]);
  expect(screen.isPaging()).toBe(true);
  while (screen.isPaging()) await screen.press("1", "\r");
  expect(screen.game.frame.turn).toBe(0);
});

test("typing never sends a passage that has been read back to paging", async () => {
  for (const rows of [12, 15, 18, 21]) {
    const screen = await playingOn([60, rows]);
    await screen.readOn();
    expect(await screen.press("manifest a black hol", "e")).toContain("› manifest a black hole");
  }
});

test("wide characters are wrapped by the room that they take", () => {
  const rows = rowsOf("夢の中で鍵を探す🗝️🌙".repeat(6), "plain", 20);
  expect(Math.max(...rows.map(({ text }) => stringWidth(text)))).toBe(20);
});
