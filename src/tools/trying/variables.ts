// Shows and sets the variables and facts of a scene that is being tried.

import type { Variables } from "../../engine/content.ts";
import type { Scene } from "../../engine/declared.ts";
import { type Line, say } from "../../engine/frame.ts";
import { lastingKey, lastingValues, storable } from "../../engine/lasting.ts";
import { addOnce, isOneOf } from "../../engine/lists.ts";
import { packOf, withoutPack } from "../../engine/pack-ids.ts";
import { readText, readWhole, readWord, TagError, unknownWord } from "../../engine/tag-values.ts";
import type { Turn } from "../../engine/turn.ts";
import { knownFacts, sceneVariables } from "../../engine/variables.ts";
import type { Staging } from "../../game/audition.ts";
import type { Library } from "../../game/library.ts";
import { storyFrom } from "../../story/inkjs/json.ts";
import type { Story } from "../../story/inkjs/objects.ts";
import { variableNames } from "../../story/inkjs/variables.ts";
import { declarationOf } from "../../story/lasting.ts";
import { PACK_VARIABLE, type PackNames, resolveName } from "../../story/pack-names.ts";
import { CALLINGS } from "../../systems/callings/vocabulary.ts";
import { takeJob } from "../../systems/cases/rules.ts";
import type { Dream } from "../../systems/dream/state.ts";
import { AGES } from "../../systems/dream/vocabulary.ts";
import { conjure } from "../../systems/imagining/judge.ts";
import { takeUp } from "../../systems/imagining/rules.ts";
import { moveMadness } from "../../systems/madness/wandering.ts";
import { HOURS, setClock } from "../../systems/town/hours.ts";
import { assignmentsOf, readValue, splitAssignment, unquoted } from "./values.ts";

/** Kept by the game in a form that is not meant for reading. */
const UNSHOWN = ["facts", "times_past", PACK_VARIABLE];

function dreamIn({ world }: Turn): Dream {
  if (!world.dream) throw new TagError("That has a value only in a dream, and this scene is not one.");
  return world.dream;
}

function readTruth(text: string): boolean {
  return readWord("value", ["true", "false"], text) === "true";
}

/** The game's variables that can be changed where they come from, so that the rules and the sheet agree with the scene. */
const IN_THE_WORLD = new Map<string, (turn: Turn, text: string) => unknown>([
  ["coin", ({ world }, text) => Object.assign(world, { coin: readWhole(text, 0, 9999) })],
  ["day", ({ world }, text) => Object.assign(world, { day: readWhole(text, 1, 999) })],
  ["name", ({ world }, text) => Object.assign(world.dreamer, { name: readText(text) })],
  ["calling", ({ world }, text) => Object.assign(world.dreamer, { calling: readWord("calling", CALLINGS, text) })],
  ["sanity", ({ world }, text) => Object.assign(world.dreamer, { sanity: readWhole(text, 0, 99) })],
  ["level", ({ world }, text) => moveMadness(world, readWhole(text, 0, 9) - (world.dreamer.madness?.level ?? 0))],
  [
    "age",
    (turn, text) => Object.assign(dreamIn(turn).visit, { age: AGES[Number(text) - 1] ?? readWord("age", AGES, text) }),
  ],
  ["twin", (turn, text) => Object.assign(dreamIn(turn).visit, { twin: readTruth(text) })],
  ["is_beta", (turn, text) => Object.assign(dreamIn(turn).visit, { beta: readTruth(text) })],
  ["detail", (turn, text) => Object.assign(dreamIn(turn).visit, { detail: readWhole(text, 1, 3) })],
  ["form", (turn, text) => Object.assign(dreamIn(turn), { form: text ? conjure(turn.content, text) : null })],
  [
    "holding",
    (turn, text) => {
      const dream = dreamIn(turn);
      if (text) takeUp(turn, conjure(turn.content, text));
      else dream.held = [];
    },
  ],
]);

/** Those that can share a lasting variable: the scenes of one pack, or those of none. */
function scenesOf({ catalogue }: Turn, pack: string | undefined): Scene[] {
  return catalogue.scenes.filter(({ id }) => packOf(id) === pack);
}

function storyOf(library: Library, scene: string): Story | undefined {
  return library.catalogue.scene(scene) && storyFrom(library.ink(scene));
}

/** Changes the world if that is where the variable is kept. Otherwise it returns what the scene must be told. */
export function assign(library: Library, turn: Turn, id: string, assignment: string): Staging {
  const { name, text } = splitAssignment(assignment);
  const { catalogue, world } = turn;
  const change = IN_THE_WORLD.get(name);
  if (change) {
    change(turn, unquoted(text));
    return {};
  }
  if (name === "facts") throw new TagError("Facts are set one at a time. Use --facts, or in play type: fact NAME");
  const story = storyOf(library, id);
  const own = story && declarationOf(story, name);
  for (const scene of own ? catalogue.scenes.filter((each) => each.id === id) : scenesOf(turn, packOf(id))) {
    const lasting = scene.lasting?.find((each) => each.name === name);
    if (!lasting) continue;
    world.lasting[lastingKey(scene, name)] = storable(readValue(lasting, text));
    return {};
  }
  const told = sceneVariables(turn, id);
  if (!own) {
    if (Object.hasOwn(told, name))
      throw new TagError(`This scene never reads "${name}", so setting it would change nothing.`);
    const lasting = scenesOf(turn, packOf(id))
      .flatMap((scene) => scene.lasting ?? [])
      .map((each) => each.name);
    const names = new Set([...(story ? variableNames(story) : []), ...lasting, ...IN_THE_WORLD.keys()]);
    throw new TagError(
      unknownWord(
        "variable",
        name,
        [...names].filter((each) => !UNSHOWN.includes(each)),
      ),
    );
  }
  const variables = { [name]: readValue(own, text) };
  const file = catalogue.find("case", id);
  // A report can be given only on a job that has been taken.
  if (file && name === "stage" && variables.stage === "open") takeJob(turn, file);
  // The game would put its own value back at the next choice.
  return Object.hasOwn(told, name) ? { pinned: variables } : { variables };
}

export function setInPlay(library: Library, turn: Turn, assignment: string): void {
  const { scenes } = turn;
  const { variables, pinned } = assign(library, turn, scenes.current, assignment);
  const bookmark = scenes.bookmarks.at(-1);
  if (bookmark && pinned) {
    const from = { bookmark, choice: null };
    const held = { ...bookmark, variables: {}, from, pinned: { ...bookmark.pinned, ...pinned } };
    scenes.bookmarks = scenes.bookmarks.with(-1, held);
  }
  const { name, text } = splitAssignment(assignment);
  turn.prose(`Now ${name} = ${text || '""'}.`);
  if (variables || pinned) scenes.reconsider(variables);
}

export function setFact(turn: Turn, typed: string, isTrue: boolean, names?: PackNames): void {
  const { world } = turn;
  const fact = names ? resolveName(names, "fact", typed) : typed;
  if (isTrue && isOneOf(HOURS, fact)) setClock(world, fact);
  else if (isTrue) addOnce(world.facts, fact);
  else if (world.facts.includes(fact)) world.facts = world.facts.filter((each) => each !== fact);
  else if (knownFacts(turn).includes(fact))
    throw new TagError(`"${typed}" comes from the state of the game, and not from a tag, so it cannot be unset.`);
  else throw new TagError(`"${typed}" is not set. Type vars to see the facts that are.`);
  turn.prose(`Now has("${typed}") is ${knownFacts(turn).includes(fact)}.`);
}

export function variablesPage(library: Library, turn: Turn, realm: string, pack?: string): Line[] {
  const { world, catalogue, scenes } = turn;
  const bookmark = scenes.bookmarks.at(-1);
  const story = storyOf(library, scenes.current);
  const inInk = bookmark && story ? library.reader.variablesAt(bookmark, variableNames(story)) : {};
  const now = { ...sceneVariables(turn, scenes.current), ...bookmark?.pinned };
  const all: Variables = { ...inInk, ...now };
  // The rest of the game's variables hold only the stand-ins that realm.ink has for Inky.
  const given = { ...bookmark?.variables, ...now };
  const isTheGames = (name: string): boolean => realm.includes(`\nVAR ${name} `);
  const isLasting = (name: string): boolean =>
    catalogue.scene(scenes.current)?.lasting?.some((each) => each.name === name) ?? false;
  const those = (test: (name: string) => boolean): Variables =>
    Object.fromEntries(Object.entries(all).filter(([name]) => test(name) && !UNSHOWN.includes(name)));
  const elsewhere = scenesOf(turn, pack).flatMap((scene) =>
    Object.entries(lastingValues(world, scene)).filter(([name]) => lastingKey(scene, name) in world.lasting),
  );
  const groups = {
    Lasting: assignmentsOf({ ...Object.fromEntries(elsewhere), ...those(isLasting) }),
    "This scene's": assignmentsOf(those((name) => !isTheGames(name) && !isLasting(name))),
    "The game's": assignmentsOf(those((name) => isTheGames(name) && name in given)),
    Facts: [...new Set(knownFacts(turn))].map((fact) => withoutPack(pack, fact)).sort(),
  };
  return Object.entries(groups).map(([title, items]) => say("aside", `${title}: ${items.join(", ") || "none"}`));
}
