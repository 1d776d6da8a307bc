import type { Frame, FrameChoice } from "../../game/frame.ts";
import { type Dice, pick } from "../../rules/dice.ts";
import { best, find, type Habits } from "./bot.ts";
import type { Casebook } from "./casebook.ts";

/** What anyone might think of, by a word in the prompt. */
const IDEAS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/a lock/, ["manifest a crowbar", "become a locksmith"]],
  [/solid stone/, ["manifest a pickaxe", "manifest a sledgehammer"]],
  [/high up/, ["become a sparrow", "manifest a stepladder"]],
  [/cross a gap/, ["become a pigeon", "manifest a plank"]],
  [/deep water/, ["become a duck", "manifest a raft"]],
  [/the dark/, ["become a bat", "manifest a lamp"]],
  [/flames/, ["manifest a wet blanket", "manifest sand"]],
  [/the cold/, ["become a penguin", "manifest a stove"]],
  [/sentry/, ["manifest a disguise", "manifest a bribe"]],
  [/fingers wide/, ["become an ant", "become a worm"]],
  [/weight/, ["manifest a lever", "become an ox"]],
  [/ropes/, ["manifest scissors", "become a rat"]],
  [/dig/, ["become a badger", "manifest a spade"]],
  [/far off/, ["manifest binoculars", "become a kestrel"]],
  [/pursuer/, ["become a greyhound", "become a swift"]],
  [/weeping/, ["manifest a kitten", "manifest a handkerchief"]],
];

/** Memory that is not spent on travel. */
const WAY_HOME = 3;
/** How many things that no case needs are looked into on one visit. */
const CURIOSITY = 3;
const LONGEST_VISIT = 14;
/** With this many notes that it trusts, it goes home. */
const ENOUGH = 2;

const isSceneChoice = ({ id }: FrameChoice): boolean => id.includes("-") && !id.includes(":");
const hinted = ({ hint }: FrameChoice, words: string): boolean => hint?.includes(words) === true;

/** A sensible player's dream: it looks round each place, goes for the clue, and keeps enough Memory to wake. */
export class Dreamer {
  private last: { readonly frame: Frame; readonly line: string } | undefined;
  private visit = 0;
  private turnsHere = 0;
  private interrupted = false;
  /** The story has sent it to this dream, so the first scene is to be seen through. */
  summoned = false;

  constructor(
    private readonly dice: Dice,
    private readonly habits: Habits,
    private readonly casebook: Casebook,
  ) {}

  next(frame: Frame): string | undefined {
    this.learn(frame);
    const line = this.decide(frame);
    if (line === undefined) return undefined;
    this.last = { frame, line };
    this.habits.add(frame.title, frame.prompt, line);
    this.habits.add(this.visit, frame.prompt, line);
    return line;
  }

  private learn(frame: Frame): void {
    const { last, habits } = this;
    this.turnsHere += 1;
    for (const event of frame.events) {
      if (event.type === "arrive" || event.type === "landmark")
        Object.assign(this, { visit: this.visit + 1, turnsHere: 0 });
      if (event.type === "arrive" || event.type === "return") this.interrupted = false;
      if (event.type === "encounter" || event.type === "simulacrum") this.interrupted = true;
      if (event.type === "travel" || event.type === "door") this.summoned = false;
      if (event.type === "note") habits.add(this.visit, "noted");
      const poor =
        (event.type === "ruling" && !event.works) || (event.type === "concept-attack" && event.tier === "poor");
      const missed = frame.events.some((each) => (each.type === "manifest" || each.type === "alter") && !each.success);
      if (last && poor && !missed) habits.add("poor", last.frame.prompt, last.line);
    }
    const walked =
      last &&
      this.turnsHere > 0 &&
      last.frame.spot !== frame.spot &&
      !frame.events.some(({ type }) => type === "return");
    if (walked) habits.add("walk", frame.title, last.line);
    if (frame.choices.some((choice) => hinted(choice, "a clue") && isSceneChoice(choice)) && walked)
      habits.add("to a clue", frame.title, last.line);
  }

  private decide(frame: Frame): string | undefined {
    if (find(frame, /^anyway$/)) return "back";
    if (frame.prompt.startsWith("Where to")) return this.destination(frame);
    if (frame.foe) return this.fight(frame);
    if (frame.prompt.startsWith("You need to")) return this.attempt(frame) ?? "back";
    if (frame.prompt !== "") return best(this.dice, frame.choices, ({ danger }) => (danger ? 0 : 1))?.id;
    const scene = frame.choices.filter(isSceneChoice);
    if (frame.phase !== "dream" || this.interrupted || this.summoned)
      return this.seeThrough(frame, scene) ?? this.leave(frame);
    return this.explore(frame, scene) ?? this.leave(frame);
  }

  /** In a scene that has to be finished, something new if it is safe. */
  private seeThrough(frame: Frame, scene: readonly FrameChoice[]): string | undefined {
    const wear = ({ id }: FrameChoice): number =>
      this.habits.count(frame.title, "", id) + 4 * this.habits.count(this.visit, "", id);
    const fear = (choice: FrameChoice): number =>
      (choice.danger && !choice.danger.includes("the story") ? 6 : 0) +
      (hinted(choice, "a fight") || /madness|level/.test(choice.cost ?? "") ? 3 : 0) +
      (/your own|give up|stake/.test(`${choice.label} ${choice.danger}`) && this.dice.d(8) > 1 ? 2 : 0);
    return best(this.dice, scene, (choice) => -wear(choice) - fear(choice))?.id;
  }

  private explore(frame: Frame, scene: readonly FrameChoice[]): string | undefined {
    const { habits, visit, dice } = this;
    if (this.turnsHere > LONGEST_VISIT) return undefined;
    const safe = scene.filter((choice) => !choice.danger && !/madness|Rating/.test(choice.cost ?? ""));
    const now = ({ id }: FrameChoice): number => habits.count(visit, "", id);
    const ever = ({ id }: FrameChoice): number => habits.count(frame.title, "", id);
    const able = ({ label }: FrameChoice): boolean => !label.endsWith("…") || frame.stats.imagination > 1;
    const noted = habits.count(visit, "noted") > 0;
    const clue = noted ? undefined : safe.find((choice) => hinted(choice, "a clue") && now(choice) < 3 && able(choice));
    if (clue) return clue.id;
    const fresh = safe.filter(
      (choice) =>
        ever(choice) === 0 &&
        (!hinted(choice, "a door") || (frame.stats.memory > WAY_HOME + 1 && dice.d(3) === 1)) &&
        (!(choice.cost || choice.label.endsWith("…") || hinted(choice, "a fight")) ||
          (frame.stats.imagination > 3 && dice.d(2) === 1)),
    );
    const seeking = !noted && habits.count("lead", frame.day, frame.title) > 0 && frame.stats.imagination > 1;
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
    const { prompt, choices, stats, status } = frame;
    const promising = (line: string): boolean => habits.count("poor", prompt, line) === 0;
    const free = choices.find(
      ({ id }) => /^(use|as):|^skill$/.test(id) && promising(id) && habits.count(this.visit, prompt, id) === 0,
    );
    // What happens to be in hand is worth a try now and then, and always when there is nothing to imagine with.
    if (free && (free.id === "skill" || (!frame.foe && (stats.imagination <= 1 || dice.d(4) === 1)))) return free.id;
    const wishes = choices.filter(({ id }) => /^(manifest|become):|^power$/.test(id) && promising(id));
    if (stats.imagination <= 1 && !status.includes("1 free manifestation")) return undefined;
    const canBecome = !status.includes("Disheartened");
    const ideas = frame.foe || wishes.length === 0 ? [] : (IDEAS.find(([cue]) => cue.test(prompt))?.[1] ?? []);
    const idea = pick(
      dice,
      ideas.filter((line) => promising(line) && (canBecome || !line.startsWith("become"))),
    );
    if (idea && dice.d(3) > 1) return idea;
    return best(dice, wishes, ({ chance = 60 }) => (chance >= 40 ? 1 : 0))?.id;
  }

  private fight(frame: Frame): string | undefined {
    const attack = find(frame, /^attack$/);
    const flight = find(frame, /^(travel|flee)$/);
    if (attack?.danger && flight) return (flight.danger && find(frame, /^wake$/)?.id) || flight.id;
    const held = frame.choices.find(
      ({ id }) => /^(use|as):/.test(id) && this.habits.count("poor", frame.prompt, id) === 0,
    );
    const small = (frame.foe?.hp ?? 0) <= 4 && (attack?.chance ?? 0) >= 40;
    return small ? attack?.id : (held?.id ?? this.attempt(frame) ?? attack?.id);
  }

  private leave(frame: Frame): string | undefined {
    const { stats } = frame;
    const eager = this.casebook.trustedTonight < ENOUGH && stats.imagination > 1;
    const reserve = WAY_HOME + (this.casebook.trustedTonight > 0 ? 1 : 0) + (eager ? 0 : 1);
    if (find(frame, /^travel$/) && stats.memory > reserve) return "travel";
    return find(frame, /^wake$/)?.id ?? find(frame, /^stay$/)?.id;
  }

  /** Where a clue may be, while one is wanted. After that, somewhere that it has not seen. */
  private destination(frame: Frame): string | undefined {
    const eager = this.casebook.trustedTonight < ENOUGH && frame.stats.imagination > 1;
    const appeal = (choice: FrameChoice): number => {
      if (hinted(choice, "may hold a clue")) return eager ? 10 - this.habits.count("been", choice.label) / 10 : 0;
      return choice.id === "wander" || hinted(choice, "unvisited") ? 5 : 0;
    };
    const choice = best(
      this.dice,
      frame.choices.filter(({ id }) => /^travel:|^wander$/.test(id)),
      appeal,
    );
    if (choice) this.aimAt(frame.day, choice);
    return choice?.id;
  }

  aimAt(day: number, choice: FrameChoice): void {
    this.summoned = false;
    this.habits.add("been", choice.label);
    if (hinted(choice, "may hold a clue")) this.habits.add("lead", day, choice.label);
  }
}
