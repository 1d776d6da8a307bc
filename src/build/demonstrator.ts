import type { Frame, FrameChoice } from "../game/frame.ts";
import { type Dice, pick } from "../rules/dice.ts";

export interface Temper {
  /** How many notes must agree before it answers. */
  readonly proofs: number;
  /** Whether it picks fights and stays the night. */
  readonly reckless: boolean;
}

/** Ideas to type, by a word in the prompt. Not all of them are good. */
const IDEAS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/flames/, ["become a stone lion", "manifest a wet blanket", "manifest a thunderstorm"]],
  [/lock/, ["become a locksmith", "tear the drawer open", "manifest a banana", "manifest a skeleton key"]],
  [/dig/, ["become a wombat", "manifest an archaeologist"]],
  [/far off/, ["become a vulture", "manifest opera glasses"]],
  [/high up/, ["become a giraffe", "manifest a trampoline"]],
  [/deep water/, ["become a penguin", "manifest a paper boat", "become a pearl diver"]],
  [/the dark/, ["manifest a jar of fireflies", "become a bat"]],
  [/weight/, ["become a hippopotamus", "manifest a pulley"]],
  [/weeping/, ["manifest a kitten", "manifest chicken soup"]],
  [/cold/, ["become a polar bear", "manifest a hot water bottle"]],
  [/pursuer/, ["become an ostrich", "manifest a bicycle"]],
  [/skull|cathedral/, ["become a hyena"]],
  [/swordsman|cloud|train/, ["manifest rust", "manifest a magnet"]],
  [/band|dancers/, ["manifest a banana peel", "manifest silence"]],
  [/child|heretic/, ["manifest forgiveness", "manifest soap"]],
  [/moth|rat|crow|slug/, ["become an owl", "manifest salt"]],
];

/** Plays a watchable game from frames alone: it looks round each place, types its own ideas, and goes home in time. */
export class Demonstrator {
  private readonly tried = new Map<string, number>();
  private notes: string[] = [];
  private turnsHere = 0;

  constructor(
    private readonly temper: Temper,
    private readonly dice: Dice,
  ) {}

  next(frame: Frame): string {
    const happened = (type: string): boolean => frame.events.some((event) => event.type === type);
    this.turnsHere = happened("arrive") ? 0 : this.turnsHere + 1;
    const line = (frame.dreaming ? this.dreaming(frame) : this.waking(frame)) ?? frame.choices[0]?.id ?? "quit";
    this.tried.set(line, this.count(line) + 1);
    return line;
  }

  private dreaming(frame: Frame): string | undefined {
    const { choices, prompt, stats, phase } = frame;
    const find = (pattern: RegExp): string | undefined => choices.find(({ id }) => pattern.test(id))?.id;
    if (prompt.startsWith("Where to")) return find(/^travel:|^wander/);
    if (find(/^anyway$/)) return "back";
    if (prompt !== "") {
      const ideas =
        stats.imagination > 1 && find(/^manifest:/) ? (IDEAS.find(([cue]) => cue.test(prompt))?.[1] ?? []) : [];
      const typed = ideas.find(
        (idea) => this.count(idea) === 0 && (!idea.startsWith("become") || !frame.status.includes("Disheartened")),
      );
      const listed = choices
        .filter(({ id }) => /^(manifest|become):/.test(id) && stats.imagination > 0)
        .map(({ id }) => id);
      return typed ?? find(/^skill$/) ?? this.freshest(listed) ?? find(/^(attack|back)$/);
    }
    const scene = choices.filter(
      ({ id, hint }) => id.includes("-") && (this.temper.reckless || phase === "night" || hint !== "a fight"),
    );
    const noted = frame.events.some(({ type }) => type === "note");
    const inEncounter = phase === "night" || frame.text.some((text) => text.startsWith("Meanwhile"));
    if (inEncounter || (this.turnsHere < 7 && !(noted && this.turnsHere > 3) && scene.length > 0))
      return this.explore(frame, scene);
    if (find(/^travel$/) && stats.memory > (this.temper.reckless ? 3 : 5)) return "travel";
    return this.temper.reckless || !find(/^wake$/) ? "stay" : "wake";
  }

  private explore({ stats, phase }: Frame, scene: readonly FrameChoice[]): string | undefined {
    const able = scene.filter(
      ({ label }) => !label.endsWith("…") || stats.imagination > 1 || (phase === "night" && this.turnsHere % 2 === 0),
    );
    const obstacle = able.find(({ id, label }) => label.endsWith("…") && this.count(id) < 2 && this.turnsHere > 0);
    return obstacle?.id ?? this.freshest((able.length > 0 ? able : scene).map(({ id }) => id));
  }

  private waking({ choices, day, events }: Frame): string | undefined {
    const find = (pattern: RegExp): string | undefined => choices.find(({ id }) => pattern.test(id))?.id;
    for (const event of events) {
      if (event.type === "keep") this.notes.push(...event.kept);
      if (event.type === "answer") this.notes = [];
    }
    const proofs = ({ hint }: FrameChoice): number => Number.parseInt(hint ?? "", 10) || 0;
    if (find(/^answer:/)) return choices.toSorted((a, b) => proofs(b) - proofs(a))[0]?.id;
    if (find(/^aim:/))
      return this.freshest(choices.filter(({ hint }) => hint === "may hold a clue").map(({ id }) => id));
    if (!find(/^rest$/)) return find(/^do-delobia$|^kettle|^take-down/);
    const agreed = Math.max(0, ...this.notes.map((note) => this.notes.filter((each) => each === note).length));
    const client = choices.find(({ hint }) => hint?.startsWith("due"));
    if (client && agreed > 0 && (agreed >= this.temper.proofs || client.hint === `due day ${day}`)) return client.id;
    return (
      find(/^visit:your-door$/) ??
      find(/^dream:/) ??
      (choices.some(({ id }) => id === "visit:quillets") && this.count(`shop ${day}`) === 0 ? this.shop(day) : "rest")
    );
  }

  private shop(day: number): string {
    this.tried.set(`shop ${day}`, 1);
    return "visit:quillets";
  }

  private freshest(lines: readonly string[]): string | undefined {
    const least = Math.min(...lines.map((line) => this.count(line)));
    return pick(
      this.dice,
      lines.filter((line) => this.count(line) === least),
    );
  }

  private count(line: string): number {
    return this.tried.get(line) ?? 0;
  }
}
