// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}
const sources = ["src", "strategies", "scripts"].flatMap((top) => [
  top,
  ...readdirSync(top, { recursive: true }).map((name) => join(top, name)),
]);
const newest = Math.max(...[...sources, "tsconfig.json", "package-lock.json"].map(changedAt));
if (changedAt("dist/.built") < newest) run("node scripts/build.mjs");
