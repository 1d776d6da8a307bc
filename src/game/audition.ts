// Sets up a game that begins inside one scene, for the writer's `try` command.

import type { Bookmark, Content, Variables } from "../engine/content.ts";
import type { Scene } from "../engine/declared.ts";
import type { Dice } from "../engine/dice.ts";
import { fingerprint } from "../engine/fingerprint.ts";
import { isOneOf } from "../engine/lists.ts";
import { type Moved, resume } from "../engine/step.ts";
import { Turn } from "../engine/turn.ts";
import type { World } from "../engine/world.ts";
import { readyMade } from "../systems/callings/callings.ts";
import type { CallingId } from "../systems/callings/vocabulary.ts";
import { accountsOf } from "../systems/cases/accounts.ts";
import { takeJob } from "../systems/cases/rules.ts";
import type { Question } from "../systems/cases/state.ts";
import { beginDream, fallAsleep } from "../systems/dream/arrival.ts";
import { publicPlaces } from "../systems/dream/places.ts";
import { openPlaces } from "../systems/dream/shut-places.ts";
import { dreamOf } from "../systems/dream/state.ts";
import { type Age, EMOTIONS } from "../systems/dream/vocabulary.ts";
import { QUIRKS } from "../systems/dreamer/quirks.ts";
import { DOMAINS } from "../systems/madness/state.ts";
import { moveMadness } from "../systems/madness/wandering.ts";
import { beginRivalry } from "../systems/rival/rules.ts";
import { SPELLS } from "../systems/sorcery/spells.ts";
import { HOURS, setClock } from "../systems/town/hours.ts";
import { newLease, nextRent } from "../systems/town/rent.ts";
import type { Library } from "./library.ts";
import { newWorld } from "./start.ts";

/** How a writer wants to meet a scene. */
export interface Conditions {
  readonly seed?: string;
  readonly dreamer?: CallingId;
  readonly age?: Age;
  readonly twin?: boolean;
  readonly beta?: boolean;
  readonly detail?: number;
  readonly visits?: number;
  /** The question to have open, where a scene has several. */
  readonly question?: string;
  /** Emotions, quirks, and madness as "madness:3", a domain and a state. */
  readonly mind?: readonly string[];
  readonly facts?: readonly string[];
  readonly knot?: string;
  /** A case's true answers, each as "clock" or "spectacles=clock". */
  readonly truth?: readonly string[];
  /** Variables, each as "temper=2". */
  readonly set?: readonly string[];
}

/** What a scene is opened with, besides what the world tells it. */
export interface Staging extends Pick<Bookmark, "knot" | "pinned"> {
  readonly variables?: Variables;
}

/** A real game that begins inside one scene. `stage` has the last word on the world, just before that opens. */
export function audition(
  library: Library,
  scene: Scene,
  wanted: Conditions,
  stage: (turn: Turn) => Staging = () => ({}),
): Moved {
  const { catalogue } = library;
  const { mind = [], facts = [] } = wanted;
  const world = newWorld(fingerprint(wanted.seed ?? "try"), readyMade(wanted.dreamer ?? "thief"));
  // Its record is never told.
  const turn = new Turn(library, { world, bookmarks: [] });
  const begin = (at: Partial<World>, dice?: Dice): Moved => {
    Object.assign(world, at);
    return resume(staged(library, scene, stage(turn)), world, dice);
  };
  const given = [...facts, ...(("needs" in scene && scene.needs) || [])];
  const after = (prefix: string): string[] =>
    given.flatMap((fact) => (fact.startsWith(prefix) ? fact.slice(prefix.length) : []));
  world.facts = given.filter((fact) => !isOneOf(HOURS, fact) && !fact.startsWith("carrying-"));
  world.carried = after("carrying-").map((id) => ({ id, text: `the ${id.split("-").at(-1)}`, day: 0 }));
  world.dreamer.spells.push(
    ...after("spell-")
      .flatMap((id) => SPELLS.get(id) ?? [])
      .map(({ id, level }) => ({ id, level })),
  );
  if (given.includes("rival")) beginRivalry(world);
  setClock(world, HOURS.find((hour) => given.includes(hour)) ?? "morning");
  world.isTrial = true;
  world.day = "from" in scene ? scene.from : 1;
  world.rent = { ...newLease(world.day), owed: scene.id === "rent" ? nextRent(turn) : 0 };
  world.dreamer.quirks = mind.filter((each) => QUIRKS.has(each));
  world.tallies = { ...world.tallies, [`visit:${scene.id}`]: wanted.visits ?? 0 };
  openQuestions(turn, library, scene, wanted.question);
  unhinge(world, scene, mind);
  if (scene.kind === "landmark") {
    world.episode = { bodily: mind.includes("bodily"), landmarks: 0, goal: null, seen: [scene.id], days: 0 };
    beginDream(world).emotions = EMOTIONS.filter((emotion) => mind.includes(emotion));
    return begin({ moment: "landmark", scene: scene.id });
  }
  const isCompany = scene.kind === "companion" && wanted.knot === undefined;
  if (isCompany) world.companion = { id: scene.id, nights: scene.nights };
  else if (scene.kind !== "place" && scene.kind !== "encounter") {
    return begin({
      scene: scene.id,
      ...(scene.kind === "ending" ? { moment: "ended", ending: scene.id } : { moment: "errand" }),
    });
  }

  const place = scene.kind === "place" ? scene.id : (openPlaces(turn).find(({ mood }) => !mood)?.id ?? "");
  world.map = publicPlaces(catalogue).map(({ id }) => id);
  world.met = scene.kind === "encounter" ? [scene.id] : [];
  fallAsleep(turn, { aim: place });
  const dream = dreamOf(world);
  Object.assign(dream, {
    trail: scene.kind === "encounter" ? [] : [place],
    emotions: EMOTIONS.filter((emotion) => mind.includes(emotion)),
  });
  Object.assign(dream.visit, {
    place,
    age: wanted.age ?? "days",
    twin: wanted.twin ?? false,
    beta: wanted.beta ?? false,
    detail: wanted.detail ?? 1,
  });
  dream.isCalm = false;
  // Each die shows its highest, which brings no remark from a companion.
  return begin(scene.kind === "encounter" ? { moment: "way", scene: scene.id } : { moment: "place", scene: place }, {
    d: (sides) => sides,
  });
}

/** The game, but for how it opens one scene. */
function staged(library: Library, { id }: Scene, { variables, ...staging }: Staging): Content {
  const { reader } = library;
  const value: Content["reader"] = {
    open: (scene, seed, told) =>
      scene === id ? reader.open(scene, seed, { ...told, ...variables }, staging) : reader.open(scene, seed, told),
    choose: reader.choose.bind(reader),
    asides: reader.asides.bind(reader),
  };
  return Object.create(library, { reader: { value } });
}

/** A landmark is met at its own shallowest level and in its own domain, unless the writer says otherwise. */
function unhinge(world: World, scene: Scene, mind: readonly string[]): void {
  const home = scene.kind === "landmark" ? scene : undefined;
  const state = (["catatonic", "hallucinating"] as const).find((each) => mind.includes(each));
  const level = Number(
    mind.find((each) => each.startsWith("madness:"))?.slice("madness:".length) ?? home?.levels[0] ?? (state ? 1 : 0),
  );
  moveMadness(
    world,
    level,
    DOMAINS.find((domain) => mind.includes(domain)) ?? DOMAINS.find((domain) => domain === home?.domain),
  );
  if (world.dreamer.madness && state) world.dreamer.madness.state = state;
}

/** Takes each job that the scene has a part in, as far as the question wanted or the first that it holds a clue to. */
function openQuestions(turn: Turn, { catalogue }: Library, scene: Scene, question: string | undefined): void {
  const wanted = question ? [question] : scene.kind === "place" ? scene.clues : [];
  for (const file of catalogue.all("case")) {
    const at = file.questions.findIndex(({ id }) => wanted.includes(id));
    if (at < 0) continue;
    takeJob(turn, file);
    const accounts = accountsOf(file);
    const reached = accounts.findIndex(({ blanks }) => blanks.includes(file.questions[at] as Question));
    const earlier = accounts.slice(0, reached).flatMap(({ blanks }) => blanks.map(({ id }) => id));
    for (const truth of turn.world.jobs.at(-1)?.truths ?? [])
      if (earlier.includes(truth.question)) truth.said = truth.truth;
  }
}
