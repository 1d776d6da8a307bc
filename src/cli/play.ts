import { dirname } from "node:path";
import type { Setup } from "../game/start.ts";
import { hasEnded, latestUnfinished } from "../save/folder.ts";
import { SaveError } from "../save/format.ts";
import { nameOf, pathOf } from "../save/names.ts";
import { readIfBegun } from "../save/resuming.ts";
import { CALLING } from "../systems/callings/callings.ts";
import { complain, playByLines } from "../ui/lines.ts";
import { type Context, quoted, withSave } from "./context.ts";

export async function play(context: Context): Promise<void> {
  const { store, options } = context;
  const { save, seed, dreamer, start, only, another } = options;
  const given = { seed, dreamer, start, case: options.case, only, another };
  if (
    context.isFullScreen &&
    [save, ...Object.values(given), options.continue].every((option) => option === undefined)
  ) {
    await context.fullScreen({});
  } else {
    const path = chosenPath(context);
    const session = withSave(nameOf(path), () => {
      const now = store.forwarding.follow(path);
      if (now !== path) context.report(`"${nameOf(path)}" was moved, and carries on in ${now}`);
      refuseOtherSetup(now, given);
      // A script gets the same frames from the same seed, whatever has been chosen on this machine.
      return store.play(path, {
        ...given,
        ...secondCampaign(context, now, given),
        ...(options.json && { transparent: false }),
      });
    });
    await (context.isFullScreen
      ? context.fullScreen({ game: session })
      : playByLines(session, store.settings, options.json === true));
  }
  farewell(context);
}

/** Plain mode has no title screen to offer another campaign on. */
function secondCampaign(context: Context, path: string, given: Partial<Setup>): Partial<Setup> {
  const { store, isFullScreen } = context;
  const isUnshaped = Object.entries(given).every(([option, value]) => option === "dreamer" || value === undefined);
  if (isFullScreen || !store.recallsEarlierGames || !isUnshaped || readIfBegun(path)) return {};
  if (!store.files().some(hasEnded)) return {};
  context.report("You have finished a campaign, so this one opens on another case.");
  return { another: true };
}

function chosenPath({ store, options, isFullScreen }: Context): string {
  if (options.save !== undefined) return pathOf(store.folder, options.save);
  if (!options.continue) return store.freshPath();
  const latest = latestUnfinished(store.files(), store.forwarding);
  if (!latest)
    throw new SaveError(`There is no game to continue in ${store.folder}. Leave out --continue to start one.`);
  if (!isFullScreen) complain(`Continuing "${latest.name}".`);
  return latest.path;
}

/** These options shape only a new game. They may be repeated, so that the command which began a game also resumes it. */
function refuseOtherSetup(path: string, given: Partial<Setup>): void {
  const save = Object.values(given).some((value) => value !== undefined) ? readIfBegun(path) : undefined;
  if (!save) return;
  const [latest] = save.backwards();
  const { setup } = save.header;
  // A dreamer who was picked in play is not in the header.
  const picked = given.dreamer !== undefined && CALLING[given.dreamer].title === latest?.frame.dreamer?.calling;
  for (const option of ["seed", "dreamer", "start", "case", "only", "another"] as const) {
    const value = given[option];
    if (value === undefined || value === setup[option] || (option === "dreamer" && picked)) continue;
    throw new SaveError(
      `It holds a game with another ${option === "only" ? "campaign" : option === "another" ? "first case" : option}. Leave out --${option} to resume it, or pick a new name.`,
    );
  }
}

export function farewell({ store, options, launch }: Context): void {
  store.close();
  const { session } = store;
  if (!session) return;
  const name = nameOf(session.path);
  if (session.hasUnsavedTurns) throw new SaveError(`The last turns of "${name}" could not be saved.`);
  if (options.json || !process.stderr.isTTY) return;
  const folder = dirname(session.path);
  const command = [
    "floating-realm",
    ...(options.plain ? ["--plain"] : []),
    ...(folder === launch.saves ? [] : ["--saves", quoted(folder)]),
    `--save ${quoted(name)}`,
  ];
  complain(`Saved as "${name}". To play on, use --continue, or:\n  ${command.join(" ")}`);
}
