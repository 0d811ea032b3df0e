import { type Card, colorIndexOf, type Move, NO_SEAT, type Preview, previewPlay } from "../../core/index.js";
import type { CurrentTable } from "./current-table.js";

/** The table as the mover can expect it after a move: the core's preview, in the terms in which models learned it. */
export class Afterstate {
  /** The cards that the mover expects to hold. */
  hand: readonly Card[] = [];
  /** By seat, with the cards that are about to be drawn for a penalty. */
  sizes: readonly number[] = [];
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

  constructor(private readonly before: CurrentTable) {}

  imagine({ kind, card, color, target }: Move): void {
    const { rules, seat, hand, handSizes, penalty, top } = this.before;
    this.top = card ? card.id : top;
    this.color = color ? colorIndexOf(color) : card ? card.colorIndex : this.before.color;
    if (card) {
      this.play(previewPlay(rules, this.before, card, target), target);
      return;
    }
    this.hand = hand;
    this.sizes = kind === "accept" || kind === "challenge" ? handSizes.with(seat, hand.length + penalty) : handSizes;
    this.direction = this.before.direction;
    this.penalty = 0;
    this.takesOtherHand = false;
    this.passTurn(NO_SEAT, kind === "color");
  }

  private play(preview: Preview, target: number | undefined): void {
    const { seat, deck } = this.before;
    const { handSizes, penalty, victim } = preview;
    const { skip } = deck.effects[this.top];
    this.direction = preview.direction;
    const next = this.after(seat);
    // Models learned that an aimed card's penalty goes where it is aimed, even if only its swap does.
    const payer = victim === NO_SEAT ? victim : (target ?? victim);
    this.sizes =
      payer === victim
        ? handSizes
        : handSizes.with(victim, handSizes[victim] - penalty).with(payer, handSizes[payer] + penalty);
    this.penalty = penalty;
    this.takesOtherHand = preview.takesFrom !== seat;
    this.hand = this.takesOtherHand ? this.typicalHand(preview.takesFrom ?? next) : preview.kept;
    // They know of one skipped seat at most.
    if (skip !== "next" && victim !== NO_SEAT && preview.losesTurn(victim)) this.passTurn(payer, skip === "all");
    else this.passTurn(skip !== "all" && preview.losesTurn(next) ? next : NO_SEAT, skip === "all");
  }

  private after(seat: number): number {
    const next = seat + this.direction;
    return next < 0 ? this.before.players - 1 : next === this.before.players ? 0 : next;
  }

  private passTurn(skipped: number, goesAgain: boolean): void {
    const { seat, players } = this.before;
    const next = this.after(seat);
    const following = (other: number): number => (this.after(other) === seat ? next : this.after(other));
    this.waits = goesAgain ? 0 : players - 1 - +(skipped !== NO_SEAT);
    this.rival = next === skipped ? following(next) : next;
    this.second = following(this.rival) === skipped ? following(skipped) : following(this.rival);
    this.last = (seat - this.direction + players) % players;
  }

  /** Cards spaced evenly through what the giver is likely to hold, or its very cards if they are in sight. */
  private typicalHand(giver: number): Card[] {
    const { seat, deck } = this.before;
    const { kinds, total } = this.before.likelyHand(giver);
    const size = this.sizes[seat];
    const hand: Card[] = [];
    let passed = 0;
    for (const id of deck.kinds) {
      passed += kinds[id];
      while (hand.length < size && (hand.length + 0.5) * total < passed * size) hand.push(deck.cards[id]);
    }
    return hand;
  }
}
