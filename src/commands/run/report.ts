import { rulesTitle } from "../../core/index.js";
import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import { csvFile, csvTables, figureColumn } from "../../report/csv-file.js";
import type { Section, Story } from "../../report/document.js";
import {
  durationText,
  fairShareText,
  percentText,
  pointsText,
  rateText,
  turnsText,
  winRateText,
} from "../../report/figures.js";
import { MOST_FINDINGS, sentences } from "../../report/wording.js";
import { fairShare } from "../../stats/fair-share.js";
import { clearSide, type Interval } from "../../stats/intervals.js";
import { COLUMN, GAME_COLUMNS, PLAYER_COLUMNS, SEAT_AND_MATCH_COLUMNS } from "../shared/report/columns.js";
import { factSections } from "../shared/report/facts.js";
import { leadingFindings, matchNote, type Outcome } from "../shared/report/findings.js";
import {
  cardsSection,
  factGroups,
  GAMES_CSV,
  gamesSection,
  placesSections,
  winRateChart,
} from "../shared/report/games.js";
import { splitFindings, splitSections } from "../shared/report/splits.js";
import { atTable, copiesText } from "../shared/report/tables.js";
import { eachText, type PooledStrategy, strategiesIn, withCopiesPooled } from "./pooled.js";
import type { RunResult } from "./result.js";

type Words = Pick<Outcome, "verdict" | "detail">;

const SIDES = ["clearly below", "not clearly above or below", "clearly above"];

const groupText = ({ strategy, players }: PooledStrategy): string => copiesText(strategy, players.length);
const bestInterval = ({ luckAdjusted, ci }: Omit<PooledStrategy, "players">): Interval => luckAdjusted?.ci ?? ci;
const adjustedText = ({ luckAdjusted }: Pick<PooledStrategy, "luckAdjusted">): string =>
  luckAdjusted ? `, or ${rateText(luckAdjusted)} with luck taken out` : "";
const isAlone = ({ players }: PooledStrategy): number => Number(players.length === 1);

/** Where one strategy has every seat, only the seats can differ. */
function selfPlayWords({ players, firstSeat, starter, turns, games }: RunResult): Words {
  const [who, wins] = firstSeat ? ["the first seat", firstSeat] : ["the starter", starter];
  const self = `${players[0].strategy} plays itself ${atTable(players.length)}`;
  if (turns.games === 0) return { verdict: self, detail: `${self}.` };
  const side = `${SIDES[1 + clearSide(wins.ci, fairShare(players.length))]} its fair share`;
  const counted = turns.games < games ? "the games that were played to the end" : plural(games, "game");
  return {
    verdict: `${who} is ${side}`,
    detail: `${self}. Of ${counted}, ${who} wins ${winRateText(wins)}, ${side} of ${fairShareText(players.length)}.`,
  };
}

function duelWords({ players: [own, other], games }: RunResult): Words {
  const verb = ["loses to", "is not clearly ahead of or behind", "beats"][1 + clearSide(bestInterval(own), 0.5)];
  const verdict = `${own.strategy} ${verb} ${other.strategy} ${atTable(2)}`;
  return {
    verdict,
    detail: `${verdict}, winning ${winRateText(own)} of ${plural(games, "game")}${adjustedText(own)}.`,
  };
}

/** It is about the strategy that was named first, unless another plays alone against copies of that. */
function tableWords(result: RunResult): Words {
  const all = strategiesIn(result);
  const seats = result.players.length;
  const [own, other] = all.length === 2 ? all.toSorted((a, b) => isAlone(b) - isAlone(a)) : all;
  const side = `${SIDES[1 + clearSide(bestInterval(own), fairShare(seats))]} its fair share`;
  const table = all.length === 2 ? `against ${groupText(other)}` : atTable(seats);
  const best = all.find((one) => all.every((rival) => rival === one || bestInterval(one)[0] > bestInterval(rival)[1]));
  return {
    verdict: `${own.strategy} is ${side} ${table}`,
    detail: sentences(
      `${eachText(own)} wins ${winRateText(own)} of ${plural(result.games, "game")} ${table}${adjustedText(own)}, ${side} of ${fairShareText(seats)}.`,
      all.length > 2 &&
        best &&
        `${best.strategy} wins most${best === own ? "" : `: ${winRateText(best)}${adjustedText(best)}`}.`,
    ),
  };
}

function outcome(result: RunResult): Outcome {
  const words =
    strategiesIn(result).length === 1 ? selfPlayWords : result.players.length === 2 ? duelWords : tableWords;
  return { ...result, ...words(result) };
}

function lengthFinding({ turns, games }: RunResult): string {
  if (turns.games === 0) return "No game was played to the end.";
  if (turns.games === games) return `A game lasts ${turnsText(turns)} turns.`;
  return `The games that were played to the end, ${formatCount(turns.games)} of ${formatCount(games)}, lasted ${turnsText(turns)} turns.`;
}

function rateCells(one: PooledStrategy): string[] {
  const { winRate, luckAdjusted } = one;
  const luck = luckAdjusted && [pointsText({ value: winRate - luckAdjusted.value, ci: null }), rateText(luckAdjusted)];
  return [winRateText(one), ...(luck ?? [])];
}

function ratesSection(results: readonly RunResult[]): Section {
  // Copies are pooled, unless they are all that there is to show.
  const shown = (result: RunResult): readonly PooledStrategy[] =>
    strategiesIn(result.pooled?.length === 1 ? { ...result, pooled: undefined } : result);
  const timed = results.filter(({ timing }) => timing.microsecondsPerMove);
  const isAdjusted = results[0].players[0].luckAdjusted !== undefined;
  const head = [
    "strategy",
    ...results.flatMap(({ rules }) => [rulesTitle(rules), ...(isAdjusted ? ["luck", "without luck"] : [])]),
    ...timed.map(({ rules }) => `a move (${rulesTitle(rules)})`),
  ];
  const rows = shown(results[0]).map((one, index) => [
    eachText(one),
    ...results.flatMap((result) => rateCells(shown(result)[index])),
    ...timed.map(({ timing }) => durationText(timing.microsecondsPerMove?.[one.strategy])),
  ]);
  const charts = results.map((result) => {
    const named = shown(result).map((one) => ({ ...one, strategy: eachText(one) }));
    return winRateChart(`Win rates under ${rulesTitle(result.rules)}`, named, result.players.length);
  });
  const margins = results.map(
    ({ rules, precision }) =>
      precision &&
      `Under ${rulesTitle(rules)}, the margin of ±${percentText(precision.wanted)} was ${precision.reached ? "" : "not "}reached.`,
  );
  const table = { head, rows, textColumns: 1 };
  return { title: "Win rates, with 95% intervals", table, note: sentences(...margins), charts };
}

const playerRows = (results: readonly RunResult[]) =>
  results.flatMap((result) => result.players.map((player) => ({ ...result, ...player })));

export const RUN_CSV = [
  csvFile("summary.csv", "A row for each seat's player.", playerRows, [
    COLUMN.rules,
    ...PLAYER_COLUMNS,
    ...GAME_COLUMNS,
    COLUMN.partial,
    ...SEAT_AND_MATCH_COLUMNS,
    COLUMN.place,
    figureColumn("luck_adjusted", "With --adjust-luck: the win rate with luck taken out.", (row) => row.luckAdjusted),
  ]),
  ...GAMES_CSV,
];

export function runStory(results: readonly RunResult[]): Story {
  const printed = results.map(withCopiesPooled);
  const groups = factGroups(printed);
  const rules = results.map((result) => result.rules);
  const findings = leadingFindings(results.map(outcome), splitFindings(groups));
  if (results.length === 1 && findings.length < MOST_FINDINGS) findings.push(lengthFinding(results[0]));
  return {
    title: strategiesIn(results[0]).map(groupText).join(" against "),
    findings,
    note: matchNote(rules),
    sections: [
      ratesSection(results),
      ...placesSections(printed),
      gamesSection(results),
      ...splitSections(groups),
      ...factSections(groups),
      cardsSection(printed, false),
    ],
    rules,
    csv: csvTables(RUN_CSV, results),
  };
}
