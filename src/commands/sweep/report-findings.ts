// What a sweep leads with: the largest clear change in how often its strategy wins, in each fact, and in a game's length.
import { distinct, listText, MOST_FINDINGS, sentences } from "../../report/wording.js";
import { noWinnerText } from "../shared/report/findings.js";
import { atTable } from "../shared/report/tables.js";
import { type Subject, shownFacts } from "./changes.js";
import { isSelfPlay, type SweepCell, seatName } from "./charts.js";
import { isAbout, sizeText, subjectTitle } from "./report-changes.js";
import { tableSizeFindings } from "./report-table-sizes.js";
import type { Change, SweepResult } from "./result.js";

const clearChanges = (changes: readonly Change[], subject: Subject): Change[] =>
  changes.filter((one) => one.clear && isAbout(one, subject)).sort((a, b) => Math.abs(b.value) - Math.abs(a.value));

/** "with handSize=9 than with handSize=5, where players=4: +12 (10 to 14)". */
function contrastText(result: SweepResult, change: Change): string {
  const { axes, cells } = result;
  const ownPrefix = `${seatName(result, 0)}:`;
  const settings = ({ values }: SweepCell, isChanged: boolean): string[] =>
    axes.flatMap(({ name }, axis) => {
      if ((name === change.axis) !== isChanged) return [];
      const isOwn = change.measure === "winRate" && name.startsWith(ownPrefix);
      return [`${isOwn ? name.slice(ownPrefix.length) : name}=${values[axis]}`];
    });
  const [cell, from] = [cells[change.cell], cells[change.from]];
  const where = axes.length > 1 ? `, where ${listText(settings(cell, false))}` : "";
  return `with ${settings(cell, true)} than with ${settings(from, true)}${where}: ${sizeText(result, change)}`;
}

/** Where the size of the table is an axis, the contrast names it. */
const tableText = ({ axes, cells }: SweepResult): string =>
  axes.some(({ name }) => name === "players") ? "" : ` ${atTable(cells[0].players.length)}`;

function lengthFinding(result: SweepResult, changes: readonly Change[]): string {
  const { cells } = result;
  const [largest, next] = clearChanges(changes, { measure: "turns" });
  const compared = largest ? [cells[largest.from], cells[largest.cell]] : cells;
  const isWhole = compared.every(({ games, turns }) => turns.games === games);
  const games = `${isWhole ? "games" : "the games that were played to the end"}${tableText(result)}`;
  if (!largest) return `Nothing clearly changes the length of ${games}.`;
  const opening = next ? "The largest change in length is that" : "On average,";
  return `${opening} ${games} are ${largest.value > 0 ? "longer" : "shorter"} ${contrastText(result, largest)} turns.`;
}

function winsFindings(result: SweepResult, changes: readonly Change[]): string[] {
  if (!changes.some(({ measure }) => measure === "winRate")) return [];
  const [own, ...others] = result.cells[0].players.map((_, seat) => seatName(result, seat));
  const against = `Against ${listText(distinct(others))}${tableText(result)}`;
  const [largest] = clearChanges(changes, { measure: "winRate" });
  if (!largest) return [`${against}, nothing clearly changes how often ${own} wins.`];
  return [`${against}, ${own} wins ${largest.value > 0 ? "more" : "less"} ${contrastText(result, largest)}.`];
}

function factFindings(result: SweepResult, changes: readonly Change[]): string[] {
  return shownFacts(result)
    .flatMap((subject) => clearChanges(changes, subject).slice(0, 1))
    .map(
      (one) =>
        `The fact ${subjectTitle(one)}${tableText(result)} is ${one.value > 0 ? "higher" : "lower"} ${contrastText(result, one)}.`,
    );
}

export function sweepFindings(result: SweepResult, changes: readonly Change[]): string[] {
  const edges = tableSizeFindings(result);
  const [length, facts] = [lengthFinding(result, changes), factFindings(result, changes)];
  const [first, ...rest] = isSelfPlay(result)
    ? [length, ...edges.slice(1), ...facts]
    : [...winsFindings(result, changes), ...edges.slice(0, 1), length, ...edges.slice(1), ...facts];
  return [sentences(first, noWinnerText(result)), ...rest].slice(0, MOST_FINDINGS);
}
