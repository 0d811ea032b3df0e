import type { Card, Color, Move, View } from "uno-arena/strategy";
import type { Weights } from "./features.js";
import { OpenHands } from "./open-hands.js";
import { COSTS_TURN, MAY_BE_LAST, MOVES_CARDS, roleOf } from "./roles.js";
import {
  COLOR_TRAITS,
  cardTraits,
  colorTrait,
  countTraits,
  FACE_TRAITS,
  HandTraits,
  isAny,
  WILD_TRAIT,
} from "./traits.js";

/** Beyond what any weights add up to. */
const WINNING = 10_000;
const MOST_HOARDED = 12;
const NEARLY_OUT = 2;
const ROUNDING = 1e-6;

/** Scores the moves of one turn: `look` at the table, then `score` each move. */
export class MoveScorer {
  private readonly mine = new HandTraits();
  /** The next player's hand: empty unless hands are open. */
  private readonly theirs = new HandTraits();
  private open: OpenHands | undefined = undefined;
  private next = 0;
  private theirSize = 0;
  /** 1 with more than one opponent, and otherwise 0. */
  private crowd = 0;
  /** Where some cards may not be the last: whether it holds just one that may. */
  private hasOneFinisher = false;
  private toBeat = -Number.MAX_VALUE;

  constructor(private readonly weights: Weights) {}

  /** Whatever the weights say. Two players who drew whenever it paid would leave nearly half their games unfinished. */
  mayDraw(view: View): boolean {
    const isPatient =
      (view.turns < this.weights.patience && hasOneOpponent(view)) || view.handSize(view.next) <= NEARLY_OUT;
    if (!isPatient) return false;
    const size = view.handSize(view.seat);
    const { knockOutAt } = view.rules;
    return size < MOST_HOARDED && (knockOutAt === 0 || 2 * size < knockOutAt);
  }

  look(view: View): void {
    this.next = view.next;
    this.crowd = Number(!hasOneOpponent(view));
    this.theirSize = view.handSize(this.next);
    const { hand, rules } = view;
    this.mine.read(hand);
    if (rules.numberFinish || rules.wildFinish === false)
      this.hasOneFinisher = hand.filter((card) => view.effectsOf(card).mayBeLast).length === 1;
    if (rules.openHands === false) return;
    this.theirs.read(view.handOf(this.next) ?? []);
    this.open ??= new OpenHands(this.weights, this.mine, this.theirs);
    this.open.look();
  }

  /** A move that cannot reach `toBeat` may get any score below that, which saves working out hidden hands. */
  score(view: View, move: Move, toBeat = -Number.MAX_VALUE): number {
    this.toBeat = toBeat;
    const w = this.weights;
    if (move.kind === "play") return this.play(view, move, move.card);
    switch (move.kind) {
      case "draw":
        return view.phase === "turn" && this.mayDraw(view) ? this.decline(view, this.draw()) : -WINNING;
      // A jump or a further card costs no turn, so it is never passed up.
      case "pass":
        return view.phase === "drawn" ? this.decline(view, w.keepDrawn) : -WINNING;
      case "color":
        return view.countColor(move.color);
      // Both lie far below any play, so a draw card is stacked whenever it can be.
      case "challenge":
        return this.challenge(view.handSize(view.seatBefore(view.seat))) - WINNING;
      case "accept":
        return -WINNING;
    }
  }

  private challenge(attackerSize: number): number {
    const w = this.weights;
    return w.challenge + w.challengeInCrowd * this.crowd + w.challengeLate / attackerSize;
  }

  private draw(): number {
    const w = this.weights;
    return w.draw + w.drawLate / this.theirSize + w.drawShort / this.mine.size + w.drawInCrowd * this.crowd;
  }

  private decline(view: View, cost: number): number {
    const { top, color } = view;
    const showing = cardTraits(top) | colorTrait(color) | WILD_TRAIT;
    const kept = this.handKept(showing, 0);
    return cost + (kept + this.replies(view, top, color, showing, 0, cost + kept));
  }

  private play(view: View, move: Move, card: Card): number {
    const { weights: w, mine } = this;
    if (mine.size === 1) return WINNING;
    const { color, target } = move;
    const role = roleOf(view, card);
    const costsTurn = (role & COSTS_TURN) !== 0;
    const played = cardTraits(card);
    const showing = played | colorTrait(color) | WILD_TRAIT;
    const spent = card.isWild ? this.wild(view, move, card) : 0;
    const following = view.rules.wildFinish === false && mine.size === 2 ? showing & ~WILD_TRAIT : showing;
    let score = this.handKept(following, played);
    const lastNumber = this.hasOneFinisher && (role & MAY_BE_LAST) !== 0 ? w.lastNumber : 0;
    score += spent + ((role & MOVES_CARDS) !== 0 ? w.swap * this.shed(view, move) : lastNumber);
    if (w.points !== 0) score += (w.points * card.points) / (10 * this.theirSize);

    const isUnanswered = costsTurn || (this.theirs.size > 0 && (this.theirs.traits & showing) === 0);
    const goesAgain = isUnanswered && this.crowd === 0 && (mine.without(played) & following) !== 0;
    if (goesAgain && mine.size === 2) score += WINNING / 2;
    if (!costsTurn) return score + this.replies(view, card, color, showing, played, score);
    return (
      score +
      w.action +
      w.actionInCrowd * this.crowd +
      (goesAgain ? w.chain : 0) +
      w.attack / view.handSize(target ?? this.next)
    );
  }

  /** The cards that a card's effects take out of the hand, besides the card itself. */
  private shed(view: View, move: Move): number {
    const { kept, handSizes } = view.preview(move);
    return kept.length === 0 ? WINNING : this.mine.size - 1 - handSizes[view.seat];
  }

  private wild(view: View, move: Move, card: Card): number {
    const w = this.weights;
    return card.effects.draw === 0 ? w.wild : w.wild + w.wildFour + (view.isBluff(move) ? w.bluff : 0);
  }

  /** What the hand is worth without the card `played` (0 for none), with `showing` on the table. */
  private handKept(showing: number, played: number): number {
    const { weights: w, mine } = this;
    const kept = mine.without(played);
    const size = mine.size - isAny(played);
    const colors = countTraits(kept & COLOR_TRAITS);
    const faces = countTraits(kept & FACE_TRAITS);
    return (
      (w.colorLength + w.colorInCrowd * this.crowd) * (mine.lengthOf(showing) - isAny(played & COLOR_TRAITS)) +
      w.colorsKept * colors +
      w.reach * (10 - ((4 - colors) * (10 - faces)) / 4) +
      w.lastPair * (Number(size === 2) & Number(colors + faces < 4)) +
      w.facesKept * isAny(kept & played & ~COLOR_TRAITS) +
      (w.followUp + w.goingOut / size) * isAny(kept & showing)
    );
  }

  /** What the next player can do about it. */
  private replies(
    view: View,
    top: Card,
    color: Color | undefined,
    showing: number,
    played: number,
    soFar: number,
  ): number {
    const { weights: w, theirs, theirSize } = this;
    const answered = w.answered + w.answeredLate / theirSize + (theirSize === 1 ? w.answeredLast : 0);
    const part = this.crowd === 0 ? 1 : w.nextInCrowd;
    if (this.open === undefined || theirs.size === 0) {
      const isHopeless = soFar + Math.max(0, part * answered) + ROUNDING < this.toBeat;
      return answered === 0 || isHopeless ? 0 : part * answered * view.chanceToPlay(this.next, top, color);
    }
    return part * (answered * isAny(theirs.traits & showing) + this.open.score(showing, played));
  }
}

const hasOneOpponent = (view: View): boolean => view.players === 2 || view.next === view.seatBefore(view.seat);
