// A log's games as records of our own, for the commands that replay games.
import { type Card, COLOR_MOVES, type EngineMove, freezeRules, Referee, type Rules } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { type GameRecord, gameResult } from "../../../runner/records/record.js";
import type { StoredGame } from "../../../runner/records/record-file.js";
import { areSameCards, cardsBeyond } from "../../shared/cards.js";
import { type Followed, follow } from "../following/follow.js";
import { findDeal } from "../following/opening.js";
import { Log } from "./log.js";

type Start = Pick<GameRecord, "first" | "cards" | "position"> & { readonly opening: readonly EngineMove[] };

/** The special cards that the opening may have passed over. They show by a pile that is made again without them. */
function* possiblyPassedOver(pile: readonly Card[], drawn: readonly Card[]): Generator<Card[]> {
  yield [];
  for (let count = Math.min(pile.length - 1, drawn.length); count >= 0; count--) {
    const rest = cardsBeyond(pile, drawn.slice(0, count));
    if (rest.some((card) => card.isNumber)) return;
    // A +1 that came first might have stayed on top.
    if (rest.length + count === pile.length)
      yield rest.sort((a, b) => Number(a.value === "+1") - Number(b.value === "+1"));
  }
}

/** How a record of the game could start: with a deal if one could have led to its table. */
function* possibleStarts({ game, position, follower }: Followed, rules: Rules): Generator<Start> {
  const drawn = follower.referee.chance.cards;
  const table = { ...game, start: { ...game.start, deal: true } };
  const dealt = findDeal(rules, table, rules.starter === "seat-0" ? 0 : undefined);
  if (dealt instanceof Referee) {
    const { first, cards } = dealt.chance;
    const opening = position.top.isWild ? COLOR_MOVES.filter(({ color }) => color === position.color) : [];
    const inHands = dealt.players * rules.handSize;
    for (const passed of possiblyPassedOver(position.pile, drawn))
      yield { first, cards: [...cards.toSpliced(inHands, 0, ...passed), ...drawn], opening };
    // The follower may have begun with the deal itself.
    yield { first, cards: drawn, opening };
  }
  for (const passed of possiblyPassedOver(position.pile, drawn)) {
    const pile = rules.unlimitedDeck ? [] : cardsBeyond(position.pile, passed);
    yield {
      first: position.turn,
      cards: drawn,
      position: { ...position, pile, discards: [...position.discards, ...passed] },
      opening: [],
    };
  }
}

function toRecord(followed: Followed, rules: Rules, index: number): GameRecord | undefined {
  const { reading } = followed.follower;
  const { hands } = reading.referee;
  const players = followed.game.names ?? hands.map((_, seat) => `seat ${seat}`);
  const made = reading.moves.map((move, at) => (reading.unnoticed.includes(at) ? move.withoutUno : move) as EngineMove);
  const missed = made.flatMap(({ callsUno }, at) => (callsUno ? [] : at));
  const unnoticed =
    rules.unoCaught === 0 ? missed.map((_, at) => at) : reading.unnoticed.map((at) => missed.indexOf(at));
  for (const { opening, ...start } of possibleStarts(followed, rules)) {
    const referee = Referee.fromStart(rules, { ...start, players, unnoticed });
    const moves = [...opening, ...made];
    const areLegal = moves.every((move) => {
      const isLegal = referee.isLegal(move);
      if (isLegal) referee.apply(move);
      return isLegal;
    });
    const isSame = areLegal && hands.every((hand, seat) => areSameCards(hand, referee.handOf(seat)));
    if (isSame && referee.chance.cards.join() === start.cards.join())
      return {
        game: index,
        deal: index,
        players,
        position: start.position,
        ...gameResult(referee),
        ...referee.chance,
        moves,
      };
  }
  return undefined;
}

/**
 * Each hand of a match is a game. One that our engine cannot replay, as it differs from the rules, is refused, or
 * else passed to `onSkip`.
 */
export function* readLogGames(
  path: string,
  given: Rules,
  onSkip?: (where: string, why: string) => void,
): Generator<StoredGame> {
  // A table does not show the draw for the highest card.
  const isAsGiven = given.matchTo === 0 && given.starter !== "highest-card";
  const rules = isAsGiven
    ? given
    : freezeRules({ ...given, matchTo: 0, starter: given.starter === "seat-0" ? "seat-0" : "random" });
  const log = new Log([path], given);
  try {
    let index = 0;
    for (const { game, where } of log.entries()) {
      const followed = follow(game, given, log.habits);
      // What a program would have refused does not change a game that it played.
      const [difference] = followed.differences.filter(({ about }) => about !== "legal" && about !== "refused");
      const record = toRecord(followed, rules, index++);
      const why = difference?.what ?? "Its tables do not show how its cards came from the pile.";
      if (record && !difference) yield { rules, record, where };
      else if (onSkip) onSkip(where, why);
      else
        throw new InputError(
          `${where}: this game cannot be replayed under ${given.name}. ${why} See uno-arena verify, with the same rules.`,
        );
    }
  } finally {
    log.close();
  }
}
