// Holds each decision against the judge's move in the same position. If the judge plays on from there, against the
// real opponents and their real hands, the losses add up to what playing like the judge would gain (the
// performance-difference lemma). The moves are named before anything is measured, so no maximum is taken over noise.
import pLimit from "p-limit";
import { rulesTitle } from "../../core/index.js";
import { InputError, ifInterrupted } from "../../io/errors.js";
import { groupBy } from "../../io/lists.js";
import type { GameRecord } from "../../runner/records/record.js";
import { stepThrough } from "../../runner/records/replay.js";
import { WHOLE_SHARE } from "../../runner/tally/tally.js";
import { type Block, unpairedDifference } from "../../stats/difference.js";
import { type Estimate, estimateRate } from "../../stats/intervals.js";
import { FEWEST_DEALS } from "../../stats/noisy.js";
import { sumBlocks } from "../../stats/sums.js";
import { type Advice, type Advisee, estimateAdvice, tryAdvice } from "./advice/find-advice.js";
import type { Analyst } from "./analyst.js";
import { Budget } from "./effort.js";
import { findExtremes } from "./extremes.js";
import { FreshDeals } from "./fresh-deals.js";
import { judgedMove } from "./judged-move.js";
import { measureLuck } from "./judging/task.js";
import { addUpLosses, countDecisions, type Review } from "./losses.js";
import { type PickedGame, type PickedGames, type Selection, withNotes } from "./pick-games.js";
import type { Comparison, JudgedMove, PlayerAnalysis } from "./result.js";
import type { Decision, Reviewer } from "./reviewer.js";
import { aboutGame, byDeal, playerIn, type Seat, seatsIn } from "./seats.js";
import type { StandIns } from "./stand-ins.js";
import { type LuckyGame, type Standing, standingsIn } from "./standings.js";

export interface AnalysisRequest extends Selection {
  readonly step?: number;
  readonly samples?: number;
  readonly worst: number;
  readonly seed: string;
}

interface SeatReview extends Review {
  /** A match has too many decisions for them to add up to a useful figure, so the judge also plays whole ones there. */
  readonly matches: readonly number[];
}

/** A seat's review by the judge, and then by any strategy that it is also held against. */
type Reviews = readonly SeatReview[];
type ReviewedGame = LuckyGame & { readonly seats: readonly Reviews[] };

/** Games under way for each worker, so that none waits between the two halves of a game. */
const GAMES_PER_WORKER = 2;
/** The matches that the judge plays in a player's place, for each that the player played. */
const JUDGE_MATCHES = 4;

/** The share of the progress bar for judging the games. The rest is for advice, and the very end for the worst moves. */
const PROGRESS = { judging: 0.6, advice: 0.39 };

const rulesKey = ({ game }: Pick<Seat, "game">): string => JSON.stringify(game.rules);
const playerKey = (seat: Seat): string => JSON.stringify([playerIn(seat), rulesKey(seat)]);

export class Analysis {
  private readonly budget: Budget;
  private readonly seatCount: number;
  private progress = 0;
  private readonly noted = new Map<PickedGame, Promise<GameRecord>>();
  /** The game of each move that `perform` gave. Its number would not tell, as records may be joined. */
  readonly gamesOfMoves = new Map<JudgedMove, PickedGame>();

  /** The first reviewer is the judge's. */
  constructor(
    private readonly request: AnalysisRequest,
    private readonly picked: PickedGames,
    private readonly reviewers: readonly Reviewer[],
    private readonly standIns: StandIns,
    private readonly analyst: Analyst,
  ) {
    this.budget = new Budget(picked.games.length, request.samples);
    this.seatCount = picked.games.flatMap((game) => this.judgedSeats(game)).length;
  }

  /** After an interruption it gives the games up to the first that was not finished. */
  async perform() {
    const games = await this.reviewAll();
    const players: PlayerAnalysis[] = [];
    const byPlayer = groupBy(
      games.flatMap(({ seats }) => seats),
      ([review]) => playerKey(review),
    );
    for (const own of groupBy(games, rulesKey)) {
      const standings = this.isOneGame ? undefined : standingsIn(own);
      const seated = byPlayer.filter(([[review]]) => rulesKey(review) === rulesKey(own[0]));
      const summaries = seated.map((seats) =>
        this.summarise(seats, standings?.get(playerIn(seats[0][0])) ?? {}, 1 / byPlayer.length),
      );
      players.push(...(await Promise.all(summaries)));
    }
    const loss = ({ lossPerHand, lossPerGame }: Comparison): number => (lossPerHand ?? lossPerGame).value;
    players.sort((a, b) => loss(a) - loss(b));
    const decisions = games.flatMap(({ seats }) =>
      seats.flatMap(([review]) => review.decisions).sort((a, b) => a.step - b.step),
    );
    if (!this.analyst.arena.options.signal?.aborted) this.advance(1);
    const worst = players.flatMap((player) => player.worst);
    const shown = this.isOneGame ? await this.described(decisions) : undefined;
    const moves = shown?.map((move) => worst.find(({ step }) => step === move.step) ?? move);
    return {
      games: games.map(({ game }) => game),
      players,
      decisions: decisions.filter(({ isForced }) => !isForced),
      moves,
    };
  }

  private get isOneGame(): boolean {
    return this.request.game !== undefined;
  }

  /** Progress is counted in games, and a game is not finished before the advice is. */
  private advance(part: number): void {
    const { length } = this.picked.games;
    this.progress += part;
    this.analyst.arena.options.onProgress?.(Math.min(length, Math.floor(this.progress * length)), length);
  }

  private judgedSeats(game: PickedGame): Seat[] {
    const { player, step } = this.request;
    const { rules, record } = game;
    const seats = seatsIn(game).filter((seat) => playerIn(seat) === (player ?? playerIn(seat)));
    if (step === undefined) return seats;
    const { length } = record.moves;
    if (step > length) throw new InputError(`game ${record.game} has no move ${step}. Give one from 1 to ${length}.`);
    const { turn } = stepThrough(rules, record)(step);
    if (seats.some(({ seat }) => seat === turn)) return [{ game, seat: turn }];
    throw new InputError(`move ${step} was made by ${record.players[turn]}, and not by ${player}. Leave out --player.`);
  }

  private async reviewAll(): Promise<ReviewedGame[]> {
    const { games } = this.picked;
    const { workers, options } = this.analyst.arena;
    this.advance(0);
    const reviewed = await pLimit(workers * GAMES_PER_WORKER).map(games, async (game) => {
      if (options.signal?.aborted) return undefined;
      const result = await this.reviewGame(game).catch(ifInterrupted(undefined));
      if (result) this.advance(PROGRESS.judging / games.length);
      return result;
    });
    const gap = reviewed.indexOf(undefined);
    return reviewed.slice(0, gap < 0 ? undefined : gap).filter((game) => game !== undefined);
  }

  private async reviewGame(game: PickedGame): Promise<ReviewedGame> {
    const reviews = this.judgedSeats(game).map((seat) =>
      Promise.all(this.reviewers.map((by) => this.review(seat, by))),
    );
    const about = { ...aboutGame(game, this.request.seed), entrants: [], playouts: this.budget.luckPlayouts };
    const [seats, luck] = await Promise.all([
      Promise.all(reviews),
      this.isOneGame ? [] : this.analyst.ask(measureLuck, about),
    ]);
    return { game, seats, luck };
  }

  /** Where the two agree there is nothing to lose, so only a game's chart needs those moves played out. */
  private async review(seat: Seat, reviewer: Reviewer): Promise<SeatReview> {
    const { budget, isOneGame } = this;
    const listed = await reviewer.listDecisions(seat, this.request.step);
    const wanted = listed.filter(({ kind }) => kind || (isOneGame && reviewer === this.reviewers[0]));
    const effort = budget[isOneGame ? "forShowing" : "forTotals"](1 / this.seatCount, wanted.length);
    const measured = new Map((await reviewer.measure(wanted, effort)).map((one) => [one.step, one]));
    const { rules, record } = seat.game;
    const deals = rules.matchTo > 0 && !isOneGame ? JUDGE_MATCHES : 0;
    const trial = { purpose: `matches of ${record.game} at ${seat.seat}`, deals, judge: reviewer.playout };
    const { shares } = await this.freshDeals([seat]).play(trial);
    return { ...seat, decisions: listed.map((one) => measured.get(one.step) ?? one), matches: shares };
  }

  private async summarise(seats: readonly Reviews[], standing: Standing, share: number): Promise<PlayerAnalysis> {
    const [judge, versus] = this.reviewers;
    const [judged, compared] = [0, 1].map((index) => seats.map((reviews) => reviews[index]));
    const deals = byDeal(judged).length;
    const advice = deals < FEWEST_DEALS ? { advice: [] } : this.advise(judged, share).catch(ifInterrupted({}));
    const [own, advised, other, best] = await Promise.all([
      this.compare(judged, judge, standing),
      advice,
      versus && this.compare(compared, versus, standing),
      versus && this.extremes(compared, versus, -1),
    ]);
    return {
      strategy: playerIn(judged[0]),
      rules: rulesTitle(judged[0].game.rules),
      games: judged.length,
      deals,
      decisions: countDecisions(judged),
      ...standing,
      ...own,
      ...advised,
      versus: other && { strategy: versus.judge.label, ...other, best },
    };
  }

  private async compare(reviews: Reviews, by: Reviewer, { luckAdjusted }: Standing): Promise<Comparison> {
    const isMatch = reviews[0].game.rules.matchTo > 0;
    const isExact = !isMatch && reviews.every((review) => by.imaginesExactly(review));
    const worst = await this.extremes(reviews, by, 1);
    const losses = { ...addUpLosses(reviews, { isPerGame: this.isOneGame, isExact }), worst };
    if (!isMatch || !luckAdjusted) return losses;
    const blocks = reviews.flatMap(({ matches }) => matches.map((share): Block => [1, share]));
    const lossPerGame = unpairedDifference(estimateRate(sumBlocks(blocks, WHOLE_SHARE)), luckAdjusted) as Estimate;
    return { ...losses, lossPerHand: losses.lossPerGame, lossPerGame };
  }

  private freshDeals(seats: readonly Seat[]): FreshDeals {
    return new FreshDeals(seats, this.analyst, this.standIns, this.request.seed);
  }

  private advise(seats: readonly Seat[], share: number): Promise<Advice> {
    const { isItself, mostAlike } = this.standIns.partOf(playerIn(seats[0]));
    const newPlayer = this.standIns.playersOf(mostAlike);
    const advisee: Advisee = {
      seats,
      share,
      mostAlike,
      budget: this.budget,
      newAlike: () => newPlayer(seats[0].game.rules),
      advance: (part) => this.advance(PROGRESS.advice * share * part),
    };
    return isItself ? tryAdvice(advisee, this.freshDeals(seats)) : estimateAdvice(advisee, this.reviewers[0]);
  }

  private extremes(reviews: Reviews, reviewer: Reviewer, sign: 1 | -1): Promise<JudgedMove[]> {
    return findExtremes(reviews, { sign, count: this.request.worst }, reviewer)
      .then((decisions) => this.described(decisions))
      .catch(ifInterrupted([]));
  }

  private described(decisions: readonly Decision[]): Promise<JudgedMove[]> {
    return Promise.all(
      decisions.map(async (decision) => {
        const move = judgedMove(decision, await this.recordWithNotes(decision.game), this.request);
        this.gamesOfMoves.set(move, decision.game);
        return move;
      }),
    );
  }

  private async recordWithNotes(game: PickedGame): Promise<GameRecord> {
    const { run } = this.picked;
    const { arena } = this.analyst;
    if (!run || arena.options.signal?.aborted) return game.record;
    const record = this.noted.get(game) ?? withNotes(this.request.path, run, game.record, arena);
    this.noted.set(game, record);
    return record;
  }
}
