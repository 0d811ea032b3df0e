import { describeRange } from "../../bots/params.js";
import { catalog } from "../../catalog.js";
import { describeValues, RULE_SETS, SWITCH_NAMES, SWITCHES } from "../../core/index.js";
import { BUILT_IN_FACTS } from "../../facts/built-in.js";
import { tableText } from "../../report/terminal.js";
import { defineCommand } from "../shared/command.js";
import { toggle } from "../shared/options/kinds.js";

const strategies = Object.entries(catalog.strategies).map(([name, { description = "", params = {} }]) => ({
  name,
  description,
  params,
}));
const ruleSets = Object.values(RULE_SETS);
const facts = Object.entries(BUILT_IN_FACTS).map(([name, { of, about }]) => ({ name, of, description: about }));

function section(title: string, rows: string[][], head: string[] = []): string {
  return `${title}\n${tableText({ head, rows, textColumns: rows[0].length })}`;
}

function paramSections(): string[] {
  return strategies.flatMap(({ name, params }) => {
    const rows = Object.entries(params).map(([key, spec]) => [key, describeRange(spec), spec.description ?? ""]);
    return rows.length > 0 ? [section(`Parameters of ${name}, as in ${name}:${rows[0][0]}=1`, rows)] : [];
  });
}

function overview(): string[] {
  const switches = SWITCH_NAMES.map((name) => [
    name,
    ...ruleSets.map(({ rules }) => String(rules[name])),
    `${SWITCHES[name].about} (${describeValues(name)})`,
  ]);
  return [
    section(
      "Strategies (list --params shows their parameters)",
      strategies.map(({ name, description }) => [name, description]),
    ),
    'Your own: ./bot.ts, ./bots/, ./tuned.json or "cmd:python3 bot.py"',
    section(
      "Rule sets",
      ruleSets.map(({ rules, about }) => [rules.name, about]),
    ),
    section("Switches, as in --set handSize=7 or --rules classic+stacking", switches, [
      "",
      ...ruleSets.map(({ rules }) => rules.name),
      "",
    ]),
    section(
      "Facts of a game or of a player in it, as in --facts reshuffles or --by opening_wilds",
      facts.map(Object.values),
    ),
  ];
}

export const command = defineCommand({
  name: "list",
  summary: "show the built-in strategies, rule sets, switches and facts",
  examples: [["list", "show everything that is built in"]],
  options: { params: toggle("list the strategies' parameters") },
  perform: async () => ({
    format: 1,
    strategies,
    rules: ruleSets.map(({ rules, about }) => ({ ...rules, description: about })),
    switches: SWITCH_NAMES.map((name) => ({ name, description: SWITCHES[name].about, values: describeValues(name) })),
    facts,
  }),
  text: (_, { params }) => (params ? paramSections() : overview()).join("\n\n"),
});
