import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, scratch } from "../support/cli.js";
import { findTool } from "../support/tools.js";

const folder = scratch();
symlinkSync(BIN, join(folder, "uno-arena"));

test.skipIf(!findTool("bash")).each([
  ["tou", "tournament"],
  ["baseline s", "save"],
  ["run first --ga", "--games"],
  ["baseline save b.jsonl heu", "heuristic"],
  ["run first --by opening_w", "opening_wilds"],
  ["run first random --set hand", "handSize="],
])("bash completes uno-arena %s to %s", (typed, completed) => {
  const script = `source <(uno-arena completion); COMP_WORDS=(uno-arena ${typed}); COMP_CWORD=${typed.split(" ").length}
    "$(complete -p uno-arena | sed -E 's/.*-F ([^ ]+).*/\\1/')"; echo "\${COMPREPLY[@]}"`;
  const env = { ...process.env, SHELL: "/bin/bash", PATH: folder + delimiter + process.env.PATH };
  expect(spawnSync("bash", ["-c", script], { env, encoding: "utf8" }).stdout.trim()).toBe(completed);
});
