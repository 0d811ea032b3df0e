import type { Card, Move } from "../../core/index.js";
import { colorIndex } from "./deck-table.js";
import type { Outlook } from "./outlook.js";

const NOBODY = -1;

/** The table as the mover can expect it after a move. It only feeds the network, so it may be rough about rare cards. */
export class Afterstate {
  /** The ids of the cards that the mover knows it will hold. Only the first `known` count. */
  readonly hand: number[] = [];
  known = 0;
  /** By seat, with the cards that are about to be drawn for a penalty. */
  readonly sizes: number[] = [];
  top = 0;
  color = 0;
  /** The cards that the move makes an opponent draw. */
  penalty = 0;
  takesOtherHand = false;
  /** The opponents who move before the mover does again. With none, it goes again at once. */
  waits = 0;
  /** The opponents who move first, second and last. */
  rival = 0;
  second = 0;
  last = 0;
  private direction = 1;

  constructor(private readonly before: Outlook) {}

  imagine(move: Move): void {
    const { before, hand, sizes } = this;
    const { seat } = before;
    let played = move.card;
    this.known = 0;
    for (let index = 0; index < before.hand.length; index++) {
      if (before.hand[index] === played) played = undefined;
      else hand[this.known++] = before.hand[index].id;
    }
    for (let other = 0; other < before.players; other++) sizes[other] = before.sizes[other];
    sizes[seat] = this.known;
    this.direction = before.direction;
    this.top = move.card ? move.card.id : before.top;
    this.color = move.color ? colorIndex(move.color) : move.card ? before.table.colors[this.top] : before.color;
    this.penalty = 0;
    this.takesOtherHand = false;
    if (move.card) this.play(move.card, move.target);
    else this.passTurn(NOBODY, move.kind === "color");
    if (move.kind === "accept" || move.kind === "challenge") sizes[seat] += before.owed;
  }

  private after(seat: number): number {
    const next = seat + this.direction;
    return next < 0 ? this.before.players - 1 : next === this.before.players ? 0 : next;
  }

  private play(card: Card, target: number | undefined): void {
    const { before, sizes } = this;
    const { draw, hits, skip, reverse } = before.table.roles[card.id];
    if (reverse) this.direction = -this.direction;
    const victim = target ?? this.after(before.seat);
    if (before.table.rearranges[card.id] === 1 && this.known > 0) this.rearrange(card, victim);
    this.penalty = draw > 0 ? draw + before.owed : 0;
    for (let seat = 0; seat < before.players && draw > 0; seat++) {
      if (hits === "all" ? seat !== before.seat : seat === victim) sizes[seat] += this.penalty;
    }
    const skipsNext = skip === "next" || (reverse && before.players === 2);
    const skipped = skipsNext ? this.after(before.seat) : draw > 0 && hits !== "all" ? victim : NOBODY;
    this.passTurn(skipped, skip === "all");
  }

  private passTurn(skipped: number, goesAgain: boolean): void {
    const { seat, players } = this.before;
    const next = this.after(seat);
    const following = (other: number): number => (this.after(other) === seat ? next : this.after(other));
    this.waits = goesAgain ? 0 : players - 1 - +(skipped !== NOBODY);
    this.rival = next === skipped ? following(next) : next;
    this.second = following(this.rival) === skipped ? following(skipped) : following(this.rival);
    this.last = (seat - this.direction + players) % players;
  }

  private rearrange(card: Card, victim: number): void {
    const { before, sizes, hand } = this;
    const { seat, players, table } = before;
    const { discardColor, swapHands, passHands, shuffleHands } = table.roles[card.id];
    if (discardColor) {
      const kept = hand.slice(0, this.known).filter((id) => table.colors[id] !== this.color);
      hand.splice(0, kept.length, ...kept);
      sizes[seat] = this.known = kept.length;
      if (this.known === 0) return;
    }
    if (swapHands) {
      [sizes[seat], sizes[victim]] = [sizes[victim], sizes[seat]];
      this.takeHandOf(victim);
    } else if (passHands) {
      const old = sizes.slice(0, players);
      for (let other = 0; other < players; other++) sizes[this.after(other)] = old[other];
      this.takeHandOf((seat - this.direction + players) % players);
    } else if (shuffleHands) {
      let left = sizes.slice(0, players).reduce((sum, size) => sum + size, 0);
      for (let other = this.after(seat), seats = players; seats > 0; other = this.after(other), seats--) {
        sizes[other] = Math.ceil(left / seats);
        left -= sizes[other];
      }
      this.takeHandOf(this.after(seat));
    }
  }

  /** Cards spaced evenly through what the giver is likely to hold: a typical hand, or the very one if it is in sight. */
  private takeHandOf(giver: number): void {
    const { kinds, total } = this.before.handOf(giver);
    const size = this.sizes[this.before.seat];
    let passed = 0;
    this.known = 0;
    this.takesOtherHand = true;
    for (const id of this.before.table.kinds) {
      passed += kinds[id];
      while (this.known < size && (this.known + 0.5) * total < passed * size) this.hand[this.known++] = id;
    }
  }
}
