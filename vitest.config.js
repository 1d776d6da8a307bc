import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { SlowFirst } from "./tests/support/sequencer.js";

// No test measures time. The limit is only there to end a hang, on however slow a machine.
export default defineConfig({
  test: {
    include: ["tests/**/*.test.js"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    isolate: false,
    maxWorkers: "100%",
    sequence: { sequencer: SlowFirst },
    // Packs that are installed on this computer would otherwise be in every test's game.
    env: { XDG_DATA_HOME: join(tmpdir(), "floating-realm-test-data") },
  },
});
