import { ACCEPT, DRAW, type Move, NO_SEAT, PASS, type Referee } from "../../../core/index.js";
import { Situations } from "../../shared/coverage/coverage.js";
import { Met } from "../../shared/coverage/situations.js";
import type { Difference, Hands, Shown, Step, Wording } from "../game.js";
import { dictateCards, type Sequel } from "./drawn-card.js";
import { firstMismatch } from "./mismatch.js";
import { allowedWording, legalListWording, refusedWording } from "./move-wording.js";
import { agreeingTables, checkedPart, passesSilently, tryMove } from "./silent-passes.js";
import { type Played, tableWording } from "./table-wording.js";

/** Ways of telling a game that make no difference to how it is played. */
export interface Habits {
  /** It waits for a `pass` after a drawn card that cannot be played. */
  readonly asksToPass: boolean;
  /** It has no step for a `pass`. */
  readonly omitsPass: boolean;
}

/** Makes another program's moves in a game of ours, with the cards that it drew, and compares the tables. */
export class Follower {
  readonly situations = new Situations();
  /** The moves made in our game, with those that the program left unsaid. */
  readonly moves: Move[] = [];
  private steps = 0;
  /** The program's hands before and after the step in hand. */
  private before: Hands;
  private after: Hands;
  private sequel: Sequel = {};
  private ahead = (): readonly Step[] => [];
  private last: Played = { move: PASS, seat: NO_SEAT, met: [] };
  /** The program kept the turn after a draw. That is a difference unless a `pass` comes next. */
  private unlessPass: Difference | undefined;
  private mayPassIdly = false;

  /** `unoCaught` is the chance of the rules that are verified. Ours must have 0 or 100, as chance is the program's. */
  constructor(
    readonly referee: Referee,
    hands: Hands,
    private readonly habits: Habits,
    private readonly unoCaught: number,
  ) {
    this.before = hands;
    this.after = hands;
  }

  get awaitsPass(): boolean {
    return this.unlessPass !== undefined;
  }

  /** `next` is the step after it, if that is known yet. `ahead` gives the next few moves that were not refused. */
  follow(step: Step, next?: Step, ahead: () => readonly Step[] = () => []): Difference | undefined {
    this.ahead = ahead;
    this.sequel = { turn: step.turn, card: next?.legal?.find(({ card }) => card)?.card ?? next?.move.card };
    const difference = this.check(step);
    this.steps++;
    return difference;
  }

  private check(step: Step): Difference | undefined {
    const { referee } = this;
    const { move, refused, legal, hands } = step;
    this.before = this.after;
    this.after = hands ?? this.after;
    if (this.unlessPass || (this.mayPassIdly && move === PASS)) return this.checkIdlePass(step);
    if (this.habits.omitsPass && referee.phase === "drawn" && this.followsPass(step)) this.make(PASS);
    if (legal) {
      this.situations.addLegalList(referee);
      const wording = legalListWording(referee, legal);
      if (wording) return this.differ("legal", wording);
    }
    if (!referee.isLegal(move)) {
      this.situations.addRefusal(referee, move);
      if (!refused) return this.differ("allowed", allowedWording(referee, move));
      const aspect = firstMismatch(referee, step);
      return aspect && this.differ("allowed", tableWording(aspect, referee, step, this.before, undefined));
    }
    if (refused) return this.differ("refused", refusedWording(referee, move));
    return this.checkMove(step);
  }

  private checkMove(step: Step): Difference | undefined {
    const { referee, habits } = this;
    const { move } = step;
    const seat = referee.turn;
    const wentUnnoticed = this.wentUnnoticed(step);
    this.last = this.make(wentUnnoticed ? referee.listedForm(move) : move);
    if (wentUnnoticed) this.situations.add(Met.missedCall);
    this.mayPassIdly = habits.asksToPass && move === DRAW && referee.phase !== "drawn" && (step.turn ?? seat) === seat;
    while (passesSilently(referee, step, this.after, this.ahead)) this.make(PASS);
    if (!firstMismatch(referee, step) || !firstMismatch(referee, checkedPart(referee, step, this.ahead()[0])))
      return undefined;
    const unsaid = this.unsaidMove();
    if (unsaid && (step.turn !== referee.turn || this.agreesAfter([unsaid], step))) this.make(unsaid);
    const difference = this.compare(step);
    if (!this.mayPassIdly || step.turn !== seat || firstMismatch(referee, { ...step, turn: undefined }))
      return difference;
    this.unlessPass = difference;
    return undefined;
  }

  /** Whether the step is a missed call that cost nothing, where the rules leave that to chance. */
  private wentUnnoticed(step: Step): boolean {
    const { referee, unoCaught } = this;
    const { move } = step;
    if (unoCaught === 0 || unoCaught === 100 || !move.card || move !== move.withoutUno) return false;
    const called = [referee.listedForm(move)];
    // The cards of an unsaid `accept` can look like the penalty, so that reading comes last.
    if (this.agreesAfter(called, step, false)) return true;
    return !this.agreesAfter([move], step, false) && this.agreesAfter(called, step);
  }

  /** A move that a program may make without a step for it: one that is no choice, or a pass that it never tells of. */
  private unsaidMove(): Move | undefined {
    const { referee } = this;
    if (referee.phase === "drawn") return this.habits.omitsPass && referee.isLegal(PASS) ? PASS : undefined;
    return referee.phase === "answer" && referee.legalMoves().length === 1 ? ACCEPT : undefined;
  }

  /** Our turn has ended by itself, so all that the program may offer is the pass. */
  private checkIdlePass(step: Step): Difference | undefined {
    const { unlessPass } = this;
    const offersMore = step.legal?.some((move) => move !== PASS);
    if (unlessPass && (offersMore || (step.move === PASS) === Boolean(step.refused))) return unlessPass;
    if (step.refused) return undefined;
    this.unlessPass = undefined;
    this.mayPassIdly = false;
    return this.compare(step);
  }

  /** Whether the step is the next player's, although the one who drew has not been heard to pass. */
  private followsPass(step: Step): boolean {
    const { turn, drawnCard } = this.referee;
    if (step.move.card === drawnCard && this.after[turn].length < this.before[turn].length) return false;
    if (step.refused || step.move === PASS || this.agreesAfter([step.move], { hands: step.hands })) return false;
    return this.agreesAfter([PASS, step.move], { hands: step.hands });
  }

  private agreesAfter(moves: readonly Move[], shown: Shown, mayAccept = true): boolean {
    let trial = this.referee;
    for (const move of moves) {
      if (!trial.isLegal(move)) return false;
      trial = tryMove(trial, move, this.after);
    }
    return agreeingTables(trial, { shown, hands: this.after, later: [], mayAccept }) > 0;
  }

  private make(move: Move): Played {
    const { referee } = this;
    const seat = referee.turn;
    dictateCards(referee, move, this.after, this.sequel);
    const met = this.situations.apply(referee, move);
    this.moves.push(move);
    return { move, seat, met };
  }

  /** Holds what the program shows against our table. */
  compare(shown: Shown): Difference | undefined {
    const aspect = firstMismatch(this.referee, shown);
    return aspect && this.differ("table", tableWording(aspect, this.referee, shown, this.before, this.last));
  }

  private differ(about: Difference["about"], wording: Wording): Difference {
    return { ...wording, about, step: this.steps };
  }
}
