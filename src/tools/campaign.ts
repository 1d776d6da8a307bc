import type { GameEvent } from "../engine/declared.ts";
import { linesOf } from "../engine/frame.ts";
import { type Moved, step } from "../engine/step.ts";
import { messageOf } from "../engine/strings.ts";
import type { Library } from "../game/library.ts";
import { type Setup, start } from "../game/start.ts";
import { OUT_OF_CASES } from "../systems/cases/docket.ts";
import type { Job } from "../systems/cases/state.ts";
import { nextRent } from "../systems/town/rent.ts";
import type { Bot } from "./bots/bot.ts";
import { isGainInTown } from "./town-days.ts";

/** A day or a night that takes more inputs than this has stalled. */
const LONGEST_DAY = 2000;
const LONGEST_CAMPAIGN = 200;
/** How long a campaign that has run out of cases is played on, for any ending of its pack's to come. */
const IDLE_DAYS = 3;

/** One whole game, as a bot played it. */
export interface Campaign {
  /** The inputs that moved the game. */
  readonly lines: string[];
  readonly events: GameEvent[];
  /** Each blank that was filled in. */
  readonly blanks: {
    readonly case: string;
    readonly question: string;
    readonly right: boolean;
    readonly proved: boolean;
  }[];
  /** Words of prose shown, and those of them in a sentence that had been shown before. */
  readonly prose: { words: number; repeated: number };
  /** For each morning, the coin in hand beyond the next rent. For each case closed, the days that were left. */
  readonly purses: number[];
  readonly margins: { readonly day: number; readonly left: number }[];
  /** The Sanity of whoever began the game, and of whoever ended it. */
  readonly sanity: { start?: number; end: number };
  /** The days on which it was awake in town, and those on which that gained it something. */
  readonly townDays: { readonly all: Set<number>; readonly gainful: Set<number> };
  nights: number;
  days: number;
  /** How the job stood at the end, in a campaign of one case alone. */
  job?: Job["status"];
  failure?: string;
}

export function playCampaign(library: Library, setup: Setup, bot: Bot): Campaign {
  const campaign: Campaign = {
    lines: [],
    events: [],
    blanks: [],
    prose: { words: 0, repeated: 0 },
    purses: [],
    margins: [],
    sanity: { end: 0 },
    townDays: { all: new Set(), gainful: new Set() },
    nights: 0,
    days: 1,
  };
  const read = new Set<string>();
  try {
    let moved = start(library, setup);
    note(library, campaign, moved, read);
    let lastBusy = 1;
    for (let today = 0; moved.frame.phase !== "ended"; today += 1) {
      const { frame, state } = moved;
      if (!state.world.facts.includes(OUT_OF_CASES)) lastBusy = frame.day;
      else if (setup.alone || frame.day > lastBusy + IDLE_DAYS) break;
      if (frame.choices.length === 0) throw new Error("There is nothing to choose.");
      if (today > LONGEST_DAY || frame.day > LONGEST_CAMPAIGN) throw new Error(`Play has stalled in ${frame.title}.`);
      const line = bot(frame);
      const result = step(library, state, line);
      if (result.type !== "moved")
        throw new Error(`"${line}" was not taken. ${"frame" in result ? result.frame.text.join(" ") : ""}`);
      moved = result;
      if (frame.data?.menu === "square") campaign.townDays.all.add(frame.day);
      if (isGainInTown(frame, moved.frame, moved.events)) campaign.townDays.gainful.add(frame.day);
      campaign.lines.push(line);
      note(library, campaign, moved, read);
      if (moved.frame.day > frame.day) today = 0;
    }
  } catch (error) {
    campaign.failure = `Turn ${campaign.lines.length}: ${messageOf(error)}`;
  }
  return campaign;
}

function note(
  content: Library,
  campaign: Campaign,
  { frame, events, state: { world } }: Moved,
  read: Set<string>,
): void {
  campaign.events.push(...events);
  Object.assign(campaign, { nights: frame.night, days: frame.day });
  campaign.sanity.start ??= world.dreamer.sanity;
  campaign.sanity.end = world.dreamer.sanity;
  if (world.campaign?.alone) campaign.job = world.jobs[0]?.status;
  for (const event of events) {
    if (event.type === "fault") throw new Error(`The scene "${event.scene}" broke off. ${event.message}`);
    if (event.type === "morning")
      campaign.purses.push(
        world.coin -
          (world.scene === "rent" ? world.rent.owed : nextRent({ world, content, catalogue: content.catalogue })),
      );
    if (event.type !== "answer") continue;
    const job = world.jobs.find(({ truths }) => truths.some(({ question }) => question === event.question));
    campaign.blanks.push({
      case: job?.id ?? "",
      question: event.question,
      right: event.right,
      proved: event.right && event.proved,
    });
    if (job?.status === "closed" && event === events.findLast(({ type }) => type === "answer"))
      campaign.margins.push({ day: world.day, left: job.due - world.day });
  }
  const sentences = linesOf(frame).flatMap(({ voice, text }) =>
    voice === "prose" ? text.split(/(?<=[.?!]"?) (?=["A-Z])/) : [],
  );
  for (const sentence of sentences) {
    const words = sentence.split(" ").length;
    campaign.prose.words += words;
    if (read.has(sentence)) campaign.prose.repeated += words;
    read.add(sentence);
  }
}
