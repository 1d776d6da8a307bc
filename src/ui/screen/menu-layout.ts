// Fits a menu into the rows that the story can spare: one column if it can, then two, and on a tiny screen a window.

import stringWidth from "string-width";
import type { Frame } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import { listed } from "../../engine/strings.ts";
import { termsOf } from "../words.ts";
import { clip, within, wrapped } from "./measure.ts";
import type { Numbered } from "./numbering.ts";
import { type Row, RULE_TRIM } from "./parts.tsx";
import { rowsOf, type Setting } from "./story.ts";
import { spelt, type Theme } from "./theme.tsx";

export interface Cell {
  readonly number: number;
  /** With its number before it. */
  readonly label: string;
  readonly terms: string;
  readonly danger: string;
  /** All of its words, if the cell has no room for some. */
  readonly whole?: string;
  /** In the roomiest menu, a hint too long to go beside its choice. */
  readonly below?: readonly Row[];
}

export interface MenuLayout {
  /** The prompt, or as much of it as goes in the rule above the menu, and the rest. */
  readonly prompt: string;
  readonly promptRows: readonly Row[];
  readonly columns: readonly (readonly Cell[])[];
  readonly widths: readonly number[];
  /** How many rows of cells are shown. If there are more, they scroll. */
  readonly rows: number;
  /** What the star on a cell stands for. */
  readonly starred: string;
  /** Each danger that a cell only marks with "!", by the choice's number. */
  readonly dangers: ReadonlyMap<number, string>;
  readonly noteRows: number;
  readonly barred: readonly Row[];
  readonly height: number;
}

export const COLUMN_GAP = 2;
const POINTER_WIDTH = 2;
const DANGER_MARK = " !";
const LEAST_LABEL = 14;
const LONG_MENU = 7;
/** Two columns on less than this would cut most labels. */
const TWO_COLUMN_WIDTH = 70;

/** The ways in which a menu could be set, the roomiest first. */
export function menuLayouts(frame: Frame, entries: readonly Numbered[], setting: Setting): MenuLayout[] {
  // A long list of short names, such as the things that are here, reads best in columns.
  const inThree =
    entries.length > LONG_MENU && setting.width >= TWO_COLUMN_WIDTH
      ? layOut(frame, entries, setting, 3, false)
      : undefined;
  if (inThree?.columns.flat().every(({ whole }) => whole === undefined)) return [inThree, inThree];
  const columns = setting.width >= TWO_COLUMN_WIDTH && entries.length > 2 ? [1, 1, 2] : [1, 1];
  return columns.map((count, index) => layOut(frame, entries, setting, count, index === 0));
}

/** The same menu in fewer rows, scrolling. What cannot be chosen is the first to go. */
export function squeezed(menu: MenuLayout, most: number): MenuLayout {
  if (menu.height <= most) return menu;
  const promptRows = most > 3 ? menu.promptRows.slice(0, 1) : [];
  const rest = promptRows.length + menu.noteRows;
  const rows = Math.min(menu.rows, Math.max(1, most - rest));
  return { ...menu, promptRows, barred: [], rows, height: rows + rest };
}

function layOut(
  frame: Frame,
  entries: readonly Numbered[],
  setting: Setting,
  count: number,
  roomy: boolean,
): MenuLayout {
  const { width, theme } = setting;
  const digits = `${Math.max(0, ...entries.map(({ number }) => number))}`.length;
  const starred = count > 1 || width < TWO_COLUMN_WIDTH ? commonestCost(entries) : "";
  const rows = Math.ceil(entries.length / count);
  const drafts = entries.map((entry) => draftOf(entry, digits, starred, theme));
  const groups = Array.from({ length: count }, (_, column) => drafts.slice(column * rows, (column + 1) * rows));
  const widths = columnWidths(groups, width);
  const isShared = ({ danger }: Draft): boolean => drafts.filter((other) => other.danger === danger).length > 1;
  const columns = groups.map((group, column) =>
    group.map((draft) => cellOf(draft, widths[column] ?? 0, isShared(draft), roomy)),
  );
  const marked = columns.flat().filter(({ danger }) => danger === DANGER_MARK);
  const dangers = new Map(
    marked.map(({ number }) => [number, drafts.find((each) => each.number === number)?.danger.trim() ?? ""]),
  );
  const [prompt, promptRows] = splitPrompt(spelt(theme, frame.prompt), width);
  const notes = [...dangers.values(), ""].map((danger) => noteOf(starred, danger));
  const noteRows = Math.max(...notes.map((note) => (note ? wrapped(note, width).length : 0)));
  const barred = barredRows(frame, setting, roomy ? `  ${"-".padStart(digits)} ` : undefined);
  const hints = columns.flat().flatMap(({ below = [] }) => below);
  const height = promptRows.length + rows + hints.length + noteRows + barred.length;
  return { prompt, promptRows, columns, widths, rows, starred, dangers, noteRows, barred, height };
}

/** A cell before it is fitted. Its `stakes` are its terms without the hint. */
interface Draft extends Cell {
  readonly hint: string;
  readonly stakes: string;
}

function draftOf({ number, choice }: Numbered, digits: number, starred: string, theme: Theme): Draft {
  const cost =
    starred && `${choice.cost},`.startsWith(`${starred},`) ? choice.cost?.replace(starred, "*") : choice.cost;
  const terms = (hint?: string): string =>
    spelt(
      theme,
      termsOf({ ...choice, hint, cost })
        .join(" · ")
        .replace(" · *", " *"),
    );
  return {
    number,
    label: spelt(theme, `${`${number}`.padStart(digits)} ${choice.label}`),
    terms: terms(choice.hint),
    hint: spelt(theme, choice.hint ?? ""),
    stakes: terms(),
    danger: choice.danger ? spelt(theme, `${DANGER_MARK} ${choice.danger}`) : "",
    whole: [choice.label, ...termsOf(choice)].join(" · "),
  };
}

function widthOf(label: string, terms: string): number {
  return POINTER_WIDTH + stringWidth(label) + (terms ? 1 + stringWidth(terms) : 0);
}

/** Two columns share the width evenly, unless one needs more and the other can spare it. */
function columnWidths(groups: readonly (readonly Draft[])[], width: number): number[] {
  const [left = 0, right] = groups.map((group) =>
    Math.max(...group.map(({ label, terms, danger }) => widthOf(label, terms + (danger && DANGER_MARK)))),
  );
  if (right === undefined || groups.length > 2)
    return groups.map(() => Math.floor((width - COLUMN_GAP * (groups.length - 1)) / groups.length));
  const both = width - COLUMN_GAP;
  const half = Math.floor(both / 2);
  const first = left > half ? within(both - right, half, left) : within(both - right, left, half);
  return [first, both - first];
}

function cellOf(draft: Draft, width: number, isShared: boolean, roomy: boolean): Cell {
  const { number, label, terms, hint, stakes, danger: told, whole } = draft;
  const danger = told && (isShared || widthOf(label, terms + told) > width) ? DANGER_MARK : told;
  if (widthOf(label, terms + danger) <= width) return { number, label, terms, danger };
  if (roomy && widthOf(label, stakes + danger) <= width)
    return { number, label, terms: stakes, danger, below: rowsOf(hint, "dim", width, "      ") };
  // A hint gives way first, and then words of the label.
  const kept = clip(stakes, width - LEAST_LABEL);
  return { number, label: shortened(label, width - widthOf("", kept + danger)), terms: kept, danger, whole };
}

/** Drops whole words, and keeps a closing price such as ", for 3 coin". */
function shortened(label: string, width: number): string {
  if (stringWidth(label) <= width) return label;
  const price = /,( [^,]*\d[^,]*)$/.exec(label)?.[1] ?? "";
  const words = clip(`${label.slice(0, label.length - price.length)} `, width - price.length + 1).replace(
    /,? \S*$/,
    "",
  );
  return clip(/\p{L}/u.test(words) ? `${words}…${price}` : label, width);
}

export function noteOf(starred: string, danger: string): string {
  return present([starred && `* ${starred}`, danger]).join("  ");
}

function commonestCost(entries: readonly Numbered[]): string {
  const costs = present(entries.map(({ choice }) => choice.cost));
  const uses = (cost: string): number => costs.filter((each) => each === cost).length;
  const [commonest = ""] = costs.toSorted((a, b) => uses(b) - uses(a));
  return uses(commonest) > 1 ? commonest : "";
}

function splitPrompt(prompt: string, width: number): [inRule: string, below: Row[]] {
  const [first = "", ...rest] = wrapped(prompt, width - RULE_TRIM);
  return [first, rest.length > 0 ? rowsOf(rest.join(" "), "strong", width, "  ") : []];
}

const SHORTEST_LABEL = 24;

/** What cannot be chosen, and why: a row each if they are given a `lead`, or else all in one. */
function barredRows({ unavailable }: Frame, { width, theme }: Setting, lead?: string): Row[] {
  const row = (text: string): Row => ({ tone: "dim", text: clip(spelt(theme, text), width) });
  const name = (label: string): string => label.replace(/…$/, "");
  // The reason is what the player needs, so it is the label that gives way.
  const fitted = (label: string, reason: string): string =>
    clip(label, Math.max(SHORTEST_LABEL, width - reason.length));
  if (lead)
    return unavailable.map(({ label, reason }) => row(`${fitted(lead + name(label), ` (${reason})`)} (${reason})`));
  const groups = [...new Set(unavailable.map(({ reason }) => reason))].map((reason) => {
    const labels = unavailable.flatMap((each) => (each.reason === reason ? name(each.label) : []));
    return `(${reason}): ${listed(labels)}`;
  });
  return groups.length > 0 ? [row(`  Not now ${groups.join("; ")}`)] : [];
}
