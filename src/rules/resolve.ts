import type { Rules } from "./rule-sets.js";
import { namedRules, ruleFileIn, type Settings, withSettings } from "./settings.js";

export { namedRules, parseSettings, type Settings, withSettings } from "./settings.js";

/** What `--rules` and `--set` ask for. The readers of YAML load only for a file, since they slow start-up. */
export async function resolveRules(text: string, settings: Settings = {}): Promise<Rules> {
  const base = ruleFileIn(text) ? (await import("./rule-file.js")).rulesNamed(text) : namedRules(text);
  return withSettings(base, settings);
}
