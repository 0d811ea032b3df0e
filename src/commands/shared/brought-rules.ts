// A model or a tuned file was made for some rules, and plays under those unless the user names others.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "shell-quote";
import { parseStrategy } from "../../bots/naming.js";
import { catalog } from "../../catalog.js";
import { type Rules, ruleFileIn } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { isInline } from "../../io/rule-files/resolve.js";
import { readText } from "../../io/text-file.js";
import { readRules } from "./options/rule-list.js";
import type { StrategyWithParams } from "./options/strategies.js";

/** Under `training` in a model, and under `tuning` in a tuned file. */
interface Making {
  readonly command?: string;
  /** The title of a model's rules, such as "classic with handSize=9". */
  readonly rules?: string;
  /** Only where the command names a rule file, which may not be at hand when the strategy plays. */
  readonly ruleSets?: readonly Rules[];
}

/** What a model or a tuned file must keep, besides its command, in order to bring these rules. */
export function rulesToKeep(named: readonly string[], ruleSets: readonly Rules[]): Making {
  return named.some((text) => isInline(text) || ruleFileIn(text)) ? { ruleSets } : {};
}

function jsonFiles({ strategy }: StrategyWithParams): string[] {
  if (typeof strategy !== "string") return [];
  const { base } = parseStrategy(strategy, { catalog, folder: "." });
  if (Object.hasOwn(catalog.strategies, base.toLowerCase())) return [];
  try {
    return readdirSync(base).flatMap((name) => (/^[^._].*\.json$/i.test(name) ? join(base, name) : []));
  } catch {
    return /\.json$/i.test(base) ? [base] : [];
  }
}

/** The rule sets that a file was made for, as they would be typed. */
function rulesMadeFor(path: string): string[] {
  try {
    const { training, tuning } = JSON.parse(readText(path, LIMITS.dataFileBytes));
    const { command = "", rules: title, ruleSets }: Making = training ?? tuning ?? {};
    if (ruleSets) return ruleSets.map((rules) => JSON.stringify(rules));
    const words = parse(command).map(String);
    const after = (flag: string): string[] => words.filter((_, index) => words[index - 1] === flag);
    if (title && !words.includes("--rules")) return [title.replace(/ with |, /g, "+")];
    return after("--rules").flatMap((list) =>
      readRules(list, "rules").map((text) => [text, ...after("--set")].join("+")),
    );
  } catch {
    // A damaged file is refused when its strategy is loaded, with the reason.
    return [];
  }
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
  const paths = chosen.flatMap((text) => (isInline(text) ? [] : (ruleFileIn(text)?.path ?? [])));
  const lost = paths.find((path) => !existsSync(path));
  if (!lost && (chosen.length === 1 || (chosen.length > 1 && usual.length > 1))) return chosen;
  const oneOfEach = new Map(files.map(({ path, rules }) => [String(rules), `${path} was made for ${shown(rules)}`]));
  const cause = [...oneOfEach.values()].join(", but ") + (lost ? `, and there is no ${lost} here` : "");
  throw new InputError(`${cause}. Say with --rules which rules to play.`);
}
