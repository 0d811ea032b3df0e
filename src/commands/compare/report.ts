import { titleOf } from "../../core/index.js";
import { plural } from "../../io/text.js";
import type { Chart, Section, Story } from "../../report/document.js";
import { countText, eloText, figureCells, percentText, pointsText, rateText, sideOf } from "../../report/figures.js";
import type { CompareResult } from "./result.js";

type Field = NonNullable<CompareResult["against"]>;

const fieldName = ({ opponents }: Field): string =>
  opponents.length === 1 ? opponents[0].strategy : plural(opponents.length, "opponent");

function verdictOf({ verdict, new: challenger, old, against, rules, games, test, partial }: CompareResult): string {
  const where = `${against ? `against ${fieldName(against)} ` : ""}under ${titleOf(rules)}`;
  const played = plural(games, "game");
  if (verdict === "better") return `${challenger} is better than ${old} ${where}. The evidence was in after ${played}.`;
  if (verdict === "not-better") {
    return `${challenger} is not better than ${old} ${where}: after ${played}, a gain of ${test.elo1} Elo or more is ruled out.`;
  }
  const fix = partial ? "" : " Raise --games, or widen the gap between --elo0 and --elo1.";
  return `It is undecided after ${played} whether ${challenger} is better than ${old} ${where}.${fix}`;
}

function sizeOf({ verdict, freshGames, winRate, elo, test, against, old }: CompareResult): string {
  const beside = against ? ` where ${old} wins ${rateText(against.old)}` : "";
  const size = `wins ${rateText(winRate)}${beside}, a difference in Elo of ${eloText(elo)}.`;
  if (freshGames === 0) return `In the test's own games, which may flatter it, it ${size}`;
  const isAtOdds = verdict === "better" && sideOf(elo.ci, test.elo0) <= 0;
  return `On ${plural(freshGames, "fresh game")} it ${size}${isAtOdds ? " For a narrower interval, raise --confirm." : ""}`;
}

function fieldSection(result: CompareResult, field: Field): Section {
  const all = field.opponents.length > 1 ? [{ ...field, strategy: "all of them" }] : [];
  const lines = [...field.opponents, ...all];
  const rows = lines.map((line) => [line.strategy, rateText(line.new), rateText(line.old), pointsText(line.gain)]);
  const gains: Chart = {
    type: "intervals",
    title: `What ${result.new} gains over ${result.old}`,
    measure: { title: "difference in win rate", isRate: true },
    rows: lines.map(({ strategy, gain }) => ({ label: strategy, ...gain })),
    guide: 0,
  };
  return {
    title: "Wins against each opponent",
    table: { head: ["opponent", result.new, result.old, "gain (95%)"], rows, textColumns: 1 },
    note: "Both played each opponent on the same deals. The verdict is on all opponents together, each counting the same.",
    charts: [gains],
  };
}

export function compareStory([result]: readonly CompareResult[]): Story {
  const { verdict, games, llr, test, freshGames, winRate, elo, against, path, partial } = result;
  const rules = titleOf(result.rules);
  const [lower, upper] = test.bounds;
  const rows = [
    ["verdict", verdict],
    ["games in the test", countText(games)],
    [
      "evidence (log-likelihood ratio)",
      `${llr.toFixed(2)}, with bounds at ${lower.toFixed(2)} and ${upper.toFixed(2)}`,
    ],
    ["gains told apart", `${test.elo0} and ${test.elo1} Elo`],
    ["chance of a false better / not-better", `${percentText(test.alpha)} / ${percentText(test.beta)}`],
  ];
  const walk: Chart = {
    type: "lines",
    title: "The evidence, game by game",
    x: "games",
    measure: { title: "log-likelihood ratio" },
    points: [[0, 0], ...path].map(([x, y]) => ({ series: "evidence", x, y })),
    guides: [
      { value: upper, label: "better" },
      { value: lower, label: "not better" },
    ],
  };
  const size: Chart = {
    type: "intervals",
    title: `Wins against ${result.old}`,
    measure: { title: "win rate", isRate: true },
    rows: [{ label: result.new, ...winRate }],
    guide: 0.5,
  };
  const summary = { rules, new: result.new, old: result.old, verdict, games, llr, fresh_games: freshGames };
  const ofOld = against && { ...figureCells("old_win_rate", against.old), ...figureCells("gain", against.gain) };
  const walked = { title: "The sequential test", table: { head: [], rows, textColumns: 2 } };
  return {
    title: `${result.new} compared with ${result.old}`,
    findings: [verdictOf(result), sizeOf(result)],
    sections: against
      ? [fieldSection(result, against), { ...walked, charts: [walk] }]
      : [{ ...walked, charts: [walk, size] }],
    rules: [result.rules],
    csv: {
      "summary.csv": [
        { ...summary, ...figureCells("win_rate", winRate), ...figureCells("elo", elo), partial, ...ofOld },
      ],
      "opponents.csv": (against?.opponents ?? []).map((line) => ({
        rules,
        opponent: line.strategy,
        ...figureCells("new_win_rate", line.new),
        ...figureCells("old_win_rate", line.old),
        ...figureCells("gain", line.gain),
      })),
      "path.csv": path.map(([games, llr]) => ({ rules, games, llr, lower, upper })),
    },
  };
}
