// A model or a tuned file was made for some rules, and plays under those unless the user names others.
import { join } from "node:path";
import { parseStrategy } from "../../bots/naming.js";
import { catalog } from "../../catalog.js";
import { namedRules, type Rules } from "../../core/index.js";
import { InputError, unlessBadInput } from "../../io/errors.js";
import { isFolder, listFolder } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { isBuiltInRules, isInline } from "../../io/rule-files/resolve.js";
import { tryParseJson } from "../../io/stored.js";
import { readText } from "../../io/text-file.js";
import { ruleSetsOfVersion1 } from "../../runner/migrations/made-for.js";
import type { StrategyWithParams } from "./options/strategies.js";

const FIX = "Say with --rules which rules to play.";

/** What a model keeps under `training`, and a tuned file under `tuning`. A rule file may not be at hand later. */
export function rulesToKeep(named: readonly string[], all: readonly Rules[]): { ruleSets: (string | Rules)[] } {
  return {
    ruleSets: all.map((rules, at) => (isBuiltInRules(named[at]) ? [rules.name, ...rules.changes].join("+") : rules)),
  };
}

function jsonFiles({ strategy }: StrategyWithParams): string[] {
  if (typeof strategy !== "string") return [];
  const { base } = parseStrategy(strategy, { catalog, folder: "." });
  if (Object.hasOwn(catalog.strategies, base.toLowerCase())) return [];
  if (!isFolder(base)) return /\.json$/i.test(base) ? [base] : [];
  return listFolder(base).flatMap((name) => (/^[^._].*\.json$/i.test(name) ? join(base, name) : []));
}

/** As they would be typed. A file that was written by hand has none, and one that is damaged will not load. */
function rulesMadeFor(path: string): string[] {
  const file = Object(tryParseJson(unlessBadInput(() => readText(path, LIMITS.dataFileBytes)) ?? ""));
  // A folder of bots may hold their data too, with keys of the same names.
  const making = file.kind === "model" ? file.training : file.strategy && file.tuning;
  if (!making?.ruleSets && !making?.rules && !making?.command) return [];
  const ruleSets: unknown[] = [making.ruleSets ?? ruleSetsOfVersion1(making)].flat();
  if (ruleSets.length === 0) throw new InputError(`${path} does not say which rules it was made for. ${FIX}`);
  return ruleSets.map((rules) => {
    if (typeof rules !== "string") return JSON.stringify(rules);
    if (unlessBadInput(() => namedRules(rules))) return rules;
    throw new InputError(`${path} was made for ${rules}, and does not hold those rules. ${FIX}`);
  });
}

const shown = (texts: readonly string[]): string =>
  texts.map((text) => (isInline(text) ? JSON.parse(text).name : text)).join(" and ");

/** The rule sets that all these strategies were made for, if any has some. `usual` is the command's own default. */
export function broughtRules(strategies: readonly StrategyWithParams[], usual: string[] = []): string[] | undefined {
  const files = strategies
    .flatMap(jsonFiles)
    .map((path) => ({ path, rules: rulesMadeFor(path) }))
    .filter(({ rules }) => rules.length > 0);
  if (files.length === 0) return undefined;
  const shared = files[0].rules.filter((text) => files.every(({ rules }) => rules.includes(text)));
  const chosen = usual.length === 1 && shared.includes(usual[0]) ? usual : shared;
  if (chosen.length === 1 || (chosen.length > 1 && usual.length > 1)) return chosen;
  const oneOfEach = new Map(files.map(({ path, rules }) => [String(rules), `${path} was made for ${shown(rules)}`]));
  throw new InputError(`${[...oneOfEach.values()].join(", but ")}. ${FIX}`);
}
