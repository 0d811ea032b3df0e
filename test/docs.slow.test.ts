// In the docs, a block with a file's name after its language is that file, a `sh` block is run, and a `text` block
// right after one is part of its output. `bash` blocks need a person or a server, and are not run.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, ROOT, readText, scratch } from "./support/cli.js";
import { DOCS } from "./support/docs.js";

const blocksOf = (doc) => [...readText(ROOT, doc).matchAll(/^```(\w+) ?(\S*)\n([\s\S]*?)^```/gm)];

function expectShown(output, sample) {
  for (const line of sample.split("\n").filter((text) => text.trim() !== "…")) expect(output).toContain(line);
}

test.each(DOCS.filter((doc) => blocksOf(doc).some(([, language]) => language === "sh")))(
  "the commands and samples of %s work",
  (doc) => {
    const cwd = scratch({ "node_modules/.bin/.keep": "" });
    symlinkSync(ROOT, join(cwd, "node_modules/uno-arena"));
    symlinkSync(BIN, join(cwd, "node_modules/.bin/uno-arena"));
    for (const path of ["node_modules/vitest", "node_modules/.bin/vitest"])
      symlinkSync(join(ROOT, path), join(cwd, path));
    const env = { ...process.env, PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH };
    let output;
    for (const [, language, name, text] of blocksOf(doc)) {
      if (language === "text" && output !== undefined) expectShown(output, text);
      output = language === "sh" ? "" : undefined;
      if (name) {
        mkdirSync(dirname(join(cwd, name)), { recursive: true });
        writeFileSync(join(cwd, name), text);
      }
      for (const line of language === "sh" ? text.trim().split("\n") : []) {
        const { status, stdout, stderr } = spawnSync("sh", ["-c", line.replace(/^npx /, "")], {
          cwd,
          env,
          encoding: "utf8",
        });
        expect(status, `${line}\n${stderr}`).toBe(line.endsWith("# exits 1") ? 1 : 0);
        // Node also exits 1 when it crashes.
        expect(stderr, line).not.toMatch(/^\s+at .*:\d+:\d+\)?$/m);
        // A run whose bot is at fault in every game still exits 0.
        expect(stderr, line).not.toMatch(/^warning: .* (lost|forfeited) [\d,]+ games? /m);
        output += stdout;
      }
    }
  },
  900_000,
);

test("npm start plays its tournament and names the report, and the README shows its real output", () => {
  const cwd = scratch();
  const [, , , sample] = blocksOf("README.md").find(([, language]) => language === "text");
  const [, command] = /^To repeat: uno-arena (.*)/m.exec(sample);
  const { status, stdout } = spawnSync(process.execPath, [join(ROOT, "scripts/start.mjs")], { cwd, encoding: "utf8" });
  expect([status, stdout]).toEqual([0, expect.stringContaining(command.replace(/--seed .*/, ""))]);
  expect(existsSync(join(cwd, /The report is (reports\/\S+)\n$/.exec(stdout)[1]))).toBe(true);
  const repeated = spawnSync(process.execPath, [join(ROOT, "scripts/start.mjs"), ...command.split(" ")], {
    cwd,
    encoding: "utf8",
  });
  expectShown(repeated.stdout, sample.replace(/^The report is .*/m, ""));
});
