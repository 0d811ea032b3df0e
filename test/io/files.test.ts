import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, closeSync, constants, lstatSync, openSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, readCsv, readText, scratch, cli as spawned } from "../support/cli.js";
import { cli, expectRefusal } from "../support/in-process.js";

const save = (path) => `baseline save ${path} first random --games 2 --seed 1`;
const BASELINE = /^\{"format":1,"type":"baseline"/m;

describe.skipIf(process.platform === "win32")("a named file", () => {
  test("is written through a link, even one that leads nowhere yet, and keeps its permissions", async () => {
    const cwd = scratch({ "real/.keep": "" });
    symlinkSync("real/kept.jsonl", join(cwd, "link.jsonl"));
    await cli(save("link.jsonl"), { cwd });
    chmodSync(join(cwd, "real/kept.jsonl"), 0o600);
    await cli(save("link.jsonl"), { cwd });
    expect(lstatSync(join(cwd, "link.jsonl")).isSymbolicLink()).toBe(true);
    expect(readText(cwd, "real/kept.jsonl")).toMatch(BASELINE);
    expect(statSync(join(cwd, "real/kept.jsonl")).mode & 0o777).toBe(0o600);
  });

  test("is refused if its links go round in a circle", async () => {
    const cwd = scratch();
    symlinkSync("loop", join(cwd, "loop"));
    await expectRefusal(save("loop"), /cannot write loop: .*symbolic links/, { cwd });
  });

  test("may be a pipe, and one without a reader is refused and not waited for", async () => {
    const cwd = scratch();
    execFileSync("mkfifo", ["pipe"], { cwd });
    const reader = openSync(join(cwd, "pipe"), constants.O_RDONLY | constants.O_NONBLOCK);
    await cli(save("pipe"), { cwd });
    expect(readFileSync(reader, "utf8")).toMatch(BASELINE);
    closeSync(reader);
    await expectRefusal(save("pipe"), /no program is reading/, { cwd });
    expect(statSync(join(cwd, "pipe")).isFIFO()).toBe(true);
  });

  test("may be the standard output, even where that is a file", () => {
    const cwd = scratch();
    // A link of the test's own, so that a fault here can replace nothing of the system's.
    symlinkSync("/dev/fd/1", join(cwd, "stdout"));
    spawnSync("sh", ["-c", `(echo before; "$0" "$1" ${save("stdout")}) > out.txt`, process.execPath, BIN], { cwd });
    expect(readText(cwd, "out.txt")).toMatch(/^before\n\{"format":1,"type":"baseline".*"type":"end".*Saved 2 games/s);
  });
});

test("a run's folder is written where a file that is open for appending cannot be cut, as on Windows", async () => {
  const cwd = scratch({
    "windows.cjs": `const fs = require("node:fs");
      const { openSync, ftruncateSync } = fs;
      const appending = new Map();
      fs.openSync = (path, flags, mode) => {
        const file = openSync(path, flags, mode);
        appending.set(file, typeof flags === "number" ? flags & fs.constants.O_APPEND : /a/.test(flags));
        return file;
      };
      fs.ftruncateSync = (file, size) => {
        if (appending.get(file)) throw Object.assign(new Error("EPERM"), { code: "EPERM" });
        ftruncateSync(file, size);
      };
      require("node:module").syncBuiltinESMExports();`,
  });
  const env = { NODE_OPTIONS: "--require ./windows.cjs" };
  expect((await spawned("run first random --games 4 --out out", { cwd, env })).code).toBe(0);
  expect(readCsv(cwd, "out/games.csv")).toHaveLength(4);
});
