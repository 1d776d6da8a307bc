import type { Paragraph, Variables } from "../engine/content.ts";
import { Memo } from "../engine/memo.ts";
import { restart } from "./inkjs/stepping.ts";
import { knotTemplates, type Template } from "./inkjs/templates.ts";
import { KeptStories } from "./kept-stories.ts";
import { plainLines } from "./plain-lines.ts";
import { continueToChoices, loadStory } from "./running.ts";

/** Lists the lines of a knot that holds several ways to say one thing, such as a creature's hits, for the game to pick from. */
export class KnotLines {
  readonly stories = new KeptStories((scene) => loadStory(this.jsonOf(scene), "read tags"));
  private readonly knots = new Memo<ReadonlyMap<string, Template | undefined>>();

  constructor(private readonly jsonOf: (scene: string) => string) {}

  /** Every line of a knot of recurring text. */
  variants(scene: string, knot: string, variables: Variables): readonly string[] {
    const knots = this.knots.recall(scene, () => knotTemplates(this.jsonOf(scene)));
    if (!knots.has(knot)) return [];
    const template = knots.get(knot);
    return (template && plainLines(template, variables)) ?? this.inkLines(scene, knot, variables);
  }

  /** The same, by running the ink. */
  inkLines(scene: string, knot: string, variables: Variables): readonly string[] {
    const loaded = this.stories.get(scene);
    const paragraphs: Paragraph[] = [];
    try {
      restart(loaded.story, 0);
      loaded.story.ChoosePathString(knot);
      continueToChoices(loaded, variables, paragraphs);
    } catch {
      // The lines before a fault will do, and `check` reports it.
      this.stories.drop(scene);
    }
    return paragraphs.flatMap(({ text }) => (text === "" ? [] : [text]));
  }
}
