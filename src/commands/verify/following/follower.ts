import { ACCEPT, COLOR_MOVES, DRAW, type Move, PASS, type Referee, Refused } from "../../../core/index.js";
import type { Difference, Hands, Shown, Step } from "../game.js";
import { type Allowances, beforeStep, isAskedForCard, makeMove } from "./making.js";
import { type Aspect, mismatches } from "./mismatch.js";
import { allowedWording, compareLists, refusedWording } from "./move-wording.js";
import { type Excuse, fromEach, type Reading } from "./reading.js";
import { resume, turnedRound } from "./resuming.js";
import { mayBeOfDirection, tableWordings } from "./table-wording.js";

/** Only long chains of cards that may each be a stack or a jump have more at once, and double them at every step. */
const MOST_READINGS = 64;
/** Readings multiply at each difference, and all take over the same table, so only the likeliest go on past one. */
const READINGS_PAST_DIFFERENCE = 2;

/** The direction of play shows within so many steps. */
const STEPS_UNSURE = 3;

/** Moves that our game cannot make even by force. Any other is made all the same, so that its effects are checked. */
const UNPLAYABLE: readonly string[] = [Refused.notHeld, Refused.challenge, Refused.outOfPlace];

function canForce(referee: Referee, move: Move): boolean {
  const { card, color, target } = move;
  if (!["turn", "drawn"].includes(referee.phase) || UNPLAYABLE.includes(referee.refusalKind(move))) return false;
  const isAimedWell = target === undefined || (target < referee.players && referee.handSize(target) > 0);
  return !card || (card.isWild === (color !== undefined) && isAimedWell);
}

interface Outcome {
  readonly reading: Reading;
  readonly aspects: readonly Aspect[];
}

function compare(reading: Reading, shown: Shown): Outcome {
  const part = reading.excuse && reading.excuse.turn === shown.turn ? { ...shown, turn: undefined } : shown;
  return { reading, aspects: reading.isLost ? [] : mismatches(reading.referee, part) };
}

/** A table that differs is worse than a move that does, and the wrong card on top is the surest sign of a misreading. */
const misfit = ({ reading, aspects }: Outcome): number =>
  reading.found.length + 1.1 * aspects.length + (aspects.includes("top") ? 3 : 0);

function keepLeast(outcomes: Outcome[], measure: (outcome: Outcome) => number): Outcome[] {
  if (outcomes.length === 1) return outcomes;
  const least = Math.min(...outcomes.map(measure));
  return outcomes.filter((outcome) => measure(outcome) === least);
}

function distinct(readings: Reading[]): Reading[] {
  if (readings.length === 1) return readings;
  const byKey = new Map<string, Reading>();
  for (const reading of readings) {
    const key = String([reading.referee.standing, reading.excuse?.by, reading.isMidTurn]);
    if (!byKey.has(key)) byKey.set(key, reading);
  }
  return [...byKey.values()];
}

/**
 * Makes another program's moves in games of ours, with the cards that it drew. It keeps every reading of the steps that
 * agrees with the program's tables, so there is a difference only when none does.
 */
export class Follower {
  private steps = 0;
  /** The last step after which play may have gone the other way than ours. */
  private turnedAt = Number.NEGATIVE_INFINITY;
  /** The program's last table, and its hands before that. */
  private table: Shown & { readonly hands: Hands };
  private before: Hands;
  private lastAspects: readonly Aspect[] = [];

  constructor(
    private readings: Reading[],
    private readonly allowances: Allowances,
  ) {
    this.before = this.referee.hands;
    this.table = { hands: this.before };
  }

  /** The likeliest. */
  get reading(): Reading {
    return this.readings[0];
  }

  get referee(): Referee {
    return this.reading.referee;
  }

  get hasTooManyReadings(): boolean {
    return this.readings.length > MOST_READINGS;
  }

  follow(step: Step): Difference[] {
    const after = step.hands ?? this.table.hands;
    const outcomes = this.readings.map((reading) => {
      reading.found = [];
      return reading.excuse
        ? this.takeExcused(reading, step, after, reading.excuse)
        : fromEach(beforeStep(reading, after, this.allowances), (one) => this.take(one, step, after));
    });
    this.before = this.table.hands;
    if (step.hands) this.table = step as typeof this.table;
    const differences = this.settle(outcomes, step, step.refused);
    this.steps++;
    return differences;
  }

  /** Holds the winner and the score against our game, unless the last step has done so. */
  end(shown: Shown): Difference[] {
    const reported = this.lastAspects;
    if (reported.includes("winner") || reported.includes("score")) return [];
    for (const reading of this.readings) {
      reading.found = [];
      if (reading.excuse?.by === "play") this.blameTurn(reading, reading.excuse);
    }
    const outcomes = this.readings.map((reading) => beforeStep(reading, this.table.hands, this.allowances));
    return this.settle(outcomes, shown);
  }

  /** Keeps the outcomes that fit the table best, and gives the differences of the first. They come by reading. */
  private settle(outcomes: readonly Reading[][], shown: Shown, isRefused = false): Difference[] {
    const nearest = fromEach(outcomes, (some) =>
      keepLeast(
        some.map((reading) => compare(reading, shown)),
        misfit,
      ),
    );
    const best = keepLeast(nearest, ({ reading, aspects }) => reading.found.length + Math.sign(aspects.length));
    const [{ reading: first, aspects }] = best;
    this.lastAspects = aspects;
    for (const wording of tableWordings(aspects, first, shown, this.before, isRefused))
      first.differ(isRefused ? "allowed" : "table", wording);
    const differences = first.found.map((difference) => ({ step: this.steps, ...difference }));
    if (first.isLost || differences.some(mayBeOfDirection)) this.turnedAt = this.steps;
    const kept = differences.length > 0 ? best.slice(0, READINGS_PAST_DIFFERENCE) : best;
    const readings = fromEach(kept, ({ reading, aspects }) => {
      const agrees = !reading.isLost && aspects.every((aspect) => aspect === "score" || aspect === "winner");
      return agrees ? [reading] : resume(reading, shown);
    });
    const mayHaveTurned = this.steps - this.turnedAt < STEPS_UNSURE && shown.direction === undefined;
    this.readings = distinct(mayHaveTurned ? [...readings, ...readings.flatMap(turnedRound)] : readings);
    return differences;
  }

  private take(reading: Reading, step: Step, after: Hands): Reading[] {
    const { referee, situations, isMidTurn } = reading;
    if (reading.isLost) return [reading];
    if (!step.refused && referee.isOver) return this.takeAfterEnd(reading, step, after);
    if (!step.refused && referee.phase === "color" && step.move.kind !== "color")
      return this.takeWithoutColor(reading, step, after);
    if (step.legal && !isMidTurn) this.checkList(reading, step.legal);
    // Many a program has its victim draw the penalty.
    const move = step.move === DRAW && referee.phase === "answer" && !step.refused ? ACCEPT : step.move;
    const isLegal = referee.isLegal(move);
    if (!isLegal) situations?.addRefusal(referee, move);
    if (step.refused) {
      if (isLegal && !isMidTurn) reading.differ("refused", refusedWording(referee, move));
      if (isLegal && move.card) reading.overlooked = [...reading.overlooked, move.card];
      return [reading];
    }
    if (!isLegal) {
      if (!isMidTurn && !isForcedByOversight(reading, move)) reading.differ("allowed", allowedWording(referee, move));
      reading.isLost = !canForce(referee, move);
      if (reading.isLost) return [reading.announce(move)];
    }
    const outcomes = makeMove(reading, move, step, after, this.allowances);
    return [...outcomes, ...fromEach(outcomes, (made) => this.excused(made, step, outcomes))];
  }

  private checkList(reading: Reading, list: readonly Move[]): void {
    const { referee } = reading;
    reading.situations?.addLegalList(referee);
    const { missing, extra } = compareLists(referee, list);
    reading.overlooked = missing.flatMap(({ card }) => card ?? []);
    // Whether a draw is offered may follow from the cards that are.
    const followsCards = !referee.rules.voluntaryDraw && extra.some(({ card }) => card);
    for (const move of missing)
      if (move !== DRAW || !followsCards) reading.differ("legal", refusedWording(referee, move, "does not offer"));
    for (const move of extra)
      if (!isForcedByOversight(reading, move)) reading.differ("legal", allowedWording(referee, move, "offers"));
  }

  /** A program may wait for a pass after a draw that ended the turn, and may show the usual turn before a jump. */
  private excused(reading: Reading, step: Step, others: readonly Reading[]): Reading[] {
    const { referee, played, isLost, moves } = reading;
    const { turn = played?.seat } = step;
    if (isLost || !played || turn == null) return [];
    const mayWait =
      this.allowances.habits.asksToPass && played.move === DRAW && turn === played.seat && referee.phase !== "drawn";
    const mayLookAhead =
      isAskedForCard(referee) &&
      turn !== referee.turn &&
      (turn === referee.view(turn).seatAfter(played.seat) || others.some((other) => other.referee.turn === turn));
    // The reading before a pass that went unsaid stands for this one too.
    const isCovered = (): boolean =>
      moves.at(-1)?.move === PASS &&
      others.some((other) => other.moves.length === moves.length - 1 && other.referee.phase === referee.phase);
    if (!mayWait && (!mayLookAhead || isCovered())) return [];
    return [Object.assign(reading.fork(), { excuse: { turn, by: mayWait ? "pass" : "play", step: this.steps } })];
  }

  private takeExcused(reading: Reading, step: Step, after: Hands, excuse: Excuse): Reading[] {
    const { turn, by } = excuse;
    const offersMore = by === "pass" && step.legal?.some((move) => move !== PASS);
    if (step.refused && !offersMore && step.move !== PASS) return [reading];
    reading.excuse = undefined;
    if (by === "pass" && step.move === PASS && !step.refused && !offersMore) return [reading];
    if (by === "play") {
      const jumpers = beforeStep(reading.fork(), after, this.allowances).filter(
        ({ referee }) => isAskedForCard(referee) && step.move.card && referee.isLegal(step.move),
      );
      if (jumpers.length > 0) return jumpers.flatMap((one) => this.take(one, { ...step, legal: undefined }, after));
    }
    this.blameTurn(reading, excuse);
    return resume(reading, { turn }).flatMap((one) => this.take(one, step, after));
  }

  /** The excuse has not come, so the turn was wrong at the step that showed it. */
  private blameTurn(reading: Reading, { turn, step }: Excuse): void {
    const [wording] = tableWordings(["turn"], reading, { turn }, this.before, false);
    reading.differ("table", wording);
    reading.found = reading.found.map((difference) => ({ ...difference, step }));
  }

  private takeAfterEnd(reading: Reading, step: Step, after: Hands): Reading[] {
    reading.differ("allowed", allowedWording(reading.referee, step.move));
    const goingOn = resume(reading.fork(), this.table).filter(({ referee }) => !referee.isOver);
    reading.isLost = true;
    return goingOn.length > 0 ? goingOn.flatMap((one) => this.take(one, step, after)) : [reading];
  }

  /** There is no telling what fits on a wild without a colour, so a card that is played there is taken to. */
  private takeWithoutColor(reading: Reading, step: Step, after: Hands): Reading[] {
    const { card } = step.move;
    reading.differ("allowed", allowedWording(reading.referee, step.move));
    reading.isLost = !card;
    if (card) reading.make(COLOR_MOVES[card.isWild ? 0 : card.colorIndex], after);
    return this.take(reading, { ...step, legal: undefined }, after);
  }
}

/** A program that overlooks every playable card makes their holder draw, which is no second difference. */
function isForcedByOversight({ referee, overlooked }: Reading, move: Move): boolean {
  if (move !== DRAW || overlooked.length === 0 || referee.phase !== "turn") return false;
  return referee.legalMoves().every(({ card }) => !card || overlooked.includes(card));
}
