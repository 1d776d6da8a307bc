// Begins a trial in the state that its writer asked for. What cannot be had throws a TagError that says why.

import { basename } from "node:path";
import { diceFrom, streamFor } from "../../engine/dice.ts";
import { packOf } from "../../engine/pack-ids.ts";
import { TagError } from "../../engine/tag-values.ts";
import type { Turn } from "../../engine/turn.ts";
import { audition, type Conditions, type Staging } from "../../game/audition.ts";
import { Library } from "../../game/library.ts";
import type { CompiledScene } from "../../story/compile.ts";
import { storyFrom } from "../../story/inkjs/json.ts";
import { variableNames } from "../../story/inkjs/variables.ts";
import { type PackNames, resolveName } from "../../story/pack-names.ts";
import { Reader } from "../../story/reader.ts";
import { briefFor, casesFor } from "../scene-visitor.ts";
import { type Folder, prowlerFor, withScenes } from "../story-folder.ts";
import { sceneTrial, storyAssignment, storyTrial, type TrialState } from "../trial.ts";
import { Sources } from "./answered-by.ts";
import { chooseTruth } from "./truth.ts";
import { knotPath } from "./values.ts";
import { assign } from "./variables.ts";

export function openStory(file: string, json: string, { seed = "try", knot, truth, set = [] }: Conditions): TrialState {
  if (truth?.length) throw new TagError("Only a scene of the game can have a case. Leave out --truth.");
  const story = storyFrom(json);
  const reader = new Reader(() => json, "ignore tags");
  const variables = Object.assign({}, ...set.map((assignment) => storyAssignment(story, assignment)));
  const staging = { knot: knot === undefined ? undefined : knotPath(story, knot) };
  const opening = reader.open(file, diceFrom(streamFor(seed)).d(2 ** 30), variables, staging);
  return storyTrial({ reader, story, title: basename(file) }, opening);
}

export function openScene(
  compiled: CompiledScene,
  { assets, compiled: beside, packs }: Folder,
  asked: Conditions,
): TrialState {
  const { scene } = compiled;
  const names = packs.get(packOf(scene.id) ?? "");
  const wanted = names ? inPack(asked, names) : asked;
  const { truth = [], set = [], question } = wanted;
  // These are never played from the top, so their first knot is read out.
  const isOnlyLines = scene.kind === "lines" || scene.kind === "keepsake";
  const knot = wanted.knot ?? (isOnlyLines ? briefFor(compiled, [], []).knots[0] : undefined);
  const shown = scene.kind === "creature" && knot === undefined ? prowlerFor(scene.id, assets) : compiled;
  const library = new Library(withScenes(assets, [compiled, shown]));
  const stage = (turn: Turn): Staging => {
    const nearest = question ? [question] : scene.kind === "place" ? scene.clues : [];
    const cases = casesFor(compiled, library.catalogue).sort(
      (a, b) => Number(b.id === scene.id) - Number(a.id === scene.id),
    );
    if (truth.length > 0) chooseTruth(turn, cases, nearest, truth);
    // A creature's lines are read out with no fight on, and still speak of its shape.
    const shape = shown.scene.kind === "creature" && shown.scene.shapes[0]?.name;
    const isNamed = shape && variableNames(storyFrom(compiled.json)).includes("foe");
    const told = [...(isNamed ? [`foe=${shape}`] : []), ...set].map((assignment) =>
      assign(library, turn, shown.scene.id, assignment),
    );
    return {
      knot: knot === undefined ? undefined : knotPath(storyFrom(compiled.json), knot),
      variables: Object.assign({}, ...told.map(({ variables }) => variables)),
      pinned: Object.assign({}, ...told.map(({ pinned }) => pinned)),
    };
  };
  const { state } = audition(library, shown.scene, wanted, stage);
  return sceneTrial({ library, sources: new Sources([...beside, shown]), realm: assets.realm(), names }, state);
}

/** A writer spells facts and questions on the command line as their pack's scenes do. */
function inPack(conditions: Conditions, names: PackNames): Conditions {
  const { facts, question } = conditions;
  return {
    ...conditions,
    facts: facts?.map((fact) => resolveName(names, "fact", fact)),
    question: question && resolveName(names, "question", question),
  };
}
