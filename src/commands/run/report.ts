import { titleOf } from "../../core/index.js";
import { plural } from "../../io/text.js";
import type { Chart, Section, Story } from "../../report/document.js";
import { durationText, percentText, sideOf, turnsText, winRateText } from "../../report/figures.js";
import { factSections, factsCsv } from "../shared/report/facts.js";
import {
  cardsSection,
  factGroups,
  gameCells,
  gamesSection,
  playerCells,
  seatAndMatchCells,
  turnsCsv,
} from "../shared/report/play-parts.js";
import { splitFindings, splitSections } from "../shared/report/splits.js";
import type { RunResult } from "./result.js";

function findingOf({ rules, players, games, turns, precision }: RunResult): string {
  const [best, second] = players.toSorted((a, b) => b.winRate - a.winRate);
  // With two players, an interval that leaves out a half settles it. With more, the two intervals must be apart.
  const isAhead = sideOf(best.ci, players.length === 2 ? 0.5 : second.ci[1]) > 0;
  const lead = isAhead ? `${best.strategy} wins most:` : `no strategy is clearly ahead. ${best.strategy} wins`;
  const length = turns.mean === null ? "" : ` A game lasts ${turnsText(turns)} turns.`;
  const margin = precision
    ? ` The margin of ±${percentText(precision.wanted)} was ${precision.reached ? "" : "not "}reached.`
    : "";
  return `Under ${titleOf(rules)}, ${lead} ${winRateText(best)} of ${plural(games, "game")}.${length}${margin}`;
}

export function winRateChart(title: string, players: RunResult["players"], seats: number): Chart {
  const rows = players.map(({ strategy, winRate, ci }) => ({ label: strategy, value: winRate, ci }));
  return { type: "intervals", title, measure: { title: "win rate", isRate: true }, rows, guide: 1 / seats };
}

function ratesSection(results: readonly RunResult[]): Section {
  const timed = results.filter(({ timing }) => timing.microsecondsPerMove);
  const head = [
    "strategy",
    ...results.map(({ rules }) => titleOf(rules)),
    ...timed.map(({ rules }) => `a move (${titleOf(rules)})`),
  ];
  const rows = results[0].players.map(({ strategy }, index) => [
    strategy,
    ...results.map(({ players }) => winRateText(players[index])),
    ...timed.map(({ timing }) => durationText(timing.microsecondsPerMove?.[strategy])),
  ]);
  const charts = results.map(({ rules, players }) =>
    winRateChart(`Win rates under ${titleOf(rules)}`, players, players.length),
  );
  return { title: "Win rates, with 95% intervals", table: { head, rows, textColumns: 1 }, charts };
}

export function runStory(results: readonly RunResult[]): Story {
  const summary = results.flatMap((result) =>
    result.players.map((player) => ({
      rules: titleOf(result.rules),
      ...playerCells(player),
      ...gameCells(result),
      partial: result.partial,
      ...seatAndMatchCells(result),
    })),
  );
  const groups = factGroups(results);
  return {
    title: results[0].players.map(({ strategy }) => strategy).join(" against "),
    findings: [...results.map(findingOf), ...splitFindings(groups)],
    sections: [
      ratesSection(results),
      gamesSection(results),
      ...splitSections(groups),
      ...factSections(groups),
      cardsSection(results, false),
    ],
    rules: results.map(({ rules }) => rules),
    csv: { "summary.csv": summary, ...turnsCsv(results), ...factsCsv(groups) },
  };
}
