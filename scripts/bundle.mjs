// Joins compiled modules where that saves time. Each bundle takes the place of its entry module in dist/.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";

const PACKAGES = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies);
const ALWAYS_LOADED = [
  "yargs",
  "seedrandom",
  "csv-stringify",
  "shell-quote",
  "fastest-levenshtein",
  "p-limit",
  "string-width",
];
/** Bundled everywhere: we call one small function of it, and the whole takes 30 ms to load. */
const ALWAYS_BUNDLED = "@exodus/bytes";
const isPackage = (id) => !id.startsWith(ALWAYS_BUNDLED) && PACKAGES.some((name) => `${id}/`.startsWith(`${name}/`));

/** V8 folds constants within a function but not across modules, so in one function games run about a fifth faster. */
export function inOneFunction(code) {
  const [, imports, body] = /^((?:import .*;\n)+)([\s\S]*)export \{ *\};\s*$/.exec(code) ?? [];
  if (body === undefined) throw new Error("the thread's bundle is not imports, then code, then an empty export");
  return `${imports}(() => {\n${body}})();`;
}

export async function bundleThread() {
  await build({
    input: "dist/src/thread.js",
    platform: "node",
    // It is loaded only for users' strategies.
    external: (id, _importer, isResolved) =>
      isResolved ? /[/\\]load-file\.js$/.test(id) : isPackage(id) && id !== "p-limit",
    makeAbsoluteExternalsRelative: true,
    plugins: [{ name: "one-function", renderChunk: inOneFunction }],
    output: { file: "dist/src/thread.js" },
  });
}

/** For the library, whose other modules stay as they are. */
export async function bundleTextReader() {
  const file = "dist/src/io/text-file.js";
  const external = (id, importer) => Boolean(importer?.endsWith("text-file.js")) && !id.includes("@exodus");
  await build({ input: file, platform: "node", external, output: { file } });
}

function licenceOf(folder) {
  // seedrandom has its licence in its README.
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file)) ?? "README.md";
  return `${folder.split(/node_modules[/\\]/).at(-1)}\n\n${readFileSync(join(folder, name), "utf8")}`;
}

/** yargs measures only our own help, which is plain text. The tables for emoji took a third of the start-up. */
const PLAIN_WIDTH = {
  name: "plain-width",
  resolveId: (id) => (id === "string-width" ? "\0width" : null),
  load: (id) => (id === "\0width" ? "export default (text) => text.length;" : null),
};

/** Most of a short command's time went on finding and linking modules, those of yargs above all. */
export async function bundleCommandLine() {
  const { output } = await build({
    input: "dist/src/cli/main.js",
    platform: "node",
    external: (id) => isPackage(id) && !ALWAYS_LOADED.includes(id.split("/")[0]),
    plugins: [PLAIN_WIDTH],
    output: { dir: "dist/src/cli", chunkFileNames: "chunks/[name].js" },
  });
  const folders = output.flatMap(({ moduleIds }) =>
    moduleIds.flatMap((id) => /^.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/.exec(id) ?? []),
  );
  writeFileSync("dist/src/cli/LICENSES.txt", [...new Set(folders)].sort().map(licenceOf).join("\n\n"));
}
