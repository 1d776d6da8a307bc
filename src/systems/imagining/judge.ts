// Puts the things of a dream to the referee, which knows nothing of dreams.

import type { Content } from "../../engine/content.ts";
import { capital } from "../../engine/strings.ts";
import type { ChoiceTags } from "../../engine/tags.ts";
import { judgeFoe, judgeIdea, type Matchup } from "../../referee/foes.ts";
import type { Lexicon } from "../../referee/lexicon.ts";
import { articleFor, withArticle } from "../../referee/naming.ts";
import type { Ruling } from "../../referee/obstacles.ts";
import { judgePredicament } from "../../referee/situations.ts";
import { isAlive, isWeakTo, type Thing } from "../../referee/traits.ts";
import { type Breadth, breadthOf } from "../../referee/verdicts.ts";
import { OBSTACLES, type Tier, VERBS, type Verb } from "../../referee/vocabulary.ts";
import type { Creature, Foe } from "../combat/state.ts";
import { predicamentOf } from "./predicaments.ts";
import type { DreamThing, UsedThing } from "./state.ts";

declare module "../../engine/content.ts" {
  interface Content {
    readonly lexicon: Lexicon;
    /** Everything that some words could mean, and the likeliest of those. */
    readings(phrase: string): readonly Thing[];
    thing(phrase: string): Thing | undefined;
  }
}

/** A person's might. A thing that has as much counts as a weapon, and so does a form that has more. */
const PERSON = 3;
const NO_USE = "That is no use to anyone.";
/** Trying a thing on every foe is slow, and a library hands back the same thing for the same words. */
const ALL_PURPOSE = new WeakMap<Thing, boolean>();
const BREADTH = { manifest: new WeakMap<Thing, Breadth>(), become: new WeakMap<Thing, Breadth>() };

export function conjured(thing: Thing, phrase: string): DreamThing {
  return { name: thing.name, called: withArticle(thing), means: phrase };
}

/** The thing a scene or a table names, even if the referee has never heard of it. */
export function conjure(content: Content, phrase: string): DreamThing {
  const thing = content.thing(phrase);
  return thing ? conjured(thing, phrase) : useless(phrase);
}

export function useless(name: string): DreamThing {
  return { name, called: withArticle({ name, article: articleFor(name) }), means: null };
}

/**
 * A creature only wears its shape, and is its concepts underneath. Folklore and banes tell against the shape in full,
 * but an everyday weakness does only if a concept shares it, and a blow at a concept alone is only somewhat suited.
 * Without this, a candle would do for half the Realm.
 */
export function judgeCreature(
  content: Content,
  thing: Thing,
  creature: Creature | undefined,
  shapeName: string,
  verb: Verb = "manifest",
): Matchup | undefined {
  const { folklore } = content.lexicon;
  const shape = content.thing(shapeName);
  const outward = shape && judgeFoe(folklore, thing, shape, verb);
  const concepts = (creature?.concepts ?? []).flatMap((concept) => content.thing(concept) ?? []);
  if (outward?.tier === "well" && shape && concepts.length > 0) {
    const shared = thing.can.some(
      (power) => isWeakTo(shape, power) && concepts.some((concept) => isWeakTo(concept, power)),
    );
    const skinDeep =
      outward.rule === "weakness" ? !shared : outward.rule === "appetite" && !shape.kinds.includes("animal");
    if (skinDeep)
      return { ...outward, tier: "somewhat", why: outward.why.replace(/\.$/, ", but this is only its shape.") };
  }
  if (outward && outward.tier !== "poor") return outward;
  for (const concept of concepts) {
    const inward = judgeIdea(folklore, thing, concept);
    if (inward?.tier === "well" || inward?.tier === "perfect") {
      return { ...inward, tier: "somewhat", why: `Under that shape there is ${withArticle(concept)}. ${inward.why}` };
    }
  }
  return outward;
}

/** The share of the game's foes, counting each shape, that a thing is well or perfectly suited to. */
export function foesCountered(content: Content, thing: Thing): number {
  const tiers = content.catalogue
    .all("creature")
    .flatMap((creature) => creature.shapes.map(({ name }) => judgeCreature(content, thing, creature, name)?.tier));
  return tiers.filter((tier) => tier === "well" || tier === "perfect").length / Math.max(1, tiers.length);
}

/** Whether a thing would be a master key. This is worked out from what it does, so no pile of adjectives slips by. */
export function isAllPurpose(content: Content, thing: Thing): boolean {
  const verdict =
    ALL_PURPOSE.get(thing) ??
    (thing.vast === true ||
      VERBS.some((verb) => breadth(content, thing, verb).solved.length > OBSTACLES.length / 3) ||
      foesCountered(content, thing) > 1 / 3);
  ALL_PURPOSE.set(thing, verdict);
  return verdict;
}

export function breadth(content: Content, thing: Thing, verb: Verb): Breadth {
  const known = BREADTH[verb].get(thing) ?? breadthOf(content.lexicon.folklore, thing, verb);
  BREADTH[verb].set(thing, known);
  return known;
}

const verbOf = (became: boolean): Verb => (became ? "become" : "manifest");

function read(content: Content, { means }: DreamThing): Thing | undefined {
  return means === null ? undefined : content.thing(means);
}

export function judgeAgainstObstacle(content: Content, used: UsedThing, tags: ChoiceTags): Ruling {
  const thing = read(content, used.thing);
  if (!thing) return { works: false, why: NO_USE };
  const ruling = judgePredicament(content.lexicon.folklore, thing, verbOf(used.became), predicamentOf(content, tags));
  return { ...ruling, why: underOwnName(ruling.why, thing, used.thing) };
}

/** The referee takes tongs for pliers, but should not say so. */
function underOwnName(why: string, thing: Thing, { name, called }: DreamThing): string {
  const subject = capital(withArticle(thing));
  if (!why.startsWith(`${subject} `) || name.includes(thing.name)) return why;
  const rest = why.slice(subject.length);
  const isPlural = /[^su]s$/.test(name) && !name.includes(" of ");
  // Only "is" can be made to agree.
  return !isPlural ? capital(called) + rest : rest.startsWith(" is ") ? `${capital(called)} are${rest.slice(3)}` : why;
}

export function judgeAgainstFoe(
  content: Content,
  used: UsedThing,
  { creature, shape }: Foe,
): { tier: Tier; why: string } {
  const thing = read(content, used.thing);
  const verdict =
    thing && judgeCreature(content, thing, content.catalogue.find("creature", creature), shape, verbOf(used.became));
  return { tier: verdict?.tier ?? "poor", why: verdict ? underOwnName(verdict.why, thing, used.thing) : NO_USE };
}

/** How one thing fares against another, in a duel of shapes. */
export function judgeDuel(content: Content, used: DreamThing, other: DreamThing): { tier: Tier; why: string } {
  const [thing, foe] = [read(content, used), read(content, other)];
  return thing && foe ? judgeFoe(content.lexicon.folklore, thing, foe) : { tier: "poor", why: NO_USE };
}

export function canFly(content: Content, used: DreamThing): boolean {
  return read(content, used)?.can.includes("fly") ?? false;
}

export function isWeapon(content: Content, used: DreamThing): boolean {
  const thing = read(content, used);
  return thing !== undefined && (isAlive(thing) ? thing.might > PERSON : thing.might >= PERSON);
}

/** What it is underneath its adjectives, by which the Realm knows a trick that it has seen. */
export function trickOf(content: Content, used: DreamThing): string {
  return read(content, used)?.kinds[0] ?? used.name;
}
