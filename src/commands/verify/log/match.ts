// What passes from one hand of a match to the next. Each hand is a game of its own, and is followed as one.
import { NO_SEAT, type Referee } from "../../../core/index.js";
import { trouble } from "../findings/troubles.js";
import type { MatchState, TheirGame, Wording } from "../game.js";

const wins = (seat: number | null): string => (seat === null ? "the match goes on" : `seat ${seat} wins the match`);

export class MatchChecker {
  private last: MatchState | undefined;
  /** The seat that the match's first hand began with, once an opening has shown it. */
  private firstSeat: number | undefined;

  constructor(private readonly matchTo: number) {}

  /** `ours` is the hand as we followed it, if that went without a difference. */
  check({ start, match }: TheirGame, ours: Referee | undefined): Wording[] {
    const { last } = this;
    this.last = match;
    if (!match) return [];
    const players = start.hands.length;
    const goesOn = last?.hand === match.hand - 1 && last.totals.length === players;
    if (!goesOn) this.firstSeat = undefined;
    const before = goesOn ? last.totals : match.hand === 0 ? start.hands.map(() => 0) : undefined;
    return [
      // A special opening card may move the first turn.
      start.top.card.isNumber && this.checkStarter(start.turn, match.hand, players),
      before && ours?.isOver && this.checkResult(before, ours, match),
    ].flatMap((wording) => wording || []);
  }

  private checkStarter(seat: number, hand: number, players: number): Wording | undefined {
    this.firstSeat ??= (seat + players - (hand % players)) % players;
    const due = (this.firstSeat + hand) % players;
    if (seat === due) return undefined;
    return trouble("The wrong player starts a later hand of a match.", `seat ${due} starts`, `seat ${seat} starts`);
  }

  private checkResult(before: readonly number[], { winner, score }: Referee, match: MatchState): Wording | undefined {
    const totals = before.map((total, seat) => total + (seat === winner ? score : 0));
    if (String(totals) !== String(match.totals)) {
      const [ours, theirs] = [totals, match.totals].map(
        (all) => `the totals go from ${before.join(", ")} to ${all.join(", ")}`,
      );
      return trouble("A hand's points are not added to its winner's total.", ours, theirs);
    }
    const due = winner !== NO_SEAT && totals[winner] >= this.matchTo ? winner : null;
    if (match.winner === undefined || match.winner === due) return undefined;
    const what = `It does not give the match to the first player who reaches ${this.matchTo}.`;
    return trouble(what, `at ${totals.join(", ")}, ${wins(due)}`, wins(match.winner));
  }
}
