// It needs the npm registry and takes a minute, so it runs under .ci/run and not under a plain `npm test`.
import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, readText, scratch, until } from "./support/cli.js";

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^INIT_CWD/.test(name)),
);
const shell = (cwd, line) =>
  execFileSync("sh", ["-c", line], { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

/** The project's files as a fresh clone would have them, so that packing does not rebuild under the other tests. */
function freshCopy() {
  const copy = scratch();
  const files = shell(ROOT, "git ls-files -co --exclude-standard").trim().split("\n");
  for (const file of files.filter((path) => existsSync(join(ROOT, path)))) cpSync(join(ROOT, file), join(copy, file));
  return copy;
}

const SOURCES = {
  "a tarball": (copy) => {
    shell(copy, "npm pack");
    return join(
      copy,
      readdirSync(copy).find((name) => name.endsWith(".tgz")),
    );
  },
  "a git URL": (copy) => {
    shell(copy, "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm copy");
    return `--allow-git=root git+file://${copy}`;
  },
};

test.runIf(process.env.UNO_ARENA_REQUIRE_TOOLS).each(Object.entries(SOURCES))(
  "installed from %s, it plays a typed bot on several workers, reports, and serves the browser game",
  async (_, sourceFrom) => {
    const cwd = scratch({
      "package.json": '{ "private": true, "type": "module" }',
      "bot.ts": readText(ROOT, "strategies/examples/greedy.ts"),
      "wrong.ts": 'import { startGame } from "uno-arena"; startGame().view().hand[0].colour;',
    });
    shell(cwd, `npm install --no-audit ${sourceFrom(freshCopy())}`);
    expect(readdirSync(join(cwd, "node_modules/uno-arena")).sort()).toEqual([
      "README.md",
      "dist",
      "docs",
      "package.json",
      "python",
      "strategies",
    ]);

    const [{ faulted, games }] = JSON.parse(
      shell(cwd, "npx uno-arena tournament ./bot.ts first random --games 500 --seed 1 --workers 3 --out out --json"),
    );
    expect([faulted, games, readText(cwd, "out/report.html")]).toEqual([0, 1500, expect.stringContaining("<svg")]);

    const typeCheck = (file) =>
      shell(cwd, `"${ROOT}/node_modules/.bin/tsc" --noEmit --strict --module nodenext ${file} || true`);
    expect([typeCheck("bot.ts"), typeCheck("wrong.ts")]).toEqual([
      "",
      expect.stringContaining("'colour' does not exist"),
    ]);

    const server = spawn("npx", ["uno-arena", "play", "--web", "--port", "0"], { cwd, env, detached: true });
    let printed = "";
    server.stdout.on("data", (text) => (printed += text));
    try {
      await until(() => printed.includes("http://"));
      const [url] = /http:\S+/.exec(printed);
      for (const path of ["", "main.js", "art.svg", "table.css"]) expect((await fetch(url + path)).status).toBe(200);
    } finally {
      process.kill(-server.pid);
    }
  },
  900_000,
);
