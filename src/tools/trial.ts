// A story being tried by its writer, one state at a time: a scene inside a real game, or ordinary ink by itself.

import type { Command } from "../engine/command.ts";
import type { SceneOutput, Variables } from "../engine/content.ts";
import type { GameEvent } from "../engine/declared.ts";
import { type Dice, diceFrom } from "../engine/dice.ts";
import { BLANK_FRAME, type Frame, type Line, linesOf, refusal, say, textOf, withText } from "../engine/frame.ts";
import { present } from "../engine/lists.ts";
import { intervene, preview, type State, type Step, step } from "../engine/step.ts";
import { printable, slug } from "../engine/strings.ts";
import { TagError, unknownWord } from "../engine/tag-values.ts";
import { Turn } from "../engine/turn.ts";
import type { Library } from "../game/library.ts";
import type { Reply } from "../game/playable.ts";
import { completions } from "../language/completion.ts";
import { HELP_TITLE } from "../language/help.ts";
import type { Story } from "../story/inkjs/objects.ts";
import { variableNames } from "../story/inkjs/variables.ts";
import { declarationOf } from "../story/lasting.ts";
import type { PackNames } from "../story/pack-names.ts";
import type { Reader } from "../story/reader.ts";
import { answeredBy, type Sources } from "./trying/answered-by.ts";
import { isProbing, probe, TRIAL_HELP } from "./trying/commands.ts";
import { assignmentsOf, readValue, splitAssignment } from "./trying/values.ts";
import { setFact, setInPlay, variablesPage } from "./trying/variables.ts";

export type ForcedRoll = "success" | "failure";

/** One moment of a story on the writer's bench, and how to get to the next. */
export interface TrialState {
  readonly frame: Frame;
  play(line: string, force?: ForcedRoll): TrialMove | Reply;
  preview?(line: string): Command | undefined;
  completions?(line: string): string[];
  glance?<Seen>(read: (turn: Turn) => Seen): Seen;
}

export interface TrialMove {
  readonly trial: TrialState;
  /** A line that makes the same move, whatever number the choice has by then. */
  readonly again: string;
  /** The ids of the story's listed choices that it took. */
  readonly took: readonly string[];
  readonly force?: ForcedRoll;
  readonly answeredBy?: string;
}

/** The game that a scene is tried in. */
export interface Bench {
  readonly library: Library;
  readonly sources: Sources;
  readonly realm: string;
  /** Those of the pack that the scene belongs to. */
  readonly names?: PackNames;
}

export function sceneTrial(bench: Bench, state: State): TrialState {
  const { library, sources, realm } = bench;
  const { frame } = state;
  return {
    frame,
    preview: (line) => (isProbing(line) ? undefined : preview(library, state, line)),
    completions: (line) => completions(library, state, line),
    glance: (read) => read(new Turn(library, state)),
    play(line, force) {
      const changed = (change: (turn: Turn) => void): TrialMove => {
        const next = intervene(library, state, change).state;
        return { trial: sceneTrial(bench, { ...next, frame: { ...next.frame, said: line } }), again: line, took: [] };
      };
      if (isProbing(line))
        return probe(line, frame, {
          variables: () => variablesPage(library, new Turn(library, state), realm, bench.names?.pack),
          set: (assignment) => changed((turn) => setInPlay(library, turn, assignment)),
          fact: (fact, isTrue) => changed((turn) => setFact(turn, fact, isTrue, bench.names)),
        });
      const result = force ? forcedStep(library, state, line, force) : step(library, state, line);
      if (result.type !== "moved") {
        if (!("frame" in result))
          return { type: "refused", frame: refusal(frame, "A trial is not saved. Type undo or restart to go back.") };
        const isHelp = result.frame.text[0] === HELP_TITLE;
        return isHelp ? { ...result, frame: withText(frame, [...linesOf(result.frame), ...TRIAL_HELP]) } : result;
      }
      const isPicked = /^\d+$/.test(line) || frame.choices.some(({ id }) => id === line);
      const held = result.state.pending === state.pending ? undefined : result.state.pending;
      const listed = present([...result.played.map(({ choice }) => choice), held]).filter(
        ({ route, tags }) => typeof route === "number" && !tags.on,
      );
      return {
        trial: sceneTrial(bench, result.state),
        again: result.move && "id" in result.move ? result.move.id : line,
        took: listed.map(({ id }) => id),
        force,
        answeredBy: isPicked ? undefined : answeredBy(sources, preview(library, state, line), result),
      };
    },
  };
}

/** The rolls that run the other way: a percentile die that must be high, and a d20 that must be low. */
const REVERSED: readonly GameEvent["type"][] = ["madness-save", "refusal"];

function forcedStep(library: Library, state: State, line: string, wanted: ForcedRoll): Step {
  const attempt = (outcome: ForcedRoll): Step => {
    const stream = structuredClone(state.world.streams.dice);
    const result = step(library, state, line, forced(diceFrom(stream), outcome));
    if (result.type === "moved") result.state.world.streams.dice = stream;
    return result;
  };
  const result = attempt(wanted);
  const first = result.type === "moved" ? result.events.find((event) => "roll" in event) : undefined;
  return first && REVERSED.includes(first.type) ? attempt(wanted === "success" ? "failure" : "success") : result;
}

/** A turn's first percentile die or d20 is the player's own roll: low is good on the one, and high on the other. */
function forced(dice: Dice, outcome: ForcedRoll): Dice {
  let used = false;
  return {
    d(sides) {
      if (used || (sides !== 100 && sides !== 20)) return dice.d(sides);
      used = true;
      return (outcome === "success") === (sides === 100) ? 1 : sides;
    },
  };
}

/** A frame with no game behind it. */
export function bareFrame(title: string, lines: readonly Line[], more: Partial<Frame> = {}): Frame {
  return { ...BLANK_FRAME, title: printable(title), ...textOf(lines), ...more };
}

/** An ordinary ink story, which has prose, choices and variables, and nothing else. */
export interface PlainStory {
  readonly reader: Reader;
  readonly story: Story;
  readonly title: string;
}

export function storyAssignment(story: Story, assignment: string): Variables {
  const { name, text } = splitAssignment(assignment);
  const declaration = declarationOf(story, name);
  if (!declaration) throw new TagError(unknownWord("variable", name, variableNames(story)));
  return { [name]: readValue(declaration, text) };
}

export function storyTrial(
  plain: PlainStory,
  { paragraphs, bookmark, fault }: SceneOutput,
  turn = 0,
  said = "",
): TrialState {
  const { reader, story, title } = plain;
  const { choices } = bookmark;
  const prose = paragraphs.flatMap(({ text }) => (text === "" ? [] : say("prose", text)));
  const lines = fault
    ? [...prose, say("warning", `The story breaks off. ${fault} The check command finds the line.`)]
    : prose;
  const frame = bareFrame(title, lines, {
    turn,
    said,
    phase: choices.length > 0 ? "waking" : "ended",
    choices: choices.map(({ id, label }) => ({ id, label })),
    events: fault ? [{ type: "fault", scene: title, message: fault }] : [],
  });
  return {
    frame,
    play(line) {
      if (isProbing(line))
        return probe<TrialMove>(line, frame, {
          variables: () =>
            assignmentsOf(reader.variablesAt(bookmark, variableNames(story))).map((each) => say("aside", each)),
          set(assignment) {
            const variables = storyAssignment(story, assignment);
            const next = reader.choose(bookmark, null, variables);
            const told = [{ text: `Now ${assignmentsOf(variables)}.`, effects: [] }, ...next.paragraphs];
            return { trial: storyTrial(plain, { ...next, paragraphs: told }, turn + 1, line), again: line, took: [] };
          },
          fact() {
            throw new TagError("Only a scene of the game has facts. Type vars to see this story's variables.");
          },
        });
      const choice = /^\d+$/.test(line)
        ? choices[Number(line) - 1]
        : choices.find(({ id, label }) => id === line || (line !== "" && slug(label) === slug(line)));
      if (choice)
        return {
          trial: storyTrial(plain, reader.choose(bookmark, choice.route, {}), turn + 1, choice.label),
          again: choice.id,
          took: [choice.id],
        };
      const help = `${choices.length > 0 ? `Pick a number from 1 to ${choices.length}, or type` : "The story is over. Type"} vars, set NAME=VALUE, undo, restart or quit.`;
      return /^(help|\?)$/i.test(line)
        ? { type: "looked", frame: withText(frame, [say("aside", help)]) }
        : { type: "refused", frame: refusal(frame, help) };
    },
  };
}
