// Our engine asks each holder of a card whether to jump in or to go on. A program's log may show only those who did.
import { ACCEPT, type Move, PASS, type Referee } from "../../../core/index.js";
import type { Hands, Shown, Step } from "../game.js";
import { dictateCards } from "./drawn-card.js";
import { firstMismatch } from "./mismatch.js";
import { legalListWording } from "./move-wording.js";

/** A jump and a stacked card show the same tables until the last victim draws. */
export const STEPS_AHEAD = 10;

/** A table that the program shows, with the hands as far as they are known, and the moves that it made next. */
export interface Outlook {
  readonly shown: Shown;
  readonly hands: Hands;
  readonly later: readonly Step[];
  /** Whether an `accept` that is no choice may have gone unsaid. */
  readonly mayAccept: boolean;
}

const isAskedForCard = ({ phase }: Referee): boolean => phase === "jump" || phase === "more";

/** Before a jump, a log may name the seat whose turn would have come. */
export function checkedPart(referee: Referee, shown: Shown, next: Step | undefined): Shown {
  return isAskedForCard(referee) && next?.move.card ? { ...shown, turn: undefined } : shown;
}

export function tryMove(referee: Referee, move: Move, hands: Hands): Referee {
  const trial = referee.clone();
  dictateCards(trial, move, hands);
  trial.apply(move);
  return trial;
}

function agreeingWithoutPass(referee: Referee, outlook: Outlook): number {
  const { shown, hands, mayAccept } = outlook;
  const [next, ...later] = outlook.later;
  if (firstMismatch(referee, checkedPart(referee, shown, next))) {
    const isForced = mayAccept && referee.phase === "answer" && referee.legalMoves().length === 1;
    return isForced ? agreeingTables(tryMove(referee, ACCEPT, hands), outlook) : 0;
  }
  if (!next || !referee.isLegal(next.move)) return 1;
  if (next.legal && shown.turn === referee.turn && legalListWording(referee, next.legal)) return 1;
  const then = { shown: next, hands: next.hands ?? hands, later, mayAccept };
  // A missed call may have gone unnoticed.
  const moves = [...new Set([next.move, referee.listedForm(next.move)])];
  return 1 + Math.max(...moves.map((move) => agreeingTables(tryMove(referee, move, then.hands), then)));
}

/** How many of the tables in a row agree with ours, under the best reading of who passed. */
export function agreeingTables(referee: Referee, outlook: Outlook): number {
  const tables = agreeingWithoutPass(referee, outlook);
  if (!isAskedForCard(referee) || tables > outlook.later.length) return tables;
  return Math.max(tables, agreeingTables(tryMove(referee, PASS, outlook.hands), outlook));
}

/** Whether the seat that is asked passes without a step for it. */
export function passesSilently(referee: Referee, shown: Shown, hands: Hands, ahead: () => readonly Step[]): boolean {
  if (!isAskedForCard(referee)) return false;
  const outlook = { shown, hands, later: ahead(), mayAccept: true };
  const [next] = outlook.later;
  if (!next || next.move === PASS) return firstMismatch(referee, shown) !== undefined;
  if (!referee.isLegal(next.move)) return true;
  const tables = agreeingWithoutPass(referee, outlook);
  return tables === 0 || tables < agreeingTables(tryMove(referee, PASS, hands), outlook);
}
