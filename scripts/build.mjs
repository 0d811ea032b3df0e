import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import loadWabt from "wabt";
import { bundleCommandLine, bundleTextReader, bundleThread } from "./bundle.mjs";

const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

/** The module goes beside its source, because the tests import src/. */
async function compileWat(stem) {
  const module = (await loadWabt()).parseWat(`${stem}.wat`, readFileSync(`${stem}.wat`, "utf8"));
  module.validate();
  writeFileSync(`${stem}.generated.js`, `export const BINARY = Uint8Array.of(${module.toBinary({}).buffer});\n`);
}

await compileWat("src/learning/model/kernels");
rmSync("dist", { recursive: true, force: true });
try {
  execFileSync(process.execPath, [tsc], { stdio: ["ignore", 2, 2] });
} catch {
  process.exit(1);
}
// Pages, styles and pictures lie beside the code that serves them.
cpSync("src", "dist/src", { recursive: true, filter: (path) => !/\.(ts|wat)$/.test(path) });

await import("./fingerprints.mjs");
writeFileSync("dist/src/cli/overview.txt", await (await import("../dist/src/cli/help.js")).overview());
await bundleThread();
await bundleCommandLine();
await bundleTextReader();

chmodSync("dist/src/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
