import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { capital, printable } from "../engine/strings.ts";
import { SetupError } from "../game/campaign.ts";
import type { Setup } from "../game/start.ts";
import { causeOf } from "../save/disk-errors.ts";
import { SaveError } from "../save/format.ts";
import { Forwarding } from "../save/forwarding.ts";
import { nameOf } from "../save/names.ts";
import { PackShelf } from "../save/pack-shelf.ts";
import { DamagedSaveError } from "../save/reading.ts";
import { BadCheckpointError } from "../save/restore.ts";
import { SaveStore } from "../save/store.ts";
import { complain, isAtTerminal } from "../ui/lines.ts";
import type { Opening } from "../ui/screen/terminal.tsx";
import { exitOnSignals } from "../ui/signals.ts";
import { openLibrary } from "./guest-library.ts";
import type { Launch } from "./launch.ts";

/** The options that every command takes. */
export interface Options extends Partial<Omit<Setup, "packs" | "seen">> {
  /** False with --no-packs. */
  readonly packs?: boolean;
  readonly save?: string;
  readonly continue?: boolean;
  readonly saves: string;
  readonly stories?: readonly string[];
  readonly plain?: boolean;
  readonly json?: boolean;
}

/** What a command works with. */
export class Context {
  readonly store: SaveStore;
  readonly shelf: PackShelf;
  /** The folder of compiled stories and words. */
  readonly content: string;
  /** News of the save and its guest stories, which the full screen would otherwise hide. */
  readonly reports: string[] = [];
  private readonly reported = new Set<string>();

  constructor(
    readonly launch: Launch,
    readonly options: Options,
    needsStories = true,
  ) {
    const { dist } = launch;
    this.content = join(dist, "content");
    const given = (options.stories ?? []).map((folder) => resolve(folder));
    const missing = given.find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory());
    if (missing && needsStories)
      throw new Error(`There is no folder ${missing}. Give --stories the folder that holds your .ink files.`);
    this.shelf = new PackShelf(launch.packs);
    this.store = new SaveStore(
      resolve(options.saves),
      join(dist, "..", "saves", "examples"),
      (remembered, wanted) => {
        // An earlier version of a pack is opened just after the newest, which has said all that there is to say.
        if (!wanted?.copies) this.reported.clear();
        return openLibrary(launch, [...new Set([...remembered, ...given])], (message) => this.report(message), wanted);
      },
      new Forwarding(join(envPaths("floating-realm", { suffix: "" }).data, "moved")),
      this.shelf,
    );
    this.store.usesPacks = options.packs !== false;
    this.store.syncEveryTurn = process.stdin.isTTY === true;
    this.store.recallsEarlierGames = process.stdin.isTTY === true && !options.json;
    process.on("exit", () => this.store.close());
  }

  get isFullScreen(): boolean {
    const { plain, json } = this.options;
    // Whoever has told Ink's programs that they use a screen reader is better served by appended lines.
    return !plain && !json && isAtTerminal() && process.env.INK_SCREEN_READER !== "true";
  }

  async fullScreen(opening: Opening): Promise<void> {
    exitOnSignals();
    this.reports.push(...this.store.settings.faults);
    this.launch.keepHeapSmall();
    beforeLoadingInk();
    const { runScreen } = await import("../ui/screen/terminal.tsx");
    await runScreen(this.store, { ...opening, reports: this.reports });
  }

  report(message: string): void {
    if (this.reported.has(message)) return;
    this.reported.add(message);
    if (this.isFullScreen) this.reports.push(message);
    else complain(message);
  }
}

/** With these set, Ink draws without colour, or looks for developer tools. They are read when it loads. */
export function beforeLoadingInk(): void {
  for (const name of ["CI", "CONTINUOUS_INTEGRATION", "DEV"]) delete process.env[name];
}

/** Does something with a save, and names that save, and any cure, in what goes wrong. */
export function withSave<Result>(save: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const cause = causeOf(error).replace(/[^.]$/, "$&.");
    throw new SaveError(`Cannot use the save "${save}". ${capital(cause)}${rescue(save, error)}`);
  }
}

/** An argument as it would have to be typed. */
export function quoted(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `"${printable(text)}"`;
}

export function rescue(save: string, error: unknown): string {
  const intact =
    error instanceof DamagedSaveError ? error.intact : error instanceof BadCheckpointError ? error.turn - 1 : -1;
  if (intact < 0) return "";
  const command = `floating-realm fork ${quoted(save)} --turn ${intact} --save ${quoted(`${nameOf(save)}-rescued`)}`;
  return `\nTurns 0 to ${intact} are intact. To play on from there in a copy:\n  ${command}`;
}
