// Joins a user's ES modules and TypeScript into the body of one function, each call of which makes a private copy.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { BuildFailure, BuildOptions, Loader, Plugin } from "esbuild";
import { isInPackage, SHARED } from "./specifiers.js";

export interface Bundle {
  /** It expects `$copy`, which is a ModuleCopies, and ends with its source map. */
  readonly code: string;
  /** The files that it holds. */
  readonly files: readonly string[];
  /** Node's modules and uno-arena's entry points that it imports. */
  readonly shared: readonly string[];
}

/** It is loaded late, because a bot that is all CommonJS does without it. */
export const esbuild = (): typeof import("esbuild") => createRequire(import.meta.url)("esbuild");

/** Finds modules as Node and tsc do, and not as is usual for a browser. */
export const AS_IN_NODE = {
  bundle: true,
  write: false,
  logLevel: "silent",
  platform: "node",
  format: "esm",
  target: `node${process.versions.node}`,
  mainFields: ["main"],
  conditions: ["module-sync", "node-addons"],
  resolveExtensions: [".ts", ".tsx", ".js", ".mjs", ".cjs", ".mts", ".cts", ".json"],
  treeShaking: false,
  ignoreAnnotations: true,
} satisfies BuildOptions;

const SYNTAXES: Readonly<Record<string, Loader>> = { ".ts": "ts", ".mts": "ts", ".cts": "ts", ".tsx": "tsx" };

/** An `import()` whose argument is not one plain string. esbuild would take in every file that it might mean. */
const COMPUTED_IMPORT = /(?<![\w$])import(?=\s*\((?!\s*(?:"[^"]*"|'[^']*')\s*[,)]))/g;
/** Stands for the keyword. esbuild replaces it where it is code, and elsewhere, as in a string, it is changed back. */
const IMPORT_MARK = "$mp0rt";
/** The others keep their keyword, since in TypeScript they may be types, and their string gets the mark. */
const PLAIN_IMPORT = /(?<![\w$])import\s*\(\s*["']/g;
/** A function or a class with a name such as esbuild makes up, like `_Node` or `pick2`. */
const RENAMED = /\b(class|function\*?) (_|[\w$]+\d\b)|\d = (async )?(class|function|\(.*\) =>)/;

/** What depends on the file in which it is written. */
const PER_FILE = {
  "import.meta": "$file.meta",
  [IMPORT_MARK]: "$file.import",
  require: "$file.require",
  __filename: "$file.meta.filename",
  __dirname: "$file.meta.dirname",
};

const literal = (text: string): string => JSON.stringify(text);

/** The lines keep their numbers. The end hands over the exports: only in CommonJS is there a `this`. */
function withFileScope(path: string, suffix: string, source: string): string {
  const id = literal(path + suffix);
  const body = source
    .replace(/^\ufeff?(#!.*)?/, "")
    .replace(COMPUTED_IMPORT, () => IMPORT_MARK)
    .replace(PLAIN_IMPORT, (start) => `${start}${IMPORT_MARK}:`);
  return `const $file = $copy.scopeOf(${literal(path)}); ${body}
    ;import * as $self from ${id};
    $copy.evaluated(${id}, $self, this && module);`;
}

/** Stands in for a module that the copy supplies. As in Node, a CommonJS module's exports are its default. */
const standIn = (id: string): string =>
  `export * from ${literal(`supplied:${id}`)}; export default $copy.namespaceOf(${literal(id)}).default;`;

async function sharedStandIn(id: string): Promise<string> {
  const names = Object.keys(await import(id));
  const variables = names.map((name, index) => `${literal(name)}: $${index}`);
  const exported = names.map((name, index) => `$${index} as ${literal(name)}`);
  return `const { ${variables} } = $copy.namespaceOf(${literal(id)}); export { ${exported} };`;
}

function copyPlugin(isSupplied: (id: string) => boolean, sources: Map<string, string>, shared: Set<string>): Plugin {
  const setup: Plugin["setup"] = ({ onResolve, onLoad, resolve: find }) => {
    onResolve({ filter: /^supplied:/ }, ({ path }) => ({
      path: path.slice("supplied:".length),
      namespace: "supplied",
    }));
    onResolve({ filter: SHARED }, ({ path }) => ({ path, namespace: "shared" }));
    onResolve({ filter: /^file:/ }, ({ path, kind, resolveDir }) => find(fileURLToPath(path), { kind, resolveDir }));
    onResolve({ filter: /^\$mp0rt:/ }, ({ path, importer }) => ({
      path: JSON.stringify([path, importer]),
      namespace: "deferred",
    }));
    // As in Node, `import()` looks for its module only when it is called. Awaiting this stand-in does that.
    onLoad({ filter: /./, namespace: "deferred" }, ({ path }) => ({
      contents: `export const then = (...handlers) => $copy.import(...${path}).then(...handlers);`,
    }));
    onLoad({ filter: /./, namespace: "supplied" }, ({ path }) => ({
      contents: `module.exports = $copy.namespaceOf(${literal(path)});`,
    }));
    onLoad({ filter: /./, namespace: "shared" }, async ({ path }) => {
      shared.add(path);
      return { contents: await sharedStandIn(path) };
    });
    onLoad({ filter: /./, namespace: "file" }, ({ path, suffix }) => {
      if (isSupplied(path + suffix)) return { contents: standIn(path + suffix) };
      const source = readFileSync(path, "utf8");
      sources.set(path, source);
      return { contents: withFileScope(path, suffix, source), loader: SYNTAXES[extname(path).toLowerCase()] ?? "js" };
    });
  };
  return { name: "copy", setup };
}

function explainFailure(error: unknown, folder: string): unknown {
  const [{ text, location } = { text: "", location: null }] = (error as Partial<BuildFailure>).errors ?? [];
  if (text === "") return error;
  const place = location ? ` (${basename(resolve(folder, location.file))}:${location.line})` : "";
  return new Error(text.replace(/ in "shared:(.*?)"/, ' in "$1"') + place);
}

/** `isSupplied` is for CommonJS, and for the modules that the copy has already run. */
export async function bundle(entry: string, isSupplied: (id: string) => boolean): Promise<Bundle> {
  const [sources, shared, folder] = [new Map<string, string>(), new Set<string>(), dirname(entry)];
  const join = (keepNames: boolean): Promise<string> =>
    esbuild()
      .build({
        ...AS_IN_NODE,
        stdin: { contents: `import ${literal(entry)};`, resolveDir: folder },
        absWorkingDir: folder,
        define: PER_FILE,
        keepNames,
        sourcemap: "inline",
        sourcesContent: false,
        sourceRoot: `${pathToFileURL(folder)}/`,
        plugins: [copyPlugin(isSupplied, sources, shared)],
      })
      .then(
        ({ outputFiles }) => outputFiles[0].text,
        (error: unknown) => Promise.reject(explainFailure(error, folder)),
      );
  const plain = await join(false);
  // Keeping names slows the making of every closure, so it is done only where a changed one might be read.
  const readsNames = [...sources].some(([path, source]) => !isInPackage(path) && /\.name\b/.test(source));
  const marked = readsNames && RENAMED.test(plain) ? await join(true) : plain;
  const code = marked.replaceAll(`${IMPORT_MARK}:`, "").replaceAll(IMPORT_MARK, "import");
  return { code, files: [...sources.keys()], shared: [...shared] };
}
