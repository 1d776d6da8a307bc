// What is here: the things and people that can be named, and the reactions that are waiting.

import type { SceneChoice } from "../../engine/content.ts";
import { calledScene } from "../../engine/event-wording.ts";
import { isSameList, present } from "../../engine/lists.ts";
import { eachOnce, Memo } from "../../engine/memo.ts";
import { bareId } from "../../engine/pack-ids.ts";
import type { Turn } from "../../engine/turn.ts";
import type { View } from "../../engine/view.ts";
import type { World } from "../../engine/world.ts";
import { DETERMINERS, isPronoun, isSmallWord, runsIn, stemOf, stemsOfLine, wordsOf } from "../../grammar/words.ts";
import { isAlive } from "../../referee/traits.ts";
import { fightOf } from "../combat/rules.ts";
import type { DreamThing } from "../imagining/state.ts";
import { isAwaitedHere, isSaltedHere } from "../rival/rules.ts";
import { TRACES } from "../rival/state.ts";
import { personListed } from "../scenes/rules.ts";
import { nounsIn, solidMeaning } from "./nouns.ts";
import { type Condition, isPresent, type Referent } from "./state.ts";

/** These lend their things and reactions to every scene, and to the town between scenes. */
export const ANYWHERE = calledScene("lines", "anywhere");
export const TERADAR = calledScene("lines", "teradar");

/** What a creature's id is given, to make that of the encounter in which it prowls. */
export const PROWLS = "-prowls";

export interface Scope {
  readonly referents: readonly Referent[];
  /** The nearest scene's first. */
  readonly reactions: readonly SceneChoice[];
  /** What has been read in this spot on this visit, and in the scene's other spots. */
  readonly prose: string;
  readonly proseElsewhere: string;
}

type Naming = Pick<Referent, "name" | "called" | "names">;

const NAMINGS = new Memo<Naming>();
const TITLES = new Set(["mr", "mrs", "miss", "dr", "old", "young", "mother", "father", "aunt", "captain"]);

/** `nearby` leaves out what could be named anywhere, such as the dreamer's own hands. */
export function scopeOf(turn: Turn, reach: "nearby" | "all" = "all"): Scope {
  const { world, scenes, catalogue } = turn;
  const fight = fightOf(turn);
  const lenders = [
    world.dream?.companion?.id,
    (isSaltedHere(world) || isAwaitedHere(world)) && TRACES.id,
    world.moment === "square" && TERADAR.id,
    reach === "all" && ANYWHERE.id,
  ];
  const choices = [
    ...(fight ? scenes.lentBy(fight.creature.id).filter(({ tags }) => tags.prowling !== "only") : lentByProwler(turn)),
    // In a fight the scene can still be looked at, but it waits for the outcome before it moves.
    ...scenes.unlisted.filter(({ tags }) => !fight || !tags.on),
    ...present(lenders).flatMap((scene) => scenes.lentBy(scene)),
  ];
  const declared = present(choices.map(declaredBy));
  const isNew = ({ names }: Referent): boolean =>
    !declared.some((other) => other.names.some((name) => names.some((own) => isSameList(own, name))));
  const scene = catalogue.scene(scenes.current);
  const listed =
    scene && !scene.answers ? ("people" in scene ? scene.people : "client" in scene ? [scene.client] : []) : [];
  const foe = fight && foeOf(fight.foe.shape, fight.creature.title);
  const referents = [
    ...(foe && isNew(foe) ? [foe] : []),
    ...declared.map((each) =>
      foe && each.description?.lender === fight?.creature.id && each.isPerson ? asFoe(each, foe) : each,
    ),
    ...listed.map(listedPerson).filter(isNew),
    ...(world.dream?.held ?? []).map(heldThing),
    ...(world.dream ? world.carried.map(carriedThing).filter(isNew) : []),
    ...(reach === "all" ? scenes.beneath.flatMap(thingBeneath).filter(isNew) : []),
  ];
  const { spot = "", prose = {} } = scenes.bookmarks.at(-1) ?? {};
  return {
    referents: referents.map((each) => withChanges(turn, each)),
    reactions: choices.filter(({ tags }) => tags.on),
    prose: prose[spot] ?? "",
    proseElsewhere: Object.entries(prose)
      .flatMap(([name, text]) => (name === spot ? [] : text))
      .join("\n"),
  };
}

/** The encounter that is made for a creature is the same for all of them, so the creature's own answers come first. */
function lentByProwler({ scenes, catalogue }: Turn): readonly SceneChoice[] {
  const id = scenes.current?.endsWith(PROWLS) ? scenes.current.slice(0, -PROWLS.length) : undefined;
  return id && catalogue.scene(id)?.kind === "creature" ? scenes.lentBy(id).filter(({ tags }) => tags.prowling) : [];
}

/** An interrupted place is still there to hide in or throw, though its own reactions wait. */
function thingBeneath(choice: SceneChoice): Referent[] {
  const thing = declaredBy(choice);
  return thing ? [{ ...thing, origin: "mentioned", description: undefined, isBeneath: true }] : [];
}

/** The things to list and to mark. A scene that declares none has those that its prose names. */
export function thingsInView(turn: Turn, scope = scopeOf(turn, "nearby")): Referent[] {
  const { content, catalogue, scenes } = turn;
  const isInProse = runsIn(([] as string[]).concat(...scope.prose.split("\n").map(stemsOfLine)));
  const isNamed = ({ names }: Referent): boolean => names.some((name) => isInProse(name) && !isPronoun(name));
  const known = scope.referents.filter((each) => {
    const { origin, description } = each;
    if (origin === "held" || each.isBeneath || description?.lender === ANYWHERE.id) return false;
    return origin === "foe" || (description && !description.tags.minor) || isNamed(each);
  });
  const isOwn = (noun: string): boolean =>
    !known.some(({ names }) => names.some((name) => name.at(-1) === stemOf(noun)));
  const nouns = catalogue.scene(scenes.current)?.answers ? [] : nounsIn(content, scope.prose).filter(isOwn);
  // A thing that holds a clue is declared twice, and the first declaration is the one that answers.
  const once = known.filter(({ name }, at) => known.findIndex((other) => other.name === name) === at);
  return [...once, ...nouns.map((noun) => mentioned(turn, noun))].filter(isPresent);
}

/** A frame asks for these more than once, and nothing changes while it is drawn up. */
export const nearbyAt = eachOnce(({ turn }: View): { scope: Scope; things: readonly Referent[] } => {
  const scope = scopeOf(turn, "nearby");
  return { scope, things: thingsInView(turn, scope) };
});

/** The first name of a declaration is the one shown. It takes "the" unless it has a capital or an article of its own. */
export const declaredBy = eachOnce((description: SceneChoice): Referent | undefined => {
  const { thing, person, is = [] } = description.tags;
  if (thing === undefined && person === undefined) return undefined;
  const isPerson = person !== undefined;
  const naming = NAMINGS.recall(`${isPerson} ${description.label}`, () => namingOf(description.label, isPerson));
  const kind = person || thing || (isPerson ? "person" : naming.name);
  return { ...naming, kind, isPerson, origin: "declared", conditions: is, description };
});

function namingOf(label: string, isPerson: boolean): Naming {
  const written = label.split(/[,/]/).map((name) => name.trim());
  const [first = ""] = written;
  const hasArticle = DETERMINERS.has(wordsOf(first)[0] ?? "");
  const name = hasArticle ? first.replace(/^\S+ /, "") : first;
  const isProper = /^\p{Lu}/u.test(first);
  const parts = isProper && isPerson ? wordsOf(name).filter((part) => !TITLES.has(part) && !isSmallWord(part)) : [];
  return {
    name,
    called: hasArticle || isProper ? first : `the ${first}`,
    names: [...written, ...parts].map(stemsOf).filter((stems) => stems.length > 0),
  };
}

export function stemsOf(name: string): string[] {
  const words = wordsOf(name);
  return (words.length > 1 && DETERMINERS.has(words[0] ?? "") ? words.slice(1) : words).map(stemOf);
}

function plain(name: string, origin: Referent["origin"]): Referent {
  const stems = stemsOf(name);
  const names = stems.length > 1 ? [stems, stems.slice(-1)] : [stems];
  return { name, called: `the ${name}`, names, kind: name, isPerson: false, origin, conditions: [] };
}

function listedPerson(listing: string): Referent {
  const { name = /^\p{Lu}/u.test(listing) ? listing : undefined, kind } = personListed(listing);
  const person = { ...plain(kind === name ? "person" : kind, "mentioned"), isPerson: true };
  if (!name) return person;
  const parts = wordsOf(name).filter((part) => !TITLES.has(part));
  return { ...person, name, called: name, names: [...[name, ...parts].map(stemsOf), ...person.names] };
}

function foeOf(shape: string, title: string): Referent {
  const foe = plain(shape, "foe");
  const others = [title, "foe", "enemy", "monster", "creature"].map(stemsOf);
  return { ...foe, isPerson: true, names: [...foe.names, ...others] };
}

function asFoe(declared: Referent, foe: Referent): Referent {
  return { ...declared, origin: "foe", called: foe.called, kind: foe.kind, names: [...declared.names, ...foe.names] };
}

export function heldThing(held: DreamThing): Referent {
  const thing = plain(held.name, "held");
  // "A bucket of water" goes by either end.
  const names = held.name.includes(" of ") ? [...thing.names, stemsOf(held.name.split(" of ")[0] ?? "")] : thing.names;
  const proper = /^\p{Lu}/u.test(held.called) ? wordsOf(held.called).map(stemsOf) : [];
  return { ...thing, names: [...names, ...proper], kind: held.means ?? "", held };
}

/** It goes by its id as well as its words. No rule can spend it, as it is not in the dreamer's hands. */
function carriedThing({ id, text }: World["carried"][number]): Referent {
  const thing = plain(text, "held");
  return { ...thing, called: text, kind: "memory", names: [...thing.names, stemsOf(bareId(id).replaceAll("-", " "))] };
}

/** A thing that is known only by a word, from the prose or the player's line. */
export function mentioned(turn: Turn, noun: string, origin: Referent["origin"] = "mentioned"): Referent {
  const meaning = solidMeaning(turn.content, noun);
  return withChanges(turn, { ...plain(noun, origin), isPerson: meaning !== undefined && isAlive(meaning) });
}

/** Two spellings of one thing share what has been done to it. */
export function keyOf({ names, origin }: Referent): string {
  return `${origin === "held" ? "held-" : ""}${names[0]?.join("-")}`;
}

const UNDONE_BY: Partial<Record<Condition, readonly Condition[]>> = {
  asleep: ["awake"],
  open: ["shut"],
  shut: ["open"],
  locked: ["open", "broken"],
  lit: ["out", "wet"],
  out: ["lit"],
  wet: ["clean", "frozen", "burnt"],
  marked: ["clean"],
};

function withChanges({ world }: Turn, referent: Referent): Referent {
  if (world.meddling.changes.length === 0) return referent;
  const key = keyOf(referent);
  const changes = world.meddling.changes.filter(({ thing }) => thing === key).map(({ condition }) => condition);
  const all = [...referent.conditions, ...changes];
  return {
    ...referent,
    conditions: all.filter((each, at) => !all.slice(at + 1).some((later) => UNDONE_BY[each]?.includes(later))),
  };
}
