import type { GameRecord } from "../../runner/records/record.js";
import { stepThrough } from "../../runner/records/replay.js";
import { type SampledMean, withInterval } from "../../stats/noisy.js";
import { type GamePath, replayCommand } from "../shared/game-file.js";
import type { JudgedMove } from "./result.js";
import type { Decision } from "./reviewer.js";
import { tableWords } from "./words.js";

export const lossIn = ({ loss }: Decision) =>
  loss ? withInterval(loss) : { value: 0, ci: [0, 0] as [number, number] };

/** For a decision that was played out. `record` is its game, with the players' notes where they could be had. */
export function judgedMove(decision: Decision, record: GameRecord, source: GamePath): JudgedMove {
  const { game, seat, step, played, better, kind, notes, chance } = decision;
  const { value: loss, ci } = lossIn(decision);
  const referee = stepThrough(game.rules, record)(step);
  return {
    game: record.game,
    step,
    strategy: record.players[seat],
    table: tableWords(referee.view(seat), record.players, referee.drawnCard),
    played: String(played),
    better: String(better),
    kind,
    loss,
    ci,
    isMistake: ci[0] > 0,
    chance: withInterval(chance as SampledMean, 0),
    notes: (record.notes ?? []).filter((note) => note.move === step - 1 && note.seat === seat).map(({ text }) => text),
    betterNotes: notes,
    replay: replayCommand(source, record.game, step),
  };
}
