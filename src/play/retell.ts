import { historyOf } from "../core/game/history.js";
import { PASS } from "../core/game/move.js";
import { type GameState, Phase } from "../core/game/state.js";
import { type Rules, titleOf } from "../core/rules/rule-sets.js";
import { plural } from "../output/text.js";
import type { GameRecord } from "../storage/records/record.js";
import { replay } from "../storage/records/replay.js";
import { tableLines } from "../storage/records/table-text.js";
import { faultText } from "./live-game.js";
import { tell } from "./story.js";

function endingOf({ outcome, winner, turns, score, players, fault }: GameRecord, { scoring }: Rules): string[] {
  const length = `The game took ${plural(turns, "turn")}.`;
  if (winner !== null)
    return [`${players[winner]} Wins!`, scoring ? `${length} It scores ${plural(score, "point")}.` : length];
  if (fault) return [faultText(fault, players)];
  return [
    outcome === "unfinished"
      ? `No one wins: the game is unfinished after ${plural(turns, "turn")}.`
      : "The players left before the end.",
  ];
}

/** A recorded game turn by turn, in the console game's layout, with how today's engine differs from it, if it does. */
export function retell(rules: Rules, record: GameRecord): { lines: string[]; mismatch: string | undefined } {
  const { players } = record;
  const lines = [`Game ${record.game}, deal ${record.deal}, under ${titleOf(rules)}`];
  let told = 0;
  const catchUp = (state: GameState): void => {
    const beats = tell(historyOf(state.log, "all", told), { names: players, cardName: String, keepsNames: true });
    lines.push(...beats.filter(({ event }) => event.type !== "deal").map(({ text }) => text));
    told = state.log.length;
  };
  const mismatch = replay(rules, record, {
    beforeMove(state, move) {
      catchUp(state);
      if (state.phase !== Phase.drawn) lines.push("", ...tableLines(state, players));
      if (move === PASS) lines.push(`${players[state.current]} keeps it.`);
    },
    atEnd(state) {
      catchUp(state);
      if (record.winner === null) lines.push("", ...tableLines(state, players));
      lines.push("", "***GAME OVER***", ...endingOf(record, rules));
    },
  });
  return { lines, mismatch };
}
