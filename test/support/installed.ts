import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { env, shell } from "./checkout.js";
import { ROOT, readText, scratch, until } from "./cli.js";
import { GYMNASIUM_PYTHON } from "./python.js";

/** Installs the Python module, and plays from a folder that has nothing to do with the package. */
export function expectPipInstalls(folder) {
  const [cwd, python] = [scratch(), `"${GYMNASIUM_PYTHON}"`];
  shell(cwd, `${python} -m pip install --no-index --no-deps --no-build-isolation --target site "${folder}/python"`);
  const program = "import uno_arena; print(uno_arena.UnoEnv()._server._process.args[1])";
  expect(shell(cwd, `PYTHONPATH=site ${python} -c "${program}"`)).toBe(`${folder}/dist/src/cli/main.js\n`);
  expect(readdirSync(join(cwd, "site"))).toContain("uno_arena_sb3.py");
}

/**
 * Installs the package in a new project, which it gives. There it plays a typed bot on several workers, reports, serves
 * the browser game, and serves Python.
 */
export async function expectWorksInstalledFrom(source) {
  const cwd = scratch({
    "package.json": '{ "private": true, "type": "module" }',
    "bot.ts": readText(ROOT, "strategies/examples/greedy.ts"),
    "wrong.ts": `import { defineStrategy, startGame } from "uno-arena"; startGame().view().hand[0].colour;
        defineStrategy({
          params: { mood: { default: "calm", choices: ["calm", "rude"] } },
          create: ({ params }) => ({ choose: (_, legal) => legal[params.mood === "clam" ? 0 : 1] }),
        });`,
  });
  shell(cwd, `npm install --no-audit ${source}`);
  expectPipInstalls(join(cwd, "node_modules/uno-arena"));

  const [{ faulted, games }] = JSON.parse(
    shell(cwd, "npx uno-arena tournament ./bot.ts first random --games 500 --seed 1 --workers 3 --out out --json"),
  );
  expect([faulted, games, readText(cwd, "out/report.html")]).toEqual([0, 1500, expect.stringContaining("<svg")]);

  const typeCheck = (file) =>
    shell(cwd, `"${ROOT}/node_modules/.bin/tsc" --noEmit --strict --module nodenext ${file} || true`);
  expect([typeCheck("bot.ts"), typeCheck("wrong.ts")]).toEqual([
    "",
    expect.stringMatching(/'colour' does not exist[\s\S]*'"calm" \| "rude"' and '"clam"' have no overlap/),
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
  return cwd;
}
