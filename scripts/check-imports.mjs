// Imports point up the list of layers only, and built-in strategies use the public strategy interface alone.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

const LAYERS = [
  "input",
  "output",
  "core",
  "stats",
  "storage/rules",
  "learning/model",
  "bots",
  "learning/lessons",
  "storage/records",
  "sim",
  "executors",
  "storage/runs",
  "storage/ladders",
  "learning/training",
  "learning/env",
  "experiments",
  "regression",
  "report",
  "play",
  "top",
  "cli",
];
const SHARED_WITH_CORE = /^src\/input\/(errors|limits|nearest|numbers)\.[jt]s$/;
const NODE_GLOBAL = /\b(process|Buffer|require)\s*[.(]\w*/;
const IMPORT = /(?:\bfrom|\bimport)\s*\(?\s*"([^"]+)"/g;

/** The top is the library and the files straight under src/: entry points, and the built-in strategies' way in. */
function layerOf(path) {
  const parts = path.split("/");
  if (parts[0] !== "src" || parts.length === 2 || parts[1] === "library") return "top";
  return LAYERS.find((layer) => path.startsWith(`src/${layer}/`)) ?? parts[1];
}

function problemWith(file, specifier) {
  const target = specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : undefined;
  if (file.startsWith("strategies/examples/"))
    return specifier === "uno-arena" ? undefined : "an example may import only uno-arena";
  if (file.startsWith("strategies/")) {
    const allowed = specifier === "uno-arena/strategy" || target?.startsWith("strategies/");
    return allowed ? undefined : "a strategy may import only uno-arena/strategy and other strategies";
  }
  const isInCore = file.startsWith("src/core/");
  if (isInCore || SHARED_WITH_CORE.test(file)) {
    const isPortable = specifier === "seedrandom" || target?.startsWith("src/core/") || SHARED_WITH_CORE.test(target);
    if (!isPortable) return "the core runs in a browser, so it may import only seedrandom and a few files of input/";
  }
  if (!isInCore && target?.startsWith("src/core/") && target !== "src/core/index.js")
    return "the only way into the core is core/index.js";
  if (!LAYERS.includes(layerOf(file))) return `${layerOf(file)} is not in the list of layers`;
  if (!target || LAYERS.indexOf(layerOf(target)) <= LAYERS.indexOf(layerOf(file))) return undefined;
  return `${layerOf(file)} may not import ${layerOf(target)}`;
}

const root = process.argv[2] ?? ".";
const files = ["src", "strategies"]
  .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((name) => `${top}/${name}`))
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"));
for (const file of files) {
  const source = readFileSync(join(root, file), "utf8");
  const [nodeApi] = (file.startsWith("src/core/") && NODE_GLOBAL.exec(source)) || [];
  if (nodeApi) {
    console.error(`${file} uses ${nodeApi}: the core uses no Node API`);
    process.exitCode = 1;
  }
  for (const [, specifier] of source.matchAll(IMPORT)) {
    const problem = problemWith(file, specifier);
    if (!problem) continue;
    console.error(`${file} imports ${specifier}: ${problem}`);
    process.exitCode = 1;
  }
}
if (!process.exitCode) console.log(`Imports point the right way in ${files.length} files.`);
