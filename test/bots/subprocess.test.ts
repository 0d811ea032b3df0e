import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { Subprocess } from "../../src/bots/subprocess.js";
import { readText, scratch, until } from "../support/cli.js";
import { isRunning } from "../support/processes.js";

const PATIENCE = 60_000;

afterEach(() => vi.unstubAllEnvs());

test("gives the lines that are not blank, however they are cut up, and then the end", async () => {
  const child = new Subprocess("printf '\\n a'; read line; printf 'b\\r\\n\\n%s\\nrest' $line");
  child.write("c\n");
  const lines = [await child.readLine(PATIENCE), await child.readLine(PATIENCE), await child.readLine(PATIENCE)];
  expect([...lines, child.unread, child.exit.kind]).toEqual(["ab", "c", undefined, "rest", "normal"]);
});

test.each([
  ["echo why >&2; exit 3", "error", /^exited with code 3: why$/],
  ["kill -SEGV $$", "killed", /^was killed by SIGSEGV/],
  ["./absent", "not started", /^could not be started: .*absent/],
  ["echo started; exit 127", "error", /^exited with code 127$/],
])("says how %j ended", async (command, kind, how) => {
  const child = new Subprocess(command, { folder: scratch() });
  await child.closed;
  expect(child.exit).toEqual({ kind, how: expect.stringMatching(how) });
});

test("a wait ends with a flood, with its time and with the signal", async () => {
  const control = new AbortController();
  const flooding = new Subprocess("yes ''", { maxUnread: 1000 });
  const silent = new Subprocess("cat", { signal: control.signal });
  expect([await flooding.readLine(PATIENCE), flooding.hasFlooded]).toEqual([undefined, true]);
  expect(await silent.read(1)).toBe("");
  const waiting = silent.readLine(10 * PATIENCE);
  control.abort();
  expect([await waiting, silent.exit]).toEqual([undefined, undefined]);
  for (const child of [flooding, silent]) child.kill();
});

test("killing it ends what it has started", async () => {
  const child = new Subprocess("sleep 600 & echo $!; wait");
  const pid = await child.readLine(PATIENCE);
  expect(isRunning(pid)).toBe(true);
  child.kill();
  await until(() => !isRunning(pid));
});

test("on Windows it has taskkill end the shell's whole tree, once", async () => {
  const bin = scratch({ taskkill: '#!/bin/sh\necho "$@" >> "$0.log"' });
  chmodSync(join(bin, "taskkill"), 0o755);
  vi.stubEnv("PATH", bin + delimiter + process.env.PATH);
  const child = new Subprocess("echo $$; read line", { platform: "win32" });
  const pid = await child.readLine(PATIENCE);
  child.kill();
  child.kill();
  expect(readText(bin, "taskkill.log")).toBe(`/pid ${pid} /t /f\n`);
});
