import stringWidth from "string-width";
import { type Row, span } from "./rows.ts";
import type { Key } from "./screen.ts";

/** More than any command, so that a long paste is still refused as one, but cannot slow the screen. */
const MOST = 1000;

/** One line of editable text. */
export class TypingLine {
  private before: string[] = [];
  private after: string[] = [];

  get text(): string {
    return [...this.before, ...this.after].join("");
  }

  set(text: string): void {
    this.before = [...text];
    this.after = [];
  }

  /** Returns whether the key was one for editing. */
  press(key: Key): boolean {
    if (key.name === "text")
      this.before.push(...[...key.text].slice(0, Math.max(0, MOST - this.before.length - this.after.length)));
    else if (key.name === "backspace") this.before.pop();
    else if (key.name === "left") this.after.unshift(...this.before.splice(-1));
    else if (key.name === "right") this.before.push(...this.after.splice(0, 1));
    else if (key.name === "home") this.after.unshift(...this.before.splice(0));
    else if (key.name === "end") this.before.push(...this.after.splice(0));
    else if (key.name === "erase-line") this.set("");
    else if (key.name === "erase-word") this.before = [...this.before.join("").replace(/\S*\s*$/, "")];
    else return false;
    return true;
  }

  /** The part around the cursor. A `ghost` is what Tab would add. */
  draw(width: number, ghost = ""): Row {
    const shown = this.before.slice(-width);
    while (shown.length > 0 && stringWidth(shown.join("")) > width - 4) shown.shift();
    const rest = this.after.length > 0 ? span(this.after.slice(0, width).join("")) : span(ghost, "dim");
    return [span("› ", "chosen"), span(shown.join("")), span("▏", "cursor"), rest];
  }
}
