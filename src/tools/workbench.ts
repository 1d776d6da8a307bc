import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Command } from "../engine/command.ts";
import { type Frame, refusal, say, withText } from "../engine/frame.ts";
import { printable } from "../engine/strings.ts";
import { TagError } from "../engine/tag-values.ts";
import type { Turn } from "../engine/turn.ts";
import type { Conditions } from "../game/audition.ts";
import type { Assets } from "../game/library.ts";
import type { Playable, Reply } from "../game/playable.ts";
import { MANIFEST_FILE } from "../save/manifest.ts";
import { compileInk } from "../story/ink-compiler.ts";
import { describeProblem, isError, type Problem } from "../story/problems.ts";
import { rememberingScenes } from "./remembering.ts";
import { includesFor } from "./story-files.ts";
import { readFolders } from "./story-folder.ts";
import { bareFrame, type ForcedRoll, type TrialMove, type TrialState } from "./trial.ts";
import { openScene, openStory } from "./trying/opening.ts";
import { replay } from "./trying/replaying.ts";
import { WorkMemory } from "./work-memory.ts";

const MOST_SHOWN = 3;

/** One file being tried. Each time that it is saved, it is compiled again and played back to where the writer was. */
export class Workbench implements Playable {
  readonly badge = "Trial";
  trouble: string | undefined;
  private opening: TrialState | undefined;
  private played: TrialMove[] = [];
  private watched: readonly string[];
  private stamp = "";

  constructor(
    private readonly file: string,
    private readonly assets: Assets,
    private readonly conditions: Conditions,
    private force?: ForcedRoll,
    private readonly memory = new WorkMemory(),
  ) {
    this.watched = [file];
    this.reload(true);
  }

  get frame(): Frame {
    return (
      this.trial?.frame ??
      bareFrame(basename(this.file), [say("aside", "Mend the file and save it, and it will start.")])
    );
  }

  recent(count: number): Frame[] {
    return this.opening
      ? [this.opening, ...this.played.map(({ trial }) => trial)].slice(-count).map(({ frame }) => frame)
      : [this.frame];
  }

  preview(line: string): Command | undefined {
    return this.trial?.preview?.(line);
  }

  completions(line: string): string[] {
    return this.trial?.completions?.(line) ?? [];
  }

  glance<Seen>(read: (turn: Turn) => Seen): Seen | undefined {
    return this.trial?.glance?.(read);
  }

  poll(): Reply | undefined {
    if (this.stampNow() === this.stamp) return undefined;
    const before = this.played.length;
    this.reload();
    if (this.trouble) return { type: "looked", frame: withText(this.frame, []) };
    const notice = this.played.length < before ? "Reloaded, as far as your choices still lead." : "Reloaded.";
    return { type: "moved", frame: this.frame, notice };
  }

  submit(raw: string): Reply {
    const line = printable(raw).trim();
    const [, command, outcome] =
      /^(quit|exit|q|undo|restart|force)(?: (success|failure|off))?$/.exec(line.toLowerCase()) ?? [];
    if (command === "force") {
      this.force = outcome === "success" || outcome === "failure" ? outcome : undefined;
      const notice = this.force
        ? `Your rolls are now a ${this.force}.`
        : 'The dice are free. Type "force success" or "force failure" to fix them.';
      return { type: "looked", frame: withText(this.frame, []), notice };
    }
    if (command === "undo" && this.played.length === 0)
      return { type: "refused", frame: refusal(this.frame, "There is nothing to undo yet.") };
    if (command === "undo" || command === "restart") {
      this.played = this.played.slice(0, command === "undo" ? -1 : 0);
      return { type: "moved", frame: this.frame };
    }
    if (command) return { type: "quit", frame: withText(this.frame, []) };
    const result = this.trial?.play(line, this.force) ?? {
      type: "refused",
      frame: refusal(this.frame, "There is nothing to play until the file compiles."),
    };
    if ("type" in result) return result;
    this.played.push(result);
    return { type: "moved", frame: this.frame, answeredBy: result.answeredBy };
  }

  private get trial(): TrialState | undefined {
    return this.played.at(-1)?.trial ?? this.opening;
  }

  /** A version with errors changes nothing but `trouble`, so the last good one plays on. */
  private reload(isFirst = false): void {
    this.stamp = this.stampNow();
    let opening: TrialState | Problem[];
    try {
      opening = this.compile();
    } catch (error) {
      // An edit can take away a knot or a variable that the command named. At the start, it is the command that is wrong.
      if (!(error instanceof TagError) || isFirst) throw error;
      this.trouble = printable(`${this.file}: ${error.message}`);
      return;
    }
    if (Array.isArray(opening)) {
      this.trouble = eachOnce(opening).slice(0, MOST_SHOWN).map(describeProblem).map(printable).join("\n");
      return;
    }
    const { played, opening: old } = this;
    Object.assign(this, { opening, played: [], trouble: undefined });
    for (const [at, move] of played.entries()) {
      const again = replay(move, played[at - 1]?.trial ?? old ?? opening, this.trial ?? opening);
      if (!again) return;
      this.played.push(again);
    }
  }

  private compile(): TrialState | Problem[] {
    const { file, assets, conditions } = this;
    const isThis = (other: { file: string }): boolean => resolve(other.file) === resolve(file);
    const folder = readFolders([file], assets, rememberingScenes(this.memory));
    const story = folder.ordinary.find(isThis);
    const compiled = folder.compiled.find(isThis);
    const ordinary = story && compileInk(file, story.text, includesFor(story.file, story.root, assets.realm()));
    const ink = ordinary ?? compiled?.ink;
    const ofManifest = folder.problems.filter((each) => each.file.endsWith(MANIFEST_FILE));
    this.watch([file, ...(ink?.texts.keys() ?? []), ...folder.files, ...ofManifest.map((each) => each.file)]);
    if (ofManifest.length > 0) return ofManifest;
    const errors = (story ? (ink?.problems ?? []) : folder.problems).filter(
      (each) => isError(each) && (isThis(each) || ink?.texts.has(each.file)),
    );
    if (errors.length > 0) return errors;
    if (ordinary?.json) return openStory(file, ordinary.json, conditions);
    if (compiled) return openScene(compiled, folder, conditions);
    return [{ file, line: 1, message: "This file is not played by itself. Try a scene that uses it." }];
  }

  private watch(files: readonly string[]): void {
    const watched = [...new Set(files)];
    if (watched.join() === this.watched.join()) return;
    this.watched = watched;
    this.stamp = this.stampNow();
  }

  /** Polling survives every way that editors have of saving, including writing a new file and renaming it. */
  private stampNow(): string {
    return this.watched
      .map((file) => statSync(file, { throwIfNoEntry: false }))
      .map((stats) => `${stats?.mtimeMs} ${stats?.size}`)
      .join();
  }
}

/** Every scene that includes a file repeats its errors, and one slip sets off others on its line. */
function eachOnce(problems: readonly Problem[]): Problem[] {
  const isSame = (one: Problem, other: Problem): boolean =>
    resolve(one.file) === resolve(other.file) && (one.line === other.line || one.message === other.message);
  return problems.filter((problem, at) => problems.findIndex((each) => isSame(each, problem)) === at);
}
