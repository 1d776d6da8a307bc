// Lets `check` and the build skip what has not changed, by keeping each slow result under a digest of all that it depends on.
import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";

export class Memo {
  private readonly earlier: ReadonlyMap<string, unknown>;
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
    const known = (this.used.get(key) ?? this.earlier.get(key)) as Result | undefined;
    const result = known !== undefined && holds(known) ? known : work();
    this.used.set(key, result);
    return result;
  }

  /** Only what this run used is kept. */
  toBytes(): Buffer {
    return serialize(this.used);
  }
}

function digest(inputs: unknown): string {
  const json = JSON.stringify(inputs, (_, value) => (value instanceof Map ? [...value] : value));
  return createHash("sha256").update(json).digest("hex");
}
