import { type Card, colorIndexOf, type Move, NO_SEAT, type Preview, previewPlay, type View } from "../../core/index.js";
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
  /** The opponents who are still at the table. */
  opponents = 0;
  /** The mover takes a penalty that it cannot survive. */
  isKnockedOut = false;
  /** The play that was imagined last at this table. */
  private played: Move | undefined = undefined;

  constructor(private readonly before: CurrentTable) {}

  forget(): void {
    this.played = undefined;
  }

  /** False if the move takes the best place that is left at once, and there is no more to imagine. */
  imagine(view: View, move: Move): boolean {
    const { kind, card, color, target } = move;
    const { rules, seat, hand, handSizes, penalty, top } = this.before;
    this.top = card ? card.id : top;
    this.color = color ? colorIndexOf(color) : card ? card.colorIndex : this.before.color;
    this.isKnockedOut = kind === "accept" && rules.knockOutAt > 0 && hand.length + penalty >= rules.knockOutAt;
    // A wild's moves differ only in the colour, and are many of all moves.
    if (card?.isWild && card === this.played?.card && target === this.played.target) return true;
    this.played = undefined;
    if (card) {
      const laysMore = rules.playSeveral && card.isNumber && view.phase !== "drawn";
      const preview = laysMore ? this.layAll(card, target) : previewPlay(rules, this.before, card, target);
      if (preview.kept.length === 0 || preview.seatAfter(seat) === seat) return false;
      this.play(preview, target);
      this.played = move;
      return true;
    }
    this.hand = hand;
    this.sizes = kind === "accept" || kind === "challenge" ? handSizes.with(seat, hand.length + penalty) : handSizes;
    this.penalty = 0;
    this.takesOtherHand = false;
    this.passTurn(view, NO_SEAT, kind === "color");
    return true;
  }

  /** Every other card of the same number follows. Each is weighed again when its turn comes, so any may be the last. */
  private layAll(card: Card, target: number | undefined): Preview {
    const { rules, seat, direction, hand, handSizes, penalty } = this.before;
    const played = hand.indexOf(card);
    const last = hand.findLast(({ value }, index) => value === card.value && index !== played) ?? card;
    this.top = last.id;
    this.color = last.colorIndex;
    const rest = [...hand.filter(({ value }) => value !== card.value), last];
    return previewPlay(rules, { seat, direction, hand: rest, handSizes, penalty }, last, target);
  }

  private play(preview: Preview, target: number | undefined): void {
    const { seat, deck } = this.before;
    const { handSizes, penalty, victim } = preview;
    const { skip } = deck.effects[this.top];
    const next = preview.seatAfter(seat);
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
    const skipsPayer = skip !== "next" && victim !== NO_SEAT && preview.losesTurn(victim);
    const skipsNext = skip !== "all" && preview.losesTurn(next);
    this.passTurn(preview, skipsPayer ? payer : skipsNext ? next : NO_SEAT, skip === "all");
  }

  private passTurn(order: Pick<Preview, "seatAfter">, skipped: number, goesAgain: boolean): void {
    const { seat } = this.before;
    const next = order.seatAfter(seat);
    this.rival = this.second = next;
    let moving = 0;
    this.opponents = 0;
    for (let other = next; other !== seat; other = order.seatAfter(other)) {
      this.opponents++;
      this.last = other;
      if (other === skipped) continue;
      if (moving === 0) this.rival = other;
      if (moving++ < 2) this.second = other;
    }
    this.waits = goesAgain ? 0 : moving;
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
