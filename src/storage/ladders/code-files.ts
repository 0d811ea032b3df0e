// The files that a strategy needs, found by reading them and never by running them.
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { Source } from "../../bots/entrant.js";
import { modulesOf, wordsOf } from "../../bots/fingerprint.js";
import { pathFrom } from "../../bots/source.js";
import { shellWord } from "../../output/text.js";

const SCRIPT = /\.[cm]?[jt]s$/i;
const SOURCE_TEXT = /\.([cm]?[jt]s|py|rb|pl|lua|php|sh|r|jl)$/i;
const INTERPRETER =
  /^(python|pypy|node|deno|bun|tsx|ruby|perl|lua|php|java|julia|rscript|bash|sh|env|uv)[\d.]*(\.exe)?$/i;
const QUOTED_FILE = /["'`]([^"'`\n\0]{1,200}\.\w{1,12})["'`]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t(]+([\w., \t]+)/gm;

const isFile = (path: string): boolean => path.length < 1000 && existsSync(path) && statSync(path).isFile();

/** The files that the dotted name of a Python module may stand for, with those of its packages. */
function pythonFiles(module: string): string[] {
  const parts = module.split(".").filter(Boolean);
  return parts.flatMap((_, last) => [".py", "/__init__.py"].map((end) => parts.slice(0, last + 1).join("/") + end));
}

/** Relative paths that a file's text may mean: data files that it names in quotes, and Python's imports. */
function pathsIn(file: string): string[] {
  const text = readFileSync(file, "utf8");
  // A hidden file, such as .env, may hold secrets, and a ladder may be shared.
  const quoted = [...text.matchAll(QUOTED_FILE)]
    .map(([, path]) => path)
    .filter((path) => !isAbsolute(path) && !/(^|[/\\])(\.[^./\\]|node_modules)/.test(path));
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

/** The absolute paths of a strategy's files, and its name as it has to read where they are copied to. */
export function codeOf({ kind, name, folder }: Source): { name: string; files: string[] } {
  if (kind === "file") return { name, files: withNeeded([join(folder, name)], folder) };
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
  return { name: command + name.slice(end), files: withNeeded(firsts, folder) };
}
