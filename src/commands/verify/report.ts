// What `verify` says: in the terminal, as JUnit cases, and on the page.

import { formatCount } from "../../io/numbers.js";
import { pasteable, plural } from "../../io/text.js";
import { column, csvFile, csvTables, field } from "../../report/csv-file.js";
import type { Report, Section, Table } from "../../report/document.js";
import type { TestCase } from "../../report/junit.js";
import { indented, tableText } from "../../report/terminal.js";
import { scenarioYaml } from "../scenario/writing.js";
import { coverageText, shareMet } from "../shared/coverage/report.js";
import type { ResultFiles } from "../shared/report/files.js";
import type { Cause, VerifyResult } from "./result.js";

function summaryText({ program, rules, games, differing, causes, known }: VerifyResult): string {
  const kind = known.some((one) => one.games > 0) ? "new difference" : "difference";
  if (differing === 0) return `${program}: no ${kind} from ${rules} in ${plural(games, "game")}.`;
  const verb = differing === 1 ? "differs" : "differ";
  return `${program}: ${formatCount(differing)} of ${plural(games, "game")} ${verb} from ${rules}, with ${plural(causes.length, "cause")}.`;
}

/** An interrupted check says nothing by what it did not meet. */
function knownNotes({ known, partial }: VerifyResult): string[] {
  return known.flatMap(({ what, games }) => {
    if (games > 0) return `Known, in ${plural(games, "game")}: ${what}`;
    return partial ? [] : `Known, but in none of these games, so delete its line if you have mended it: ${what}`;
  });
}

function explanation({ fix, alternatives }: Cause): string {
  if (alternatives.length === 0) return `your engine plays ${fix}`;
  return `one of ${[fix, ...alternatives].join(", ")}; the games cannot tell which`;
}

const causeHeading = ({ what, games }: Cause): string => `${what} (${plural(games, "game")})`;

function causeTable(cause: Cause): Table {
  const { rulesSay, programDid, fix, where } = cause;
  const rows = [
    ["The rules say", rulesSay],
    ["Your program did", programDid],
    ...(fix ? [["Explanation", explanation(cause)]] : []),
    ["Seen in", where],
  ];
  return { head: [], rows, textColumns: 2 };
}

const TRANSCRIPT = "What it printed, with «what was typed»:";

/** To the reader of a console game, its own words say more than a scenario. */
const causeListing = ({ transcript, scenario }: Cause): string | undefined =>
  transcript ?? (scenario ? scenarioYaml(scenario) : undefined);

function causeText(cause: Cause): string {
  const listing = causeListing(cause);
  const title = cause.transcript === undefined ? "  As a scenario:" : `  ${TRANSCRIPT}`;
  const shown = listing ? [title, indented(listing.split("\n"))] : [];
  return [causeHeading(cause), tableText(causeTable(cause)), ...shown].join("\n");
}

function programsTable(results: readonly VerifyResult[]): Table {
  const rows = results.map(({ program, causes, games, differing, coverage }) => [
    program,
    causes.length === 0 ? "none" : causes[0].what + (causes.length > 1 ? ` (and ${causes.length - 1} more)` : ""),
    formatCount(games),
    formatCount(differing),
    shareMet(coverage),
  ]);
  return { head: ["program", "finding", "games", "differing", "situations met"], rows, textColumns: 2 };
}

export function verifyText(results: readonly VerifyResult[]): string {
  const isOne = results.length === 1;
  const details = results
    .filter(({ causes, notes }) => isOne || causes.length + notes.length > 0)
    .flatMap((result) => [
      [summaryText(result), ...knownNotes(result), ...result.notes].join("\n"),
      ...result.causes.map((cause, index) => `${index + 1}. ${causeText(cause)}`),
    ]);
  return [...details, isOne ? coverageText(results[0].coverage) : tableText(programsTable(results), "")].join("\n\n");
}

/** A failed case for each cause, or one that passes. */
export function verifyCases(results: readonly VerifyResult[]): TestCase[] {
  return results.flatMap(({ program: suite, rules, causes }): TestCase[] =>
    causes.length === 0
      ? [{ suite, name: `agrees with ${rules}` }]
      : causes.map((cause) => ({ suite, name: cause.what, failure: causeText(cause) })),
  );
}

function programSections({ program, causes, coverage }: VerifyResult, isOne: boolean): Section[] {
  const found = causes.map((cause) => ({
    title: isOne ? causeHeading(cause) : `${program}: ${causeHeading(cause)}`,
    table: causeTable(cause),
    note: cause.transcript && TRANSCRIPT,
    listing: causeListing(cause),
  }));
  // Beside a finding it would only be noise, but a pass rests on it.
  const isThinPass = causes.length === 0 && coverage.never.length > 0;
  if (!isOne) return isThinPass ? [{ title: `${program}: no difference`, note: coverageText(coverage) }] : found;
  const rows = [
    ...coverage.never.map((name) => [name, "never"]),
    ...Object.entries(coverage.met).map(([name, games]) => [name, formatCount(games)]),
  ];
  return [...found, { title: "Coverage", table: { head: ["situation", "games"], rows, textColumns: 1 } }];
}

/** A check that was interrupted may not have reached the program at all. */
const hasPassed = ({ differing, partial }: VerifyResult): boolean => differing === 0 && !partial;

const PROGRAM_COLUMN = field("program", "The log, the adapter or the console program, as it was given.");
const causeRows = (results: readonly VerifyResult[]): (Cause & { program: string })[] =>
  results.flatMap(({ program, causes }) => causes.map((cause) => ({ program, ...cause })));

const VERIFY_CSV = [
  csvFile("programs.csv", "A row for each program.", (results: readonly VerifyResult[]) => results, [
    PROGRAM_COLUMN,
    column("passed", "Whether it was checked to the end with no difference.", hasPassed),
    field("games", "The games that were checked, or the runs of a console program."),
    field("differing", "Those that had a difference."),
    column("causes", "How many causes these have.", (row) => row.causes.length),
    column("situations_met", "The rule situations that came up.", (row) => Object.keys(row.coverage.met).length),
    column("situations_never_met", "Those that did not.", (row) => row.coverage.never.length),
    column("findings", "A sentence for each cause.", (row) => row.causes.map(({ what }) => what).join(" ")),
    column("notes", "What bears on the verdict, and is no difference.", (row) => row.notes.join(" ")),
  ]),
  csvFile("causes.csv", "A row for each cause of a difference.", causeRows, [
    PROGRAM_COLUMN,
    field("what", "The cause, in a sentence."),
    field("games", "The games that it showed in."),
    field("fix", "The setting under which our rules agree with the program, if there is one."),
    column("rules_say", "What should have happened, in one example.", (row) => row.rulesSay),
    column("program_did", "What happened there.", (row) => row.programDid),
    field("where", "The game and the step of that example."),
    column("alternatives", "Other settings that no game tells from the fix.", (row) => row.alternatives.join(" ")),
  ]),
];

function verifyReport(results: readonly VerifyResult[]): Report {
  const [{ seed, check }] = results;
  const isOne = results.length === 1;
  const passed = results.filter(hasPassed).length;
  const findings = isOne
    ? [summaryText(results[0]), `The games met ${shareMet(results[0].coverage)} rule situations.`]
    : [`${passed} of ${plural(results.length, "program")} passed every check.`];
  return {
    title: `${isOne ? results[0].program : plural(results.length, "program")} against ${results[0].rules}`,
    findings,
    sections: [
      ...(isOne ? [] : [{ title: "Programs", table: programsTable(results) }]),
      ...results.flatMap((result) => programSections(result, isOne)),
    ],
    csv: csvTables(VERIFY_CSV, results),
    rules: check ? [check.rules] : [],
    seed,
    version: check?.version ?? "1.0.0",
    command: pasteable(check?.command ?? "# These results do not hold their command."),
    warnings: results.flatMap((result) =>
      [...knownNotes(result), ...result.notes].map((note) => `${result.program}: ${note}`),
    ),
    reassurance: "A game is checked past a difference, from the table that the program shows.",
  };
}

export const SCENARIOS = "scenarios.yaml";

/** The text of that file, which is empty if no cause has a scenario. */
export function scenariosText(results: readonly VerifyResult[]): string {
  const scenarios = results.flatMap(({ causes }) => causes.flatMap(({ scenario }) => scenario ?? []));
  return scenarios.map((scenario) => `${scenarioYaml(scenario)}\n`).join("\n");
}

export const VERIFY_FILES: ResultFiles<VerifyResult> = {
  name: "verify",
  csv: VERIFY_CSV,
  otherFiles: [SCENARIOS],
  savedWith: (results) => (scenariosText(results) ? [SCENARIOS] : []),
  result: () => import("./result.js"),
  report: verifyReport,
};
