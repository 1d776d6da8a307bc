// A wish is a phrase that the player wants to manifest or become, read and priced for where they stand.

import type { Content } from "../../engine/content.ts";
import { slug } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import { splitSense } from "../../referee/lexicon.ts";
import { withArticle } from "../../referee/naming.ts";
import { formPhrase } from "../../referee/states.ts";
import { isAlive, isKind, type Thing } from "../../referee/traits.ts";
import { likeliest, type Target } from "../../referee/verdicts.ts";
import type { Suggestion } from "../../referee/vocabulary.ts";
import { CALLING } from "../callings/callings.ts";
import type { Shape } from "../combat/state.ts";
import { dreamOf } from "../dream/state.ts";
import { personListed } from "../scenes/rules.ts";
import { feelingFor } from "./forms.ts";
import { conjured, isAllPurpose, useless } from "./judge.ts";
import { afterMisses, obstaclesAtHand } from "./obstacles.ts";
import { predicamentOf } from "./predicaments.ts";
import { isAmong, priceOf, strengthOfForm } from "./prices.ts";
import { alterModifiers, BACKLASH, isStale, type Wish, winsOf } from "./rules.ts";
import type { DreamThing } from "./state.ts";

/** Someone in the scene, whom the dreamer asks to become. */
export interface PersonHere {
  readonly kind: string;
  readonly called: string;
}

export type OwnName = Pick<DreamThing, "name" | "called">;

/** What a typed line says of a wish, beyond the thing itself. */
export interface WishPurpose {
  readonly person?: PersonHere;
  /** What the player calls it, where the referee would call it something else. */
  readonly own?: OwnName;
  /** It is meant for something other than an obstacle. */
  readonly isForSomethingElse?: boolean;
}

/** Reads a phrase and prices it for this dreamer in this place. There is no wish for words the referee does not know. */
export function wishFor(
  turn: Turn,
  { verb, phrase }: Suggestion,
  { person: named, own, isForSomethingElse }: WishPurpose = {},
): Wish | undefined {
  const { content, world } = turn;
  const person = verb === "become" ? (named ?? personHere(turn, phrase)) : undefined;
  // Nobody questions the change, so to be someone who belongs here is to be obeyed.
  const means = person ? `trusted ${person.kind}` : verb === "become" ? formPhrase(content.lexicon, phrase) : phrase;
  const meanings = solidFirst(content, content.readings(means));
  const thing = likeliest(content.lexicon.folklore, meanings, verb, targetOf(turn));
  if (!thing) return undefined;
  const doubtful = verb === "become" && isAlive(thing) ? meanings.filter(isAlive) : meanings;
  const others = doubtful.flatMap(({ sense }) => (sense && sense !== thing.sense ? [sense] : []));
  const stale = isStale(dreamOf(world), thing.kinds[0] ?? "");
  const modifiers = person
    ? alterModifiers({ stale, strength: strengthOfForm(content.thing(person.kind) ?? thing), present: "individual" })
    : priceOf(content, thing, verb, {
        stale,
        wins: winsOf(world, thing.kinds[0] ?? ""),
        obstacles: (isForSomethingElse ? [] : obstaclesAtHand(turn)).map(({ tags }) => tags),
        suggested: shapeOfFoe(turn)?.tries,
        common: around(turn, "common"),
        company: company(turn),
        owns: CALLING[world.dreamer.calling].owns,
        angry: dreamOf(world).emotions.includes("angry"),
        feeling: feelingFor(world, thing),
      });
  const got = conjured(thing, meanings.length > 1 ? `${splitSense(means)[0]} (${thing.sense})` : means);
  return {
    thing: person ? { ...got, name: person.kind, called: person.called } : { ...got, ...own },
    modifiers: isForSomethingElse ? modifiers : [...modifiers, ...afterMisses(turn)],
    misses: missesFor(content, thing),
    ...(!person && isAllPurpose(content, thing) && { backlash: BACKLASH }),
    ...(person && { isSomebodyHere: true }),
    ...(thing.kinds.includes("feat") && { fleeting: true }),
    ...(others.length > 0 && { reading: { word: thing.head, sense: thing.sense ?? "", others } }),
  };
}

/** WordNet's commonest bolt is lightning. Whoever imagines one more likely wants something to hold. */
function solidFirst({ lexicon }: Content, meanings: readonly Thing[]): readonly Thing[] {
  const [first, second, ...others] = meanings;
  if (!first || !second || lexicon.written(first.head).length > 0) return meanings;
  return isKind(first, "place", "phenomenon") && isKind(second, "object") ? [second, first, ...others] : meanings;
}

/** A miss is judged on its merits, but is never a way to have for nothing what was too much to ask. */
export function missesFor(content: Content, thing: Thing): DreamThing[] {
  const plain = content.lexicon.find(thing.head) ?? thing;
  return thing.miss.map((template) => {
    const name = template.replace(/[%@]/g, (slot) => (slot === "%" ? plain.head : withArticle(plain)));
    const [written] = content.lexicon.written(name);
    if (written && written.kinds[0] !== thing.kinds[0]) return conjured(written, name);
    const read = content.thing(name);
    const fair =
      read !== undefined &&
      name.toLowerCase().includes(read.head.slice(0, -1)) &&
      (read.dud || read.rarity === "mundane" || (read.rarity === "unlikely" && read.kinds[0] !== thing.kinds[0])) &&
      !isAllPurpose(content, read);
    return { ...useless(name), means: fair ? name : null };
  });
}

function shapeOfFoe({ world, catalogue }: Turn): Shape | undefined {
  const foe = world.dream?.foe;
  return foe ? catalogue.find("creature", foe.creature)?.shapes.find(({ name }) => name === foe.shape) : undefined;
}

function targetOf(turn: Turn): Target | undefined {
  const shape = turn.world.dream?.foe?.shape;
  const foe = shape === undefined ? undefined : turn.content.thing(shape);
  const [choice] = obstaclesAtHand(turn);
  return foe ? { foe } : choice?.tags.obstacle ? { obstacle: predicamentOf(turn.content, choice.tags) } : undefined;
}

function around({ content, scenes }: Turn, what: "common" | "people"): string[] {
  return scenes.bookmarks.flatMap(({ scene: id }) => {
    const scene = content.catalogue.scene(id);
    return scene && "common" in scene ? scene[what] : [];
  });
}

function company(turn: Turn): string[] {
  const { foe, companion } = dreamOf(turn.world);
  return [...around(turn, "people"), ...(foe ? [foe.shape] : []), ...(companion?.form ? [companion.form.name] : [])];
}

/** Someone in the scene, asked for as "the clerk" or by name. A scene lists them like "Pim the clerk". */
function personHere(turn: Turn, phrase: string): PersonHere | undefined {
  const asked = slug(phrase);
  const meant = /^(the|that) /.test(phrase) ? turn.content.thing(phrase) : undefined;
  for (const listed of around(turn, "people")) {
    const { name, kind } = personListed(listed);
    const byName = name !== undefined && [slug(name), slug(listed), ...slug(name).split("-")].includes(asked);
    if (byName || (meant && isAmong(turn.content, meant, [kind]))) return { kind, called: name ?? `the ${kind}` };
  }
  return undefined;
}
