import { createHash } from "node:crypto";
import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isFile } from "../io/files.js";
import type { Source } from "./entrant.js";
import type { Catalog } from "./strategy.js";

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?["'`](\.\.?\/[^"'`\n]*)["'`]/g;
const ENDINGS = ["", ".ts", ".js", ".mjs", ".cjs", ".json", "/index.ts", "/index.js"];
const COMMAND_WORD = /"([^"]*)"|'([^']*)'|((?:\\.|\S)+)/g;
/** A larger file, such as a model's weights, is hashed piece by piece. */
const LARGEST_READ = 64 * 1024 * 1024;

const largeFiles = new Map<string, string>();

/** It is read again only if it has been written since. */
function hashLargeFile(path: string): string {
  const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
  const key = [ino, size, mtimeNs, ctimeNs, path].join();
  if (largeFiles.has(key)) return largeFiles.get(key) as string;
  const hash = createHash("sha256");
  const piece = Buffer.alloc(2 ** 20);
  const file = openSync(path, "r");
  try {
    for (let read = readSync(file, piece); read > 0; read = readSync(file, piece)) hash.update(piece.subarray(0, read));
  } finally {
    closeSync(file);
  }
  return largeFiles.set(key, hash.digest("hex")).get(key) as string;
}

/** Line endings are normalised, so that a checkout on Windows has the same hash. */
function readForHash(path: string): string {
  try {
    const { size } = statSync(path);
    return size > LARGEST_READ ? hashLargeFile(path) : readFileSync(path, "latin1").replaceAll("\r\n", "\n");
  } catch {
    return "";
  }
}

function findModule(path: string): string | undefined {
  return [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, "ts")].find(isFile);
}

/** A module and what it seems to import by relative paths. Stored hashes rest on this; the bundle adds the rest. */
export function withRelativeImports(path: string): string[] {
  const found = new Set([findModule(path) ?? path]);
  for (const module of found) {
    for (const [, specifier] of readForHash(module).matchAll(RELATIVE_IMPORT)) {
      const imported = findModule(resolve(dirname(module), Buffer.from(specifier, "latin1").toString()));
      if (imported) found.add(imported);
    }
  }
  return [...found];
}

/** The words of a command line, each with its place in the line. */
export function splitCommand(command: string): { text: string; start: number; length: number }[] {
  return [...command.matchAll(COMMAND_WORD)].map((match) => ({
    text: match[1] ?? match[2] ?? match[3].replace(/\\ /g, " "),
    start: match.index,
    length: match[0].length,
  }));
}

export function filesNamedIn({ name, folder }: Pick<Source, "name" | "folder">): string[] {
  return splitCommand(name)
    .map(({ text }) => resolve(folder, text))
    .filter(isFile);
}

export function hashFiles(paths: readonly string[], salt = ""): string {
  const hash = createHash("sha256").update(salt);
  for (const path of paths) hash.update("\0").update(readForHash(path));
  return hash.digest("hex").slice(0, 16);
}

let builtIn: ReadonlyMap<string, string> | undefined;

/** The hash of how each built-in strategy plays, by name. The build works them out. */
export function builtInHashes({ fingerprints: path }: Catalog): ReadonlyMap<string, string> {
  builtIn ??= new Map(Object.entries<string>(JSON.parse(readFileSync(path, "utf8"))));
  return builtIn;
}

/** Changes with a built-in strategy's play, and with any other's code. A program's is its command and the files in it. */
export function hashSource({ kind, name, folder }: Source, catalog: Catalog): string {
  // An object of the caller's has no file, and little of its code can be seen.
  if (kind === "builtin")
    return builtInHashes(catalog).get(name) ?? hashFiles([], String(catalog.strategies[name]?.create));
  if (kind === "file") return hashFiles(withRelativeImports(join(folder, name)));
  return hashFiles(filesNamedIn({ name, folder }), name);
}
