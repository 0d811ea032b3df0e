// What a failed scenario says.
import { indented, sideBySide } from "../../report/terminal.js";
import type { ScenarioFailure } from "./run.js";

export function scenarioText(name: string, { where, move, table, mismatches }: ScenarioFailure): string {
  return [
    `${where}: ${name}`,
    ...(move ? [`  The table before move ${move.number}, ${move.text}:`, indented(move.tableBefore)] : []),
    ...(table ? [move ? "  The table after it:" : "  The table:", indented(table)] : []),
    "  What does not hold:",
    sideBySide(
      ["expected", "actual"],
      mismatches.map(({ what, expected, actual }) => [what, expected, actual]),
    ),
  ].join("\n");
}
