// Which of a scene's things and reactions a player can pick from a menu, without typing a word.

import type { SceneChoice } from "../../engine/content.ts";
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
  return isNamedIn(thing, prose.split("\n").map(stemsOfLine));
}

function isNamedIn({ names }: Referent, paragraphs: readonly (readonly string[])[]): boolean {
  return names.some((name) => !name.every(isSmallWord) && paragraphs.some((stems) => hasRun(stems, name)));
}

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

/** `unnamed` are those that would be listed if the prose named their thing. */
export function byNumber(unlisted: readonly SceneChoice[], prose: string): Record<"listed" | "unnamed", Option[]> {
  const declared = new Map<string, Declaration>();
  const listable: Listable[] = [];
  for (const choice of unlisted) {
    const [declaration, reaction] = [declarationOf(choice), listableOf(choice)];
    if (declaration && !declared.has(declaration.thing.name)) declared.set(declaration.thing.name, declaration);
    if (reaction) listable.push(reaction);
  }
  const paragraphs = prose.split("\n").map(stemsOfLine);
  const all = [...declared.values()];
  const inView = all.filter(({ thing }) => !thing.description?.tags.minor || isNamedIn(thing, paragraphs));
  const optionsOf = ({ thing, look, names }: Declaration): Option[] => {
    const own = listable.filter(({ targets }) => targets.some((name) => names.has(name)));
    const seen = own.find(({ hasLabel }) => !hasLabel)?.choice ?? thing.description;
    const offered = own.filter(({ hasLabel }) => hasLabel).slice(0, MOST_LISTED);
    return [
      ...(seen ? [{ choice: seen, ids: [look], thing }] : []),
      ...offered.map(({ choice }) => ({ choice, ids: [look, choice.id], thing })),
    ];
  };
  const shown = unlisted.filter(({ tags }) => tags.shown).map((choice) => ({ choice, ids: ["show-a-note"] }));
  return {
    listed: [...inView.slice(0, MOST_LISTED).flatMap(optionsOf), ...shown],
    unnamed: all.filter((each) => !inView.includes(each)).flatMap(optionsOf),
  };
}
