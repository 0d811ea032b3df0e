import type { Afterstate } from "./afterstate.js";
import { type DeckTraits, FACE_TRAITS, WILD } from "./deck-traits.js";

/** The counts of an afterstate's hand. One object is filled again for every move. */
export class HandSummary {
  /** Of all its cards but the wilds. */
  traits = 0;
  /** By colour, with the wilds last. */
  readonly lengths = new Int32Array(WILD + 1);
  readonly stops = new Int32Array(WILD + 1);
  readonly penalties = new Int32Array(WILD + 1);
  readonly bridges = new Int32Array(WILD + 1);
  stopBridges = 0;
  otherEffects = 0;
  lastCards = 0;
  followers = 0;
  faceFollowers = 0;

  constructor(private readonly deck: DeckTraits) {}

  /** `showing` are the traits that play on the top card. */
  read({ hand, color: inForce }: Afterstate, showing: number): void {
    const { deck, lengths, stops, penalties, bridges } = this;
    for (let color = 0; color <= WILD; color++) lengths[color] = stops[color] = penalties[color] = bridges[color] = 0;
    let traits = 0;
    let repeated = 0;
    this.otherEffects = this.lastCards = this.followers = this.stopBridges = 0;
    for (let index = 0; index < hand.length; index++) {
      const { id } = hand[index];
      const color = deck.colors[id];
      // Copies of a card lie side by side, and are no bridge to each other.
      if (index === 0 || hand[index - 1].id !== id) repeated |= traits & deck.traits[id];
      traits |= deck.traits[id];
      lengths[color]++;
      stops[color] += deck.stops[id];
      penalties[color] += deck.penalties[id];
      this.otherEffects += deck.movesCards[id];
      this.lastCards += deck.mayBeLast[id];
      this.followers += +((deck.traits[id] & showing) !== 0);
    }
    repeated &= FACE_TRAITS;
    for (let index = 0; index < hand.length && repeated !== 0; index++) {
      const { id } = hand[index];
      const isBridge = +((deck.traits[id] & repeated) !== 0);
      bridges[deck.colors[id]] += isBridge;
      this.stopBridges += isBridge & deck.stops[id];
    }
    this.traits = traits & ~(1 << WILD);
    this.faceFollowers = this.followers - lengths[inForce];
  }
}
