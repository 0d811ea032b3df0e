import type { Afterstate } from "./afterstate.js";
import { type DeckTable, FACE_TRAITS, WILD } from "./deck-table.js";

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
  numbers = 0;
  followers = 0;
  faceFollowers = 0;

  constructor(private readonly table: DeckTable) {}

  /** `showing` are the traits that play on the top card. */
  read({ hand, known, color: inForce }: Afterstate, showing: number): void {
    const { table, lengths, stops, penalties, bridges } = this;
    for (let color = 0; color <= WILD; color++) lengths[color] = stops[color] = penalties[color] = bridges[color] = 0;
    let traits = 0;
    let repeated = 0;
    this.otherEffects = this.numbers = this.followers = this.stopBridges = 0;
    for (let index = 0; index < known; index++) {
      const id = hand[index];
      const color = table.colors[id];
      // Copies of a card lie side by side, and are no bridge to each other.
      if (index === 0 || hand[index - 1] !== id) repeated |= traits & table.traits[id];
      traits |= table.traits[id];
      lengths[color]++;
      stops[color] += table.stops[id];
      penalties[color] += table.penalties[id];
      this.otherEffects += table.rearranges[id];
      this.numbers += table.isNumber[id];
      this.followers += +((table.traits[id] & showing) !== 0);
    }
    repeated &= FACE_TRAITS;
    for (let index = 0; index < known && repeated !== 0; index++) {
      const id = hand[index];
      const isBridge = +((table.traits[id] & repeated) !== 0);
      bridges[table.colors[id]] += isBridge;
      this.stopBridges += isBridge & table.stops[id];
    }
    this.traits = traits & ~(1 << WILD);
    this.faceFollowers = this.followers - lengths[inForce];
  }
}
