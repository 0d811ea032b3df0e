// Scenarios as `verify` and `analyze` write them.
import { stringify } from "yaml";
import { changesBetween, RULE_SETS, type Rules, SWITCH_NAMES } from "../../core/index.js";

/** On one line. */
export const flowYaml = (value: unknown): string =>
  stringify(value, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trim();

/** As an item of a scenario file's list. */
export function scenarioYaml(scenario: object): string {
  const given = Object.entries(scenario).filter(([, value]) => value !== undefined);
  return `- ${given.map(([key, value]) => `${key}: ${flowYaml(value)}`).join("\n  ")}`;
}

/** A name where one will do. A rule file's path would not hold wherever the scenario is saved. */
export function rulesData(rules: Rules): string | object {
  const names = Object.values(RULE_SETS).flatMap(({ rules: base }) => {
    const settings = SWITCH_NAMES.filter((name) => rules[name] !== base[name]).map((name) => `${name}=${rules[name]}`);
    return changesBetween(base, rules).length === settings.length ? [[base.name, ...settings].join("+")] : [];
  });
  return names[0] ?? JSON.parse(JSON.stringify(rules));
}
