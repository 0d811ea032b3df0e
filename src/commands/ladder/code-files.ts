// The files that a strategy needs, found by reading them and never by running them.
import { readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { Entrant, Source } from "../../bots/entrant.js";
import { isFile, modulesOf, wordsOf } from "../../bots/fingerprint.js";
import { pathFrom } from "../../bots/source.js";
import { shellWord } from "../../io/text.js";

const SCRIPT = /\.[cm]?[jt]s$/i;
const SOURCE_TEXT = /\.([cm]?[jt]s|py|rb|pl|lua|php|sh|r|jl)$/i;
const INTERPRETER =
  /^(python|pypy|node|deno|bun|tsx|ruby|perl|lua|php|java|julia|rscript|bash|sh|env|uv)[\d.]*(\.exe)?$/i;
/** A hidden file, such as .env, may hold secrets, and a ladder may be shared. */
const LEFT_OUT = /(^|[/\\])(\.[^./\\]|node_modules)/;
const QUOTED_FILE = /["'`]([^"'`\n\0]{1,200}\.\w{1,12})["'`]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t(]+([\w., \t]+)/gm;

/** The files that the dotted name of a Python module may stand for, with those of its packages. */
function pythonFiles(module: string): string[] {
  const parts = module.split(".").filter(Boolean);
  return parts.flatMap((_, last) => [".py", "/__init__.py"].map((end) => parts.slice(0, last + 1).join("/") + end));
}

/** Relative paths that a file's text may mean: data files that it names in quotes, and Python's imports. */
function pathsIn(file: string): string[] {
  const text = readFileSync(file, "utf8");
  const quoted = [...text.matchAll(QUOTED_FILE)]
    .map(([, path]) => path)
    .filter((path) => !isAbsolute(path) && !LEFT_OUT.test(path));
  if (!/\.py$/i.test(file)) return quoted;
  const modules = [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from = "", names]) =>
    names.split(",").map((name) => `${from}.${name.trim().split(/\s/)[0]}`),
  );
  return [...quoted, ...modules.flatMap(pythonFiles)];
}

function withNeeded(firsts: readonly string[], folder: string): string[] {
  const found = new Set(firsts);
  const starts = [folder, ...firsts.map((file) => dirname(file))];
  for (const file of found) {
    if (SCRIPT.test(file)) for (const module of modulesOf(file)) found.add(module);
    const paths = SOURCE_TEXT.test(file) ? pathsIn(file) : [];
    for (const start of new Set([dirname(file), ...starts]))
      for (const path of paths) if (isFile(resolve(start, path))) found.add(resolve(start, path));
  }
  return [...found];
}

/** The files in a program's command, and the command as it has to read where they are copied to. */
function commandCode({ name, folder }: Source): { name: string; firsts: string[] } {
  const firsts: string[] = [];
  let [command, end] = ["", 0];
  const words = wordsOf(name);
  for (const [index, { text, start, length }] of words.entries()) {
    const paths = (words[index - 1]?.text === "-m" ? pythonFiles(text) : [text]).map((path) => resolve(folder, path));
    const [file] = paths.filter(isFile);
    if (file === undefined) continue;
    // An interpreter stays where it is installed.
    const stays = INTERPRETER.test(basename(text));
    if (!stays) firsts.push(...paths.filter(isFile));
    if (stays === isAbsolute(text)) continue;
    command += name.slice(end, start) + shellWord(stays ? file : pathFrom(folder, file));
    end = start + length;
  }
  return { name: command + name.slice(end), firsts };
}

/** Modules that are imported by an alias need the tsconfig.json that defines it. */
function configFor(folder: string): string[] {
  const path = join(folder, "tsconfig.json");
  return isFile(path) ? [path] : folder === dirname(folder) ? [] : configFor(dirname(folder));
}

/** What a file was seen to read while it loaded, if that is code or lies beside it. */
function readBy({ source: { folder }, inputs = {} }: Entrant): string[] {
  const paths = Object.keys(inputs).filter(
    (path) => !LEFT_OUT.test(path) && (SCRIPT.test(path) || path.startsWith("./")),
  );
  const config = paths.some((path) => SCRIPT.test(path)) ? configFor(folder) : [];
  return [...paths.map((path) => resolve(folder, path)), ...config];
}

/** All paths are absolute. */
export interface Code {
  /** The source's name, as it has to read in the copy. */
  readonly name: string;
  readonly files: readonly string[];
  /** The parameters that name one of the files. */
  readonly pathParams: Readonly<Record<string, string>>;
}

export function codeOf(entrant: Entrant): Code {
  const { source, params } = entrant;
  const { name, firsts } =
    source.kind === "file"
      ? { name: source.name, firsts: [join(source.folder, source.name), ...readBy(entrant)] }
      : commandCode(source);
  const named = Object.entries(params).flatMap(([key, value]) => {
    if (typeof value !== "string" || value.includes("\0") || LEFT_OUT.test(basename(value))) return [];
    const file = [resolve(value), resolve(source.folder, value)].find(isFile);
    return file ? [[key, file]] : [];
  });
  const files = withNeeded([...firsts, ...named.map(([, file]) => file)], source.folder);
  return { name, files, pathParams: Object.fromEntries(named) };
}
