import { dreamOf, type Table } from "../table.ts";
import type { Emotion, Mood } from "../vocabulary.ts";

export const CURED_BY: Record<Emotion, Mood> = {
  disheartened: "cheerful",
  hopeless: "cheerful",
  frightened: "safe",
  angry: "quiet",
  homesick: "homely",
  lonely: "crowded",
};

/** To be disheartened twice is to be hopeless. */
export function feel(table: Table, cause: Emotion): void {
  const { emotions } = dreamOf(table.world);
  const emotion = cause === "disheartened" && emotions.includes("disheartened") ? "hopeless" : cause;
  if (emotions.includes(emotion)) return;
  emotions.push(emotion);
  table.emit({ type: "feel", emotion });
}

export function soothe(table: Table, eased: (emotion: Emotion) => boolean, mood?: Mood): void {
  const dream = dreamOf(table.world);
  const emotions = dream.emotions.filter(eased);
  if (emotions.length === 0) return;
  dream.emotions = dream.emotions.filter((emotion) => !eased(emotion));
  table.emit({ type: "soothe", emotions, ...(mood && { mood }) });
}

export function answerEmotions(table: Table, mood: Mood | undefined): void {
  soothe(table, (emotion) => CURED_BY[emotion] === mood, mood);
}
