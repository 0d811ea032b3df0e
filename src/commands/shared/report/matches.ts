// Under `matchTo` every count of games is a count of matches, which a reader must be told.
import { type Rules, titleOf } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import { meanText } from "../../../report/figures.js";
import type { LadderResult } from "../../ladder/result.js";
import type { Mean } from "../result-parts.js";
import type { Result } from "../results.js";

const MOST_NAMED = 3;

function tablesOf(result: Result | LadderResult): readonly { readonly rules: Rules; readonly hands?: Mean }[] {
  if (result.kind === "sweep") return result.cells;
  return [result.rules].flat().map((rules) => ({ rules, hands: "hands" in result ? result.hands : undefined }));
}

export function matchFindings(results: readonly (Result | LadderResult)[]): string[] {
  const tables = results.flatMap(tablesOf).filter(({ rules }) => rules.matchTo > 0);
  if (tables.length > MOST_NAMED || new Set(tables.map(({ rules }) => titleOf(rules))).size < tables.length)
    return ["Wherever matchTo is above 0, a game is a whole match to that many points."];
  return tables.map(({ rules, hands }) => {
    const length = hands ? `, and takes ${meanText(hands)} hands` : "";
    return `Under ${titleOf(rules)}, a game is a whole match to ${plural(rules.matchTo, "point")}${length}.`;
  });
}
