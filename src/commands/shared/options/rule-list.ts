// From the `rules` option to one text for each rule set, which is how commands and baselines name them.
import { existsSync } from "node:fs";
import { type RuleFile, ruleFileIn } from "../../../core/index.js";
import { InputError, messageOf } from "../../../io/errors.js";
import { isInline } from "../../../io/rule-files/resolve.js";
import { readList, readText } from "./kinds.js";

/** A name such as "classic+stacking", a rule file's path, an object as in such a file, or a view's `rules`. */
export type RuleSet = string | RuleFile;
export type RuleSets = RuleSet | readonly RuleSet[];

function isJson(text: string): boolean {
  try {
    return text.endsWith("}") && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

function isWhole(text: string): boolean {
  if (isInline(text)) return isJson(text);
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
    throw new InputError(`${name} must be plain data, as in a rule file: ${messageOf(error).split("\n")[0]}.`);
  }
}

export function readRules(value: unknown, name: string): string[] {
  const given = [value].flat();
  if (given.length === 0) throw new InputError(`${name} is an empty list. Name a rule set, or leave it out.`);
  return given.flatMap((item) => {
    if (typeof item === "object" && item !== null) return inlineText(item, name);
    return split(item === "" ? item : readText(item, name), name);
  });
}
