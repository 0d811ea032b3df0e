import { InputError } from "../../io/errors.js";
import { COLORS, NO_CARD, NO_COLOR } from "../cards/cards.js";
import { endTurn } from "../game/flow.js";
import { allowForPhase } from "../game/legal.js";
import { Logged } from "../game/log.js";
import { Challenge, isBeforeEffect, Phase } from "../game/phase.js";
import { offerJump } from "../game/play-card.js";
import { GameState, type SeatRef } from "../game/state.js";
import type { Rng } from "../random/rng.js";
import { catchUp } from "./deduce.js";
import { Knowledge } from "./knowledge.js";
import { drawnSincePlay } from "./log-reading.js";
import { Placement } from "./placement.js";

/** The share of worlds in which nobody declined a card that they could play, unless they have shown that they do. */
const EAGER_SHARE = 0.9;

/** A state that agrees with what one seat knew at one moment, and that can be filled in again and again. */
export class Sample {
  readonly state: GameState;
  private readonly key: [number, number, number, number] = [0, 0, 0, 0];
  /** All that the seat could see, copied, since the real game moves on. */
  private readonly table: GameState;
  private readonly viewer: number;
  private readonly hands: number[][];
  private readonly pile: number[] = [];
  private readonly placements?: { readonly certain: Placement; readonly presumed: Placement };
  /** How many of a hidden attacker's cards decide a challenge; 0 when the seat knows the outcome. */
  private readonly cardsChallenged: number = 0;
  /** Whether the colour that a W+4 was played on is unknown too. */
  private readonly guessesColor: boolean = false;

  constructor({ state: real, seat }: SeatRef) {
    const { rules, players, pile } = real;
    const isHidden = (other: number): boolean => other !== seat && !rules.openHands;
    this.state = new GameState(rules, players, false);
    this.viewer = seat;
    this.table = tableSeenBy(real, seat);
    this.hands = real.hands.map((hand, other) => (isHidden(other) ? [] : hand.cards().map(({ id }) => id)));
    if (rules.openHands) {
      this.pile = pile.remaining.sort((a, b) => a - b);
    } else {
      const placement = (presumes: boolean): Placement =>
        new Placement(catchUp(new Knowledge(real, presumes), seat), seat, pile.unlimited);
      this.placements = { certain: placement(false), presumed: placement(true) };
    }
    if (real.phase !== Phase.answer || real.challenge === Challenge.notAllowed) return;
    this.guessesColor = real.colorBefore === NO_COLOR;
    const isUnknown = isHidden(real.playedBy) || this.guessesColor;
    this.table.challenge = isUnknown ? Challenge.wouldFail : real.challenge;
    if (isUnknown) {
      this.cardsChallenged = real.hands[real.playedBy].size - (drawnSincePlay(real.log, real.log.length) ?? 0);
    }
  }

  /** Chooses the hidden cards and the cards to come, and lays the table. */
  shuffle(rng: Rng): void {
    if (typeof rng !== "function")
      throw new InputError("sampling needs random numbers. Give it a strategy's rng, or createRng(seed).");
    const { key, hands, pile, placements } = this;
    const { stream } = this.state.pile;
    for (let word = 0; word < key.length; word++) key[word] = (rng() * 2 ** 32) | 0;
    if (this.guessesColor) this.table.colorBefore = Math.floor(rng() * COLORS.length);
    if (placements) {
      stream.restart(key, 0, 1);
      const isDealt = stream.fraction() < EAGER_SHARE && placements.presumed.deal(stream, hands, pile);
      if (!isDealt && !placements.certain.deal(stream, hands, pile)) throw new Error("no world fits the log");
    }
    this.lay();
  }

  /** Lays the table as `shuffle` last did. */
  lay(): void {
    const { state, table } = this;
    state.seed(this.key, 0);
    state.copyTableFrom(table);
    state.stalled = 0;
    state.drawnCard = table.drawnCard;
    state.challenge = this.wasBluff() ? Challenge.wouldSucceed : table.challenge;
    state.pile.fill(this.pile);
    for (let index = 0; index < table.pile.discardCount; index++) state.pile.discard(table.pile.discards[index]);
    state.log.clear();
    for (let seat = 0; seat < state.players; seat++) {
      state.hands[seat].clear();
      for (const card of this.hands[seat]) {
        state.hands[seat].add(card);
        state.log.add(Logged.deal, seat, card, 0, 0);
      }
    }
    state.log.add(Logged.turnUp, 0, state.top, 0, 0);
    allowForPhase(state);
    // That another seat is being asked for a card is their secret, so the world goes on as if they had none.
    while (this.placements && isBeforeEffect(state.phase) && state.current !== this.viewer) offerJump(state);
  }

  private wasBluff(): boolean {
    const { playedBy, topBefore, colorBefore, book } = this.table;
    for (let age = 0; age < this.cardsChallenged; age++) {
      if (book.bluffsOn(topBefore, colorBefore).has(this.hands[playedBy][age])) return true;
    }
    return false;
  }
}

function tableSeenBy(real: GameState, seat: number): GameState {
  const table = new GameState(real.rules, real.players, false);
  table.copyTableFrom(real);
  for (let index = 0; index < real.pile.discardCount; index++) table.pile.discard(real.pile.discards[index]);
  const isSecret = real.phase === Phase.drawn && real.current !== seat && !real.rules.openHands;
  table.drawnCard = real.phase === Phase.drawn && !isSecret ? real.drawnCard : NO_CARD;
  // That another seat's drawn card is playable is their secret, so the world goes on as if it were not.
  if (isSecret) endTurn(table, real.current);
  return table;
}
