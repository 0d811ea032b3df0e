import { existsSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, resolve } from "node:path";
import {
  defineRules,
  IN_MEMORY,
  namedRules,
  type Rules,
  type RulesOrigin,
  ruleFileIn,
  withWords,
} from "../../core/index.js";
import { checkFormat, type DataPart, readData } from "../data-file.js";
import { LIMITS } from "../limits.js";
import { oneLine } from "../text.js";

/** `chain` holds the rule files being read, outermost first. Paths in `path` are relative to its folder. */
function rulesReferredTo(data: DataPart, path: string, chain: readonly string[]): Rules {
  const text = String(data.value);
  const file = ruleFileIn(text);
  if (!file) return data.blame(() => namedRules(text));
  const target = isAbsolute(file.path) ? file.path : join(dirname(path), file.path);
  if (chain.includes(resolve(target))) data.refuse(`${target} extends itself. Extend a built-in rule set instead.`);
  if (chain.length >= LIMITS.ruleFiles) data.refuse(`over ${LIMITS.ruleFiles} files extend one another. Merge some.`);
  if (!existsSync(target)) data.refuse(`there is no file ${target}. Give its path from this file's folder.`);
  const base = readRuleFile(target, chain);
  return data.blame(() => withWords(base, file.words));
}

function rulesOfKeys(data: DataPart, path: string, chain: readonly string[], file?: RulesOrigin["file"]): Rules {
  checkFormat(data);
  const name = data.has("name") && data.at("name").value;
  const given =
    typeof name === "string" ? { ...(data.value as object), name: oneLine(name, LIMITS.nameLength) } : data.value;
  return defineRules(given, {
    placeOf: (keys) => data.at(...keys).where,
    baseOf: () => rulesReferredTo(data.at("extends"), path, chain),
    file,
  });
}

function readRuleFile(path: string, chain: readonly string[]): Rules {
  const file = { name: basename(path), stem: basename(path, extname(path)) };
  return rulesOfKeys(readData(path, "rules"), path, [...chain, resolve(path)], file);
}

/** The `rules` of a scenario in the file `path`: a name, a rule file, or what a rule file would hold. */
export function readScenarioRules(data: DataPart, path: string): Rules {
  return typeof data.value === "string" ? rulesReferredTo(data, path, []) : rulesOfKeys(data, path, []);
}

/** A rule set's name or a rule file's path, with any switches joined on. */
export function rulesNamed(text: string): Rules {
  const file = ruleFileIn(text);
  return file ? withWords(readRuleFile(file.path, []), file.words) : namedRules(text);
}

/** For rules that a program gives, which may name or extend a file. */
export const ON_DISK: RulesOrigin = { ...IN_MEMORY, baseOf: rulesNamed };
