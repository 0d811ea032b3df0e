// It needs the npm registry and takes a minute, so it runs under .ci/run and not under a plain `npm test`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { freshCopy, shell } from "./support/checkout.js";
import { expectExampleAppWorks } from "./support/example-app.js";
import { expectPipInstalls, expectWorksInstalledFrom } from "./support/installed.js";

test.runIf(process.env.UNO_ARENA_REQUIRE_TOOLS)(
  "installed from a tarball, the package works, and the example app builds and plays",
  async () => {
    const copy = freshCopy();
    shell(copy, "npm pack");
    expectPipInstalls(copy);
    const tarball = readdirSync(copy).find((name) => name.endsWith(".tgz"));
    await expectExampleAppWorks(await expectWorksInstalledFrom(join(copy, tarball)));
  },
  900_000,
);
