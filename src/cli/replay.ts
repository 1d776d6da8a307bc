import type { Recording } from "../save/desk.ts";
import { SaveError } from "../save/format.ts";
import { verify } from "../save/verify.ts";
import { jsonLine } from "../ui/json.ts";
import { print, printPlain } from "../ui/lines.ts";
import { storyOf } from "../ui/markdown.ts";
import { plainStanding, plainText } from "../ui/plain.ts";
import { type Context, rescue, withSave } from "./context.ts";
import { farewell } from "./play.ts";

export interface ReplayOptions {
  readonly verify?: boolean;
  readonly export?: "markdown";
}

export async function replay(context: Context, save: string, how: ReplayOptions): Promise<void> {
  const { desk, options } = context;
  const recording = withSave(save, () => desk.read(desk.locate(save)));
  const frames = recording.turns.map(({ frame }) => frame);
  if (how.verify) {
    withSave(save, () => check(context, recording));
  } else if (how.export) {
    const story = storyOf(recording);
    print(options.json ? [jsonLine({ markdown: story.join("\n") })] : story);
  } else if (context.isFullScreen) {
    await context.fullScreen({ recording });
    farewell(context);
    return;
  } else {
    for (const frame of frames) {
      if (options.json) print([jsonLine(frame)]);
      else
        printPlain(context.desk.settings, [
          ...(frame.said ? [`> ${frame.said}`] : []),
          ...plainText(frame),
          ...plainStanding(frame),
          "",
        ]);
    }
  }
  const { damage } = recording;
  if (damage) throw new SaveError(`That was only part of "${save}". ${damage.message}${rescue(save, damage)}`);
}

function check({ desk, options }: Context, { header, turns, damage }: Recording): void {
  const library = desk.openLibrary(turns.findLast(({ checkpoint }) => checkpoint)?.checkpoint?.stories ?? []);
  const { from, difference } = verify(library, header, turns);
  const to = turns.length - 1;
  if (difference) process.exitCode = 1;
  if (options.json) {
    print([jsonLine({ verified: !difference && !damage, from, to, difference: difference ?? null })]);
  } else if (difference) {
    const { turn, what, recorded, now } = difference;
    print([
      `Turn ${turn} differs, in its ${what}.`,
      `  Recorded: ${recorded}`,
      `  Now:      ${now}`,
      "The save can still be watched and resumed.",
    ]);
  } else {
    print([`Turns ${from} to ${to} play today exactly as they were recorded.`]);
  }
}
