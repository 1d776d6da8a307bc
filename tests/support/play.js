import { resume, step } from "../../src/engine/step.ts";
import { start } from "../../src/game/start.ts";
import { dreamingWorld, thenHighest } from "./dice.js";
import { HALL, libraryWith } from "./library.js";

/** A game that remembers its state, with dice scripted turn by turn. */
export function playing(library, { state }) {
  return {
    state,
    get frame() {
      return this.state.frame;
    },
    get world() {
      return this.state.world;
    },
    get text() {
      return this.frame.text.join("\n");
    },
    get ids() {
      return this.frame.choices.map(({ id }) => id);
    },
    event(type) {
      return this.frame.events.find((event) => event.type === type);
    },
    attempt(line, ...faces) {
      // A test may have changed the world since the menu was worked out.
      return step(library, { ...this.state, menu: undefined }, line, thenHighest(...faces));
    },
    do(line, ...faces) {
      const result = this.attempt(line, ...faces);
      if (result.type !== "moved") throw new Error(`"${line}" was ${result.type}: ${result.frame?.text}`);
      this.state = result.state;
      return this;
    },
  };
}

/** The thief (Memory 8, Imagination 7, Ego 7) in the test hall, with the first case taken. */
export function inHall(dream, world, files) {
  return inHallOf(libraryWith({ "hall.ink": HALL, ...files }), dream, world);
}

/** The same, in a library that several tests share. */
export function inHallOf(library, dream, world) {
  const { jobs } = start(library, { seed: "test", start: "dream" }).state.world;
  const map = ["hall", "market", "bakehouse"];
  const asleep = dreamingWorld({ knew: { map: 3, lore: 0 }, ...dream }, { jobs, map, ...world });
  return playing(library, resume(library, asleep, thenHighest()));
}

/** Reads the hall's stain so many times, each as if on a new visit. */
export function withPages(game, count) {
  for (let page = 0; page < count; page += 1) {
    if (page > 0) game.world.dream.visit.firstNote = game.world.nextNote;
    game.do("read-the-stain");
  }
  return game;
}
