import { BaseSequencer } from "vitest/node";

/** These are small files that take long. Left until last, each would keep the run waiting on one core. */
const SLOW = /(own-stories|simulate|packed|random-play|master-keys)\.test\.js$/;

export class SlowFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}
