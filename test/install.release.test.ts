// It needs the npm registry, and a Python with gymnasium.
import { test } from "vitest";
import { freshCopy, shell } from "./support/checkout.js";
import { expectWorksInstalledFrom } from "./support/installed.js";
import { GYMNASIUM_PYTHON } from "./support/python.js";

test.runIf(GYMNASIUM_PYTHON)("installed from a git URL, the package works", async () => {
  const copy = freshCopy();
  shell(copy, "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm copy");
  await expectWorksInstalledFrom(`--allow-git=root git+file://${copy}`);
});
