// A log's games as records of our own, for the commands that replay games.
import {
  COLOR_MOVES,
  createRng,
  type EngineMove,
  freezeRules,
  Referee,
  type Rng,
  type Rules,
} from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { plural } from "../../../io/text.js";
import { type GameRecord, recordGame } from "../../../runner/records/record.js";
import type { StoredGame } from "../../../runner/records/record-file.js";
import { findReplayMismatch } from "../../../runner/records/replay.js";
import { areSameCards, cardsBeyond } from "../../shared/cards.js";
import { type Followed, follow } from "../following/follow.js";
import { findDeal, passesOverSpecials } from "../following/opening.js";
import { arrangeDraws, type Draw, listDraws, possiblyPassedOver } from "./draws.js";
import { Log } from "./log.js";

type Start = Pick<GameRecord, "first" | "cards" | "position"> & { readonly opening: readonly EngineMove[] };

/** So many choices are tried of the cards that no table shows. */
const ATTEMPTS = 50;

/** How a record of the game could start: with a deal if one could have led to its table. */
function* possibleStarts({ game, position }: Followed, rules: Rules, draws: readonly Draw[]): Generator<Start> {
  const table = { ...game, start: { ...game.start, deal: true } };
  const dealt = findDeal(rules, table, rules.starter === "seat-0" ? 0 : undefined);
  for (const passed of passesOverSpecials(rules) ? possiblyPassedOver(position.pile, draws) : [[]]) {
    if (dealt instanceof Referee && position.discards.length === 0) {
      const { first, cards } = dealt.chance;
      const opening = position.top.isWild ? COLOR_MOVES.filter(({ color }) => color === position.color) : [];
      yield { first, cards: cards.toSpliced(dealt.players * rules.handSize, 0, ...passed), opening };
    } else {
      const laid = {
        ...position,
        pile: cardsBeyond(position.pile, passed),
        discards: [...position.discards, ...passed],
      };
      yield { first: position.turn, cards: [], position: laid, opening: [] };
    }
  }
}

function toRecord(followed: Followed, rules: Rules, index: number, rng: Rng): GameRecord | undefined {
  const { reading } = followed.follower;
  const { hands } = reading.referee;
  const players = followed.game.names ?? hands.map((_, seat) => `seat ${seat}`);
  const made = reading.moves.map(
    ({ move }, at) => (reading.unnoticed.includes(at) ? move.withoutUno : move) as EngineMove,
  );
  const missed = made.flatMap(({ callsUno }, at) => (callsUno ? [] : at));
  const unnoticed =
    rules.unoCaught === 0 ? missed.map((_, at) => at) : reading.unnoticed.map((at) => missed.indexOf(at));
  const draws = listDraws(reading);
  const attempts = draws.every(({ isShown }) => isShown) ? 1 : ATTEMPTS;
  for (let attempt = 0; attempt < attempts; attempt++) {
    for (const { opening, ...start } of possibleStarts(followed, rules, draws)) {
      const referee = Referee.fromStart(rules, { ...start, players, unnoticed });
      if (referee.top !== followed.position.top) continue;
      arrangeDraws(referee, draws, rng);
      const moves = [...opening, ...made];
      const areLegal = moves.every((move) => {
        const isLegal = referee.isLegal(move);
        if (isLegal) referee.apply(move);
        return isLegal;
      });
      if (!areLegal || !hands.every((hand, seat) => areSameCards(hand, referee.handOf(seat)))) continue;
      const record = recordGame(referee, moves, { game: index, deal: index, players, position: start.position });
      if (!findReplayMismatch(rules, record)) return record;
    }
  }
  return undefined;
}

/** Each hand of a match is a game. One that our engine cannot replay, as it differs from the rules, goes to `onSkip`. */
export function* readLogGames(
  path: string,
  given: Rules,
  onSkip: (where: string, why: string) => void,
): Generator<StoredGame> {
  // A table does not show the draw for the highest card.
  const isAsGiven = given.matchTo === 0 && given.starter !== "highest-card";
  const rules = isAsGiven
    ? given
    : freezeRules({ ...given, matchTo: 0, starter: given.starter === "seat-0" ? "seat-0" : "random" });
  const log = new Log([path], given);
  try {
    let index = 0;
    const rng = createRng(0);
    for (const { game, where } of log.entries()) {
      const seats = game.start.hands.length;
      if (game.names && game.names.length !== seats)
        throw new InputError(
          `${where}: "players" has ${plural(game.names.length, "name")} for ${seats} seats. Give one for each, in order.`,
        );
      const followed = follow(game, given, log.habits);
      // What a program would have refused does not change a game that it played.
      const [difference] = followed.differences.filter(({ about }) => about !== "legal" && about !== "refused");
      const why = difference?.what ?? (followed.cutBy === "readings" ? "It can be read in too many ways." : undefined);
      const record = why ? undefined : toRecord(followed, rules, index, rng);
      index++;
      if (record) yield { rules, record, where };
      else onSkip(where, why ?? "Its tables do not show how its cards came from the pile.");
    }
  } finally {
    log.close();
  }
}
