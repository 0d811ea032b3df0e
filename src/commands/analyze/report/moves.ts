// Single decisions, and a game's worth of them.
import { plural } from "../../../io/text.js";
import type { Chart, Exhibit, Section } from "../../../report/document.js";
import { meanText, NO_FIGURE, rateText } from "../../../report/figures.js";
import { distinct, listText, sentences } from "../../../report/wording.js";
import type { Interval } from "../../../stats/intervals.js";
import { MISTAKES } from "../kinds.js";
import type { AnalyzeResult, JudgedMove } from "../result.js";
import { moveWords } from "../words.js";

/** In percentage points, without the unit. */
export function lossText(loss: number, [low, high]: Interval): string {
  return meanText({ value: 100 * loss, ci: low === high ? null : [100 * low, 100 * high] });
}

const chanceText = (value: number): string => rateText({ value, ci: null });
const prize = ({ rules }: AnalyzeResult): string =>
  rules.every(({ matchTo }) => matchTo > 0) ? "the match" : "the game";

function verdictText(move: JudgedMove, judge: string, result: AnalyzeResult): string {
  const { kind, loss, ci, strategy, chance } = move;
  const [played, better] = [move.played, move.better].map((code) => moveWords(code, result.rules));
  if (kind === null) return `${strategy} chose ${played}, and so would ${judge}.`;
  const [own, other] = [chance.value, chance.value + loss].map(chanceText);
  return sentences(
    `${strategy} chose ${played}, and ${judge} would choose ${better}.`,
    `Played out, that wins ${prize(result)} ${other} of the time, against ${own} for the move that was made.`,
    ci[1] < 0 && `${strategy}'s move is better by ${lossText(-loss, [-ci[1], -ci[0]])} points.`,
    ci[0] > 0 && `That is a loss of ${lossText(loss, ci)} points.`,
    ci[0] <= 0 && ci[1] >= 0 && `It is too close to call: the loss is ${lossText(loss, ci)} points.`,
  );
}

export function moveExhibit(move: JudgedMove, judge: string, result: AnalyzeResult): Exhibit {
  const { game, step, kind, strategy, table, notes, betterNotes, replay } = move;
  return {
    title: `Game ${game}, move ${step}${kind ? `: ${MISTAKES[kind]}` : ""}`,
    text: verdictText(move, judge, result),
    lines: [
      ...table,
      ...notes.map((text) => `${strategy}'s own note: ${text}`),
      ...betterNotes.map((text) => `${judge}'s own note: ${text}`),
    ],
    command: replay,
  };
}

const CODES = "In a note, B, G, R and Y are the colours, so YS is a yellow skip, GR a green reverse and W a wild.";

/** What a reader must know about these exhibits. */
export function exhibitNote(moves: readonly JudgedMove[]): string {
  const hasNotes = moves.some(({ notes, betterNotes }) => notes.length + betterNotes.length > 0);
  return sentences(
    "Each is judged afresh, from what the player could see.",
    hasNotes &&
      "A note is a strategy's own guess, made without playing anything out or knowing these opponents, so its figures can be far from the measured ones.",
    hasNotes && CODES,
  );
}

/** Who won one game, and what the clear mistakes in it cost. */
export function gameFindings(moves: readonly JudgedMove[], result: AnalyzeResult): string[] {
  const { winner, judge, rules } = result;
  const mistakes = moves.filter(({ isMistake }) => isMistake);
  const counts = distinct(moves.map(({ strategy }) => strategy)).map(
    (name) => `${name} made ${plural(mistakes.filter(({ strategy }) => strategy === name).length, "clear mistake")}`,
  );
  const [worst] = result.players
    .flatMap((player) => player.worst)
    .concat(mistakes)
    .sort((a, b) => b.loss - a.loss);
  return [
    winner !== undefined && `${winner ?? "Nobody"} won ${prize(result)}.`,
    `Judged by ${judge}, ${listText(counts)}.`,
    worst?.isMistake === true &&
      `The costliest was move ${worst.step}: ${worst.strategy} chose ${moveWords(worst.played, rules)} in place of ${moveWords(worst.better, rules)}, and lost ${lossText(worst.loss, worst.ci)} points.`,
  ].filter((finding) => finding !== false);
}

export function gameSections(moves: readonly JudgedMove[], result: AnalyzeResult): Section[] {
  const { judge, playout, rules } = result;
  if (moves.length === 1)
    return [{ title: "The position", exhibits: [moveExhibit(moves[0], judge, result)], note: exhibitNote(moves) }];
  const chart: Chart = {
    type: "lines",
    title: `Each player's chance of winning ${prize(result)} if ${playout} took over the cards. A triangle marks a mistake.`,
    x: "move",
    isWide: true,
    measure: { title: "chance of winning", isRate: true },
    points: moves.map(({ strategy, step, chance, isMistake }) => ({
      series: strategy,
      x: step,
      y: chance.value,
      ci: chance.ci,
      isMarked: isMistake,
    })),
  };
  const rows = moves.map(({ step, strategy, played, better, kind, isMistake, loss, ci, chance }) => [
    `${step}. ${strategy}: ${moveWords(played, rules)}`,
    kind ? moveWords(better, rules) : "",
    kind && isMistake ? MISTAKES[kind] : "",
    kind ? lossText(loss, ci) : NO_FIGURE,
    chanceText(chance.value),
  ]);
  const noted = moves.flatMap(({ step, strategy, notes }) => notes.map((text) => [`${step}. ${strategy}`, text]));
  const notes = { title: "What the players noted", table: { head: [], rows: noted, textColumns: 2 }, note: CODES };
  return [
    {
      title: `Game ${moves[0].game}, move by move`,
      charts: [chart],
      table: { head: ["move", "the judge's move", "mistake", "points lost", "chance"], rows, textColumns: 3 },
      note: sentences(
        `Each chance is from what that player could see after the move, and assumes that ${playout} plays on in that seat while the others play as they do. So the chances need not add up to 100%.`,
        prize(result) === "the match" && "The later hands count as played between equals.",
      ),
    },
    ...(noted.length > 0 ? [notes] : []),
  ];
}
