import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bundleCommandLine, bundleThread } from "./bundle.mjs";

const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

rmSync("dist", { recursive: true, force: true });
try {
  execFileSync(process.execPath, [tsc], { stdio: ["ignore", 2, 2] });
} catch {
  process.exit(1);
}
// Pages, styles and pictures lie beside the code that serves them.
cpSync("src", "dist/src", { recursive: true, filter: (path) => !path.endsWith(".ts") });

await import("./fingerprints.mjs");
await bundleThread();
await bundleCommandLine();

chmodSync("dist/src/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
