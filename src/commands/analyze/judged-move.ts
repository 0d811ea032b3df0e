import type { Referee } from "../../core/index.js";
import { pasteable, pathArgument, plural, shellWord } from "../../io/text.js";
import type { GameRecord } from "../../runner/records/record.js";
import { stepThrough } from "../../runner/records/replay.js";
import { tableLines } from "../../runner/records/table-text.js";
import { withInterval } from "../../stats/noisy.js";
import type { JudgedMove } from "./result.js";
import type { Measured } from "./reviewer.js";

const NO_LOSS = { value: 0, ci: [0, 0] as [number, number] };

/** The table as the seat to move sees it, with whatever else bears on its choice. */
function describeTable(referee: Referee, players: readonly string[]): string[] {
  const { rules, turn, drawnCard, penalty, direction, scores } = referee;
  const isCrowd = players.length > 2;
  const names = players.map((name, seat) => (isCrowd ? `@${seat} ${name}` : name));
  return [
    ...tableLines(referee, names, { isHidden: (seat) => seat !== turn && !rules.openHands }),
    isCrowd && `Next: @${(turn + direction + players.length) % players.length}`,
    rules.matchTo > 0 && `Scores: ${scores.join(", ")}`,
    drawnCard !== undefined && `Just drawn: ${drawnCard}`,
    penalty > 0 && `Accepting costs ${plural(penalty, "card")}`,
  ].filter((line) => line !== false);
}

/** `record` is the decision's game, with its players' notes where they could be had. */
export function judgedMove(decision: Measured, adviser: number, record: GameRecord, path: string): JudgedMove {
  const { game, seat, step, played, advice, losses, chance } = decision;
  const measured = losses[adviser];
  const { value: loss, ci } = measured ? withInterval(measured) : NO_LOSS;
  return {
    game: record.game,
    step,
    strategy: record.players[seat],
    table: describeTable(stepThrough(game.rules, record)(step), record.players),
    played: String(played),
    better: String(advice[adviser].move),
    kind: advice[adviser].kind,
    loss,
    ci,
    isMistake: ci[0] > 0,
    chance: withInterval(chance, 0),
    notes: (record.notes ?? []).filter((note) => note.move === step - 1 && note.seat === seat).map(({ text }) => text),
    betterNotes: advice[adviser].notes,
    replay: pasteable(`uno-arena replay ${shellWord(pathArgument(path))} --game ${record.game} --step ${step}`),
  };
}
