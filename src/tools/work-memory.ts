// Lets the tools and the build skip what has not changed, by keeping each slow result under a digest of all that it depends on.
import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";

/** Of the results that a run had no use for, the latest are kept, up to this size. The next may be on another file. */
const MOST_SPARE_BYTES = 4_000_000;

export class WorkMemory {
  /** The latest first. Each is unpacked only if it is asked for. */
  private readonly earlier: ReadonlyMap<string, Buffer>;
  private readonly used = new Map<string, unknown>();

  /** `bytes` are what an earlier run left. */
  constructor(bytes?: Buffer) {
    this.earlier = bytes ? deserialize(bytes) : new Map();
  }

  has(inputs: unknown): boolean {
    const key = digest(inputs);
    return this.used.has(key) || this.earlier.has(key);
  }

  /** `holds` is for a result that depends on more than can be known before the work is done. */
  recall<Result>(inputs: unknown, work: () => Result, holds = (_: Result): boolean => true): Result {
    const key = digest(inputs);
    const packed = this.earlier.get(key);
    const known = (this.used.get(key) ?? (packed && deserialize(packed))) as Result | undefined;
    const result = known !== undefined && holds(known) ? known : work();
    this.used.set(key, result);
    return result;
  }

  toBytes(): Buffer {
    const kept = new Map([...this.used].map(([key, result]) => [key, serialize(result) as Buffer]));
    let room = MOST_SPARE_BYTES;
    for (const [key, packed] of this.earlier) {
      if (kept.has(key)) continue;
      room -= packed.length;
      if (room >= 0) kept.set(key, packed);
    }
    return serialize(kept);
  }
}

function digest(inputs: unknown): string {
  const json = JSON.stringify(inputs, (_, value) => (value instanceof Map ? [...value] : value));
  return createHash("sha256").update(json).digest("hex");
}
