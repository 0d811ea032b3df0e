// The files that a bot names in its command, its parameters and its code. A trial alone would miss those seldom read.
import { readFileSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, resolve } from "node:path";
import type { Entrant, Source } from "../../../bots/entrant.js";
import { esbuild } from "../../../bots/files/bundle.js";
import { splitCommand } from "../../../bots/fingerprint.js";
import { pathFrom } from "../../../bots/source.js";
import { isFile } from "../../../io/files.js";
import { shellWord } from "../../../io/text.js";
import { SCRIPT } from "./modules.js";
import { staysInPlace } from "./paths.js";

const INTERPRETER =
  /^(python|pypy|node|deno|bun|tsx|ruby|perl|lua|php|java|julia|rscript|bash|sh|env|uv)[\d.]*(\.exe)?$/i;
const OTHER_SCRIPT = /\.(py|rb|pl|lua|php|sh|r|jl)$/i;
/** A text in quotes, which is kept, or else a comment or a docstring. */
const TEXT_OR_COMMENT = /"""[\s\S]*?"""|'''[\s\S]*?'''|("[^"\n]*"|'[^'\n]*')|(?:^|\s)(?:#|--\s|\/\/).*/gm;
const QUOTED_FILE = /(["'`])([^"'`\n\0]{1,200}\.\w{1,12})\1/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t(]+([\w., \t]+)/gm;

/** The files that the dotted name of a Python module may stand for, with those of its packages. */
function pythonFiles(module: string): string[] {
  const parts = module.split(".").filter(Boolean);
  return parts.flatMap((_, last) => [".py", "/__init__.py"].map((end) => parts.slice(0, last + 1).join("/") + end));
}

/** It is empty for a file that is no script. */
export async function readWithoutComments(file: string): Promise<string> {
  if (OTHER_SCRIPT.test(file)) return readFileSync(file, "utf8").replace(TEXT_OR_COMMENT, "$1");
  if (!SCRIPT.test(file)) return "";
  const loader = /tsx?$/i.test(file) ? "ts" : "js";
  const options = { loader, minifyWhitespace: true, legalComments: "none", charset: "utf8" } as const;
  return esbuild()
    .transform(readFileSync(file), options)
    .then(
      ({ code }) => code,
      () => "",
    );
}

export const quotedPaths = (code: string): string[] => [...code.matchAll(QUOTED_FILE)].map(([, , path]) => path);

/** What the code of `file` may mean by its quoted paths and by Python's imports, from its own folder or from `folders`. */
export function filesNamedInCode(file: string, code: string, folders: readonly string[]): string[] {
  const imports = extname(file) === ".py" ? [...code.matchAll(PYTHON_IMPORT)] : [];
  const modules = imports.flatMap(([, from = "", names]) =>
    names.split(",").flatMap((name) => pythonFiles(`${from}.${name.trim().split(/\s/)[0]}`)),
  );
  const paths = [...quotedPaths(code), ...modules];
  return [dirname(file), ...folders].flatMap((folder) => paths.map((path) => resolve(folder, path))).filter(isFile);
}

/** The files in a program's command, and the command as it has to read in a copy. */
export function readCommand({ name, folder }: Source): { command: string; files: string[] } {
  const files: string[] = [];
  let [command, end] = ["", 0];
  const words = splitCommand(name);
  for (const [index, { text, start, length }] of words.entries()) {
    const [, flag = "", value] = /^(-[\w-]+=)?(.*)$/s.exec(text) as RegExpExecArray;
    const paths = words[index - 1]?.text === "-m" ? pythonFiles(value) : [value];
    const found = paths.map((path) => resolve(folder, path)).filter(isFile);
    if (found.length === 0) continue;
    const isInterpreter = INTERPRETER.test(basename(value));
    if (!isInterpreter) files.push(...found);
    const stays = isInterpreter || staysInPlace(found[0], folder);
    if (stays === isAbsolute(value)) continue;
    command += name.slice(end, start) + flag + shellWord(stays ? found[0] : pathFrom(folder, found[0]));
    end = start + length;
  }
  return { command: command + name.slice(end), files };
}

/** The parameters that name a file, each with that file. A choice is not one, as no other path may be put for it. */
export function filesInParams({ params, specs, source }: Entrant): Record<string, string> {
  const named = Object.entries(params).flatMap(([key, value]) => {
    const isText = typeof value === "string" && !value.includes("\0") && !("choices" in specs[key]);
    const file = isText && [resolve(value), resolve(source.folder, value)].find(isFile);
    return file ? [[key, file]] : [];
  });
  return Object.fromEntries(named);
}
