import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { expect } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/src/cli/main.js");

/** Starts the built command. Arguments are a list, or one string of words without spaces in them. */
export function start(args, { input = "", cwd = ROOT, env = {}, detached = false } = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  const child = spawn(process.execPath, [BIN, ...words], { cwd, detached, env: { ...process.env, ...env } });
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (seen[name] += text));
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  const done = new Promise((resolve) => child.on("close", (code) => resolve({ code, ...seen })));
  return { child, seen, done };
}

export const cli = (args, options = {}) => start(args, options).done;

/** What the command prints to a real terminal, which Python provides. */
export function printedInTerminal(line, options = {}) {
  const words = ["-c", "import pty, sys; pty.spawn(sys.argv[1:])", process.execPath, BIN, ...line.split(" ")];
  return spawnSync("python3", words, { cwd: ROOT, encoding: "utf8", ...options }).stdout;
}

export const helpersFor = (run) => ({
  /** Runs with --json, and expects exit 0. */
  async cliJson(args, options = {}) {
    const { code, stdout, stderr } = await run(
      typeof args === "string" ? `${args} --json` : [...args, "--json"],
      options,
    );
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  },

  /** Expects exit 2, a message that matches, and no stack trace. */
  async expectRefusal(args, message, options = {}) {
    const { code, stdout, stderr } = await run(args, options);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  },
});

export const { cliJson, expectRefusal } = helpersFor(cli);

const folders = [];

export function removeScratch() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** A new folder holding the given files, removed after the test file. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "uno-arena-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const readText = (...path) => readFileSync(join(...path), "utf8");
export const readJson = (...path) => JSON.parse(readText(...path));
export const readCsv = (...path) => parse(readText(...path), { columns: true });

export const until = (condition) => expect.poll(condition, { timeout: 90_000, interval: 20 }).toBeTruthy();

export const withoutTiming = (text) => text.replace(/"timing": \{[^}]*\}/g, "");

/** Every file of a run's folder, less what may differ between two runs: the timing, and the folder's own name. */
export function filesIn(folder) {
  const textOf = (name) => withoutTiming(readText(folder, name)).replace(/uno-arena replay \S+/g, "");
  return Object.fromEntries(readdirSync(folder).map((name) => [name, textOf(name)]));
}
