import { type Dice, pick } from "../../engine/dice.ts";
import type { Frame, FrameChoice } from "../../engine/frame.ts";
import { best, choiceData, type Habits, isTagged, ofKind } from "./bot.ts";
import type { BotNotebook } from "./notebook.ts";
import { isStaked, type Searcher } from "./searching.ts";

/** What anyone might think of, at each kind of obstacle. */
const IDEAS: Readonly<Record<string, readonly string[]>> = {
  lock: ["manifest a crowbar", "become a locksmith"],
  wall: ["manifest a pickaxe", "manifest a sledgehammer"],
  height: ["become a sparrow", "manifest a stepladder"],
  gap: ["become a pigeon", "manifest a plank"],
  water: ["become a duck", "manifest a raft"],
  darkness: ["become a bat", "manifest a lamp"],
  fire: ["manifest a wet blanket", "manifest sand"],
  cold: ["become a penguin", "manifest a stove"],
  guard: ["manifest a disguise", "manifest a bribe"],
  crack: ["become an ant", "become a worm"],
  weight: ["manifest a lever", "become an ox"],
  bonds: ["manifest scissors", "become a rat"],
  buried: ["become a badger", "manifest a spade"],
  distance: ["manifest binoculars", "become a kestrel"],
  pursuit: ["become a greyhound", "become a swift"],
  sorrow: ["manifest a kitten", "manifest a handkerchief"],
};

/** The choices of the last scene that a player takes only when nothing else is left. */
const LAST_RESORTS = [
  "offer-magathea-your-own-body",
  "back-away-wake-and-give-up-the-trade",
  "defy-it-and-stake-your-mind-on-it",
];

/** More than it tires of any other choice in trying it twice. */
const LAST_RESORT = 12;

/** Memory that is not spent on travel. */
const WAY_HOME = 3;
/** The Ego with which it will face the night's toll. */
const FIT_TO_SUFFER = 6;
/** How many things that no case needs are looked into on one visit. */
const CURIOSITY = 3;
const LONGEST_VISIT = 14;

/** What the dreamer is up against, by which the bot remembers what was no use. */
const problemIn = ({ data }: Frame): string =>
  data?.foeShape ?? data?.obstacle ?? (data?.menu === "scene" ? "" : (data?.menu ?? ""));
const threatensMind = (choice: FrameChoice): boolean => ["madness", "rating"].includes(choiceData(choice).harms ?? "");

/** A sensible player's dream: it looks round each place, goes for the clue, and keeps enough Memory to wake. */
export class NightPolicy {
  private last: { readonly frame: Frame; readonly line: string } | undefined;
  private visit = 0;
  private turnsHere = 0;
  private interrupted = false;
  private readonly seenTonight = new Set<string>();
  /** The story has sent it to this dream, so the first scene is to be seen through. */
  summoned = false;

  constructor(
    private readonly dice: Dice,
    private readonly habits: Habits,
    private readonly notebook: BotNotebook,
    private readonly searcher: Searcher,
  ) {}

  next(frame: Frame): string | undefined {
    this.learn(frame);
    const line = this.decide(frame);
    if (line === undefined) return undefined;
    this.last = { frame, line };
    this.habits.add(frame.title, problemIn(frame), line);
    this.habits.add(this.visit, problemIn(frame), line);
    return line;
  }

  private learn(frame: Frame): void {
    const { last, habits } = this;
    // A look takes no time out of a visit.
    if (last?.line !== "closer" && last?.frame.data?.menu !== "closer") this.turnsHere += 1;
    for (const event of frame.events) {
      if (["arrive", "landmark", "encounter", "simulacrum", "waylaid"].includes(event.type))
        Object.assign(this, { visit: this.visit + 1, turnsHere: 0 });
      if (event.type === "arrive" || event.type === "return") this.interrupted = false;
      if (event.type === "encounter" || event.type === "simulacrum") this.interrupted = true;
      if (event.type === "travel" || event.type === "door") this.summoned = false;
      if (event.type === "sleep") this.seenTonight.clear();
      if (event.type === "arrive") this.seenTonight.add(event.place);
      if (event.type === "note") habits.add(this.visit, "noted");
      const poor =
        (event.type === "ruling" && !event.works) || (event.type === "concept-attack" && event.tier === "poor");
      const missed = frame.events.some((each) => (each.type === "manifest" || each.type === "alter") && !each.success);
      if (last && poor && !missed) habits.add("poor", problemIn(last.frame), last.line);
    }
    const walked =
      last &&
      this.turnsHere > 0 &&
      last.frame.spot !== frame.spot &&
      !frame.events.some(({ type }) => type === "return");
    if (walked) habits.add("walk", frame.title, last.line);
    if (frame.choices.some((choice) => isTagged(choice, "clue")) && walked)
      habits.add("to a clue", frame.title, last.line);
  }

  private decide(frame: Frame): string | undefined {
    const menu = frame.data?.menu;
    if (menu === "warned" || menu === "confirm") return "back";
    if (menu === "closer" || menu === "showing") return this.searcher.next(frame, this.notebook.visit.place);
    if (menu === "travel" || menu === "travel-all") return this.destination(frame);
    if (frame.foe) return this.fight(frame);
    if (menu === "obstacle") return this.attempt(frame) ?? "back";
    if (menu !== "scene") return best(this.dice, frame.choices, ({ danger }) => (danger ? 0 : 1))?.id;
    const scene = ofKind(frame, "scene").filter((choice) => !isStaked(choice));
    const isSalted = frame.events.some((event) => event.type === "trace" && event.of === "trace");
    const canImagine = frame.stats.imagination > 2 && !frame.data?.emotions?.includes("hopeless");
    if (isSalted && this.notebook.temper === "careful" && canImagine) return "scrub";
    const sought = frame.phase === "madness" ? this.searcher.next(frame, this.notebook.visit.place) : undefined;
    if (sought) return sought;
    if (frame.phase !== "dream" || this.interrupted || this.summoned)
      return this.seeThrough(frame, scene) ?? this.leave(frame);
    return this.explore(frame, scene) ?? this.leave(frame);
  }

  /** In a scene that has to be finished, something new if it is safe. */
  private seeThrough(frame: Frame, scene: readonly FrameChoice[]): string | undefined {
    const wear = ({ id }: FrameChoice): number =>
      this.habits.count(frame.title, "", id) + 4 * this.habits.count(this.visit, "", id);
    const fear = (choice: FrameChoice): number =>
      (choice.danger && !isTagged(choice, "danger") ? 6 : 0) +
      (isTagged(choice, "fight") || threatensMind(choice) ? 3 : 0) +
      (frame.phase === "night" && ["ego", "memory"].includes(choiceData(choice).loses ?? "") ? 3 : 0) +
      (isTagged(choice, "climb") ? -2 : 0) +
      (LAST_RESORTS.includes(choice.id) ? LAST_RESORT : 0);
    return best(this.dice, scene, (choice) => -wear(choice) - fear(choice))?.id;
  }

  private explore(frame: Frame, scene: readonly FrameChoice[]): string | undefined {
    const { habits, visit, dice } = this;
    const sought = this.searcher.next(frame, this.notebook.visit.place);
    if (sought || this.turnsHere > LONGEST_VISIT) return sought;
    const planting = frame.stats.ego > FIT_TO_SUFFER ? scene.find((choice) => isTagged(choice, "plant")) : undefined;
    if (planting) return planting.id;
    const safe = scene.filter((choice) => !choice.danger && !threatensMind(choice));
    const now = ({ id }: FrameChoice): number => habits.count(visit, "", id);
    const ever = ({ id }: FrameChoice): number => habits.count(frame.title, "", id);
    const able = (choice: FrameChoice): boolean => !isTagged(choice, "obstacle") || frame.stats.imagination > 1;
    const noted = habits.count(visit, "noted") > 0;
    const clue = noted ? undefined : safe.find((choice) => isTagged(choice, "clue") && now(choice) < 3 && able(choice));
    if (clue) return clue.id;
    const fresh = safe.filter(
      (choice) =>
        ever(choice) === 0 &&
        (!isTagged(choice, "door") || (frame.stats.memory > WAY_HOME + 1 && dice.d(3) === 1)) &&
        (!(choice.cost || isTagged(choice, "obstacle") || isTagged(choice, "fight")) ||
          (frame.stats.imagination > 3 && dice.d(2) === 1)),
    );
    // The searcher has been after the signs. A clue of the older sort is marked, and is found by walking about.
    const seeking =
      !noted &&
      this.notebook.wantsMarkedClueHere &&
      habits.count("lead", frame.day, frame.place) > 0 &&
      frame.stats.imagination > 1;
    if (fresh.length > 0 && (this.turnsHere < CURIOSITY * 3 || seeking)) return pick(dice, fresh)?.id;
    const walks = safe.filter((choice) => habits.count("walk", frame.title, choice.id) > 0 && now(choice) === 0);
    const onward = best(dice, walks, ({ id }) => Math.min(1, habits.count("to a clue", frame.title, id)));
    const stuck =
      habits.count("walk", frame.title, "") === 0 && !scene.some(({ id }) => habits.count("walk", frame.title, id) > 0);
    return (
      (seeking ? onward : undefined)?.id ??
      (stuck ? safe.find((choice) => now(choice) === 0 && able(choice))?.id : undefined)
    );
  }

  private attempt(frame: Frame): string | undefined {
    const { habits, dice } = this;
    const { stats, data } = frame;
    const problem = problemIn(frame);
    const promising = (line: string): boolean => habits.count("poor", problem, line) === 0;
    const free = ofKind(frame, "use", "skill").find(
      ({ id }) => promising(id) && habits.count(this.visit, problem, id) === 0,
    );
    // What happens to be in hand is worth a try now and then, and always when there is nothing to imagine with.
    if (free && (free.id === "skill" || (!frame.foe && (stats.imagination <= 1 || dice.d(4) === 1)))) return free.id;
    const wishes = ofKind(frame, "manifest", "become", "power").filter(({ id }) => promising(id));
    if (stats.imagination <= 1 && !data?.freeManifestation) return undefined;
    const canBecome = !data?.emotions?.includes("disheartened");
    const ideas = frame.foe || wishes.length === 0 ? [] : (IDEAS[problem] ?? []);
    const idea = pick(
      dice,
      ideas.filter((line) => promising(line) && (canBecome || !line.startsWith("become"))),
    );
    if (idea && dice.d(3) > 1) return idea;
    return best(dice, wishes, ({ chance = 60 }) => (chance >= 40 ? 1 : 0))?.id;
  }

  private fight(frame: Frame): string | undefined {
    const attack = ofKind(frame, "attack")[0];
    const flight = ofKind(frame, "travel", "flee")[0];
    if (attack?.danger && flight) return (flight.danger && ofKind(frame, "wake")[0]?.id) || flight.id;
    const held = ofKind(frame, "use").find(({ id }) => this.habits.count("poor", problemIn(frame), id) === 0);
    const small = (frame.foe?.hp ?? 0) <= 4 && (attack?.chance ?? 0) >= 40;
    return small ? attack?.id : (held?.id ?? this.attempt(frame) ?? attack?.id);
  }

  private leave(frame: Frame): string | undefined {
    const { stats } = frame;
    const eager = this.notebook.isEager && stats.imagination > 1;
    const canStay = ofKind(frame, "travel")[0] && stats.ego >= FIT_TO_SUFFER && stats.memory > WAY_HOME;
    if (canStay && this.notebook.wantsDawn && (!eager || stats.memory <= WAY_HOME + 2)) return "stay";
    // Notes in hand are not risked on sightseeing.
    const reserve = WAY_HOME + (this.notebook.trustedTonight > 0 ? (eager ? 1 : 3) : eager ? 0 : 1);
    if (ofKind(frame, "travel")[0] && stats.memory > reserve) return "travel";
    return ofKind(frame, "wake")[0]?.id ?? ofKind(frame, "stay")[0]?.id;
  }

  /** Where a clue may be, while one is wanted. After that, somewhere that it has not seen. */
  private destination(frame: Frame): string | undefined {
    const eager = this.notebook.isEager && frame.stats.imagination > 1;
    const appeal = (choice: FrameChoice): number => {
      const { kind, of = "", clueFor, unvisited } = choiceData(choice);
      if (kind === "older" || kind === "newer") return eager && this.notebook.wantsAnother(kind) ? 11 : -1;
      if (clueFor && !this.seenTonight.has(of)) return eager ? 6 + this.promise(of) : 0;
      if (clueFor && eager && of !== frame.place && this.notebook.needOf(of) > 0) return 6;
      return kind === "wander" || unvisited ? 5 : 0;
    };
    const choice = best(this.dice, ofKind(frame, "journey", "wander", "older", "newer"), appeal);
    if (choice) this.aimAt(frame.day, choice);
    return choice?.id;
  }

  /** How much a place may have of what is lacking. One that has been tried often promises less. */
  promise(place: string): number {
    const need = this.notebook.needOf(place);
    return (need > 0 ? 4 + Math.min(need, 3) / 2 : 0) - Math.min(3, this.habits.count("been", place) / 4);
  }

  aimAt(day: number, choice: FrameChoice): void {
    this.summoned = false;
    const { of = "", clueFor } = choiceData(choice);
    this.habits.add("been", of);
    if (clueFor || choice.id.startsWith("travel-")) this.habits.add("lead", day, of);
  }
}
