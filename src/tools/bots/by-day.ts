import type { Dice } from "../../engine/dice.ts";
import type { Frame, FrameChoice } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import { best, choiceData, Habits, isTagged, ofKind } from "./bot.ts";
import { NightPolicy } from "./by-night.ts";
import type { BotNotebook } from "./notebook.ts";
import { Searcher } from "./searching.ts";

/** How often it goes back to one scene for something that it did not find there. */
const MOST_ENQUIRIES = 3;
const DOSE = 6;
/** With this much to spare, it buys the best. */
const WELL_OFF = 30;
/** It sees the doctor when it is this far below the Sanity that it began with, which is about half way to madness. */
const SHAKEN = 7;
const HURT = 4;
/** How many things the lost property office has that are bought once and kept. */
const WARES = 2;

/** The scenes of the town that any player soon knows by name. */
const SHOP = "quillets";
const BATHS = "baths";
const WINDOW = "sarres-window";
const CLINIC = "clinic";
const LOST_PROPERTY = "the-unclaimed";
const LODGE = "seekers-lodge";
const HIRING = "day-labour";
const FINALE = "the-last-night";
const UNWISE = ["goose-common", "the-portals"];

const aboutWhat = (choice: FrameChoice): string => choiceData(choice).of ?? "";
const beginsADream = (choice: FrameChoice): boolean => isTagged(choice, "sleep") && aboutWhat(choice) !== "";

/** A sensible player, and what it does by day. Its notebook is all that sets the careful, gullible and hasty bots apart. */
export class SensibleBot {
  private readonly habits = new Habits();
  private readonly searcher: Searcher;
  private readonly night: NightPolicy;
  /** The case whose client was last called on, and the one with the nearest deadline. */
  private client = "";
  private urgent = "";
  /** The scene that it has gone to from the square, and whether that was to give an answer. */
  private errand = "";
  private isReporting = false;
  private firstSanity: number | undefined;

  constructor(
    private readonly dice: Dice,
    private readonly notebook: BotNotebook,
  ) {
    this.searcher = new Searcher(notebook);
    this.night = new NightPolicy(dice, this.habits, notebook, this.searcher);
  }

  readonly next = (frame: Frame): string => {
    this.notebook.read(frame);
    this.searcher.read(frame);
    if (frame.dreaming || frame.data?.menu === "square") Object.assign(this, { errand: "", isReporting: false });
    const choice = frame.dreaming ? undefined : this.awake(frame);
    if (choice && beginsADream(choice)) this.night.summoned = true;
    const line = (frame.dreaming ? this.night.next(frame) : choice?.id) ?? `${this.dice.d(frame.choices.length)}`;
    if (!frame.dreaming) for (const when of [frame.day, "ever"]) this.habits.add(when, frame.title, line);
    return line;
  };

  private awake(frame: Frame): FrameChoice | undefined {
    const { dice, notebook } = this;
    switch (frame.data?.menu) {
      case "square": {
        const choice = this.square(frame);
        this.errand = choice?.id.startsWith("visit:") ? aboutWhat(choice) : "";
        return choice;
      }
      case "dreamers":
      case "rolled":
        return best(dice, ofKind(frame, "dreamer"), () => 0);
      case "notes":
        return notebook.keep(frame.choices);
      case "answers":
        this.isReporting = false;
        return notebook.answer(this.client, ofKind(frame, "answer"));
      case "citing":
        return notebook.cite(this.client, ofKind(frame, "cite"));
      case "swearing":
        return ofKind(frame, "give-account")[0];
      case "confirm":
        return frame.choices.find(({ id }) => id === "back");
      case "bedtime":
      case "bedtime-all":
        return this.aim(frame);
      case "settling": {
        const suspicion = best(dice, ofKind(frame, "suspect"), (choice) =>
          notebook.favour(this.urgent, aboutWhat(choice)),
        );
        // A night that is to be suffered needs all its Ego.
        const choice =
          (!notebook.wantsDawn && dice.d(suspicion?.danger ? 2 : 4) === 1 && ofKind(frame, "clear")[0]) || suspicion;
        notebook.suspect(choice && choiceData(choice).of);
        return choice;
      }
      default: {
        const sought = this.searcher.next(frame, this.errand);
        return frame.choices.find(({ id }) => id === sought) ?? this.talk(frame);
      }
    }
  }

  private square(frame: Frame): FrameChoice | undefined {
    const { choices, day, title } = frame;
    const today = ({ id }: FrameChoice): number => this.habits.count(day, title, id);
    const due = (choice: FrameChoice): number => choiceData(choice).due ?? Infinity;
    const errandTo = (scene: string): FrameChoice | undefined =>
      ofKind(frame, "errand").find((choice) => aboutWhat(choice) === scene && today(choice) === 0);
    const clients = ofKind(frame, "client").toSorted((a, b) => due(a) - due(b));
    this.urgent = clients[0] ? aboutWhat(clients[0]) : "";
    this.notebook.keepOnly(clients.map(aboutWhat));
    const isSure = (choice: FrameChoice): boolean => this.notebook.isSure(aboutWhat(choice));
    const enquiry = ofKind(frame, "client", "errand", "tome").find(
      (choice) =>
        !choice.danger &&
        today(choice) === 0 &&
        this.notebook.needOf(aboutWhat(choice)) > 0 &&
        this.habits.count("asked", this.urgent, choice.id) < MOST_ENQUIRIES,
    );
    // On the last day, whatever the town can still tell is heard before the answer is given.
    const ready = clients.find((choice) => today(choice) < 3 && (isSure(choice) || (due(choice) === day && !enquiry)));
    const spare = this.spare(frame);
    const work = spare < 0 && (frame.data?.rent?.day ?? Infinity) - day <= 2 ? errandTo(HIRING) : undefined;
    // The days of a job run from when it is taken, so a client who will wait is left to, while another is in hand.
    const caller = ofKind(frame, "caller").find(
      (choice) => today(choice) === 0 && (clients.length === 0 || (choiceData(choice).until ?? day) <= day),
    );
    const call = ready ?? caller ?? work ?? enquiry;
    if (call) {
      if (call === enquiry) this.habits.add("asked", this.urgent, call.id);
      this.client = aboutWhat(call);
      this.isReporting = call === ready;
      return call;
    }
    const [needed] = this.needs(frame).flatMap((scene) => errandTo(scene) ?? []);
    if (needed) return needed;
    const wanted = choices
      .filter((choice) => choiceData(choice).actions && !choice.danger && today(choice) === 0)
      .filter((choice) => {
        const times = this.habits.count("ever", title, choice.id);
        if ([BATHS, CLINIC].includes(aboutWhat(choice)) && times > 0) return false;
        if (choiceData(choice).kind === "tome" || UNWISE.includes(aboutWhat(choice))) return false;
        return this.dice.d(2 + times * times * 4) === 1;
      });
    const undosed = [...choices, ...frame.unavailable].some(({ id }) => id === "dream");
    return (
      best(this.dice, wanted, () => 0) ??
      (clients.length === 0 ? errandTo(FINALE) : undefined) ??
      ofKind(frame, "dose")[0] ??
      (undosed ? errandTo(SHOP) : undefined) ??
      ofKind(frame, "rest")[0]
    );
  }

  /** The errands that it has a reason for, the most pressing first. */
  private needs(frame: Frame): string[] {
    const { stats, data, title } = frame;
    const spare = this.spare(frame);
    const { sanity = 0, madnessLevel } = stats;
    this.firstSanity ??= sanity;
    const hasSpied = [1, 2].some((ago) => this.habits.count(frame.day - ago, title, `visit:${WINDOW}`) > 0);
    const isShaken = this.firstSanity - sanity >= SHAKEN;
    return present([
      Boolean(madnessLevel) && LODGE,
      (data?.health ?? Infinity) <= HURT && (data?.coin ?? 0) >= DOSE / 2 && BATHS,
      isShaken && spare >= WELL_OFF && LOST_PROPERTY,
      isShaken && spare > DOSE && CLINIC,
      spare < DOSE && this.urgent !== "" && HIRING,
      spare >= WELL_OFF + DOSE && this.habits.count("ever", title, `visit:${LOST_PROPERTY}`) < WARES && LOST_PROPERTY,
      !hasSpied && this.urgent !== "" && WINDOW,
    ]);
  }

  private aim(frame: Frame): FrameChoice | undefined {
    const choice = best(this.dice, ofKind(frame, "aim", "drift", "more"), (each) => {
      const { kind, of = "", clueFor, unvisited } = choiceData(each);
      if (!clueFor) return unvisited || kind === "drift" ? 1 : 0;
      return (clueFor === this.urgent ? 20 : 10) + this.night.promise(of);
    });
    if (choice) this.night.aimAt(frame.day, choice);
    return choice;
  }

  private talk(frame: Frame): FrameChoice | undefined {
    const spare = this.spare(frame);
    // Where the other choices hand the story on to somebody, the one that does not is the one that ends it.
    const handsOn = frame.choices.some((choice) => aboutWhat(choice) === "new-dreamer");
    const appeal = (choice: FrameChoice): number => {
      const { kind, of, coin = 0, harms } = choiceData(choice);
      if (isTagged(choice, "cure") && !choice.danger) return coin <= spare ? 15 + coin : 0;
      if (isTagged(choice, "danger") || (handsOn && !isTagged(choice, "act"))) return -1000;
      if (choice.danger) return -20;
      if (kind === "sorcery") return 0;
      if (kind === "closer" || kind === "show-a-note") return -2000;
      if (isTagged(choice, "report")) return this.isReporting ? 100 : -100;
      if (of === "pay-rent" || beginsADream(choice)) return 20;
      if (isTagged(choice, "accept")) return this.dice.d(2) === 1 ? 1 : 0;
      if (isTagged(choice, "buy")) return doseAppeal(coin, spare);
      if (this.errand === BATHS && coin > 0 && (frame.data?.health ?? Infinity) <= HURT) return 15;
      // The last choice at the hiring wall is to go home unpaid.
      if (this.errand === HIRING && choice === ofKind(frame, "scene").at(-1)) return -9;
      if (isTagged(choice, "spy") || isTagged(choice, "foil"))
        return coin + DOSE <= spare || coin === 0 ? 5 + coin : -10;
      if (coin > 0) return coin + DOSE <= spare ? 2 + ([CLINIC, LOST_PROPERTY].includes(this.errand) ? coin : 0) : -10;
      const shunned = harms === "madness" || harms === "rating";
      return (shunned ? -8 : 0) - this.habits.count("ever", frame.title, choice.id) * 2;
    };
    return best(
      this.dice,
      frame.choices,
      (choice) => appeal(choice) - 8 * this.habits.count(frame.day, frame.title, choice.id),
    );
  }

  /** The coin that is left once the rent is put by. */
  private spare({ data, day }: Frame): number {
    const { coin = 0, rent } = data ?? {};
    return coin - (rent && rent.day - day <= 4 ? rent.coin : 0);
  }
}

/** A sure dose if there is coin to spare, a fair one if there is any, and otherwise what is free. */
function doseAppeal(coin: number, spare: number): number {
  if (coin > DOSE) return spare > WELL_OFF ? 12 : 0;
  if (coin > 0) return spare > -DOSE ? 11 : 0;
  return 10;
}
