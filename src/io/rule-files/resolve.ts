import { isAbsolute, join } from "node:path";
import {
  isSettingFor,
  namedRules,
  type RuleFile,
  type Rules,
  ruleFileIn,
  rulesFrom,
  rulesTitle,
  type Settings,
  withSettings,
} from "../../core/index.js";
import { InputError, quote } from "../errors.js";
import { tryParseJson } from "../stored.js";

/** Rules may be written out as JSON, which is how a command names those that a program gave as an object. */
export const isInline = (text: string): boolean => /^\{\s*["}]/.test(text);

/** Whether it is a name, and so needs no file. Rules that are written out may extend one. */
export const isBuiltInRules = (text: string): boolean => !isInline(text) && !ruleFileIn(text);

/** The object that a text writes out, or else the text, which is then a name or a path. */
export function parseIfInline(text: string): string | RuleFile {
  if (!isInline(text)) return text;
  const rules = tryParseJson(text);
  if (rules) return rules;
  throw new InputError(`${quote(text)} is not valid JSON. Write it like '{"extends":"classic","handSize":5}'.`);
}

async function rulesCalled(text: string, folder: string): Promise<Rules> {
  if (isBuiltInRules(text)) return namedRules(text);
  // The readers of YAML slow start-up, so they load only when they may be needed.
  const { ON_DISK, rulesNamed } = await import("./rule-file.js");
  const baseOf = (name: string): Rules =>
    rulesNamed(!ruleFileIn(name) || isAbsolute(name) || folder === "." ? name : join(folder, name));
  return rulesFrom(parseIfInline(text), { ...ON_DISK, baseOf, isForDealing: true });
}

/** What `--rules` and `--set` ask for. A switch for cards that only some of the decks have is set on those alone. */
export async function resolveRules(texts: readonly string[], settings: Settings = {}, folder = "."): Promise<Rules[]> {
  const bases: Rules[] = [];
  for (const text of texts) bases.push(await rulesCalled(text, folder));
  const given = Object.entries(settings);
  const resolved = bases.map((base) => {
    const own = given.filter(([name]) => isSettingFor(name, base) || !bases.some((other) => isSettingFor(name, other)));
    return withSettings(base, Object.fromEntries(own));
  });
  const titles = resolved.map(rulesTitle);
  const twice = titles.find((title, index) => titles.indexOf(title) < index);
  if (twice) throw new InputError(`two rule sets are called ${twice}. Leave one out, or give its file another name.`);
  return resolved;
}
