import { statSync } from "node:fs";
import type { SceneKind } from "../engine/declared.ts";
import { printable } from "../engine/strings.ts";
import type { Conditions } from "../game/audition.ts";
import { withGuestFolders } from "../tools/guests.ts";
import { newScene } from "../tools/new-scene.ts";
import type { ForcedRoll } from "../tools/trial.ts";
import { Workbench } from "../tools/workbench.ts";
import { jsonLine } from "../ui/json.ts";
import { playByLines, print } from "../ui/lines.ts";
import { builtAssets } from "./built-assets.ts";
import { type Context, quoted } from "./context.ts";
import { keptWork } from "./kept-work.ts";

export function writeNew({ options, content }: Context, name: string, kind: SceneKind): void {
  const folder = options.stories?.at(-1) ?? ".";
  const files = newScene(name, kind, folder, builtAssets(content));
  const next = [`try ${quoted(files[0] ?? "")}`, `check ${quoted(folder)}`, `--stories ${quoted(folder)}`];
  const purposes = ["Play it, and see each edit as you save", "Look for faults", "Meet it in a real game"];
  const advice = next.map((command, at) => `${purposes[at]}:\n  floating-realm ${command}`);
  print(
    options.json
      ? [jsonLine({ file: files[0], files })]
      : [...files.map((file) => printable(`Wrote ${file}`)), ...advice],
  );
}

export async function tryFile(
  context: Context,
  file: string,
  { force, ...conditions }: Conditions & { force?: ForcedRoll },
): Promise<void> {
  const { options, content } = context;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Error(`There is no file "${file}". Check its name, or start it with "floating-realm new".`);
  const assets = withGuestFolders(builtAssets(content), options.stories ?? [], () => undefined);
  const { memory, keep } = keptWork(context.launch, [file]);
  const bench = new Workbench(
    file,
    assets,
    { ...conditions, seed: options.seed, dreamer: options.dreamer },
    force,
    memory,
  );
  keep();
  await (context.isFullScreen
    ? context.fullScreen({ game: bench })
    : playByLines(bench, context.store.settings, options.json === true));
  if (bench.trouble) process.exitCode = 1;
}
