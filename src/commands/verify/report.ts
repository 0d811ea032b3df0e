// What `verify` says: in the terminal, as JUnit cases, and on the page.
import { stringify } from "yaml";
import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import type { Section, Story, Table } from "../../report/document.js";
import type { TestCase } from "../../report/junit.js";
import { indented, tableText } from "../../report/terminal.js";
import { coverageText, shareMet } from "../shared/coverage/report.js";
import type { Cause, Verdict } from "./findings.js";
import type { ScenarioData } from "./scenario.js";

export interface Verified extends Verdict {
  /** The log, the adapter or the console program, as it was given. */
  readonly program: string;
  /** The title of the rules that it was held against. */
  readonly rules: string;
}

const FLOW = { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 } as const;

/** As an item of a scenario file's list. */
export function scenarioYaml(scenario: ScenarioData): string {
  const lines = Object.entries(scenario).map(([key, value]) => `${key}: ${stringify(value, FLOW).trim()}`);
  return `- ${lines.join("\n  ")}`;
}

function summaryOf({ program, rules, games, differing, causes }: Verified): string {
  if (differing === 0) return `${program}: no difference from ${rules} in ${plural(games, "game")}.`;
  const verb = differing === 1 ? "differs" : "differ";
  return `${program}: ${formatCount(differing)} of ${plural(games, "game")} ${verb} from ${rules}, with ${plural(causes.length, "cause")}.`;
}

const headingOf = ({ what, games }: Cause): string => `${what} (${plural(games, "game")})`;

function sidesOf({ rulesSay, programDid, fix, where }: Cause): Table {
  const rows = [
    ["The rules say", rulesSay],
    ["Your program did", programDid],
    ...(fix ? [["Explanation", `your engine plays ${fix}`]] : []),
    ["Seen in", where],
  ];
  return { head: [], rows, textColumns: 2 };
}

function causeText(cause: Cause): string {
  const { scenario } = cause;
  const test = scenario ? ["  As a scenario:", indented(scenarioYaml(scenario).split("\n"))] : [];
  return [headingOf(cause), tableText(sidesOf(cause)), ...test].join("\n");
}

function programsTable(results: readonly Verified[]): Table {
  const rows = results.map(({ program, causes, games, differing, coverage }) => [
    program,
    causes.length === 0 ? "none" : causes[0].what + (causes.length > 1 ? ` (and ${causes.length - 1} more)` : ""),
    formatCount(games),
    formatCount(differing),
    shareMet(coverage),
  ]);
  return { head: ["program", "finding", "games", "differing", "situations met"], rows, textColumns: 2 };
}

export function verifyText(results: readonly Verified[]): string {
  const isOne = results.length === 1;
  const details = results
    .filter(({ causes, notes }) => isOne || causes.length + notes.length > 0)
    .flatMap((result) => [
      [summaryOf(result), ...result.notes].join("\n"),
      ...result.causes.map((cause, index) => `${index + 1}. ${causeText(cause)}`),
    ]);
  return [...details, isOne ? coverageText(results[0].coverage) : tableText(programsTable(results), "")].join("\n\n");
}

/** A failed case for each cause, or one that passes. */
export function verifyCases(results: readonly Verified[]): TestCase[] {
  return results.flatMap(({ program: suite, rules, causes }): TestCase[] =>
    causes.length === 0
      ? [{ suite, name: `agrees with ${rules}` }]
      : causes.map((cause) => ({ suite, name: cause.what, failure: causeText(cause) })),
  );
}

function sectionsOf({ program, causes, coverage }: Verified, isOne: boolean): Section[] {
  const found = causes.map((cause) => ({
    title: isOne ? headingOf(cause) : `${program}: ${headingOf(cause)}`,
    table: sidesOf(cause),
    listing: cause.scenario ? scenarioYaml(cause.scenario) : undefined,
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

export function verifyStory(results: readonly Verified[]): Omit<Story, "rules"> {
  const isOne = results.length === 1;
  const passed = results.filter(({ differing }) => differing === 0).length;
  const findings = isOne
    ? [summaryOf(results[0]), `The games met ${shareMet(results[0].coverage)} rule situations.`]
    : [`${passed} of ${plural(results.length, "program")} passed every check.`];
  const programs = results.map(({ program, games, differing, causes, coverage, notes }) => ({
    program,
    passed: differing === 0,
    games,
    differing,
    causes: causes.length,
    situations_met: Object.keys(coverage.met).length,
    situations_never_met: coverage.never.length,
    findings: causes.map(({ what }) => what).join(" "),
    notes: notes.join(" "),
  }));
  const causes = results.flatMap(({ program, causes: own }) =>
    own.map(({ what, games, fix, rulesSay, programDid, where }) => ({
      ...{ program, what, games, fix },
      ...{ rules_say: rulesSay, program_did: programDid, where },
    })),
  );
  return {
    title: `${isOne ? results[0].program : plural(results.length, "program")} against ${results[0].rules}`,
    findings,
    sections: [
      ...(isOne ? [] : [{ title: "Programs", table: programsTable(results) }]),
      ...results.flatMap((result) => sectionsOf(result, isOne)),
    ],
    csv: { "programs.csv": programs, "causes.csv": causes },
  };
}
