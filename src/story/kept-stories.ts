import type { RunningStory } from "./running.ts";

/** A loaded story takes most of a megabyte, and a campaign meets well over a hundred. */
const KEPT_IN_PLAY = 8;

/** The stories that were used last. One that has been dropped is loaded again when it is wanted. */
export class KeptStories {
  most = KEPT_IN_PLAY;
  private readonly kept = new Map<string, RunningStory>();

  constructor(private readonly load: (scene: string) => RunningStory) {}

  get(scene: string): RunningStory {
    const story = this.kept.get(scene) ?? this.load(scene);
    this.kept.delete(scene);
    this.kept.set(scene, story);
    const [oldest] = this.kept.keys();
    if (oldest !== undefined && this.kept.size > this.most) this.kept.delete(oldest);
    return story;
  }

  drop(scene: string): void {
    this.kept.delete(scene);
  }
}
