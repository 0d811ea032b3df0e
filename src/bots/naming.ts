// Finds the code of a strategy from the text that names it.

import { existsSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { InputError, quote } from "../io/errors.js";
import { isFolder, listFolder } from "../io/files.js";
import { LIMITS } from "../io/limits.js";
import { nearest, suggest } from "../io/nearest.js";
import { installAdvice } from "../io/package.js";
import { shellWord } from "../io/text.js";
import type { Source } from "./entrant.js";
import type { Catalog, Params } from "./strategy.js";
import { parseStrategyText, type StrategyText, singleValues, strategyText } from "./strategy-text.js";

const CODE_FILE = /\.[cm]?[jt]s$/i;
const NOT_A_BOT = /^[._]|\.(d|test|spec|config)\.[cm]?[jt]s$|^(package(-lock)?|[tj]sconfig.*)\.json$/i;

/** One strategy that an argument stands for. */
export interface Named {
  /** As it would be typed alone, without parameters. */
  readonly text: string;
  readonly source: Source;
  /** Parameters as typed, or those of a tuned file. */
  readonly given: Readonly<Record<string, Params[string]>>;
  /** The name of the tuned file that it came from. */
  readonly alias?: string;
  /** The name that the user gave it, as in `careful=heuristic`. */
  readonly label?: string;
  /** What follows the colon, as typed. */
  readonly suffix: string;
  readonly isFromFolder?: boolean;
}

export interface Where {
  readonly catalog: Catalog;
  /** What relative paths start from. */
  readonly folder: string;
  warn(message: string): void;
}

/** Reads one argument. A name or a path that exists is taken as it is, whatever characters it holds. */
export function parseStrategy(text: string, { catalog, folder }: Omit<Where, "warn">): StrategyText {
  return parseStrategyText(
    text,
    (name) =>
      [name, name.toLowerCase()].some((key) => Object.hasOwn(catalog.strategies, key)) ||
      (name !== "" && !name.includes("\0") && existsSync(resolve(folder, name))),
  );
}

function refuseUnknown(base: string, { catalog, folder }: Where): never {
  const names = Object.keys(catalog.strategies);
  if (names.includes(base.split(":")[0])) {
    throw new InputError(`cannot read the parameters in ${quote(base)}. Write them like search:iterations=200.`);
  }
  const [, current] = /^(search|hard|easy|medium)@1\b/.exec(base) ?? [];
  if (current)
    throw new InputError(
      `${current}@1 is not in this version. Name ${current}, or for the old moves ${installAdvice("1.0.0")}.`,
    );
  if (!/[/\\]|\.\w+$/.test(base)) throw new InputError(`unknown strategy ${quote(base)}. ${suggest(base, names)}`);
  const parent = dirname(resolve(folder, base));
  const guess = nearest(basename(base), isFolder(parent) ? listFolder(parent) : []);
  const fix = guess ? `Did you mean ${quote(`${dirname(base)}/${guess}`, 200)}?` : "Check the path.";
  throw new InputError(`there is no strategy file or folder ${quote(base, 200)}. ${fix}`);
}

/** A damaged model is refused here, as a damaged tuned file is, and does not get as far as forfeiting its games. */
async function isSoundModel(path: string): Promise<boolean> {
  const { isModelFile, readModelFile } = await import("../learning/model/model-file.js");
  return isModelFile(path) && Boolean(readModelFile(path));
}

async function namedByTunedFile(text: string, path: string, where: Where): Promise<Named> {
  const tuned = (await import("./tuned-file.js")).readTunedFile(path);
  const folder = resolve(dirname(path), tuned.folder);
  const isCode = tuned.strategy.startsWith("cmd:") || CODE_FILE.test(tuned.strategy) || /^[\w@]+$/.test(tuned.strategy);
  const isBuiltIn = Object.hasOwn(where.catalog.strategies, tuned.strategy.toLowerCase());
  if (!isBuiltIn && (!isCode || isFolder(resolve(folder, tuned.strategy)))) {
    throw new InputError(`${text} must name one strategy's code, not ${quote(tuned.strategy)}. Run tune again.`);
  }
  const [inner] = await namedByBase(tuned.strategy, { ...where, folder }).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${text}: ${error.message}`) : error;
  });
  return { ...inner, text, given: tuned.params, alias: basename(path, extname(path)) };
}

async function namedByFolder(text: string, path: string, where: Where): Promise<Named[]> {
  const names = listFolder(path).filter((name) => !NOT_A_BOT.test(name) && name !== "node_modules");
  if (names.length > LIMITS.folderEntries) {
    throw new InputError(`${text} is over the limit of ${LIMITS.folderEntries} files. Is it the right folder?`);
  }
  const found: Named[] = [];
  for (const name of names) {
    const file = `${text.replace(/[/\\]+$/, "")}/${name}`;
    try {
      if (isFolder(join(path, name))) throw new InputError("it is a folder. Name it too, if it holds bots.");
      found.push({ ...(await namedByBase(file, where))[0], isFromFolder: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!/\.(md|txt)$/i.test(name)) where.warn(`${file} is left out: ${error.message}`);
    }
  }
  if (found.length > 0) return found;
  throw new InputError(`the folder ${text} holds no strategy. Put .ts, .js, .mjs or .cjs files in it.`);
}

async function namedByBase(text: string, where: Where): Promise<Named[]> {
  const named = (source: Source): Named[] => [{ text, source, given: {}, suffix: "" }];
  const builtIn = [text, text.toLowerCase()].find((name) => Object.hasOwn(where.catalog.strategies, name));
  if (builtIn !== undefined) return named({ kind: "builtin", name: builtIn, folder: "" });
  if (text.includes("\0")) refuseUnknown("\0", where);
  if (text.startsWith("cmd:")) {
    const name = text.slice("cmd:".length).trim();
    if (name === "") throw new InputError('cmd: needs a command. Write it in quotes, like "cmd:python3 bot.py".');
    return named({ kind: "program", name, folder: where.folder });
  }
  const path = resolve(where.folder, text);
  if (text === "" || !existsSync(path)) refuseUnknown(text, where);
  if (isFolder(path)) return namedByFolder(text, path, where);
  const isJson = /\.json$/i.test(text);
  if (isJson && !(await isSoundModel(path))) return [await namedByTunedFile(text, path, where)];
  if (isJson || CODE_FILE.test(text)) return named({ kind: "file", name: basename(path), folder: dirname(path) });
  const command = shellWord(`cmd:${/\.py$/i.test(text) ? "python3 " : ""}${shellWord(text)}`);
  throw new InputError(
    `${text} is not a .ts, .js, .mjs, .cjs or .json file. To run it as a program, write ${command}.`,
  );
}

/** The strategies that one argument names: several for a folder. */
export async function findStrategies(text: string, where: Where): Promise<Named[]> {
  const parsed = parseStrategy(text, where);
  const { base, label } = parsed;
  const typed = singleValues(parsed, text);
  const found = await namedByBase(base, where);
  if (label !== undefined && found.length > 1)
    throw new InputError(`the label ${quote(label)} names one strategy, but ${base} holds several. Label its files.`);
  const suffix = strategyText("", Object.entries(typed));
  return found.map((named) => ({ ...named, given: { ...named.given, ...typed }, label, suffix }));
}
