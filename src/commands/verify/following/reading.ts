import type { Card, Move, Position, Question, Referee } from "../../../core/index.js";
import { cardsBeyond } from "../../shared/cards.js";
import { Situations } from "../../shared/coverage/coverage.js";
import { allCards, type Difference, type Hands, type Wording } from "../game.js";
import { dictateCards } from "./drawn-card.js";

/** A move that the program made, and how things stood before it. */
export interface Played {
  readonly move: Move;
  readonly seat: number;
  readonly phase: Referee["phase"];
  readonly penalty: number;
  readonly firstEvent: number;
}

/** At some step the program showed another turn than ours. That is no difference if a pass, or a card, comes next. */
export interface Excuse {
  readonly turn: number;
  readonly step: number;
  readonly by: "pass" | "play";
}

/** So few cards to draw that a program which has turned some up, or lost some, has none. */
const FEW_CARDS = 4;

/** One way in which the program's game may stand. A table does not show all, so there can be several at once. */
export class Reading {
  /** The moves made in our game, with those that the program left unsaid, and where each begins in its history. */
  moves: Pick<Played, "move" | "firstEvent">[] = [];
  /** The places in `moves` of missed calls that went unnoticed, and that our game took as made. */
  unnoticed: readonly number[] = [];
  played: Played | undefined;
  /** The differences of the step in hand. */
  found: readonly Omit<Difference, "step">[] = [];
  excuse: Excuse | undefined;
  /** Playable cards that the program has refused at this table. */
  overlooked: readonly Card[] = [];
  /** After a difference the program may be in the middle of a turn, so that what it allows cannot be judged. */
  isMidTurn = false;
  /** Our game could not make the move, so it can only take over the program's table. */
  isLost = false;
  private wasPileLow = false;

  /** `situations` is given if the game is watched, for its coverage and its scenarios. */
  constructor(
    readonly referee: Referee,
    readonly situations: Situations | undefined,
  ) {}

  fork(): Reading {
    const situations = this.situations && new Situations(this.situations);
    const own = { referee: this.referee.clone(), situations, moves: [...this.moves] };
    return Object.assign(new Reading(own.referee, situations), this, own);
  }

  /** Whether the pile has run out in this game, or all but. */
  get hasRunOut(): boolean {
    this.wasPileLow ||= this.referee.view(0).pileSize < FEW_CARDS;
    return this.wasPileLow;
  }

  differ(about: Difference["about"], wording: Wording, weight?: 2): void {
    if (this.found.some(({ what }) => what === wording.what)) return;
    const ours = this.situations && { referee: this.referee.clone(), moves: this.moves.map(({ move }) => move) };
    this.found = [...this.found, { ...wording, about, weight, ours }];
  }

  /** Notes the move that the program names, as opposed to those that it leaves unsaid. */
  announce(move: Move): this {
    const { turn: seat, phase, penalty, eventCount: firstEvent } = this.referee;
    this.played = { move, seat, phase, penalty, firstEvent };
    return this;
  }

  /** Makes the move with the cards that lead to these hands. `last` is the card that ends a draw to match. */
  make(move: Move, after: Hands, last?: Card): this {
    const { referee, situations } = this;
    this.wasPileLow = this.hasRunOut;
    this.moves.push({ move, firstEvent: referee.eventCount });
    dictateCards(referee, move, after, last);
    if (situations && referee.isLegal(move)) situations.apply(referee, move);
    else referee.apply(move);
    this.overlooked = [];
    this.isMidTurn = false;
    return this;
  }

  /** Changes our table. Unless `changes` has the pile, the cards that come and go are taken from it and discarded. */
  adopt(changes: Partial<Position>, question: Question): this {
    const { hands, top, color, turn, direction, pile, discards, rules } = this.referee;
    const table = { hands, top, color, turn, direction, ...changes };
    const [before, after] = [allCards(hands, top), allCards(table.hands, table.top)];
    const come = rules.unlimitedDeck ? [] : cardsBeyond(after, before);
    const rest = {
      pile: cardsBeyond(pile, come),
      discards: [...cardsBeyond(discards, cardsBeyond(come, pile)), ...cardsBeyond(before, after)],
    };
    this.referee.adopt({ ...rest, ...table }, question);
    return this;
  }
}

/** The same as `flatMap`, which is slow for the usual list of one. */
export function fromEach<Item, Result>(items: readonly Item[], make: (item: Item) => Result[]): Result[] {
  return items.length === 1 ? make(items[0]) : items.flatMap(make);
}

/** Goes on in each of the ways. The first changes the reading itself, and each of the others a fork of it. */
export function branch<Way>(
  reading: Reading,
  ways: readonly Way[],
  go: (own: Reading, way: Way) => Reading[],
): Reading[] {
  if (ways.length === 1) return go(reading, ways[0]);
  const own = ways.map((_, index) => (index === 0 ? reading : reading.fork()));
  return ways.flatMap((way, index) => go(own[index], way));
}
