// The `simulate` command: a bot plays many campaigns, and this sums up how they went.

import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { counted, listed, printable } from "../engine/strings.ts";
import { campaignFor, fullName } from "../game/campaign.ts";
import type { Library } from "../game/library.ts";
import type { Setup } from "../game/start.ts";
import { pathOf } from "../save/names.ts";
import type { BotName } from "../tools/bots/bot.ts";
import { campaigns, type SimulationResult, SimulationTotals } from "../tools/simulate.ts";
import { CaseTotals, caseInWords } from "../tools/simulate-case.ts";
import { jsonLine } from "../ui/json.ts";
import { complain, print } from "../ui/lines.ts";
import { type Context, quoted, withSave } from "./context.ts";
import { openLibrary } from "./guest-library.ts";
import { everyFewSeconds } from "./progress.ts";
import { playOnThreads } from "./simulation-threads.ts";

export interface SimulateOptions {
  readonly runs: number;
  readonly bot: BotName;
  readonly jobs?: number;
}

/** A thread takes about as long to warm up as to play this many campaigns. */
const FEWEST_RUNS_A_THREAD = 4;

export async function simulate(
  context: Context,
  { runs, bot, jobs = availableParallelism() }: SimulateOptions,
): Promise<void> {
  const { options, store, launch } = context;
  const { seed = "simulate", dreamer, start, only, another, save } = options;
  if (save !== undefined && store.has(save))
    throw new Error(`There is a save "${save}" already, and it has been left as it is. Pick another name.`);
  const folders = (options.stories ?? []).map((folder) => resolve(folder));
  const alone = options.case !== undefined && { case: options.case, alone: true };
  const base = {
    seed,
    dreamer,
    start,
    ...alone,
    ...(only && { only }),
    ...(another && { another }),
    ...store.packsFor({ only }),
  };
  const library = openLibrary(launch, folders, complain, base);
  const { campaign: asked } = campaignFor(library.catalogue, base);
  const file = asked?.alone && library.catalogue.find("case", asked.first);
  const ofCase = file && new CaseTotals(file);
  const all = { folders, bot, base, runs: [...Array(runs).keys()] };
  const threads = Math.min(jobs, Math.floor(runs / FEWEST_RUNS_A_THREAD));
  const played = threads > 1 ? playOnThreads(threads, launch, all) : campaigns(library, bot, all.runs, all.base);
  const tally = new SimulationTotals(bot);
  const progress = everyFewSeconds();
  let done = 0;
  for await (const [setup, campaign] of played) {
    if (done === 0 && save !== undefined) saveCampaign(context, save, setup, campaign.lines);
    tally.add(setup, campaign);
    ofCase?.add(campaign);
    done += 1;
    progress(`Played ${done} of ${runs}`);
  }
  const outcome = tally.total;
  if (outcome.errors > 0) process.exitCode = 1;
  const words = ofCase ? caseInWords(bot, ofCase.total) : summary(outcome, library);
  const lines = [...words, ...failuresInWords(outcome, options.stories ?? [])];
  print(options.json ? [jsonLine({ ...outcome, case: ofCase?.total })] : lines.map(printable));
}

function saveCampaign({ store }: Context, save: string, setup: Setup, lines: readonly string[]): void {
  store.syncEveryTurn = false;
  const session = withSave(save, () => store.play(pathOf(store.folder, save), { ...setup, transparent: false }));
  for (const line of lines) session.submit(line);
  store.close();
}

function summary(outcome: SimulationResult, { catalogue }: Library): string[] {
  const { bot, runs, turns, blanks, endings, callings, places, mean } = outcome;
  const percent = (part: number, whole: number): string => `${Math.round((100 * part) / Math.max(1, whole))}%`;
  const unmet = catalogue.all("place").flatMap(({ id }) => (Object.hasOwn(places, id) ? [] : fullName(id)));
  const byCalling = Object.entries(callings).map(([id, each]) => `${id} ${percent(each.goodEndings, each.runs)}`);
  const byCase = Object.entries(blanks.byCase).map(
    ([id, each]) => `${fullName(id)} ${percent(each.right, each.filled)}`,
  );
  const byEnding = Object.entries(endings).toSorted(([, a], [, b]) => b - a);
  return [
    `The ${bot} bot played ${counted(runs, "campaign")}, in ${counted(turns, "turn")}.`,
    `A campaign took ${mean.nights} nights in ${mean.days} days, and showed ${Math.round(mean.words)} words of prose, ${percent(outcome.repeatedShare, 1)} of them repeated.`,
    `Right: ${blanks.right} of the ${counted(blanks.filled, "blank")} filled in (${percent(blanks.right, blanks.filled)}).`,
    `By case: ${byCase.join(", ") || "none"}.`,
    `Good endings: ${percent(outcome.goodEndings, runs)} (${byCalling.join(", ")}).`,
    `Endings: ${byEnding.map(([id, times]) => `${fullName(id)} ${times}`).join(", ") || "none"}.`,
    `In the last third it woke with ${mean.lateCoin} coin beyond the next rent, and closed a case with ${mean.lateDaysInHand} days in hand.`,
    `On ${percent(outcome.lateGainfulShare, 1)} of those days the town gave it a note, a fact about a suspect, a cure, a purchase or a move against the rival.`,
    `Sanity went from ${mean.sanityAtStart} to ${mean.sanityAtEnd}: ${mean.sanityLost} lost, and ${mean.sanityRegained} regained.`,
    unmet.length > 0
      ? `It never came to ${unmet.length > 6 ? counted(unmet.length, "place") : listed(unmet, "or")}.`
      : "It came to every place.",
  ];
}

function failuresInWords({ bot, failures, errors }: SimulationResult, folders: readonly string[]): string[] {
  const again = (setup: Setup): string[] => [
    `--dreamer ${setup.dreamer}`,
    ...(["start", "case", "only"] as const).flatMap((name) => (setup[name] ? `--${name} ${setup[name]}` : [])),
    ...(setup.another ? ["--another"] : []),
    ...folders.map((folder) => `--stories ${quoted(folder)}`),
    `--seed ${quoted(setup.seed)}`,
  ];
  return [
    ...failures.flatMap((failure) => [
      failure.message,
      `  floating-realm simulate --runs 1 --bot ${bot} ${again(failure).join(" ")}`,
    ]),
    `${counted(errors, "error")}.`,
  ];
}
