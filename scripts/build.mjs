import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "rolldown";

const require = createRequire(import.meta.url);
const tsc = join(dirname(require.resolve("typescript/package.json")), "bin/tsc");
const packages = Object.keys(require("../package.json").dependencies);

rmSync("dist", { recursive: true, force: true });
try {
  execFileSync(process.execPath, [tsc], { stdio: ["ignore", 2, 2] });
} catch {
  process.exit(1);
}
// Pages, styles and pictures lie beside the code that serves them.
cpSync("src", "dist/src", { recursive: true, filter: (path) => !path.endsWith(".ts") });

// The worker thread's modules are joined into one function. V8 folds constants within a function but not across
// modules, so games run about a fifth faster, and a thread starts sooner. What only users' files need stays outside.
const inOneFunction = (code) => code.replace(/^((?:import .*\n)+)([\s\S]*)export \{ *\};/, "$1(() => {\n$2})();");
await build({
  input: "dist/src/thread.js",
  platform: "node",
  external: (id, _importer, isResolved) =>
    isResolved ? /[/\\](load-file|profile)\.js$/.test(id) : packages.includes(id.split("/")[0]),
  makeAbsoluteExternalsRelative: true,
  plugins: [{ name: "one-function", renderChunk: inOneFunction }],
  output: { file: "dist/src/thread.js" },
});

chmodSync("dist/src/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
