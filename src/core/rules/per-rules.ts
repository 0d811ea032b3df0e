import type { Rules } from "./rule-sets.js";

/** The same function, worked out once for each rule set. */
export function perRules<Value>(make: (rules: Rules) => Value): (rules: Rules) => Value {
  const made = new WeakMap<Rules, Value>();
  return (rules) => made.get(rules) ?? (made.set(rules, make(rules)).get(rules) as Value);
}
