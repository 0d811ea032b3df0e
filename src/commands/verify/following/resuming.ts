// Going on past a difference, from the table that the program shows.
import { DRAW, type Question } from "../../../core/index.js";
import type { Shown } from "../game.js";
import { branch, type Reading } from "./reading.js";

/** What the seat that the program shows may be asked. */
function possibleQuestions({ referee, played, isLost }: Reading, turn: number): Question[] {
  const { phase, top } = referee;
  const isSame = turn === referee.turn && ["drawn", "jump", "more"].includes(phase);
  const isVictim = played?.move.card === top && played.seat !== turn && top.effects.draw > 0;
  const penalty = turn === referee.turn && !isLost ? referee.penalty : 0;
  const owed = penalty || (isVictim ? played.penalty + top.effects.draw : 0);
  return ["turn", ...(isSame ? (["same"] as const) : []), ...(owed > 0 ? [owed] : [])];
}

/** Every way in which the program may stand at this table. The next steps tell which it was. */
export function resume(reading: Reading, shown: Shown): Reading[] {
  const { referee, played } = reading;
  reading.excuse = undefined;
  const { hands = referee.hands, top: { card, color } = { card: referee.top }, turn = referee.turn } = shown;
  const table = { hands, top: card, color: color ?? (card === referee.top ? referee.color : undefined) };
  const holders = hands.filter(({ length }) => length > 0).length;
  if (turn === null || hands[turn].length === 0 || holders < 2) {
    reading.isLost = !referee.isOver;
    return [reading.adopt(table, "same")];
  }
  const { direction = referee.direction } = shown;
  const isMidTurn = played?.move === DRAW && played.seat === turn && card === referee.top;
  const ended = referee.isOver ? [reading.fork().adopt(table, "same")] : [];
  const goingOn = branch(reading, possibleQuestions(reading, turn), (own, question) => [
    Object.assign(own.adopt({ ...table, turn, direction }, question), { isLost: false, isMidTurn }),
  ]);
  return [...ended, ...goingOn];
}

export function turnedRound(reading: Reading): Reading[] {
  const { players, direction, phase } = reading.referee;
  if (players === 2 || phase === "over" || reading.excuse) return [];
  return [reading.fork().adopt({ direction: direction === 1 ? -1 : 1 }, "same")];
}
