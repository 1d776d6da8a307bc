import { defineConfig } from "vitest/config";

// No test measures time. The limit is only there to end a hang, on however slow a machine.
export default defineConfig({
  test: { include: ["tests/**/*.test.js"], testTimeout: 90_000, isolate: false, maxWorkers: "100%" },
});
