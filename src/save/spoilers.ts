import { type Line, say } from "../engine/frame.ts";
import type { TurnEntry } from "./format.ts";

/** What a game hid from its player, such as which notes were false. A replay shows it only up to the last question answered. */
export class Spoilers {
  private readonly answered = new Set<string>();
  private readonly until: number = -1;

  constructor(turns: readonly TurnEntry[]) {
    for (const { turn, frame } of turns) {
      for (const event of frame.events) {
        if (event.type !== "answer") continue;
        this.answered.add(event.question);
        this.until = turn;
      }
    }
  }

  get hasAny(): boolean {
    return this.until >= 0;
  }

  at({ turn, secrets = [] }: TurnEntry): Line[] {
    if (turn > this.until) return [];
    return secrets.flatMap((secret) => {
      if (secret.type === "memory-truth") {
        const age = secret.age === "ancient" ? "ancient" : `${secret.age} old`;
        return say(
          "warning",
          `In truth: this is ${secret.twin ? "the place's twin" : "the real place"}, and the memory is ${age}.`,
        );
      }
      if (secret.type === "secret-leaks") return say("warning", "In truth: a secret leaked into the Realm tonight.");
      if (secret.type === "rival-moves")
        return secret.move === "salt" ? say("warning", "In truth: the rival tampered with a memory last night.") : [];
      const verdict = {
        stale: "is stale",
        twin: "is the twin's lie",
        hallucination: "was a hallucination",
        bluff: "is a beta's bluff",
        expected: "is only what was expected",
        salted: "was left by the rival",
        sound: "is true",
      }[secret.flaw ?? "sound"];
      return this.answered.has(secret.question) ? say("warning", `In truth: "${secret.text}" ${verdict}.`) : [];
    });
  }
}
