import type { Card, Color, Move, View } from "uno-arena/strategy";
import { COLOR_TRAITS, countTraits, Holding, traitOfColor, traitsOf, WILD_TRAIT } from "./traits.js";
import type { Weights } from "./weights.js";

const WINNING = 1000;

/** Scores the moves of one turn: `look` at the table, then `score` each move. */
export class Judge {
  private readonly mine = new Holding();
  /** The next player's hand: empty unless hands are open. */
  private readonly theirs = new Holding();
  private next = 0;
  private theirSize = 0;

  constructor(private readonly weights: Weights) {}

  look(view: View): void {
    this.next = view.next;
    this.theirSize = view.handSize(this.next);
    this.mine.read(view.hand);
    if (view.rules.openHands) this.theirs.read(view.handOf(this.next) ?? []);
  }

  score(view: View, move: Move): number {
    const w = this.weights;
    if (move.kind === "play") return this.play(view, move.card, move.color, move.target);
    switch (move.kind) {
      case "draw":
        return w.draw + w.drawLate / this.theirSize + (view.players > 2 ? w.drawInCrowd : 0) + this.decline(view);
      case "pass":
        return w.keepDrawn + this.decline(view);
      case "color":
        return this.mine.count(traitOfColor(move.color));
      // Both lie far below any play, so a draw card is stacked whenever it can be.
      case "challenge":
        return w.challenge + w.challengeLate / view.handSize(seatBefore(view)) - WINNING;
      case "accept":
        return -WINNING;
    }
  }

  private decline(view: View): number {
    const { top, color } = view;
    const showing = traitsOf(top) | traitOfColor(color) | WILD_TRAIT;
    return this.handKept(showing, 0) + this.replies(view, top, color, showing, 0);
  }

  private play(view: View, card: Card, color: Color | undefined, target: number | undefined): number {
    const { weights: w, mine } = this;
    if (mine.cards.length === 1) return WINNING;
    const played = traitsOf(card);
    const showing = played | traitOfColor(color) | WILD_TRAIT;
    let score = this.handKept(showing, played);
    if (card.isNumber) score += this.number(view, card, target);
    else if (card.isWild) score += this.wild(view, card);

    const stopsVictim = !card.isNumber && card.value !== "wild";
    if (!stopsVictim) return score + this.replies(view, card, color, showing, played);
    const chains = view.players === 2 && (mine.without(played) & showing) !== 0;
    if (chains && mine.cards.length === 2) score += WINNING / 2;
    return score + w.action + (chains ? w.chain : 0) + w.attack / view.handSize(target ?? this.next);
  }

  private number(view: View, card: Card, target: number | undefined): number {
    const { weights: w, mine } = this;
    const { numberFinish, sevenZero } = view.rules;
    if (sevenZero && (card.value === 7 || card.value === 0)) {
      const giver = card.value === 7 ? (target ?? this.next) : seatBefore(view);
      return w.swap * (mine.cards.length - 1 - view.handSize(giver));
    }
    return numberFinish && mine.numbers === 1 ? w.lastNumber : 0;
  }

  private wild(view: View, card: Card): number {
    const w = this.weights;
    if (card.value === "wild") return w.wild;
    const isBluff = view.rules.wildFour === "challenge" && (this.mine.traits & traitOfColor(view.color)) !== 0;
    return w.wild + w.wildFour + (isBluff ? w.bluff : 0);
  }

  /** What the hand is worth without the card `played` (0 for none), with `showing` on the table. */
  private handKept(showing: number, played: number): number {
    const { weights: w, mine } = this;
    const kept = mine.without(played);
    const size = mine.cards.length - Number(played !== 0);
    return (
      w.colorLength * (mine.count(showing & COLOR_TRAITS) - Number((played & COLOR_TRAITS) !== 0)) +
      w.colorsKept * countTraits(kept & COLOR_TRAITS) +
      w.facesKept * Number((kept & played & ~COLOR_TRAITS) !== 0) +
      (w.followUp + w.goingOut / size) * Number((kept & showing) !== 0)
    );
  }

  /** What the next player can do about it. */
  private replies(view: View, top: Card, color: Color | undefined, showing: number, played: number): number {
    const { weights: w, theirSize } = this;
    const answered = w.answered + w.answeredLate / theirSize + (theirSize === 1 ? w.answeredLast : 0);
    if (!view.rules.openHands) return answered === 0 ? 0 : answered * view.chanceToPlay(this.next, top, color);
    const blockers = w.blockers * Number(this.canBlock(-1, this.theirs.traits, played));
    if ((this.theirs.traits & showing) !== 0) return blockers + answered + this.openAnswers(showing, played);
    return blockers + w.blockAgain * Number(this.canBlock(showing, this.theirs.traits, played));
  }

  /** Looks two moves ahead, through each card that the next player could answer with. */
  private openAnswers(showing: number, played: number): number {
    const { weights: w, mine, theirs, theirSize } = this;
    if (theirSize === 1) return 0;
    const kept = mine.without(played);
    let answers = 0;
    let followed = 0;
    let cornered = 0;
    for (let index = 0; index < theirSize; index++) {
      const answer = traitsOf(theirs.cards[index]);
      if ((answer & showing) === 0) continue;
      const left = theirs.without(answer);
      answers++;
      if ((kept & (answer | WILD_TRAIT)) !== 0) followed++;
      if ((left & (answer | WILD_TRAIT)) !== 0 && !this.canBlock(answer | WILD_TRAIT, left, played)) cornered++;
    }
    const follow = w.followAnswers + w.followToGoOut / (mine.cards.length - Number(played !== 0));
    const corner = w.cornered / theirSize + (theirSize === 2 ? w.corneredLast : 0);
    return (follow * followed + corner * cornered) / answers;
  }

  /** Whether a card is kept that plays on `showing` and that a hand with `theirTraits` cannot answer. */
  private canBlock(showing: number, theirTraits: number, played: number): boolean {
    const playedBlocks = (played & showing) !== 0 && (played & theirTraits) === 0;
    return this.mine.count(showing, theirTraits) > Number(playedBlocks);
  }
}

function seatBefore({ seat, direction, players }: View): number {
  return (seat - direction + players) % players;
}
