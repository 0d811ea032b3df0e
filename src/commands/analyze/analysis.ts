// Holds each decision against the judge's move in the same position. The moves are named before anything is
// measured, so no maximum is taken over noise, and the losses add up to what playing like the judge would gain.

import pLimit from "p-limit";
import { rulesTitle } from "../../core/index.js";
import { InputError, ifInterrupted } from "../../io/errors.js";
import { groupBy } from "../../io/lists.js";
import type { Arena } from "../../runner/arena.js";
import type { GameRecord } from "../../runner/records/record.js";
import { stepThrough } from "../../runner/records/replay.js";
import { effortFor } from "./effort.js";
import { judgedMove } from "./judged-move.js";
import { addUpLosses, byDeal, findExtremes, type SeatReview } from "./ledger.js";
import { type PickedGame, type PickedGames, type Selection, withNotes } from "./pick-games.js";
import type { JudgedMove, PlayerAnalysis } from "./result.js";
import type { Measured, Reviewer } from "./reviewer.js";

export interface AnalysisRequest extends Selection {
  readonly step?: number;
  readonly samples?: number;
  readonly worst: number;
}

const [JUDGE, VERSUS] = [0, 1];
/** Games under way for each worker, so that none waits between the two halves of a game. */
const GAMES_PER_WORKER = 2;

export class Analysis {
  private readonly effort: ReturnType<typeof effortFor>;
  private readonly noted = new Map<PickedGame, Promise<GameRecord>>();
  /** The game of each move that `perform` gave. Its number would not tell, as records may be joined. */
  readonly gamesOfMoves = new Map<JudgedMove, PickedGame>();

  constructor(
    private readonly request: AnalysisRequest,
    private readonly picked: PickedGames,
    private readonly reviewer: Reviewer,
    private readonly arena: Arena,
  ) {
    this.effort = effortFor(picked.games, request);
  }

  /** After an interruption it gives the games up to the first that was not finished. */
  async perform(): Promise<{ games: PickedGame[]; players: PlayerAnalysis[]; moves?: JudgedMove[] }> {
    const reviews = await this.reviewAll();
    const byPlayer = groupBy(reviews.flat(), ({ game, seat }) =>
      JSON.stringify([game.record.players[seat], game.rules]),
    );
    const players = await Promise.all(byPlayer.map((own) => this.summarisePlayer(own)));
    players.sort((a, b) => a.lossPerGame.value - b.lossPerGame.value);
    const games = this.picked.games.slice(0, reviews.length);
    if (this.request.game === undefined) return { games, players };
    const measured = reviews.flat().flatMap((review) => review.measured);
    measured.sort((a, b) => a.step - b.step);
    const first = await this.described(measured, JUDGE);
    const worst = players.flatMap((player) => player.worst);
    return { games, players, moves: first.map((move) => worst.find(({ step }) => step === move.step) ?? move) };
  }

  private async reviewAll(): Promise<SeatReview[][]> {
    const { games } = this.picked;
    const { onProgress, signal } = this.arena.options;
    let done = 0;
    onProgress?.(done, games.length);
    const reviews = await pLimit(this.arena.workers * GAMES_PER_WORKER).map(games, async (game) => {
      if (signal?.aborted) return undefined;
      const seats = await Promise.all(this.seatsIn(game).map((seat) => this.review(game, seat))).catch(
        ifInterrupted(undefined),
      );
      if (seats) onProgress?.(++done, games.length);
      return seats;
    });
    const gap = reviews.indexOf(undefined);
    return (gap < 0 ? reviews : reviews.slice(0, gap)) as SeatReview[][];
  }

  private seatsIn({ rules, record }: PickedGame): number[] {
    const { player, step } = this.request;
    const seats = record.players.flatMap((name, seat) => (name === (player ?? name) ? seat : []));
    if (step === undefined) return seats;
    const { length } = record.moves;
    if (step > length) throw new InputError(`game ${record.game} has no move ${step}. Give one from 1 to ${length}.`);
    const { turn } = stepThrough(rules, record)(step);
    if (seats.includes(turn)) return [turn];
    throw new InputError(`move ${step} was made by ${record.players[turn]}, and not by ${player}. Leave out --player.`);
  }

  private async review(game: PickedGame, seat: number): Promise<SeatReview> {
    const { request, reviewer } = this;
    const moves = await reviewer.listDecisions(game, seat, request.step);
    // Where all agree there is nothing to lose, so only a game's chart needs those moves measured.
    const open = moves.filter(({ advice }) => request.game !== undefined || advice.some(({ kind }) => kind));
    const measured = await reviewer.measure(open, this.effort(moves.length, open.length));
    return { game, seat, decisions: moves.filter(({ isForced }) => !isForced).length, measured };
  }

  private async summarisePlayer(reviews: readonly SeatReview[]): Promise<PlayerAnalysis> {
    const { request, reviewer } = this;
    const [{ game, seat }] = reviews;
    const versus = reviewer.advisers.at(VERSUS);
    const extremes = (adviser: number, sign: 1 | -1): Promise<JudgedMove[]> =>
      findExtremes(reviews, { adviser, sign, count: request.worst }, reviewer)
        .then((decisions) => this.described(decisions, adviser))
        .catch(ifInterrupted([]));
    return {
      strategy: game.record.players[seat],
      rules: rulesTitle(game.rules),
      games: reviews.length,
      deals: byDeal(reviews).length,
      decisions: reviews.reduce((sum, { decisions }) => sum + decisions, 0),
      ...addUpLosses(reviews, JUDGE),
      worst: await extremes(JUDGE, 1),
      versus: versus && {
        strategy: versus.label,
        ...addUpLosses(reviews, VERSUS),
        worst: await extremes(VERSUS, 1),
        best: await extremes(VERSUS, -1),
      },
    };
  }

  private described(decisions: readonly Measured[], adviser: number): Promise<JudgedMove[]> {
    return Promise.all(
      decisions.map(async (decision) => {
        const move = judgedMove(decision, adviser, await this.recordWithNotes(decision.game), this.request.path);
        this.gamesOfMoves.set(move, decision.game);
        return move;
      }),
    );
  }

  private async recordWithNotes(game: PickedGame): Promise<GameRecord> {
    const { run } = this.picked;
    if (!run || this.arena.options.signal?.aborted) return game.record;
    const record = this.noted.get(game) ?? withNotes(this.request.path, run, game.record, this.arena);
    this.noted.set(game, record);
    return record;
  }
}
