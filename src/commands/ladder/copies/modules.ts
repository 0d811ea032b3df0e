// The JavaScript and TypeScript that a bot needs, with its packages and what Node and tsc read to find them.
import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { AS_IN_NODE, esbuild } from "../../../bots/files/bundle.js";
import { isInPackage, isShared } from "../../../bots/files/specifiers.js";
import { isFile } from "../../../io/files.js";
import { foldersUpFrom } from "./paths.js";

export const SCRIPT = /\.([cm]?[jt]s|tsx)$/i;

const textIn = (path: string): string => readFileSync(path, "utf8");

/** The scripts, and all that they import by a plain name, whether at once or only in some positions. */
export async function withImports(scripts: readonly string[]): Promise<string[]> {
  const found = new Set(scripts);
  const setup: Plugin["setup"] = (build) => {
    build.onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData) return undefined;
      const file = isShared(path) ? "" : (await build.resolve(path, { kind, resolveDir, pluginData: true })).path;
      if (isFile(file)) found.add(file);
      return found.has(file) && SCRIPT.test(file) ? { path: file } : { path, external: true };
    });
    // For a computed import, esbuild offers every file that it might mean.
    build.onLoad({ filter: /./ }, ({ path }) => (found.has(path) ? undefined : { contents: "" }));
  };
  // A file that esbuild refuses is not followed further. The trial shows whether that matters.
  await esbuild()
    .build({ ...AS_IN_NODE, entryPoints: [...scripts], outdir: "unused", plugins: [{ name: "imports", setup }] })
    .catch(() => {});
  return [...scripts, ...[...found].slice(scripts.length).sort()];
}

/** The package.json files above a module, up to its package's own. */
function manifestsAbove(module: string): string[] {
  const all = foldersUpFrom(dirname(module))
    .map((folder) => join(folder, "package.json"))
    .filter(isFile);
  return all.slice(0, Math.max(1, 1 + all.findIndex((path) => !isInPackage(module) || /"name"/.test(textIn(path)))));
}

function withBases(config: string): string[] {
  const [, list = ""] = /"extends"\s*:\s*("[^"]*"|\[[^\]]*\])/.exec(textIn(config)) ?? [];
  const bases = [...list.matchAll(/"([^"]*)"/g)].flatMap(([, name]) => {
    const folders = name.startsWith(".") ? [dirname(config)] : (createRequire(config).resolve.paths(name) ?? []);
    const paths = folders.flatMap((folder) =>
      ["", ".json", "/tsconfig.json"].map((end) => resolve(folder, name + end)),
    );
    return paths.find(isFile) ?? [];
  });
  return [config, ...bases.filter((base) => base !== config).flatMap(withBases)];
}

/** `isForNode` is for a program, to which the `type` of its own package.json matters too. */
export function configsFor(modules: readonly string[], botFolder: string, isForNode: boolean): string[] {
  const [own] = manifestsAbove(join(botFolder, "bot"));
  const manifests = [...new Set(modules.flatMap(manifestsAbove))].filter(
    (path) => path !== own || isForNode || /"(im|ex)ports"/.test(textIn(path)),
  );
  const configs = modules.flatMap((module) => {
    const paths = foldersUpFrom(dirname(module)).flatMap((at) =>
      ["ts", "js"].map((of) => join(at, `${of}config.json`)),
    );
    const config = isInPackage(module) ? undefined : paths.find(isFile);
    const chain = config ? withBases(config) : [];
    return /tsx?$/i.test(module) || chain.some((path) => /"(paths|baseUrl)"/.test(textIn(path))) ? chain : [];
  });
  return [...manifests, ...new Set(configs)];
}

/** Each link in a node_modules, as pnpm and workspaces make them, that leads from one of the files to a package among them. */
export function linksAmong(files: readonly string[]): Map<string, string> {
  const folders = new Set(files.flatMap((file) => foldersUpFrom(dirname(file))));
  const links = new Map<string, string>();
  for (const manifest of files.filter((file) => file.endsWith("package.json"))) {
    const name = /"name"\s*:\s*"([^"]+)"/.exec(textIn(manifest))?.[1];
    for (const link of name ? [...folders].map((folder) => join(folder, "node_modules", name)) : []) {
      const isLink = isFile(join(link, "package.json")) && lstatSync(link).isSymbolicLink();
      if (isLink && realpathSync(link) === dirname(manifest)) links.set(link, dirname(manifest));
    }
  }
  return links;
}
