// The most of the game's obstacles that any four words solve at even odds, found by exact search.
import { judgePredicament } from "../../src/referee/situations.ts";
import { formPhrase } from "../../src/referee/states.ts";
import { likeliest } from "../../src/referee/verdicts.ts";
import { VERBS } from "../../src/referee/vocabulary.ts";
import { odds } from "../../src/systems/dream/odds.ts";
import { predicamentOf } from "../../src/systems/imagining/predicaments.ts";
import { priceOf } from "../../src/systems/imagining/prices.ts";
import { wear } from "../../src/systems/imagining/rules.ts";
import { ownDeclarations } from "../support/declarations.js";

const IMAGINATION = 7;
const EVEN = 50;
const WORDS = 4;

/** Each obstacle choice in the stories, with what its scene has around it. */
export function obstaclesOf() {
  return ownDeclarations().flatMap(({ scene, uses }) =>
    uses.filter(({ tags }) => tags.obstacle).map(({ tags }) => ({ scene, tags })),
  );
}

/** Every written thing in all its meanings, and every state, each with the obstacles that it solves by one verb. */
export function wishesOf(library, entries, obstacles, only) {
  const { lexicon } = library;
  const predicaments = obstacles.map(({ tags }) => predicamentOf(library, tags));
  const named = ({ names }) => names[0].replace(/ \(.*/, "");
  return [...new Set(only ?? [...entries.things, ...entries.modifiers].map(named))].flatMap((word) =>
    VERBS.map((verb) => {
      const meanings = library.readings(verb === "become" ? formPhrase(lexicon, word) : word);
      const uses = obstacles.map(({ scene, tags }, at) => {
        const thing = likeliest(lexicon.folklore, meanings, verb, { obstacle: predicaments[at] });
        if (!thing || !judgePredicament(lexicon.folklore, thing, verb, predicaments[at]).works) return undefined;
        // Leaving out who is in the scene can only make a form easier.
        const { modifier } = odds(
          IMAGINATION,
          priceOf(library, thing, verb, { obstacles: [tags], common: scene.common }),
        );
        const margin = 10 * IMAGINATION + modifier - EVEN;
        return margin >= 0 ? { trick: thing.kinds[0], margin } : undefined;
      });
      return { word, verb, uses, bits: BigInt(`0b${uses.map((use) => (use ? 1 : 0)).join("")}`) };
    }),
  );
}

/**
 * A ceiling on what four words solve in one campaign, as each wears. Every word takes the better verb at each obstacle,
 * and meets the obstacles in its best order, and no two words are supposed to overlap.
 */
export function mostInOneCampaign(wishes) {
  const words = new Map();
  for (const { word, uses } of wishes) {
    const other = words.get(word) ?? [];
    words.set(
      word,
      uses.map((use, at) => ((use?.margin ?? -1) >= (other[at]?.margin ?? 0) ? use : other[at])),
    );
  }
  const lasts = (uses) => {
    const wins = new Map();
    for (const { trick, margin } of uses.filter(Boolean).sort((a, b) => a.margin - b.margin))
      if (margin + wear(wins.get(trick) ?? 0) >= 0) wins.set(trick, (wins.get(trick) ?? 0) + 1);
    return [...wins.values()].reduce((sum, each) => sum + each, 0);
  };
  const best = [...words]
    .map(([word, uses]) => ({ word, solved: lasts(uses) }))
    .sort((a, b) => b.solved - a.solved)
    .slice(0, WORDS);
  return {
    solved: best.reduce((sum, { solved }) => sum + solved, 0),
    words: best.map(({ word, solved }) => `${word} (${solved})`),
  };
}

const count = (bits) => bits.toString(2).replaceAll("0", "").length;

/** The best four with no wear, as if each obstacle were the first.
 * Branch and bound: a branch is left once even its best remaining wish, taken every time, could not win. */
export function bestCover(wishes) {
  let best = { solved: 0, words: [] };
  const search = (candidates, covered, words) => {
    const solved = count(covered);
    if (solved > best.solved) best = { solved, words };
    if (words.length === WORDS) return;
    const ranked = candidates
      .map((wish) => ({ wish, gain: count(wish.bits & ~covered) }))
      .sort((a, b) => b.gain - a.gain);
    for (const [at, { wish, gain }] of ranked.entries()) {
      if (solved + gain * (WORDS - words.length) <= best.solved) return;
      const rest = ranked.slice(at + 1).map((each) => each.wish);
      search(rest, covered | wish.bits, [...words, `${wish.verb} ${wish.word} (+${gain})`]);
    }
  };
  const distinct = [...new Map(wishes.map((wish) => [wish.bits, wish])).values()];
  search(
    distinct.filter((wish) => !distinct.some((other) => other !== wish && (wish.bits & ~other.bits) === 0n)),
    0n,
    [],
  );
  return best;
}
