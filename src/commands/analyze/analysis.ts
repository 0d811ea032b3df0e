// Holds each decision against the judge's move in the same position. The moves are named before anything is
// measured, so no maximum is taken over noise, and the losses add up to what playing like the judge would gain.
import { availableParallelism } from "node:os";
import { rulesTitle } from "../../core/index.js";
import { InputError, Interrupted } from "../../io/errors.js";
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

function unlessInterrupted(error: unknown): never[] {
  if (error instanceof Interrupted) return [];
  throw error;
}

export class Analysis {
  private readonly effort: ReturnType<typeof effortFor>;
  private readonly noted = new Map<PickedGame, Promise<GameRecord>>();
  private readonly gamesOfMoves = new WeakMap<JudgedMove, PickedGame>();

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
    const byPlayer = new Map<string, SeatReview[]>();
    for (const review of reviews.flat()) {
      const key = JSON.stringify([review.game.record.players[review.seat], review.game.rules]);
      byPlayer.set(key, byPlayer.get(key) ?? []);
      byPlayer.get(key)?.push(review);
    }
    const players = await Promise.all([...byPlayer.values()].map((own) => this.summarisePlayer(own)));
    players.sort((a, b) => a.lossPerGame.value - b.lossPerGame.value);
    const games = this.picked.games.slice(0, reviews.length);
    if (this.request.game === undefined) return { games, players };
    const measured = reviews.flat().flatMap((review) => review.measured);
    const first = await this.described(
      measured.sort((a, b) => a.step - b.step),
      JUDGE,
    );
    const worst = players.flatMap((player) => player.worst);
    return { games, players, moves: first.map((move) => worst.find(({ step }) => step === move.step) ?? move) };
  }

  /** The game of a move that `perform` gave. Its number would not tell, as records may be joined. */
  findGame(move: JudgedMove): PickedGame {
    return this.gamesOfMoves.get(move) as PickedGame;
  }

  private async reviewAll(): Promise<SeatReview[][]> {
    const { games } = this.picked;
    const { onProgress, workers = availableParallelism() } = this.arena.options;
    const reviews: (SeatReview[] | undefined)[] = games.map(() => undefined);
    let [next, done] = [0, 0];
    const work = async (): Promise<void> => {
      while (next < games.length) {
        const index = next++;
        const game = games[index];
        reviews[index] = await Promise.all(this.seatsIn(game).map((seat) => this.review(game, seat)));
        onProgress?.(++done, games.length);
      }
    };
    onProgress?.(0, games.length);
    await Promise.all(Array.from({ length: workers * GAMES_PER_WORKER }, () => work().catch(unlessInterrupted)));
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
        .catch(unlessInterrupted);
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
