import { fileURLToPath } from "node:url";
import { configDefaults, defineConfig } from "vitest/config";

/** Whatever needs a browser, Redis, an install or many whole commands. `npm run test:slow` and CI run them. */
const SLOW = "test/**/*.slow.test.ts";
/** Long evidence for the statistics and the players' strength. `npm run test:release` runs it before a release. */
const RELEASE = "test/**/*.release.test.ts";

export default defineConfig({
  resolve: { alias: { "uno-arena/strategy": fileURLToPath(new URL("src/bots/index.ts", import.meta.url)) } },
  test: {
    // Quick and slow files share a process, so that the source and the chart library are loaded once for each worker.
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          isolate: false,
          include: ["test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, SLOW, RELEASE],
        },
      },
      { extends: true, test: { name: "slow", isolate: false, include: [SLOW] } },
      { extends: true, test: { name: "release", include: [RELEASE], testTimeout: 1_800_000 } },
    ],
    // Node loads the build by itself, which is quicker.
    server: { deps: { external: [/\/dist\/(src|strategies)\//] } },
    maxWorkers: "100%",
    setupFiles: ["test/support/setup.ts"],
    // Nothing is timed by a test; these only stop a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
