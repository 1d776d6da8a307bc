import type { Judge } from "../../machines/turn.ts";
import { judgeFoe, judgeIdea } from "../referee/foes.ts";
import { withArticle } from "../referee/naming.ts";
import { judgeObstacle } from "../referee/obstacles.ts";
import { readPhrase } from "../referee/phrases.ts";
import type { Thing } from "../referee/traits.ts";
import { capital } from "../rules/text.ts";
import { TIERS } from "../rules/vocabulary.ts";
import type { Conjured } from "../rules/world.ts";
import type { Library } from "./library.ts";

/** Anything that does this well in a plain fight counts as being armed. */
const WEAPON_MIGHT = 3;

export function conjured(thing: Thing, phrase: string): Conjured {
  return { name: thing.name, called: withArticle(thing), means: phrase };
}

/** The thing a scene or a table names, even if the referee has never heard of it. */
export function conjure(library: Library, phrase: string): Conjured {
  const thing = readPhrase(library.lexicon, phrase);
  return thing ? conjured(thing, phrase) : useless(phrase);
}

export function useless(name: string): Conjured {
  return { name, called: withArticle({ name, article: "a" }), means: null };
}

/** The referee, as the charts see it. */
export function judgeOf(library: Library): Judge {
  const read = (phrase: string | null): Thing | undefined =>
    phrase === null ? undefined : readPhrase(library.lexicon, phrase);
  return {
    obstacle({ means, called }, obstacle) {
      const thing = read(means);
      return thing ? judgeObstacle(thing, obstacle) : { works: false, why: `${capital(called)} is no use here.` };
    },

    foe({ means, called }, foe) {
      const thing = read(means);
      const shape = read(foe.shape);
      let best = thing && shape && judgeFoe(library.lexicon.folklore, thing, shape);
      // A creature is its concepts in every shape, so a blow at one of those lands a tier short: else one answer would do for all.
      for (const concept of library.atlas.find("creature", foe.creature)?.concepts ?? []) {
        const idea = read(concept);
        const verdict = thing && idea && judgeIdea(library.lexicon.folklore, thing, idea);
        const tier = verdict && TIERS[TIERS.indexOf(verdict.tier) - 1];
        if (tier && TIERS.indexOf(tier) > TIERS.indexOf(best?.tier ?? "poor")) {
          best = { ...verdict, tier, why: `Under that shape there is ${concept}. ${verdict.why}` };
        }
      }
      return best ?? { tier: "poor", why: `${capital(called)} is no use here.` };
    },

    isWeapon({ means }) {
      const thing = read(means);
      return (
        thing !== undefined &&
        (thing.might > WEAPON_MIGHT || (thing.might === WEAPON_MIGHT && !thing.kinds.includes("being")))
      );
    },
  };
}
