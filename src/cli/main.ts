import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { isOneOf } from "../engine/lists.ts";
import { messageOf } from "../engine/strings.ts";
import { unknownWord } from "../engine/tag-values.ts";
import { STARTS } from "../game/start.ts";
import { causeOf } from "../save/disk-errors.ts";
import { packId } from "../save/manifest.ts";
import { expandHome } from "../save/moving.ts";
import { nameFault, spellingFault } from "../save/names.ts";
import { CALLINGS } from "../systems/callings/vocabulary.ts";
import { complain } from "../ui/lines.ts";
import { Context, type Options } from "./context.ts";
import { addExamples } from "./examples.ts";
import type { Launch } from "./launch.ts";
import { addPackCommands } from "./packs.ts";
import { play } from "./play.ts";
import { type ReplayOptions, replay } from "./replay.ts";
import * as saves from "./saves.ts";
import { addWritersCommands } from "./writers-commands.ts";

/** Runs the command line. */
export async function main(launch: Launch): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") complain(`The output cannot be written: ${causeOf(error)}.`);
    process.exit(error.code === "EPIPE" ? 0 : 1);
  });
  try {
    await commands(launch).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) complain(messageOf(error));
    process.exitCode = error instanceof CommanderError ? (error.exitCode === 0 ? 0 : 2) : 1;
  }
  // An input that is still open would keep the program alive after `quit`.
  process.stdin.destroy();
}

function commands(launch: Launch): Command {
  const program = new Command("floating-realm")
    .description("A text adventure in other people's memories.")
    .version(version)
    .option("--seed <text>", "any text: the same seed and inputs give the same game")
    .option("--save <name>", "resume that save, or start it", saveName)
    .addOption(new Option("--continue", "resume the latest unfinished game").conflicts("save"))
    .option("--saves <dir>", "the save folder", expandHome, launch.saves)
    .option("--stories <dir>", "add a folder of scenes; the save remembers it", storyFolder)
    .addOption(new Option("--dreamer <calling>", "take a ready-made dreamer").choices(CALLINGS))
    .addOption(
      new Option("--start <where>", "begin in a dream, or at madness:LEVEL, with a ready-made dreamer").argParser(
        startingPoint,
      ),
    )
    .option("--case <id>", "begin at that case")
    .addOption(new Option("--another", "open a campaign on another case than the baker's").conflicts("case"))
    .option("--only <pack>", "play a campaign of that pack's cases only", (name: string) => packId(name))
    .option("--no-packs", "leave the installed packs out of a new game")
    .option("--plain", "appended lines only, for screen readers and pipes")
    .option("--json", "machine-readable output")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message) => complain(`${message.trim()}\nAdd --help to see what is allowed.`) })
    .exitOverride();
  const context = (): Context => new Context(launch, program.opts<Options>());
  program.hook("preAction", () => {
    // A save that already has a reserved name still opens, so this can be judged only once the folder is known.
    const { save } = program.opts<Options>();
    const fault = save === undefined ? undefined : nameFault(save);
    if (save !== undefined && fault && !context().store.has(save)) program.error(fault);
  });

  program
    .command("play", { isDefault: true })
    .description("play; with no options, from the title screen")
    .allowExcessArguments()
    .action((_, { args: [stray] }: Command) => {
      // As the default command, this is where a misspelt one ends up.
      if (stray !== undefined)
        program.error(
          unknownWord(
            "command",
            stray,
            program.commands.map((command) => command.name()),
          ),
        );
      launch.cacheCompiledCode();
      return play(context());
    });
  const manage = program
    .command("saves")
    .description("list saves, or rename or delete one")
    .action(() => saves.list(context()));
  manage
    .command("rename")
    .description("give a save another name")
    .argument("<save>", "its name", saveName)
    .argument("<name>", "its new name", newSaveName)
    .action((save: string, name: string) => saves.rename(context(), save, name));
  manage
    .command("delete")
    .description("delete a save, after asking")
    .argument("<save>", "its name", saveName)
    .option("--yes", "do not ask")
    .action((save: string, { yes }: { yes?: boolean }) => saves.remove(context(), save, yes === true));
  program
    .command("replay")
    .description("watch a save")
    .argument("<save>", "a name or a path")
    .option("--verify", "play it again, and name the first turn that differs")
    .addOption(
      new Option("--export <format>", "write it as a story, or as an asciinema recording")
        .choices(["markdown", "asciicast"])
        .conflicts("verify"),
    )
    .action((save: string, how: ReplayOptions) => replay(context(), save, how));
  program
    .command("fork")
    .description("start a new save, named by --save, from a turn of an old one")
    .argument("<save>", "a name or a path")
    .option("--turn <n>", "the turn to start from (default: the last)", turnNumber)
    .action((save: string, { turn }: { turn?: number }) => saves.fork(context(), save, turn));
  addWritersCommands(program, launch);
  addPackCommands(program, context);
  addExamples(program);
  return program;
}

function saveName(name: string): string {
  const fault = spellingFault(name);
  if (fault) throw new InvalidArgumentError(`${fault} To use another folder, add --saves.`);
  return name;
}

function newSaveName(name: string): string {
  const fault = nameFault(saveName(name));
  if (fault) throw new InvalidArgumentError(fault);
  return name;
}

function startingPoint(text: string): string {
  if (!isOneOf(STARTS, text)) throw new InvalidArgumentError("Use dream, or madness:LEVEL with a level from 1 to 10.");
  return text;
}

function storyFolder(folder: string, earlier: readonly string[] = []): string[] {
  return [...earlier, expandHome(folder)];
}

function turnNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("A turn is a whole number, from 0.");
  return Number(text);
}
