import { InputError, quote } from "../../input/errors.js";
import { suggest } from "../../input/nearest.js";
import { findRuleSet, freezeRules, RULE_SET_NAMES, type Rules } from "./rule-sets.js";
import { parseSwitchName, parseSwitchValue, SWITCH_NAMES, type Switches } from "./switches.js";
import { checkSense } from "./validate.js";

/** Switches as a user gave them: names and values are yet to be checked. */
export type Settings = Readonly<Record<string, unknown>>;

/** Reads `handSize=7` words. A bare name, as in `classic+stacking`, means true. */
export function parseSettings(words: readonly string[]): Record<string, string> {
  const settings: Record<string, string> = {};
  for (const word of words) {
    const [typed, ...rest] = word.split("=");
    const name = parseSwitchName(typed.trim());
    const value = rest.length === 0 ? "true" : rest.join("=");
    if (name in settings && settings[name] !== value) {
      throw new InputError(`${name} is set to both ${quote(settings[name])} and ${quote(value)}. Keep one.`);
    }
    settings[name] = value;
  }
  return settings;
}

export function withSettings(base: Rules, settings: Settings): Rules {
  const switches: Partial<Switches> = Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [name, parseSwitchValue(parseSwitchName(name), value)]),
  );
  const changed = SWITCH_NAMES.filter((name) => name in switches && switches[name] !== base[name]);
  const kept = base.changes.filter((change) => !changed.some((name) => change.startsWith(`${name}=`)));
  const rules = { ...base, ...switches, changes: [...kept, ...changed.map((name) => `${name}=${switches[name]}`)] };
  checkSense(rules, changed);
  return freezeRules(rules);
}

/** Joins on switches, which become part of the name: `classic+stacking`. */
export function withWords(base: Rules, words: readonly string[]): Rules {
  if (words.length === 0) return base;
  const name = [base.name, ...words.map((word) => word.trim())].join("+");
  return freezeRules({ ...withSettings(base, parseSettings(words)), name, changes: [] });
}

/** A built-in rule set with any switches joined on: `sesame`, `classic+stacking+handSize=5`. */
export function namedRules(text: string): Rules {
  const [name, ...words] = text.split("+");
  const base = findRuleSet(name.trim());
  if (!base) throw new InputError(`unknown rule set ${quote(name)}. ${suggest(name, RULE_SET_NAMES)}`);
  return withWords(base, words);
}

/** Splits `house.yaml+stacking` into the file and the switches joined on. Gives undefined for a rule set's name. */
export function ruleFileIn(text: string): { path: string; words: string[] } | undefined {
  const match = /^(.+\.(?:ya?ml|json))((?:\+[^+/\\]*)*)$/i.exec(text.trim());
  if (match) return { path: match[1], words: match[2].split("+").slice(1) };
  return /[/\\]/.test(text) ? { path: text.trim(), words: [] } : undefined;
}
