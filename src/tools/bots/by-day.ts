import type { Frame, FrameChoice } from "../../game/frame.ts";
import type { Dice } from "../../rules/dice.ts";
import { best, figure, find, Habits } from "./bot.ts";
import { Dreamer } from "./by-night.ts";
import { Casebook, type Weigh } from "./casebook.ts";

/** How far ahead an answer must be before it is given early. */
const SURE = 1.5;
const DABBLER_DIE = 6;
const SHOP = "visit:quillets";
const DOSE = 6;

const coinsOf = ({ cost }: FrameChoice): number => figure([cost], /(\d+) coin/) ?? 0;

/** A sensible player's day. How it weighs a note is all that sets the careful bot apart from the gullible one. */
export class Psychonaut {
  private readonly habits = new Habits();
  private readonly casebook: Casebook;
  private readonly dreamer: Dreamer;
  /** Whether this one meddles with tomes, chaos and madness. */
  private readonly dabbles: boolean;
  /** The case whose client was last called on. */
  private client = "";
  /** The case with the nearest deadline, and who is waiting on it. */
  private urgent: FrameChoice | undefined;

  constructor(
    private readonly dice: Dice,
    weigh: Weigh,
  ) {
    this.dabbles = dice.d(DABBLER_DIE) === 1;
    this.casebook = new Casebook(weigh);
    this.dreamer = new Dreamer(dice, this.habits, this.casebook);
  }

  readonly next = (frame: Frame): string => {
    this.casebook.read(frame, this.client);
    const choice = frame.dreaming ? undefined : this.awake(frame);
    if (choice?.hint === "begins a dream") this.dreamer.summoned = true;
    const line = (frame.dreaming ? this.dreamer.next(frame) : choice?.id) ?? `${this.dice.d(frame.choices.length)}`;
    if (!frame.dreaming) for (const when of [frame.day, "ever"]) this.habits.add(when, frame.title, line);
    return line;
  };

  private awake(frame: Frame): FrameChoice | undefined {
    const { dice, casebook } = this;
    const among = (id: RegExp): FrameChoice[] => frame.choices.filter((choice) => id.test(choice.id));
    const suffix = ({ id }: FrameChoice): string => id.slice(id.indexOf(":") + 1);
    if (find(frame, /^rest$/)) return this.square(frame);
    if (find(frame, /^dreamer:/)) return best(dice, among(/^dreamer:/), () => 0);
    if (find(frame, /^keep:/)) return best(dice, frame.choices, ({ label }) => casebook.worth(label));
    if (find(frame, /^answer:/))
      return best(dice, among(/^answer:/), (choice) => casebook.favour(this.client, suffix(choice)));
    if (find(frame, /^drift$/)) return this.aim(frame);
    if (!find(frame, /^(clear|sleep|suspect:.*)$/)) return this.talk(frame);
    const suspicion = best(dice, among(/^suspect:|^sleep$/), (choice) =>
      casebook.favour(this.urgent ? suffix(this.urgent) : "", suffix(choice)),
    );
    return (dice.d(suspicion?.danger ? 2 : 4) === 1 && find(frame, /^clear$/)) || suspicion;
  }

  private square(frame: Frame): FrameChoice | undefined {
    const { choices, day, title, status } = frame;
    const today = ({ id }: FrameChoice): number => this.habits.count(day, title, id);
    const due = ({ hint }: FrameChoice): number => figure([hint], /^due day (\d+)/) ?? Infinity;
    const clients = choices.filter((choice) => due(choice) < Infinity).toSorted((a, b) => due(a) - due(b));
    this.urgent = clients[0];
    const ready = clients.find(
      (choice) =>
        today(choice) < 2 && (due(choice) === day || this.casebook.lead(choice.id.slice("visit:".length)) >= SURE),
    );
    const caller = choices.find((choice) => choice.label.startsWith("Hear what") && today(choice) === 0);
    const call = ready ?? caller;
    this.client = call?.id.slice("visit:".length) ?? this.client;
    if (call) return call;
    const spare = this.spare(frame);
    const hurt = (figure(status, /^health (\d+)/) ?? 9) <= 4;
    const finale =
      clients.length === 0
        ? choices.find((choice) => choice.label.endsWith("finish the story") && today(choice) === 0)
        : undefined;
    const errands = choices.filter(
      (choice) => choice.cost?.includes("action") && (this.dabbles || !choice.danger) && today(choice) === 0,
    );
    const wanted = errands.filter((choice) => {
      const times = this.habits.count("ever", title, choice.id);
      if (choice.id === "visit:baths" && hurt) return spare > 0;
      if (choice.label.startsWith("Read")) return this.dabbles;
      if (/mad|chaos/.test(choice.label) && !this.dabbles) return false;
      return this.dice.d(2 + times * times * 4) === 1;
    });
    const barrow =
      this.dabbles && spare > 0
        ? choices.find((choice) => /book/.test(choice.label) && today(choice) === 0)
        : undefined;
    const shop = choices.find((choice) => choice.id === SHOP && today(choice) === 0);
    const undosed = frame.unavailable.some(({ id }) => id === "dream");
    return (
      best(this.dice, wanted, () => 0) ??
      barrow ??
      finale ??
      find(frame, /^dream:/) ??
      (undosed ? shop : undefined) ??
      find(frame, /^rest$/)
    );
  }

  private aim(frame: Frame): FrameChoice | undefined {
    const client = this.urgent?.label.replace("Call on ", "") ?? "";
    const choice = best(
      this.dice,
      frame.choices.filter(({ id }) => id !== "back"),
      ({ hint = "", label, id }) => {
        if (!hint.startsWith("may hold a clue")) return hint === "unvisited" || id === "drift" ? 1 : 0;
        return (hint.endsWith(client) ? 20 : 10) - this.habits.count("been", label) / 10;
      },
    );
    if (choice) this.dreamer.aimAt(frame.day, choice);
    return choice;
  }

  private talk(frame: Frame): FrameChoice | undefined {
    const spare = this.spare(frame);
    const appeal = (choice: FrameChoice): number => {
      const { id, label, hint = "", cost = "", danger } = choice;
      if (/end the story/i.test(label) || danger?.includes("the story")) return this.dabbles ? 0 : -1000;
      if (this.dabbles && /Rating|Sanity/.test(cost)) return 5;
      if (danger) return this.dabbles ? 0 : -20;
      if (id === "sorcery") return 0;
      if (label.endsWith("…") || id === "pay-the-rent" || hint === "begins a dream") return 20;
      if (hint.includes("an answer")) return this.dice.d(2) === 1 ? 1 : 0;
      // A sure dose if there is coin to spare, a fair one if there is any, and otherwise what is free.
      if (hint.includes("to stray"))
        return coinsOf(choice) > DOSE
          ? spare > 60
            ? 12
            : 0
          : coinsOf(choice) > 0 && spare > -DOSE * 2
            ? 11
            : coinsOf(choice) === 0
              ? 10
              : 0;
      if (coinsOf(choice) > 0) return coinsOf(choice) + (this.dabbles ? 0 : DOSE) <= spare ? 2 : -10;
      return (/madness|Rating/.test(cost) && !this.dabbles ? -8 : 0) - this.habits.count("ever", frame.title, id) * 2;
    };
    return best(
      this.dice,
      frame.choices,
      (choice) => appeal(choice) - 8 * this.habits.count(frame.day, frame.title, choice.id),
    );
  }

  /** The coin that is left once the rent is put by. */
  private spare({ status, day }: Frame): number {
    const soon = (figure(status, /on day (\d+)/) ?? Infinity) - day <= 3;
    return (figure(status, /^(\d+) coin/) ?? 0) - (soon ? (figure(status, /^rent (\d+)/) ?? 0) : 0);
  }
}
