import type { StateValue } from "xstate";
import type { Input } from "../../machines/turn.ts";
import { readyMade } from "../content/callings.ts";
import { copyOf } from "../rules/copy.ts";
import { type Dice, diceFrom, pick, streamFor } from "../rules/dice.ts";
import type { GameEvent } from "../rules/events.ts";
import { fingerprint } from "../rules/fingerprint.ts";
import { newWorld } from "../rules/new-world.ts";
import { type CallingId, DOMAINS } from "../rules/vocabulary.ts";
import type { World } from "../rules/world.ts";
import { transition } from "./charts.ts";
import { byId, type Command, interpret, type SaveCommand } from "./commands.ts";
import { type Frame, type Line, say, textOf } from "./frame.ts";
import { frameOf } from "./framing.ts";
import type { Library } from "./library.ts";
import { LOOKUPS } from "./lookups.ts";
import type { Menu, Offer } from "./offers/offer.ts";
import { Play, type Setting } from "./play.ts";
import { View } from "./view.ts";

export const STARTS = [
  "dream",
  ...([1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const).map((level) => `madness:${level}` as const),
] as const;

/** How a game begins. With the seed and the moves, it decides every frame. */
export interface Setup {
  readonly seed: string;
  readonly dreamer?: CallingId;
  readonly start?: (typeof STARTS)[number];
  readonly transparent?: boolean;
}

/** A game between turns. Nothing here is ever changed, so any state can be played on from again. */
export interface State extends Setting {
  readonly chart: StateValue;
  readonly warnedOf?: Offer;
  /** The menu that the frame shows, so that it need not be worked out again to read the next line. */
  readonly menu: Menu;
  readonly frame: Frame;
}

/** An input as a save keeps it: a choice's id, never its position, or the words of a wish. */
export type Move = { readonly id: string } | { readonly typed: string };

export interface Moved {
  readonly type: "moved";
  readonly state: State;
  readonly frame: Frame;
  readonly move: Move | null;
  /** Secret events too. */
  readonly events: readonly GameEvent[];
  /** Set when the turn began a scene: `resume` of this world gives this turn's state again. */
  readonly checkpoint?: World;
}

export type Step = Moved | { readonly type: "looked" | "refused"; readonly frame: Frame } | SaveCommand;

const BEGINNING = { chart: { where: "beginning", mind: "present" } };

export function start(library: Library, { seed, dreamer, start: at, transparent = false }: Setup): Moved {
  const world = { ...newWorld(fingerprint(seed), readyMade(dreamer ?? "thief")), transparent };
  const level = Number(at?.split(":")[1]);
  const domain = pick(diceFrom(streamFor(world.seed, "domain")), DOMAINS) ?? "ululo";
  const input: Input = level
    ? { type: "START_MAD", level, domain }
    : at
      ? { type: "START_DREAMING" }
      : dreamer
        ? { type: "CHOOSE", dreamer: world.dreamer }
        : { type: "RESUME" };
  return send(View.at(new Play(library, { world, bookmarks: [] }), BEGINNING), input, null);
}

/** Begins the scene that a checkpoint was about to begin. */
export function resume(library: Library, checkpoint: World, dice?: Dice): Moved {
  const play = new Play(library, { world: copyOf(checkpoint), bookmarks: [] }, dice);
  return send(View.at(play, BEGINNING), { type: "RESUME" }, null);
}

/** The whole game: one line of input, and what comes of it. Tests may pass scripted `dice`. */
export function step(library: Library, state: State, line: string, dice?: Dice): Step {
  const view = draft(library, state, dice);
  const command = interpret(view, line);
  switch (command.type) {
    case "move":
      return advance(view, command);
    case "lookup":
      return { type: "looked", frame: aside(state.frame, LOOKUPS[command.page](view.play)) };
    case "odds":
      return { type: "looked", frame: aside(state.frame, [say("aside", oddsLine(command.offer))]) };
    case "refusal":
      return { type: "refused", frame: refusal(state.frame, command.reason) };
    default:
      return command;
  }
}

/** Plays a recorded move, if it is still one that can be played. */
export function repeat(library: Library, state: State, move: Move): Moved | undefined {
  const view = draft(library, state);
  if ("typed" in move) {
    const command = interpret(view, move.typed);
    return command.type === "move" ? advance(view, command) : undefined;
  }
  const offer = byId(view, move.id);
  return offer && !view.objection(offer) ? advance(view, { offer }) : undefined;
}

/** What a half-typed line would do, without doing it. */
export function preview(library: Library, state: State, line: string): Command {
  return interpret(View.at(new Play(library, state), state), line);
}

/** Equal for two states only if the world, the open scenes' sources and the choices are all the same. */
export function stateHash(library: Library, { world, bookmarks, frame }: State): string {
  return fingerprint([
    canonical(world),
    bookmarks.map(({ scene }) => library.hash(scene)),
    frame.choices.map(({ id }) => id),
  ]);
}

/** The same frame with other words on it, for an input that did not move the game. */
export function aside(frame: Frame, lines: readonly Line[]): Frame {
  return { ...frame, said: "", events: [], ...textOf(lines) };
}

export function refusal(frame: Frame, error: string): Frame {
  return { ...aside(frame, [say("warning", error)]), error };
}

function oddsLine({ label, sum, chance, cost, danger }: Offer): string {
  return [label, sum ?? (chance === undefined ? undefined : `${chance}%`), cost, danger].filter(Boolean).join(" · ");
}

function draft(library: Library, state: State, dice?: Dice): View {
  return View.at(new Play(library, { ...state, world: copyOf(state.world) }, dice), state);
}

function advance(view: View, { offer, typed }: { offer: Offer; typed?: string }): Moved {
  view.play.world.turn += 1;
  return send(view, offer.input, typed === undefined ? { id: offer.id } : { typed }, offer);
}

function send(before: View, input: Input, move: Move | null, offer?: Offer): Moved {
  const { play } = before;
  const acted = transition(before.snapshot, input);
  // Only a turn in which something happened has an end. One that began a scene must match its checkpoint, and so has none.
  const { dreamer } = play.world;
  const ends =
    (dreamer.chaos > 0 || dreamer.symptom) &&
    !play.stage.checkpoint &&
    input.type !== "TRANSPARENCY" &&
    play.events.length + play.narrator.lines.length > 0;
  const snapshot = ends ? transition(acted, { type: "END_TURN" }) : acted;
  if (snapshot.status === "error") throw snapshot.error;
  const warnedOf = snapshot.hasTag("warned") ? offer : undefined;
  const after = new View(play, snapshot, warnedOf);
  const frame = frameOf(after, offer?.said ?? offer?.label.replace(/…$/, "") ?? "", move ? before.mode : undefined);
  const { bookmarks, pending, checkpoint } = play.stage;
  const state = { world: play.world, bookmarks, pending, chart: snapshot.value, warnedOf, menu: after.menu, frame };
  return { type: "moved", state, frame, move, events: play.events, checkpoint };
}

/** Keys in order, since validating a saved world can change the order they come in. */
function canonical(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(canonical);
  if (typeof data !== "object" || data === null) return data;
  return Object.keys(data)
    .sort()
    .map((key) => [key, canonical((data as Record<string, unknown>)[key])]);
}
