// Installs and builds whatever is missing or stale, so that `npm start`, `npm test` and `npm pack` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// npm runs `prepare` after it has installed, but also before `npm pack`, when nothing may be installed yet.
const isPreparing = process.env.npm_lifecycle_event === "prepare";
const isInstalled = isPreparing
  ? changedAt("node_modules/typescript") > 0
  : changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
// npm hands its own flags on to scripts, and two of them would keep this from installing here.
if (!isInstalled) run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --dry-run=false --global=false");
const sources = ["src", "strategies", "scripts"].flatMap((top) => [
  top,
  ...readdirSync(top, { recursive: true }).map((name) => join(top, name)),
]);
const newest = Math.max(...[...sources, "tsconfig.json", "package-lock.json"].map(changedAt));
if (isPreparing || changedAt("dist/.built") < newest) run("node scripts/build.mjs");
