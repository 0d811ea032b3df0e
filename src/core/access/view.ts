import type { Card, Color, Value } from "../cards/cards.js";
import type { CardEffects } from "../game/effects.js";
import { hasPlaces } from "../game/features.js";
import type { GameEvent } from "../game/history.js";
import type { Move } from "../game/move.js";
import type { Preview } from "../game/sketch.js";
import type { Observation } from "../observation/encode.js";
import type { Rng } from "../random/rng.js";
import type { Rules } from "../rules/rule-sets.js";

/** All that a sharp player in one seat would know. It is live, and every array that it gives is a new copy. */
export interface View {
  readonly rules: Rules;
  readonly seat: number;
  readonly players: number;
  /** The seat after this one, in the direction of play. */
  readonly next: number;
  /** The other seats that are still at the table, in the order of play. One that has left holds no cards. */
  readonly opponents: number[];
  /** By seat: the place of one that has left the table, from 1. See a game's `places`. */
  readonly places: (number | undefined)[];
  /** 1 towards higher seats, -1 towards lower ones. */
  readonly direction: 1 | -1;
  /**
   * What is asked: a turn, what to do after a draw, an answer to a draw card, an opening colour, whether to jump in, or
   * whether to lay more of the same number. In the last two, the top card has not had its effect yet.
   */
  readonly phase: "turn" | "drawn" | "answer" | "color" | "jump" | "more" | "over";
  /** Turns taken so far in this hand, by everyone. */
  readonly turns: number;
  /** By seat: the points from the earlier hands of a match. Without `matchTo` they are all 0. */
  readonly scores: number[];
  readonly top: Card;
  /** The colour in force; undefined while an opening wild awaits one. */
  readonly color: Color | undefined;
  readonly hand: Card[];
  /** How many cards of `hand` have this colour, or this value. They are far quicker than filtering it. */
  countColor(color: Color | "wild" | undefined): number;
  countValue(value: Value): number;
  readonly handSizes: number[];
  /** By seat. Other seats' hands are undefined unless the rules have `openHands`. */
  readonly hands: (Card[] | undefined)[];
  /** Cards left to draw; Infinity for an unlimited deck. */
  readonly pileSize: number;
  /** The cards beneath the top one, oldest first. */
  readonly discards: Card[];
  /** The pile and the hidden hands together, in hand order. For an unlimited deck, the deck. */
  readonly unseen: Card[];
  /** In the "answer" phase, the cards that `accept` would cost; otherwise 0. */
  readonly penalty: number;
  /** In a match, that of the hand in play. A view that was made from a snapshot has none. */
  readonly history: GameEvent[];
  /** `history` from this index on, to follow a game without reading it all again. */
  historyFrom(index: number): GameEvent[];
  /** The nearest seat after or before this one that is still at the table, in the direction of play. */
  seatAfter(seat: number): number;
  seatBefore(seat: number): number;
  handSize(seat: number): number;
  /** One entry of `hands`. */
  handOf(seat: number): Card[] | undefined;
  /** False when the seat is known not to hold the card: from forced draws, challenges, swaps and counting. */
  mayHold(seat: number, card: Card | string): boolean;
  /**
   * The chance that the seat holds a card that plays on `top`: 0 or 1 for a hand in sight. For a hidden one it is an
   * estimate, which takes a draw to mean that nothing was playable unless the seat has shown otherwise.
   */
  chanceToPlay(seat: number, top: Card | string, color?: Color): number;
  /** Whether `card` matches `top` under these rules. `color` is the one named for a wild on top. */
  playsOn(card: Card | string, top: Card | string, color?: Color): boolean;
  /** What the card does under these rules, whose switches can change a +2, a 7 or a 0. */
  effectsOf(card: Card | string): CardEffects;
  /** What this seat's play of a card would do. */
  preview(move: Move | string): Preview;
  /** Whether the move would leave this seat one card, under rules that have the UNO call. */
  needsUno(move: Move | string): boolean;
  /** Whether the move is a W+4 that its victim could challenge. */
  invitesChallenge(move: Move | string): boolean;
  /** Whether it is one that would lose that challenge. */
  isBluff(move: Move | string): boolean;
  /** A game that agrees with all that this seat knows, with the rest filled in by chance. */
  sample(rng: Rng): World;
  /** The position as numbers for a model, exactly as `createEnv` gives it. */
  observe(): Observation;
}

export interface Player {
  /** Returns one of `legal`, at once. Its text, such as "draw", will do too. */
  choose(view: View, legal: Move[]): Move | string;
  /** Called when a game of a run is over. `winner` is a seat, or undefined if nobody went out. */
  end?(result: Pick<Game, "winner" | "score"> & Partial<Pick<Game, "places">>): void;
}

/**
 * A game to step through by hand: a real one from `startGame`, or an imagined one from `view.sample`. Under `matchTo`
 * a real game is the whole match, and deals each new hand by itself.
 */
export interface Game {
  /** The seat that moves now. */
  readonly turn: number;
  readonly turns: number;
  readonly isOver: boolean;
  /** Undefined until the game is over, and for an unfinished game. */
  readonly winner: number | undefined;
  /**
   * By seat, from 1, for the hand in play. It is undefined for a seat that is still at the table, until the game is won:
   * then the losers who are left share the best place that is free.
   */
  readonly places: (number | undefined)[];
  /** The winner's points, where the rules have `scoring`. */
  readonly score: number;
  /** In a match: the hand in play, from 0, and each seat's total. */
  readonly handNumber: number;
  readonly scores: number[];
  legalMoves(): Move[];
  /** Makes the move. An illegal one throws an error that says why, and changes nothing. */
  play(move: Move | string): void;
  /** What a seat sees: by default, the seat that moves now. */
  view(seat?: number): View;
  /** Plays to the end, with one player per seat or one for all, and gives the winner. */
  playOut(players: Player | readonly Player[]): number | undefined;
  /** An independent copy, in which the same cards will come. */
  clone(): Game;
}

/** An imagined game, which ends with its hand. Its history begins where it was sampled, as if the hands had been dealt there. */
export interface World extends Game {
  /** Back to where it was sampled, with the same hidden cards and the same cards to come: a fair test of another move. */
  rewind(): void;
  /** Back to where it was sampled, with all that was unknown filled in afresh. Far quicker than a new `view.sample`. */
  resample(rng: Rng): void;
}

/** The table as plain data, for programs and traces. The history is left to the caller, who knows what is new. */
export function viewSnapshot(view: View): object {
  const { seat, players, next, direction, phase, turns, top, hand, handSizes, discards, penalty } = view;
  const color = view.color ?? null;
  const hands = view.hands.map((cards) => cards ?? null);
  const pileSize = view.rules.unlimitedDeck ? null : view.pileSize;
  return {
    seat,
    players,
    next,
    direction,
    phase,
    turns,
    top,
    color,
    hand,
    handSizes,
    hands,
    pileSize,
    discards,
    penalty,
    ...(view.rules.matchTo > 0 ? { scores: view.scores } : {}),
    ...(hasPlaces(view.rules) ? { places: view.places.map((place) => place ?? null) } : {}),
  };
}
