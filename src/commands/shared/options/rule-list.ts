// The options `rules` and `set`. Each rule set becomes one text, which is how commands and baselines name it.

import { existsSync } from "node:fs";
import { parseSettings, type RuleFile, ruleFileIn, type Settings, type SwitchSettings } from "../../../core/index.js";
import { errorMessage, InputError } from "../../../io/errors.js";
import { isInline } from "../../../io/rule-files/resolve.js";
import { tryParseJson } from "../../../io/stored.js";
import { custom, readList, readText } from "./kinds.js";
import { isPlainObject, type Option } from "./option.js";

/** A name such as "classic+stacking", a rule file's path, an object as in such a file, or a view's `rules`. */
export type RuleSet = string | RuleFile;
export type RuleSets = RuleSet | readonly RuleSet[];

function isWhole(text: string): boolean {
  if (isInline(text)) return text.endsWith("}") && tryParseJson(text) !== undefined;
  const file = ruleFileIn(text);
  return file !== undefined && !file.words.some((word) => word.includes(",")) && existsSync(file.path);
}

/** Commas divide rule sets, except in JSON and in the path of a file that exists. */
function split(typed: string, name: string): string[] {
  const pieces = typed.split(",");
  const texts: string[] = [];
  while (pieces.length > 0) {
    let end = pieces.length;
    while (end > 1 && !isWhole(pieces.slice(0, end).join(",").trim())) end--;
    const text = pieces.splice(0, end).join(",").trim();
    texts.push(...(end > 1 ? [text] : readList(text, name)));
  }
  return texts;
}

function inlineText(rules: object, name: string): string {
  try {
    return JSON.stringify(rules);
  } catch (error) {
    throw new InputError(`${name} must be plain data, as in a rule file: ${errorMessage(error).split("\n")[0]}.`);
  }
}

function readRules(value: unknown, name: string): string[] {
  const given = [value].flat();
  if (given.length === 0) throw new InputError(`${name} is an empty list. Name a rule set, or leave it out.`);
  return given.flatMap((item) => {
    if (typeof item === "object" && item !== null) return inlineText(item, name);
    return split(item === "" ? item : readText(item, name), name);
  });
}

function readOneRuleSet(value: unknown, name: string): string[] {
  const texts = readRules(value, name);
  if (texts.length === 1) return texts;
  throw new InputError(`${name} takes one rule set here, not ${texts.length}. Give the command once for each.`);
}

function readSettings(value: unknown, name: string): Settings {
  if (isPlainObject(value)) return value;
  const words = [value].flat();
  if (words.some((word) => typeof word !== "string"))
    throw new InputError(`${name} must be a plain object, as in { handSize: 7 }.`);
  return parseSettings(words.flatMap((word) => readText(word, name).split(/,(?=\s*[\w.+]+=)/)));
}

export function settings<Given = SwitchSettings>(
  help = "change a rule switch, as in handSize=7; repeat the flag for more",
): Option<Given, Settings> {
  const about = { names: "switches", isInJob: true, default: {}, defaultHelp: undefined } as const;
  return custom<Given, Settings, Settings>("repeated", help, readSettings, about);
}

function ruleOptions<Given, Default extends string[] | undefined>(
  takesSeveral: boolean,
  byDefault: Default,
  defaultHelp = `${byDefault}, or those of a model or tuned file`,
) {
  const help = `simple, sesame, classic, classic+stacking or a rule file${takesSeveral ? "; put commas between several" : ""}`;
  const about = { names: "rules", isInJob: true, default: byDefault, defaultHelp } as const;
  const rules = custom<Given, string[], Default>("repeated", help, takesSeveral ? readRules : readOneRuleSet, about);
  return { rules, set: settings() };
}

export const ruleSets = (...byDefault: string[]) => ruleOptions<RuleSets, string[]>(true, byDefault);
export const oneRuleSet = (byDefault: string) => ruleOptions<RuleSet, string[]>(false, [byDefault]);
/** For a command that works out its default itself, as `defaultHelp` says. */
export const optionalRuleSet = (defaultHelp: string) => ruleOptions<RuleSet, undefined>(false, undefined, defaultHelp);
