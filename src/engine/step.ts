// The game as a pure function: a state and a line of input give the next state, its events and its frame.

import { type StateValue, transition } from "xstate";
import { frameOf } from "./build-frame.ts";
import type { Command, SaveCommand } from "./command.ts";
import type { Content } from "./content.ts";
import type { GameEvent, Input } from "./declared.ts";
import type { Dice } from "./dice.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Frame, linesOf, refusal, say, textOf, withText } from "./frame.ts";
import { present } from "./lists.ts";
import { narrate } from "./narration.ts";
import type { Menu, Offer } from "./offer.ts";
import type { PlayedChoice } from "./scene-stack.ts";
import { capital } from "./strings.ts";
import { type Position, Turn } from "./turn.ts";
import { View } from "./view.ts";
import { addToTallies, copyOfWorld, type World } from "./world.ts";

/** A game between turns. Nothing here is ever changed, so any state can be played on from again. */
export interface State extends Position {
  readonly chart: StateValue;
  readonly heldOffer?: Offer;
  /** The menu that the frame shows, so that it need not be worked out again to read the next line. */
  readonly menu: Menu;
  readonly frame: Frame;
  readonly lastMove: Move | null;
}

/** An input as a save keeps it: a choice's id, never its position, or the words of a wish. */
export type Move = { readonly id: string } | { readonly typed: string };

export interface Moved {
  readonly type: "moved";
  readonly state: State;
  readonly frame: Frame;
  readonly move: Move | null;
  /** Private events too. */
  readonly events: readonly GameEvent[];
  readonly played: readonly PlayedChoice[];
  /** Set when the turn began a scene: `resume` of this world gives this turn's state again. */
  readonly checkpoint?: World;
}

export type Step = Moved | { readonly type: "looked" | "refused"; readonly frame: Frame } | SaveCommand;

/** The whole game: one line of input, and what comes of it. Tests may pass scripted `dice`. */
export function step(content: Content, state: State, line: string, dice?: Dice): Step {
  const view = draft(content, state, dice);
  const command = content.interpret(view, line);
  switch (command.type) {
    case "move":
      return advance(view, command);
    case "lookup":
      return { type: "looked", frame: withText(state.frame, command.show(view.turn)) };
    case "odds":
      return { type: "looked", frame: withText(state.frame, [say("aside", oddsLine(command.offer))]) };
    case "refusal":
      return { type: "refused", frame: refusal(state.frame, command.reason) };
    default:
      return command;
  }
}

/** Plays the first turn from a world, with the charts in their initial state. */
export function beginWith(content: Content, world: World, input: Input, dice?: Dice): Moved {
  const turn = new Turn(content, { world: copyOfWorld(world), bookmarks: [] }, dice);
  return send(View.at(turn, { chart: {} }), input, null);
}

/** Begins the scene that a checkpoint was about to begin. */
export function resume(content: Content, checkpoint: World, dice?: Dice): Moved {
  return beginWith(content, checkpoint, { type: "RESUME" }, dice);
}

/** Plays a recorded move, if it is still one that can be played. */
export function repeat(content: Content, state: State, move: Move): Moved | undefined {
  const view = draft(content, state);
  if ("typed" in move) {
    const command = content.interpret(view, move.typed);
    return command.type === "move" ? advance(view, command) : undefined;
  }
  const offer = view.offer(move.id);
  return offer && !view.objection(offer) ? advance(view, { offer }) : undefined;
}

/** A turn that no player could take: `change` is made from outside, and the charts come to rest after it. */
export function intervene(content: Content, state: State, change: (turn: Turn) => void): Moved {
  const view = draft(content, state);
  view.turn.world.turn += 1;
  change(view.turn);
  return send(view, { type: "RESUME" }, state.lastMove);
}

/** What a half-typed line would do, without doing it. */
export function preview(content: Content, state: State, line: string): Command {
  return content.interpret(View.at(new Turn(content, state), state), line);
}

/** Equal for two states only if the world, the open scenes' sources and the choices are all the same. */
export function stateHash(content: Content, { world, bookmarks, frame }: State): string {
  return fingerprint([
    canonical(world),
    bookmarks.map(({ scene }) => content.hash(scene)),
    frame.choices.map(({ id }) => id),
  ]);
}

function oddsLine({ label, sum, chance, cost, danger }: Offer): string {
  return [label, sum ?? (chance === undefined ? undefined : `${chance}%`), cost, danger].filter(Boolean).join(" · ");
}

function draft(content: Content, state: State, dice?: Dice): View {
  return View.at(new Turn(content, { ...state, world: copyOfWorld(state.world) }, dice), state);
}

function advance(view: View, { offer, typed, rest }: { offer: Offer; typed?: string; rest?: string }): Moved {
  view.turn.world.turn += 1;
  const moved = send(view, offer.input, typed === undefined ? { id: offer.id } : { typed }, offer);
  return rest === undefined ? moved : goOn(view.turn.content, moved, rest, [offer]);
}

/** Plays the rest of "take the knife and cut the rope" in the same turn, for as long as it is free and in the same scene. */
function goOn(content: Content, done: Moved, rest: string, taken: readonly Offer[]): Moved {
  const view = draft(content, done.state);
  const command = done.checkpoint ? undefined : content.interpret(view, rest);
  const { offer, rest: more } = command?.type === "move" ? command : {};
  // One answer that fits both halves of a line is given once.
  if (
    offer &&
    "choice" in offer.input &&
    taken.some(({ id, input }) => id === offer.id && input.type === offer.input.type)
  )
    return more === undefined ? done : goOn(content, done, more, taken);
  const isFree = offer && !offer.cost && !offer.danger && offer.chance === undefined;
  const next = isFree ? send(view, offer.input, done.move, offer) : done;
  // A rule may hand both halves to the same last resort.
  const isRepeated =
    next !== done &&
    offer?.input.type === "MEDDLE" &&
    next.played.some(({ choice }) => done.played.some((each) => each.choice.id === choice.id));
  if (isRepeated) return more === undefined ? done : goOn(content, done, more, taken);
  const left = isFree
    ? []
    : [say("aside", `You have not gone on to "${rest}". Type it by itself, if you still want to.`)];
  const parts = isFree ? [done, next] : [done];
  const told = textOf([...parts.flatMap(({ frame }) => linesOf(frame)), ...left]);
  const said = done.move && "typed" in done.move ? capital(done.move.typed) : done.frame.said;
  const frame = { ...next.frame, said, ...told, events: parts.flatMap((part) => part.frame.events) };
  const events = parts.flatMap((part) => part.events);
  const both = {
    ...next,
    frame,
    state: { ...next.state, frame },
    events,
    played: parts.flatMap(({ played }) => played),
  };
  return isFree && more !== undefined ? goOn(content, both, more, [...taken, offer]) : both;
}

const END_TURN: Input = { type: "END_TURN" };

function send(before: View, input: Input, move: Move | null, offer?: Offer): Moved {
  const { turn } = before;
  const { chart, rulebook } = turn.content;
  const [acted] = transition(chart, before.snapshot, input);
  const [snapshot] = acted.can(END_TURN) ? transition(chart, acted, END_TURN) : [acted];
  if (snapshot.status === "error") throw snapshot.error;

  const holds = [...snapshot.tags].some((tag) => rulebook.chartTags.get(tag)?.holdsOffer);
  const after = new View(turn, snapshot, holds ? offer : undefined);
  const { introduction, tip } = after.menuHandler ?? {};
  const opening = !move || after.mode !== before.mode ? (introduction?.(after) ?? []) : [];
  const { lines, told, toldByCheckpoint } = narrate(turn, present([...opening, tip]));

  const checkpoint = turn.record.findLast((happening) => happening.kind === "checkpoint")?.world;
  addToTallies(turn.world, told);
  if (checkpoint) addToTallies(checkpoint, told.slice(0, toldByCheckpoint));

  const events = turn.record.flatMap((happening) => (happening.kind === "event" ? happening.event : []));
  const open = events.filter((event) => !isPrivate(turn.content, event));
  const frame = frameOf(after, offer?.said ?? offer?.label.replace(/…$/, "") ?? "", lines, open);
  const { bookmarks, pending, played } = turn.scenes;
  const { heldOffer, menu } = after;
  const state = {
    world: turn.world,
    bookmarks,
    pending,
    chart: snapshot.value,
    heldOffer,
    menu,
    frame,
    lastMove: move,
  };
  return { type: "moved", state, frame, move, events, played, checkpoint };
}

export function isPrivate({ rulebook }: Content, { type }: GameEvent): boolean {
  return rulebook.text.get(type) === "private";
}

/** Keys in order, since validating a saved world can change the order they come in. */
function canonical(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(canonical);
  if (typeof data !== "object" || data === null) return data;
  return Object.keys(data)
    .sort()
    .map((key) => [key, canonical((data as Record<string, unknown>)[key])]);
}
