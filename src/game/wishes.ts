import { obstaclesInView } from "../../machines/actions/obstacles.ts";
import { CALLING } from "../content/callings.ts";
import { splitSense } from "../referee/lexicon.ts";
import { withArticle } from "../referee/naming.ts";
import { isAlive, type Thing } from "../referee/traits.ts";
import { likeliest, type Target } from "../referee/verdicts.ts";
import {
  alterModifiers,
  BACKLASH,
  isStale,
  manifestModifiers,
  type Standing,
  type Wish,
} from "../rules/dream/imagining.ts";
import type { Suggestion } from "../rules/scenes.ts";
import { dreamOf } from "../rules/table.ts";
import { slug } from "../rules/text.ts";
import type { Conjured } from "../rules/world.ts";
import { conjured, isAllPurpose, useless } from "./judge.ts";
import type { Library } from "./library.ts";
import type { Play } from "./play.ts";

/** Reads a phrase and prices it for this dreamer in this place. There is no wish for words the referee does not know. */
export function wishFor(play: Play, { verb, phrase }: Suggestion): Wish | undefined {
  const { library, world } = play;
  const person = verb === "become" ? personHere(play, phrase) : undefined;
  // Nobody questions the change, so to be someone who belongs here is to be obeyed.
  const means = person ? `trusted ${person.kind}` : phrase;
  const all = library.readings(means);
  // Nobody who asks to be a mouse means the one on a desk.
  const meanings =
    verb === "become" && all.some(isAlive) ? [...all.filter(isAlive), ...all.filter((each) => !isAlive(each))] : all;
  const thing = likeliest(library.lexicon.folklore, meanings, targetOf(play));
  if (!thing) return undefined;
  const doubtful = verb === "become" && isAlive(thing) ? meanings.filter(isAlive) : meanings;
  const others = doubtful.flatMap(({ sense }) => (sense && sense !== thing.sense ? [sense] : []));
  const allPurpose = !person && isAllPurpose(library, thing);
  const excess = { allPurpose, stale: isStale(dreamOf(world), thing.kinds[0] ?? "") };
  const modifiers =
    verb === "manifest"
      ? manifestModifiers({
          ...excess,
          rarity: thing.rarity,
          owned: isAmong(library, thing, CALLING[world.dreamer.calling].owns),
          common: isAmong(library, thing, around(play, "common")),
          angry: dreamOf(world).emotions.includes("angry"),
        })
      : alterModifiers({
          ...excess,
          standing: standingOf(person ? (library.thing(person.kind) ?? thing) : thing),
          present: person ? "individual" : isAmong(library, thing, company(play)) ? "kind" : undefined,
        });
  const got = conjured(thing, meanings.length > 1 ? `${splitSense(means)[0]} (${thing.sense})` : means);
  return {
    thing: person ? { ...got, name: person.kind, called: person.called } : got,
    modifiers,
    misses: missesFor(library, thing),
    ...(allPurpose && { backlash: BACKLASH }),
    ...(thing.kinds.includes("feat") && { fleeting: true }),
    ...(others.length > 0 && { reading: { word: thing.head, sense: thing.sense ?? "", others } }),
  };
}

/** A person's might is 3. */
export function standingOf(thing: Thing): Standing {
  if (thing.might >= 5) return "stronger";
  if (thing.rarity !== "mundane") return "exotic";
  return isAlive(thing) && (thing.might >= 3 || (thing.kinds.includes("person") && thing.size >= 4.8))
    ? "equal"
    : "weaker";
}

export function missesFor({ lexicon }: Library, thing: Thing): Conjured[] {
  const plain = lexicon.find(thing.head) ?? thing;
  return thing.miss.map((template) => {
    const name = template.replace(/[%@]/g, (slot) => (slot === "%" ? plain.head : withArticle(plain)));
    const [real] = lexicon.written(name);
    return real && real.kinds[0] !== thing.kinds[0] ? conjured(real, name) : useless(name);
  });
}

function targetOf(play: Play): Target | undefined {
  const shape = play.world.dream?.foe?.shape;
  const foe = shape === undefined ? undefined : play.library.thing(shape);
  const obstacle = (play.stage.pending ?? obstaclesInView(play)[0])?.asks.obstacle;
  return foe ? { foe } : obstacle && { obstacle };
}

function around({ library, stage }: Play, what: "common" | "people"): string[] {
  return stage.bookmarks.flatMap(({ scene: id }) => {
    const scene = library.atlas.scene(id);
    return scene && "common" in scene ? scene[what] : [];
  });
}

function company(play: Play): string[] {
  const { foe, companion } = dreamOf(play.world);
  return [...around(play, "people"), ...(foe ? [foe.shape] : []), ...(companion?.form ? [companion.form.name] : [])];
}

/** Someone in the scene, asked for as "the clerk" or by name. A scene lists them like "Pim the clerk". */
function personHere(play: Play, phrase: string): { kind: string; called: string } | undefined {
  const asked = slug(phrase);
  const meant = /^(the|that) /.test(phrase) ? play.library.thing(phrase) : undefined;
  for (const listed of around(play, "people")) {
    const [, name, kind = listed] = /^(.+) the (.+)$/.exec(listed) ?? [];
    const byName = name !== undefined && [slug(name), slug(listed), ...slug(name).split("-")].includes(asked);
    if (byName || (meant && isAmong(play.library, meant, [kind]))) return { kind, called: name ?? `the ${kind}` };
  }
  return undefined;
}

/** The very thing, and no grander: owning a sword is no help with a magic one. */
function isAmong(library: Library, thing: Thing, names: readonly string[]): boolean {
  return names.some((name) => {
    const other = library.thing(name);
    return other !== undefined && other.kinds[0] === thing.kinds[0] && other.rarity === thing.rarity;
  });
}
