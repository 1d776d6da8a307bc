import { die, flat } from "../rules/formula.ts";
import type { Purse } from "../rules/scenes.ts";
import type { Deck } from "../rules/sorcery/chaos.ts";
import type { Card, Upset } from "../rules/sorcery/upsets.ts";

const lose = (sides: number, of: Purse): Upset => ({ lose: { dice: sides === 1 ? flat(1) : die(sides), of } });
const gain = (sides: number, of: Purse): Upset => ({ gain: { dice: sides === 1 ? flat(1) : die(sides), of } });

/** Each card's prose is the knot of its name in stories/lines/. It has an effect for a dream, and one for the waking world. */
export const DECKS: Record<Deck, Readonly<Record<string, Card>>> = {
  leak: {
    nosebleed: [lose(1, "ego"), lose(2, "health")],
    small_change: [lose(1, "memory"), lose(4, "coin")],
    frogs: [{ give: "frog" }, lose(2, "coin")],
    whispers: [lose(2, "sanity"), lose(2, "sanity")],
    butterfingers: [{ drop: true }, { time: 1 }],
    shadow: [{ feel: "frightened" }, lose(1, "sanity")],
    antlers: [{ form: "goat" }, lose(1, "health")],
    weeping: [{ feel: "disheartened" }, { time: 1 }],
    backwash: [{ pool: 4 }, { pool: 4, ...lose(1, "health") }],
    sparks: [gain(1, "imagination"), gain(2, "coin")],
    rust: [{ pool: -6 }, { pool: -6, ...lose(1, "coin") }],
    tune: [{ quirk: "humming" }, { quirk: "humming" }],
  },
  mishap: {
    backfire: [lose(2, "ego"), lose(4, "health")],
    blank: [lose(2, "memory"), { time: 2 }],
    wrong_word: [{ form: "hen" }, lose(2, "sanity")],
    echo: [lose(1, "imagination"), lose(1, "sanity")],
    glimpse: [lose(4, "sanity"), lose(4, "sanity")],
    drought: [{ pool: -99 }, { pool: -99, ...lose(1, "health") }],
    herring: [{ give: "herring" }, lose(3, "coin")],
    stammer: [{ quirk: "apologetic" }, { quirk: "apologetic" }],
    vertigo: [{ feel: "frightened" }, lose(2, "health")],
    moths: [{ summon: "nibbling" }, lose(6, "coin")],
    inside_out: [{ reel: true }, { time: 1, ...lose(1, "sanity") }],
    luck: [gain(2, "memory"), gain(4, "health")],
  },
  overload: {
    scorch: [lose(3, "ego"), lose(6, "health")],
    white: [lose(3, "memory"), { time: 2, ...lose(2, "sanity") }],
    bell: [{ summon: "laculum" }, lose(4, "sanity")],
    blush: [{ summon: "malacardium" }, lose(6, "coin")],
    inspector: [{ summon: "stickler" }, lose(8, "coin")],
    crack: [{ far: 1 }, { far: 1 }],
    noon: [{ madden: "ululo" }, { madden: "ululo" }],
    understanding: [
      { mythos: 2, ...lose(4, "sanity") },
      { mythos: 2, ...lose(4, "sanity") },
    ],
    flood: [{ pool: 12 }, { pool: 12, ...lose(2, "health") }],
    colossus: [{ form: "elephant" }, { quirk: "boastful" }],
    glory: [gain(4, "imagination"), gain(6, "health")],
    namesake: [{ quirk: "nameless" }, { quirk: "nameless" }],
  },
};
