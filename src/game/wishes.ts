import { CALLING } from "../content/callings.ts";
import { withArticle } from "../referee/naming.ts";
import { readPhrase } from "../referee/phrases.ts";
import { isAlive, type Thing } from "../referee/traits.ts";
import { alterModifiers, manifestModifiers, type Standing, type Wish } from "../rules/dream/imagining.ts";
import type { Modifier } from "../rules/events.ts";
import type { Suggestion } from "../rules/scenes.ts";
import type { Conjured } from "../rules/world.ts";
import { conjured, useless } from "./judge.ts";
import type { Library } from "./library.ts";
import type { Play } from "./play.ts";

/** Reads a phrase and prices it for this dreamer in this place. There is no wish for words the referee does not know. */
export function wishFor(play: Play, { verb, phrase }: Suggestion): Wish | undefined {
  const thing = readPhrase(play.library.lexicon, phrase);
  if (!thing) return undefined;
  return {
    thing: conjured(thing, phrase),
    modifiers: verb === "manifest" ? priceThing(play, thing) : priceForm(play, thing, /^the /i.test(phrase)),
    misses: missesFor(play.library, thing),
  };
}

function priceThing(play: Play, thing: Thing): Modifier[] {
  return manifestModifiers({
    rarity: thing.rarity,
    owned: isAmong(play.library, thing, CALLING[play.world.dreamer.calling].owns),
    common: isAmong(play.library, thing, around(play, "common")),
  });
}

function priceForm(play: Play, thing: Thing, particular: boolean): Modifier[] {
  const foe = play.world.dream?.foe;
  const here = isAmong(play.library, thing, [...around(play, "people"), ...(foe ? [foe.shape] : [])]);
  return alterModifiers({
    standing: standingOf(thing),
    present: here ? (particular ? "individual" : "kind") : undefined,
  });
}

/** A person's might is 3. */
function standingOf(thing: Thing): Standing {
  if (thing.might >= 5) return "stronger";
  if (thing.rarity !== "mundane") return "exotic";
  return isAlive(thing) && thing.might >= 3 ? "equal" : "weaker";
}

function around({ library, stage }: Play, what: "common" | "people"): string[] {
  return stage.bookmarks.flatMap(({ scene: id }) => {
    const scene = library.atlas.scene(id);
    return scene?.kind === "place" || scene?.kind === "encounter" ? scene[what] : [];
  });
}

/** The very thing, and no grander: owning a sword is no help with a magic one. */
function isAmong({ lexicon }: Library, thing: Thing, names: readonly string[]): boolean {
  return names.some((name) => {
    const other = readPhrase(lexicon, name);
    return other !== undefined && other.kinds[0] === thing.kinds[0] && other.rarity === thing.rarity;
  });
}

function missesFor({ lexicon }: Library, thing: Thing): Conjured[] {
  const plain = lexicon.find(thing.head) ?? thing;
  return thing.miss.map((template) => {
    const name = template.replace(/[%@]/g, (slot) => (slot === "%" ? plain.head : withArticle(plain)));
    const real = lexicon.find(name);
    return real && real.kinds[0] !== thing.kinds[0] ? conjured(real, name) : useless(name);
  });
}
