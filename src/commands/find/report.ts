import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import { NO_FIGURE } from "../../report/figures.js";
import { tableText } from "../../report/terminal.js";
import type { FindResult } from "./search.js";

function headlineText({ searched, matches, total, games }: FindResult, hasCondition: boolean): string {
  const verb = matches === 1 ? "matches" : "match";
  if (searched < total) {
    return `${formatCount(matches)} of the first ${plural(searched, "game")} ${verb}. The other ${formatCount(total - searched)} were not searched.`;
  }
  if (!hasCondition && games.length < total)
    return `This lists ${formatCount(games.length)} of ${plural(total, "game")}. --limit shows more.`;
  const cut = games.length < matches ? ` --limit shows more than these ${formatCount(games.length)}.` : "";
  return `${formatCount(matches)} of ${plural(total, "game")} ${verb}.${cut}`;
}

export function findText(result: FindResult, { where }: { readonly where?: string }): string {
  const headline = headlineText(result, where !== undefined);
  if (result.games.length === 0) return headline;
  const head = Object.keys(result.games[0]);
  const rows = result.games.map((game) => head.map((name) => String(game[name] ?? NO_FIGURE)));
  return `${headline}\n\n${tableText({ head, rows, textColumns: head.length })}`;
}
