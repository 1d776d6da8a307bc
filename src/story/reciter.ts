import { Memo } from "../rules/memo.ts";
import { type Knots, knotsOf, plainLines } from "./plain-lines.ts";
import type { Paragraph, Variables } from "./reader.ts";
import { type Loaded, load, rewind, runOn } from "./running.ts";

/** Gives the lines of knots of recurring text, running as little ink as it can. */
export class Reciter {
  private readonly loaded = new Map<string, Loaded>();
  /** The variables that each knot of recurring lines has been seen to depend on, and its lines for each of their values. */
  private readonly consulted = new Map<string, Set<string>>();
  private readonly knots = new Memo<Knots>();
  private readonly recited = new Memo<readonly string[]>();

  constructor(private readonly jsonOf: (scene: string) => string) {}

  /** Every line of a knot of recurring text. */
  variants(scene: string, knot: string, variables: Variables): readonly string[] {
    const knots = this.knots.recall(scene, () => knotsOf(this.jsonOf(scene)));
    const parts = Object.hasOwn(knots, knot) ? knots[knot] : undefined;
    return Array.isArray(parts) ? (plainLines(parts, variables) ?? this.inkLines(scene, knot, variables)) : [];
  }

  /** The same, by running the ink. */
  inkLines(scene: string, knot: string, variables: Variables): readonly string[] {
    const path = `${scene}.${knot}`;
    const consulted = this.consulted.get(path) ?? new Set();
    this.consulted.set(path, consulted);
    // A run that consults a new variable makes every later key longer, so the keys that left it out are never met again.
    const state = (name: string): unknown =>
      name.startsWith("<") ? `${variables.facts}`.includes(name) : variables[name];
    const key = JSON.stringify([path, ...[...consulted].map(state)]);
    return this.recited.recall(key, () => this.recite(scene, knot, variables, consulted));
  }

  private recite(scene: string, knot: string, variables: Variables, consulted: Set<string>): string[] {
    const loaded = this.loaded.get(scene) ?? load(this.jsonOf(scene), "read tags");
    this.loaded.set(scene, loaded);
    const paragraphs: Paragraph[] = [];
    try {
      rewind(loaded, 0);
      const state = loaded.story.variablesState;
      const look = state.GetVariableWithName.bind(state);
      state.GetVariableWithName = (name, context) => {
        // `has` wants only one of the facts, and the rest change all the time.
        const fact = name === "facts" ? (look("fact", -1) as { value?: unknown } | null)?.value : undefined;
        if (name !== null) consulted.add(typeof fact === "string" ? `<${fact}>` : name);
        return look(name, context);
      };
      loaded.story.ChoosePathString(knot);
      runOn(loaded, variables, paragraphs);
    } catch {
      // The lines before a fault will do, and `check` reports it.
      this.loaded.delete(scene);
    }
    return paragraphs.flatMap(({ text }) => (text === "" ? [] : [text]));
  }
}
