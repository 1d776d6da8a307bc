// How a bot goes through a scene for what it lacks: by the listed choices, "Look closer" and "Show a note".

import type { Frame, FrameChoice } from "../../engine/frame.ts";
import { slug } from "../../engine/strings.ts";
import { foundOf, type Step } from "../solver/survey.ts";
import { choiceData, Habits, isTagged, ofKind } from "./bot.ts";
import type { BotNotebook } from "./notebook.ts";

/** How often in one visit a step is tried again, or a way between two spots walked. */
const MOST_TRIES = 3;
const LONGEST_SEARCH = 40;
const MOST_DESCENTS = 2;
const MADDEST_TO_STAKE = 3;
const EXPECT: Step = { spot: "", ids: ["expect"] };

export class Searcher {
  private readonly habits = new Habits();
  private visit = 0;
  /** What is left to pick of the step in hand. */
  private pending: string[] = [];

  /** The clue that the step in hand gives, if a Sanity check is passed. */
  private dared: string | undefined;

  constructor(private readonly notebook: BotNotebook) {}

  read({ events, data }: Frame): void {
    if (data?.menu === "square" || events.some(({ type }) => type === "arrive" || type === "landmark")) this.visit += 1;
    if (data?.menu !== "closer") this.pending = [];
    const flinched = events.some((event) => event.type === "sanity-check" && !event.passed);
    if (this.dared && flinched) this.notebook.giveUp(this.dared);
    this.dared = undefined;
  }

  /** The id to pick next, or nothing when the scene has no more to give. A menu that it has no use for is closed. */
  next(frame: Frame, scene: string): string | undefined {
    const menu = frame.data?.menu;
    if (menu === "showing") return this.show(frame, scene);
    if (menu !== "scene" && menu !== "closer") return undefined;
    const isOffered = (id?: string): boolean =>
      frame.choices.some((choice) => choice.id === id && canAfford(frame, choice));
    if (isOffered(this.pending[0])) return this.pending.shift();
    this.pending = [];
    const step = this.habits.count(this.visit) < LONGEST_SEARCH ? this.choose(frame, scene) : undefined;
    if (menu === "closer" && !(step && isCloser(step) && isOffered(step.ids[0]))) return "back";
    if (!step) return undefined;
    this.habits.add(this.visit);
    this.dared = this.clueDared(frame, scene, step);
    for (const when of [this.visit, scene]) this.habits.add(when, step.spot, ...step.ids);
    this.pending = [...(menu === "scene" && isCloser(step) ? ["closer"] : []), ...step.ids];
    return this.pending.shift();
  }

  private clueDared({ choices }: Frame, scene: string, { ids: [id] }: Step): string | undefined {
    if (!choices.some((choice) => choice.id === id && isTagged(choice, "sanity"))) return undefined;
    const ways = foundOf(this.notebook.crib.study(scene).routes, "way").map((way) => way.split("="));
    return ways.find(([, choice]) => choice === id)?.[0];
  }

  private choose(frame: Frame, scene: string): Step | undefined {
    const { notebook, habits } = this;
    const { routes } = notebook.crib.study(scene);
    const tries = (step: Step): number => habits.count(this.visit, step.spot, ...step.ids);
    const isHere = (step: Step): boolean => canTake(frame, step);
    const all = [...routes].filter(([, route]) => route.length > 0);
    const tells = this.tellsWanted(scene);
    const inPassing = all.flatMap(([finding, route]) => {
      const step = route.at(-1) as Step;
      const isNew = /^(lead|fact):/.test(finding) && habits.count(scene, step.spot, ...step.ids) === 0;
      return isCloser(step) && tries(step) === 0 && (isNew || tells.includes(finding)) ? step : [];
    });
    const towards = (route: readonly Step[], most: number, isFree: boolean): Step[] => {
      if (tries(route.at(-1) as Step) >= most) return [];
      // A survey wanders, so the latest of its steps that can be taken from here is the shortest way on.
      const usable = route.filter(
        (step) =>
          isHere(step) &&
          (!isFree || costsNothing(frame, step)) &&
          !frame.choices.some((choice) => choice.id === step.ids[0] && isStakedInVain(choice, route, step)) &&
          tries(step) < (isCloser(step) && step !== route.at(-1) ? 1 : MOST_TRIES),
      );
      return usable.slice(-1);
    };
    const isWayOut = (finding: string): number => Number(finding.startsWith("lead:"));
    const isTriedOut = (route: readonly Step[]): boolean =>
      route.slice(-1).some(({ spot, ids }) => habits.count(scene, spot, ...ids) >= MOST_DESCENTS);
    // To go into Madness ends the visit, so it comes last.
    const goals = all
      .filter(([finding, route]) => this.isWanted(finding) && !(isWayOut(finding) && isTriedOut(route)))
      .filter(([finding]) => !this.isShownOut(scene, finding))
      .toSorted(([a], [b]) => isWayOut(a) - isWayOut(b));
    const onward = goals.flatMap(([, route]) =>
      towards(route, MOST_TRIES, false).map((step) => ({ step, isLast: step === route.at(-1) })),
    );
    const isTested =
      notebook.temper !== "careful" ||
      !notebook.visit.suspicion ||
      notebook.visit.noted.size === 0 ||
      tries(EXPECT) > 0;
    return (
      inPassing.find(isHere) ??
      (onward.find(({ isLast }) => isLast) ?? onward[0])?.step ??
      (notebook.visit.noted.size > 0
        ? all.flatMap(([finding, route]) => (tells.includes(finding) ? towards(route, 1, true) : []))[0]
        : undefined) ??
      (!isTested && isHere(EXPECT) ? EXPECT : undefined)
    );
  }

  /** A marked clue is left to the policy that walks about for it, unless it is on a thing. */
  private isWanted(finding: string): boolean {
    const [, clue = "", id = ""] = /^way:(.+?)=(.+)$/.exec(finding) ?? [];
    if (finding.startsWith("clue:")) return false;
    if (!clue) return this.notebook.wants(finding);
    const isMarked = !clue.includes(".") && !id.startsWith("on:") && this.notebook.visit.place !== "";
    return !isMarked && !this.notebook.visit.noted.has(clue) && this.notebook.wants(`clue:${clue}`, "here");
  }

  /** The details that could still show this memory up, if it holds anything that is wanted. */
  private tellsWanted(scene: string): string[] {
    const { visit, crib, questions, temper } = this.notebook;
    const held = questions.filter(({ id }) => crib.catalogue.find("place", scene)?.clues.includes(id));
    if (temper !== "careful" || held.length === 0 || visit.hasSeen("twin")) return [];
    const isEvent = crib.study(scene).stages.size > 0;
    const isDated = isEvent ? visit.isStageKnown : held.every((question) => visit.isDatedFor(question));
    return [...crib.study(scene).tells].flatMap(([detail, tell]) =>
      (typeof tell === "string" ? visit.hasSeen(tell) : isDated) ? [] : `saw:${detail}`,
    );
  }

  private isShownOut(scene: string, finding: string): boolean {
    const last = this.notebook.crib.study(scene).routes.get(finding)?.at(-1);
    return last?.ids[0] === "show-a-note" && this.habits.count(this.visit, "shown all") > 0;
  }

  /** Each note is shown once to each scene. */
  private show(frame: Frame, scene: string): string {
    const note = ofKind(frame, "show").find(
      (choice) => this.habits.count(scene, choice.id) === 0 && canAfford(frame, choice),
    );
    this.habits.add(...(note ? [scene, note.id] : [this.visit, "shown all"]));
    return note?.id ?? "back";
  }
}

function isCloser({ ids: [id = ""] }: Step): boolean {
  return id.startsWith("look:") || id === "expect";
}

function canTake(frame: Frame, step: Step): boolean {
  const [id] = step.ids;
  if (frame.dreaming && frame.phase !== "madness" && step !== EXPECT && step.spot !== frame.spot) return false;
  if (!isCloser(step)) return frame.choices.some((choice) => choice.id === id && canAfford(frame, choice));
  const canLook = frame.data?.menu === "closer" || ofKind(frame, "closer").length > 0;
  return canLook && (step === EXPECT || (frame.things ?? []).some((name) => `look:${slug(name)}` === id));
}

function canAfford(frame: Frame, choice: FrameChoice): boolean {
  const { harms, coin = 0 } = choiceData(choice);
  if (isStaked(choice)) return canStake(frame, choice);
  // What takes nerve to look at is worth the risk, as a stake is.
  if (harms === "sanity" && isTagged(choice, "sanity") && frame.dreaming) return canStake(frame, choice);
  if (choice.danger || harms === "madness" || harms === "rating" || coin > (frame.data?.coin ?? 0)) return false;
  if (["report", "door", "sleep"].some((tag) => choiceData(choice).tags?.includes(tag))) return false;
  return !isTagged(choice, "obstacle") || frame.stats.imagination > 1;
}

/** It risks the mind, and so is taken only for a clue that is lacking. */
export function isStaked(choice: FrameChoice): boolean {
  return (["spell", "follow", "far", "learn"] as const).some((tag) => isTagged(choice, tag));
}

/** A survey wanders through stakes that its goal does not need. A spell just before the goal is the way to it. */
function isStakedInVain(choice: FrameChoice, route: readonly Step[], step: Step): boolean {
  return isStaked(choice) && !route.slice(isTagged(choice, "spell") ? -2 : -1).includes(step);
}

function canStake({ stats }: Frame, choice: FrameChoice): boolean {
  return (stats.madnessLevel ?? 0) <= MADDEST_TO_STAKE && (!isTagged(choice, "spell") || stats.imagination > 1);
}

function costsNothing({ choices }: Frame, { ids }: Step): boolean {
  const choice = choices.find(({ id }) => id === ids[0]);
  return !choice || !(choice.cost || isTagged(choice, "obstacle") || isTagged(choice, "fight"));
}
