import { readFlag, readId, readList, readText, readWord, TagError } from "../../engine/tag-values.ts";
import type { ChoiceOutcome, ChoiceTag, ChoiceTags, ChoiceTagTable, LineTagTable } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import { ANYTHING, isWild } from "../../grammar/patterns.ts";
import type { Verb } from "../../grammar/verbs.ts";
import { articleFor, withArticle } from "../../referee/naming.ts";
import { TIERS, type Tier } from "../../referee/vocabulary.ts";
import { obstaclesAtHand } from "../imagining/obstacles.ts";
import { remember, spendThing, tellChanges } from "./actions.ts";
import { patternsOf } from "./reactions.ts";
import { scopeOf, stemsOf } from "./scope.ts";
import { CONDITIONS, type Condition, type Deed, FIRST_CONDITIONS } from "./state.ts";
import { subjectOf } from "./subjects.ts";

declare module "../../engine/content.ts" {
  interface SceneChoice {
    /** The line that a reaction is answering. */
    readonly deed?: Deed;
  }
}

export interface ThingsChoiceTags {
  /** What the referee is to take it for, or "" for its first name. */
  thing: string;
  person: string;
  minor: true;
  is: readonly (typeof FIRST_CONDITIONS)[number][];
  /** Its patterns, or true if the label is those. */
  on: string | true;
  also: string;
  solves: string | true;
  suited: Tier;
  keeps: true;
  /** It answers while its creature prowls, and with "too" in its fights as well. */
  prowling: "only" | "too";
}

/** Some of the table's words cannot follow "to" in a sentence. Each is said back as a verb that can. */
const AS_VERBS: readonly (readonly [RegExp, string])[] = [
  [/^(?:y|yes|yeah|yep|ok|okay|sure|all right|alright|no|nope|no thanks)$/, "answer"],
  [/^(?:hello|hi|hey|good \w+)$/, "greet"],
  [/^(?:goodbye|bye|farewell)$/, "leave"],
  [/^thanks$/, "thank"],
  [/^sorry$/, "soothe"],
  [/^[xl]$/, "examine"],
];

function asVerb({ word }: Verb): string {
  return AS_VERBS.find(([words]) => words.test(word))?.[1] ?? word;
}

function answering(turn: Turn, _: unknown, { choice, variables }: ChoiceOutcome): void {
  const { deed } = choice;
  if (!deed) return;
  const { verb, target, tool, topic } = deed;
  const thing = tool ?? target;
  turn.emit({ type: "reaction", action: verb.action, ...(target && { thing: target.name }) });
  remember(turn, deed);
  const isCatchAll = patternsOf(choice).some((pattern) => !pattern.topic || isWild(pattern.topic));
  const isLastResort = patternsOf(choice).some((pattern) => pattern.verb === ANYTHING);
  const said =
    topic?.length && isCatchAll ? subjectOf(turn.content, scopeOf(turn, "nearby").referents, deed) : topic?.join(" ");
  Object.assign(variables, {
    said: said ? said.replace(/\bi\b/g, "I") : isLastResort ? asVerb(verb) : verb.word,
    other: target?.called ?? "",
    thing: thing?.name ?? "",
    a_thing: thing
      ? (thing.held?.called ??
        withArticle({ name: thing.name, article: /s$/.test(thing.name) ? "none" : articleFor(thing.name) }))
      : "",
    became: verb.action === "become",
  });
}

const declaration: ChoiceTag<string> = {
  read: (text) => text.toLowerCase(),
  unlisted: true,
  links: (check, kind) => check.things(kind ? [kind] : []),
  beforeText: answering,
  afterText(turn, _, { choice: { deed } }) {
    if (deed?.target) tellChanges(turn, deed.target);
  },
};

function requireDeclaration(_: unknown, { thing, person }: ChoiceTags): void {
  if (thing === undefined && person === undefined)
    throw new TagError('This tag describes a thing. Add "# thing" or "# person" to the choice.');
}

function requireReaction(_: unknown, { on }: ChoiceTags): void {
  if (!on) throw new TagError('This tag belongs on a reaction. Add "# on" to the choice.');
}

export const thingsChoiceTags: ChoiceTagTable<ThingsChoiceTags> = {
  thing: declaration,
  person: declaration,
  minor: { read: readFlag, requires: requireDeclaration },
  is: {
    read: (text) => readList(text).map((word) => readWord("condition", FIRST_CONDITIONS, word)),
    requires: requireDeclaration,
  },
  on: { read: (text) => text || true, unlisted: true, beforeText: answering },
  also: { read: readText },
  solves: {
    read: (text) => (text ? readId(text) : true),
    requires: requireReaction,
    hides: (turn, kind) => !obstaclesAtHand(turn).some(({ tags }) => kind === true || tags.obstacle === kind),
  },
  suited: { read: (text) => readWord("verdict", TIERS, text), requires: requireReaction, onlyIn: ["creature"] },
  prowling: {
    read: (text) => readWord("word", ["only", "too"] as const, text || "only"),
    requires: requireReaction,
    onlyIn: ["creature"],
  },
  keeps: {
    read: readFlag,
    requires: requireReaction,
    beforeText(turn, _, { choice: { deed } }) {
      if (deed?.tool) spendThing(turn, deed.tool);
    },
  },
};

export interface ThingsLineTags {
  now: { readonly thing: string; readonly condition: Condition };
}

export const thingsLineTags: LineTagTable<ThingsLineTags> = {
  now: {
    read(text) {
      const [, name, condition = ""] = /^(.+) is (\w+)$/.exec(text) ?? [];
      if (!name)
        throw new TagError(`"${text}" should be a thing's first name, "is" and a condition, like "oven is wet".`);
      return { thing: stemsOf(name).join("-"), condition: readWord("condition", CONDITIONS, condition) };
    },
    apply: ({ world }, change) => world.meddling.changes.push(change),
  },
};
