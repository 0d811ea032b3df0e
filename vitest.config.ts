import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "uno-arena/strategy": fileURLToPath(new URL("src/bots/index.ts", import.meta.url)) } },
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: "100%",
    setupFiles: ["test/support/seed-properties.ts"],
    // Nothing is timed by a test; these only stop a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
