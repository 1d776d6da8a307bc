import { readyMade } from "../../src/content/callings.ts";
import { Atlas } from "../../src/rules/atlas.ts";
import { fallAsleep } from "../../src/rules/dream/arrival.ts";
import { newWorld } from "../../src/rules/new-world.ts";

/** Dice that show these faces in turn. They throw if asked for one more, or for a face that the die lacks. */
export function scripted(...faces) {
  return {
    left: faces,
    d(sides) {
      const face = faces.shift();
      if (!(face >= 1 && face <= sides)) throw new Error(`The script has ${face} for a d${sides}.`);
      return face;
    },
  };
}

/** These faces, and after them each die's highest, which among other things never brings an encounter. */
export function thenHighest(...faces) {
  const script = scripted(...faces);
  let sixes = 0;
  return {
    d(sides) {
      if (script.left.length > 0) return script.d(sides);
      // An age that is too old is rolled again, so sixes cannot go on for ever.
      sixes = sides === 6 ? sixes + 1 : 0;
      return sixes > 40 ? 1 : sides;
    },
  };
}

/** A thief's world, some way into a dream. */
export function dreamingWorld(dream = {}, world = {}) {
  const table = { world: newWorld("test", readyMade("thief")), atlas: new Atlas([]), dice: scripted(), emit() {} };
  fallAsleep(table, { aim: "hall" });
  table.world.dream.visit.place = "hall";
  Object.assign(table.world.dream, { trail: ["hall"] }, dream);
  return Object.assign(table.world, { moment: "place", scene: "hall" }, world);
}

export function tableWith(dream, ...faces) {
  const events = [];
  const world = dreamingWorld(dream);
  return {
    world,
    atlas: new Atlas([]),
    dream: world.dream,
    dice: scripted(...faces),
    events,
    emit: (event) => events.push(event),
  };
}
