// Which of a scene's things and reactions a player can pick from a menu, without typing a word.

import type { SceneChoice } from "../../engine/content.ts";
import { isSameList, present } from "../../engine/lists.ts";
import { eachOnce } from "../../engine/memo.ts";
import { slug } from "../../engine/strings.ts";
import { hasRun, isSmallWord, stemsOfLine } from "../../grammar/words.ts";
import { MOST_LISTED, topicLabel } from "../../systems/things/menus.ts";
import { patternsOf } from "../../systems/things/reactions.ts";
import { declaredBy } from "../../systems/things/scope.ts";
import type { Referent } from "../../systems/things/state.ts";

/** A choice, with the ids that pick it: in "Look closer", its thing's and then its own. */
export interface Option {
  readonly choice: SceneChoice;
  readonly ids: readonly string[];
  readonly thing?: Referent;
}

export function isNamed(thing: Referent, prose: string): boolean {
  return prose.split("\n").some((line) => namerOf(stemsOfLine(line))(thing));
}

/** The same lines are searched for the same things at every step of a survey. */
const namerOf = eachOnce((stems: readonly string[]) =>
  eachOnce(({ names }: Referent) => names.some((name) => hasRun(stems, name) && !name.every(isSmallWord))),
);

/** A reaction that the menu of its thing can offer. One with no label is the look at it. */
interface Listable {
  readonly choice: SceneChoice;
  readonly targets: readonly string[];
  readonly hasLabel: boolean;
}

const listableOf = eachOnce((choice: SceneChoice): Listable | undefined => {
  const [pattern] = choice.tags.on ? patternsOf(choice) : [];
  if (!pattern || typeof pattern.verb === "string" || pattern.tool) return undefined;
  const hasLabel = choice.tags.on !== true || Boolean(topicLabel(choice.label, pattern));
  const targets = (pattern.target ?? []).map((name) => name.join(" "));
  return hasLabel || pattern.verb.action === "examine" ? { choice, targets, hasLabel } : undefined;
});

const declarationOf = eachOnce((choice: SceneChoice) => {
  const thing = declaredBy(choice);
  return (
    thing && { thing, look: `look:${slug(thing.name)}`, names: new Set(thing.names.map((name) => name.join(" "))) }
  );
});

type Declaration = NonNullable<ReturnType<typeof declarationOf>>;

/** Every thing with what its menu offers, and the reactions to a note. */
interface Menus {
  readonly unlisted: readonly SceneChoice[];
  readonly things: readonly { readonly thing: Referent; readonly options: readonly Option[] }[];
  readonly shown: readonly Option[];
}

/** A survey meets the same few lists over and over. */
const RECENT: Menus[] = [];
const MOST_RECENT = 32;

function recentMenus(unlisted: readonly SceneChoice[]): Menus {
  const known = RECENT.find((each) => isSameList(each.unlisted, unlisted));
  if (known) return known;
  const menus = menusOf(unlisted);
  if (RECENT.unshift(menus) > MOST_RECENT) RECENT.pop();
  return menus;
}

function menusOf(unlisted: readonly SceneChoice[]): Menus {
  const declared = new Map<string, Declaration>();
  const byName = new Map<string, number[]>();
  const listable = present(unlisted.map(listableOf));
  for (const each of present(unlisted.map(declarationOf)))
    if (!declared.has(each.thing.name)) declared.set(each.thing.name, each);
  for (const [at, { targets }] of listable.entries())
    for (const name of targets) byName.set(name, [...(byName.get(name) ?? []), at]);
  const things = [...declared.values()].map(({ thing, look, names }) => {
    const places = new Set<number>();
    for (const name of names) for (const at of byName.get(name) ?? []) places.add(at);
    const own = [...places].sort((a, b) => a - b).map((at) => listable[at] as Listable);
    const seen = own.find(({ hasLabel }) => !hasLabel)?.choice ?? thing.description;
    const offered = own.filter(({ hasLabel }) => hasLabel).slice(0, MOST_LISTED);
    const options = offered.map(({ choice }) => ({ choice, ids: [look, choice.id], thing }));
    return { thing, options: seen ? [{ choice: seen, ids: [look], thing }, ...options] : options };
  });
  const shown = unlisted.filter(({ tags }) => tags.shown).map((choice) => ({ choice, ids: ["show-a-note"] }));
  return { unlisted, things, shown };
}

/** `unnamed` are those that would be listed if the prose named their thing. */
export function byNumber(unlisted: readonly SceneChoice[], prose: string): Record<"listed" | "unnamed", Option[]> {
  const { things, shown } = recentMenus(unlisted);
  const namers = [...new Set(prose.split("\n"))].map((line) => namerOf(stemsOfLine(line)));
  const [listed, unnamed]: [Option[], Option[]] = [[], []];
  let inView = 0;
  for (const { thing, options } of things) {
    if (thing.description?.tags.minor && !namers.some((names) => names(thing))) unnamed.push(...options);
    else if (inView++ < MOST_LISTED) listed.push(...options);
  }
  return { listed: [...listed, ...shown], unnamed };
}
