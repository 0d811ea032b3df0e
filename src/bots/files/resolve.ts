// Finds the modules that are asked for while a bot runs. esbuild adds TypeScript's endings and `paths` to Node's ways.
import { realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, isAbsolute, resolve } from "node:path";
import { AS_IN_NODE, esbuild } from "./bundle.js";
import { isInPackage } from "./specifiers.js";

function findWithEsbuild(specifier: string, folder: string): string | undefined {
  const endings = [...AS_IN_NODE.resolveExtensions, extname(specifier) || ".js"];
  try {
    const { metafile } = esbuild().buildSync({
      ...AS_IN_NODE,
      stdin: { contents: `import ${JSON.stringify(specifier)};`, resolveDir: folder },
      absWorkingDir: folder,
      loader: Object.fromEntries(endings.map((ending) => [ending, "empty"])),
      metafile: true,
    });
    return resolve(folder, metafile.inputs["<stdin>"].imports[0].path);
  } catch {
    return undefined;
  }
}

export function resolveImport(specifier: string, parent: string): string {
  const path = resolve(dirname(parent), specifier);
  const isPath = specifier.startsWith(".") || isAbsolute(specifier);
  if (isPath && statSync(path, { throwIfNoEntry: false })?.isFile()) return realpathSync(path);
  try {
    return findWithEsbuild(specifier, dirname(parent)) ?? createRequire(parent).resolve(specifier);
  } catch {
    const message = `Cannot find module '${specifier}' imported from ${basename(parent)}`;
    throw Object.assign(new Error(message), { code: "ERR_MODULE_NOT_FOUND" });
  }
}

export function resolveRequire(specifier: string, parent: string): string {
  try {
    return createRequire(parent).resolve(specifier);
  } catch (error) {
    const path = isInPackage(parent) ? undefined : findWithEsbuild(specifier, dirname(parent));
    if (path === undefined) throw error;
    return path;
  }
}
