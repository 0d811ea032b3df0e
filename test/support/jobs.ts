import { DEFAULT_TIME_LIMITS } from "../../src/bots/entrant.js";
import { namedRules } from "../../src/core/rules/settings.js";

/** A job whose entrants are the strategies of these names in whatever catalog plays it. */
export function jobOf(names, rules = "simple") {
  const entrants = names.map((name, index) => ({
    label: `${name}${index}`,
    source: { kind: "builtin", name, folder: "" },
    hash: name,
    specs: {},
    params: {},
  }));
  return { seed: "jobs", duplicate: true, limits: DEFAULT_TIME_LIMITS, rules: [namedRules(rules)], entrants };
}
