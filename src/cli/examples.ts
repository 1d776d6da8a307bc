import type { Command } from "commander";

/** For each command, by its full name: some ways to use it, and what each does. */
const EXAMPLES: Readonly<Record<string, readonly (readonly [args: string, does: string])[]>> = {
  "floating-realm": [
    ["", "play, from the title screen"],
    ["--plain", "play by appended lines, for a screen reader"],
    ["replay fooled-by-a-twin", "watch a game that comes with this one"],
    ["help check", "see one command's options and examples"],
  ],
  play: [
    ["play --save mine", "resume that save, or start it"],
    ["play --plain --continue", "resume the latest game"],
    ["play --seed teradar --dreamer bard", "play the same mystery as a friend"],
    ["play --start madness:3", "begin three levels down"],
  ],
  saves: [
    ["saves", "list them"],
    ["saves --json", "list them for a script"],
  ],
  rename: [["saves rename mine first-try", "keep it under a better name"]],
  delete: [["saves delete first-try --yes", "delete it without being asked"]],
  replay: [
    ["replay mine", "watch it"],
    ["replay mine --verify", "see whether today's game plays it the same"],
    ["replay mine --export markdown", "write it out as a story"],
  ],
  fork: [["fork mine --turn 2 --save again", "go back to turn 2, in a copy"]],
  new: [
    ["new lighthouse --stories my-scenes", "start a place"],
    ["new lost-cat --kind case --stories my-scenes", "start a case"],
  ],
  try: [
    ["try my-scenes/lighthouse.ink", "play it, and see each edit"],
    ["try my-scenes/lighthouse.ink --twin --age years", "see how it lies"],
  ],
  check: [["check my-scenes", "find the faults in a folder"]],
  pack: [["pack my-scenes", "check it, and write a .zip to share"]],
  install: [["install my-scenes-1.0.zip", "add it to every new game"]],
  packs: [["packs", "list them"]],
  remove: [["packs remove my-scenes", "take it out of new games"]],
  simulate: [
    ["simulate --runs 1 --bot gullible --case the-mother", "see what believing every clue comes to"],
    ["simulate --runs 1 --bot random --case the-mother --save by-a-bot", "keep a game to watch"],
    ["simulate --runs 1 --case lost-cat --stories my-scenes", "see what it makes of your case alone"],
  ],
  judge: [
    ["judge mouse --foe elephant", "ask what beats what"],
    ["judge wet blanket --obstacle fire", "try a thing on an obstacle"],
    ["judge sparrow --become --obstacle gap", "try being it"],
  ],
};

/** Ends the help of a command, and of each under it, with its examples. */
export function addExamples(command: Command): void {
  const lines = (EXAMPLES[command.name()] ?? []).map(
    ([args, does]) => `  ${`floating-realm ${args}`.trim()}\n      ${does}`,
  );
  command.addHelpText("after", ["", "Examples:", ...lines].join("\n"));
  for (const each of command.commands) addExamples(each);
}
