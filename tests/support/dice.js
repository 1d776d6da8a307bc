import { Catalogue } from "../../src/engine/catalogue.ts";
import { newWorld } from "../../src/game/start.ts";
import { readyMade } from "../../src/systems/callings/callings.ts";
import { fallAsleep } from "../../src/systems/dream/arrival.ts";
import { RULEBOOK } from "../../src/systems/index.ts";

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
  const turn = {
    world: newWorld("test", readyMade("thief")),
    content: { rulebook: RULEBOOK },
    catalogue: new Catalogue([]),
    dice: scripted(),
    emit() {},
  };
  fallAsleep(turn, { aim: "hall" });
  turn.world.dream.visit.place = "hall";
  Object.assign(turn.world.dream, { trail: ["hall"], isCalm: false }, dream);
  return Object.assign(turn.world, { moment: "place", scene: "hall" }, world);
}

export function turnWith(dream, ...faces) {
  const events = [];
  const world = dreamingWorld(dream);
  return {
    world,
    content: { thing: () => undefined },
    catalogue: new Catalogue([]),
    dream: world.dream,
    dice: scripted(...faces),
    events,
    emit: (event) => events.push(event),
  };
}
