const MOST_KEPT = 4000;

/** Answers that are slow to work out and never change. It starts afresh when full, since players can type without end. */
export class Memo<Answer> {
  private readonly kept = new Map<string, Answer>();

  recall(key: string, work: () => Answer): Answer {
    const known = this.kept.get(key);
    if (known !== undefined || this.kept.has(key)) return known as Answer;
    const answer = work();
    if (this.kept.size >= MOST_KEPT) this.kept.clear();
    this.kept.set(key, answer);
    return answer;
  }
}

/** Works out an answer once for each object, and keeps it for as long as the object lasts. */
export function eachOnce<Key extends object, Answer>(work: (key: Key) => Answer): (key: Key) => Answer {
  const kept = new WeakMap<Key, { answer: Answer }>();
  return (key) => {
    const known = kept.get(key);
    if (known) return known.answer;
    const answer = work(key);
    kept.set(key, { answer });
    return answer;
  };
}
