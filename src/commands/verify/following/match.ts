// What passes from one hand of a match to the next. Each hand is a game of its own, and is followed as one.
import { NO_SEAT, type Referee } from "../../../core/index.js";
import type { MatchState, TheirGame, Wording } from "../game.js";

/** Gives a function that takes the games in order, and adds to each hand what the earlier ones show. */
export function linkHands(): (game: TheirGame) => TheirGame {
  let last: MatchState | undefined;
  /** The seat that the last hand began with, once an opening has shown it. */
  let lastFirst: number | undefined;
  return (game) => {
    const { start, match } = game;
    const players = start.hands.length;
    const goesOn = match && last?.hand === match.hand - 1 && last.totals.length === players;
    const before = goesOn ? last?.totals : match?.hand === 0 ? start.hands.map(() => 0) : undefined;
    const nextInTurn = goesOn && lastFirst !== undefined ? (lastFirst + 1) % players : undefined;
    last = match;
    // A special opening card may move the first turn.
    lastFirst = nextInTurn ?? (start.top.card.isNumber ? start.turn : undefined);
    return match ? { ...game, match: { ...match, before, nextInTurn } } : game;
  };
}

const wins = (seat: number | null): string => (seat === null ? "the match goes on" : `seat ${seat} wins the match`);

/** `ours` is the hand as we followed it. */
export function findWrongTotals(match: MatchState, ours: Referee, matchTo: number): Wording | undefined {
  const { before } = match;
  const { winner, score } = ours;
  if (!before || !ours.isOver) return undefined;
  const totals = before.map((total, seat) => total + (seat === winner ? score : 0));
  if (String(totals) !== String(match.totals)) {
    const [rulesSay, programDid] = [totals, match.totals].map(
      (all) => `the totals go from ${before.join(", ")} to ${all.join(", ")}`,
    );
    return { what: "A hand's points are not added to its winner's total.", rulesSay, programDid };
  }
  const due = winner !== NO_SEAT && totals[winner] >= matchTo ? winner : null;
  if (match.winner === undefined || match.winner === due) return undefined;
  return {
    what: `It does not give the match to the first player who reaches ${matchTo}.`,
    rulesSay: `at ${totals.join(", ")}, ${wins(due)}`,
    programDid: wins(match.winner),
  };
}
