// Equal rules give one object, so that their lookup tables are made once, and not for each chunk or each move.
import { freezeRules, type Rules } from "./rule-sets.js";

const MOST_KEPT = 64;

/** Remembers what `make` gave for the latest keys. */
export function keepingRules(make: (key: string) => Rules): (key: string) => Rules {
  const kept = new Map<string, Rules>();
  return (key) => {
    const known = kept.get(key);
    if (known) return known;
    const rules = make(key);
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, rules);
    return rules;
  };
}

const rulesInJson = keepingRules((json) => freezeRules(JSON.parse(json)));

export const internRules = (rules: Rules): Rules => rulesInJson(JSON.stringify(rules));
