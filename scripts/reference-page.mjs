// The text of docs/reference.md. Every row comes from the place where the code declares that thing.
import { readFileSync } from "node:fs";
import { typedOptions, usageLine } from "../dist/src/cli/flags.js";
import { COMMANDS } from "../dist/src/commands/index.js";
import { flagName } from "../dist/src/commands/shared/options/option.js";
import { describeValues, RULE_SETS, SWITCH_NAMES, SWITCHES } from "../dist/src/core/index.js";
import { BUILT_IN_FACTS } from "../dist/src/facts/built-in.js";
import { LIMITS } from "../dist/src/io/limits.js";
import { formatCount } from "../dist/src/io/numbers.js";
import { FAULT_COLUMNS } from "../dist/src/runner/folder/journal.js";
import { GAME_COLUMN_MEANINGS } from "../dist/src/runner/table/game-rows.js";

/** An option that this many commands have, word for word, is described once. */
const SHARED_BY = 3;

const code = (text) => `\`${text}\``;

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

function optionRows(command) {
  return Object.entries(typedOptions(command)).map(([name, option]) => {
    const typed = option.usage ?? (option.form ? `--${flagName(name, option)}` : name);
    return { option, row: [code(typed), option.help, option.defaultHelp ?? ""] };
  });
}

function commandSections(commands) {
  const all = commands.flatMap(optionRows).filter(({ option }) => !option.usage);
  // A flag that some command means differently stays with each command, except where it means what most of them do.
  const uses = (row) => all.filter((other) => String(other.row) === String(row)).length;
  const shared = new Map();
  for (const entry of all)
    if (uses(entry.row) >= Math.max(SHARED_BY, uses(shared.get(entry.row[0])?.row) + 1))
      shared.set(entry.row[0], entry);
  const isShared = ({ row }) => String(shared.get(row[0])?.row) === String(row);
  const sharedRows = (areFlags) =>
    [...shared.values()].filter(({ option }) => Boolean(option.form) === areFlags).map(({ row }) => row);

  const sections = commands.flatMap((command) => {
    const options = optionRows(command);
    const own = options.filter((entry) => !isShared(entry)).map(({ row }) => row);
    const also = options.filter(isShared).map(({ row }) => row[0]);
    const examples = command.examples.map(([line, about]) => `# ${about}\nuno-arena ${line}`);
    return [
      `### ${command.name}`,
      `${code(`uno-arena ${usageLine(command)}`)}: ${command.summary}.`,
      table(["option", "meaning", "default"], own),
      ...(also.length > 0 ? [`It also takes these [shared options](#shared-options): ${also.join(", ")}.`] : []),
      ["```bash", ...examples, "```"].join("\n"),
    ];
  });
  return [
    "## Commands",
    "A function of the library takes its command's flags in camelCase, so `--no-games-csv` is `gamesCsv: false`.",
    ...sections,
    "## Shared options",
    table(["flag", "meaning", "default"], sharedRows(true)),
    "Options without dashes belong to the library alone.",
    table(
      ["option", "meaning"],
      sharedRows(false).map((row) => row.slice(0, 2)),
    ),
  ];
}

function switchSection() {
  const ruleSets = Object.values(RULE_SETS).map(({ rules }) => rules);
  const rows = SWITCH_NAMES.map((name) => [
    code(name),
    ...ruleSets.map((rules) => rules[name]),
    SWITCHES[name].about,
    describeValues(name),
  ]);
  return ["## Switches", table(["switch", ...ruleSets.map(({ name }) => code(name)), "meaning", "values"], rows)];
}

function factSection() {
  const rows = Object.entries(BUILT_IN_FACTS).map(([name, { of, isOfDeal, about }]) => [
    code(name),
    of,
    isOfDeal ? "the deal" : "the play",
    about,
  ]);
  return ["## Facts", table(["fact", "of a", "settled by", "meaning"], rows)];
}

function csvSections(commands) {
  const described = (meanings) => Object.entries(meanings).map(([name, about]) => ({ name, about }));
  const bySeat = { seat_N: "The strategy in seat N. The columns of any facts follow." };
  const games = {
    name: "games.csv",
    about: "A row for each game.",
    columns: described({ ...GAME_COLUMN_MEANINGS, ...bySeat }),
  };
  const faults = { name: "faults.csv", about: "A row for each fault.", columns: described(FAULT_COLUMNS) };
  const filesOf = ({ csv = [], options }) => [
    ...csv,
    ...(options.gamesCsv ? [games] : []),
    ...(options.resume ? [faults] : []),
  ];
  const sections = [...new Set(commands.flatMap(filesOf))].flatMap((file) => {
    const writers = commands.filter((command) => filesOf(command).includes(file)).map(({ name }) => name);
    const rows = file.columns.map(({ name, about, hasInterval }) => [code(name) + (hasInterval ? " ±" : ""), about]);
    return [`### ${file.name} of ${writers.join(", ")}`, file.about, table(["column", "meaning"], rows)];
  });
  return [
    "## CSV columns",
    "A column marked ± is followed by the ends of its 95% interval, as `NAME_low` and `NAME_high`. A part of a name\nin capitals stands for several columns.",
    ...sections,
  ];
}

function limitSection() {
  const source = readFileSync(new URL("../src/io/limits.ts", import.meta.url), "utf8");
  const rows = Object.entries(LIMITS).map(([name, value]) => {
    const [, about] = new RegExp(`^  ${name}: .*, // (.*)$`, "m").exec(source) ?? [];
    if (!about) throw new Error(`the limit ${name} needs a comment after it, which says what it counts`);
    return [code(name), formatCount(value), about];
  });
  return ["## Limits", table(["limit", "value", "what it counts"], rows)];
}

export async function referencePage() {
  const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
  const blocks = [
    "# Reference",
    "`npm run reference` writes this page from the code. It lists the [commands](#commands), [switches](#switches),\n[facts](#facts), [CSV columns](#csv-columns) and [limits](#limits).",
    ...commandSections(commands),
    ...switchSection(),
    ...factSection(),
    ...csvSections(commands),
    ...limitSection(),
  ];
  return `${blocks.join("\n\n")}\n`;
}
