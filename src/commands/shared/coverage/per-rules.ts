import type { Rules } from "../../../core/index.js";

/** The same function, worked out once for each rule set. */
export function perRules<Value>(make: (rules: Rules) => Value): (rules: Rules) => Value {
  const made = new WeakMap<Rules, Value>();
  return (rules) => {
    if (!made.has(rules)) made.set(rules, make(rules));
    return made.get(rules) as Value;
  };
}
