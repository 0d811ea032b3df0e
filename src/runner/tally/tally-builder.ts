import { FAULT_KINDS } from "../../bots/entrant.js";
import { CARDS, finalPlaces, keptWin, NO_SEAT, type Referee, VALUES, type Value } from "../../core/index.js";
import { LIMITS } from "../../io/limits.js";
import type { Seating } from "../seating.js";
import { type Fault, seatsAtFault } from "../strikes.js";
import { COLUMNS } from "./columns.js";
import { BLOCKS, type ChunkCounts, partsOfGame, WHOLE_SHARE } from "./tally.js";

const STANDARD_VALUES: readonly Value[] = VALUES;

const COLUMN_READERS = Object.values(COLUMNS);

const zeros = (length: number): number[] => Array.from({ length }, () => 0);

/** A series while its deals are being played. */
class Counter {
  /** So far in this deal. */
  now = 0;
  private readonly sums = new Float64Array(3);

  endDeal(finished: number): void {
    const { now, sums } = this;
    sums[0] += now;
    sums[1] += now * now;
    sums[2] += now * finished;
    this.now = 0;
  }

  get series(): ChunkCounts["turns"] {
    const [sum, squares, byFinished] = this.sums;
    return { sum, squares, byFinished };
  }
}

export class PlayerScore {
  /** How often each card was played, at the index of its id + 1. Index 0 counts the moves that play no card. */
  readonly moves = new Int32Array(CARDS.length + LIMITS.inventedKinds + 1);
  readonly drawn = new Counter();
  readonly points = new Counter();
  readonly doublePlace = new Counter();
  readonly share = new Counter();
  readonly shareProducts: Float64Array;
  readonly faults = zeros(FAULT_KINDS.length);
  wins = 0;
  forfeits = 0;
  milliseconds = 0;

  constructor(players: number) {
    this.shareProducts = new Float64Array(players);
  }

  get counts(): ChunkCounts["players"][number] {
    const played = zeros(VALUES.length);
    for (const { id, value } of CARDS) played[STANDARD_VALUES.indexOf(value)] += this.moves[id + 1];
    const invented = this.moves.slice(CARDS.length + 1).reduce((sum, count) => sum + count);
    if (invented > 0) played.push(invented);
    return {
      wins: this.wins,
      share: this.share.series.sum,
      shareProducts: [...this.shareProducts],
      faults: this.faults,
      forfeits: this.forfeits,
      drawn: this.drawn.series,
      points: this.points.series,
      ...(this.doublePlace.series.sum > 0 && { doublePlace: this.doublePlace.series }),
      played,
      moves: this.moves.reduce((sum, count) => sum + count),
      nanoseconds: Math.round(this.milliseconds * 1e6),
    };
  }
}

/** Counts the games of one chunk. */
export class TallyBuilder {
  readonly players: PlayerScore[];
  private readonly finished = new Counter();
  private readonly unfinished = new Counter();
  private readonly turns = new Counter();
  private readonly columns = COLUMN_READERS.map(() => new Counter());
  private readonly places: Counter[];
  private readonly counters: Counter[];
  private readonly lengths: number[] = [0];
  private readonly scores: number[];
  private readonly blocks: ChunkCounts["blocks"] = [];
  private deals = 0;
  private faulted = 0;
  private turnsPlayed = 0;

  constructor(
    seats: number,
    private readonly gamesPerDeal: number,
    private readonly keepsBlocks: boolean,
    private readonly hasPlaces: boolean,
  ) {
    this.players = zeros(seats).map(() => new PlayerScore(seats));
    this.places = zeros(seats).map(() => new Counter());
    const ofPlayers = this.players.flatMap(({ drawn, points, share }) => [drawn, points, share]);
    if (hasPlaces) ofPlayers.push(...this.players.map(({ doublePlace }) => doublePlace));
    this.counters = [this.finished, this.unfinished, this.turns, ...this.columns, ...this.places, ...ofPlayers];
    this.scores = zeros(partsOfGame(seats) * gamesPerDeal + 1);
  }

  /** A game that ended by the rules. */
  addGame(referee: Referee, seating: Seating): void {
    const { winner, turns, starter, players } = referee;
    this.addPlay(referee, seating);
    if (winner === NO_SEAT) {
      this.unfinished.now++;
      this.shareOut(referee, seating, []);
      return;
    }
    if (this.hasPlaces) this.addPlaces(finalPlaces(referee), seating);
    const score = this.players[seating[winner]];
    score.wins++;
    score.share.now += WHOLE_SHARE;
    score.points.now += referee.score;
    this.finished.now++;
    this.turns.now += turns;
    for (let index = 0; index < COLUMN_READERS.length; index++)
      this.columns[index].now += COLUMN_READERS[index](referee);
    this.places[(winner - starter + players) % players].now++;
    while (this.lengths.length <= turns) this.lengths.push(0);
    this.lengths[turns]++;
  }

  addFaultedGame(referee: Referee, seating: Seating, faults: readonly Fault[]): void {
    this.addPlay(referee, seating);
    this.faulted++;
    for (const { player, kind, isForfeit } of faults) {
      this.players[player].faults[FAULT_KINDS.indexOf(kind)]++;
      if (isForfeit) this.players[player].forfeits++;
    }
    this.shareOut(referee, seating, seatsAtFault(faults, seating));
  }

  endDeal(deal: number): void {
    const { players, counters } = this;
    const finished = this.finished.now;
    for (let row = 0; row < players.length; row++) {
      const { share, shareProducts } = players[row];
      for (let column = 0; column < players.length; column++)
        shareProducts[column] += share.now * players[column].share.now;
    }
    this.scores[Math.round((partsOfGame(players.length) * players[0].share.now) / WHOLE_SHARE)]++;
    if (this.keepsBlocks) this.addToBlock(deal % BLOCKS);
    for (let index = 0; index < counters.length; index++) counters[index].endDeal(finished);
    this.deals++;
  }

  get counts(): ChunkCounts {
    const { deals, faulted, turnsPlayed, lengths, scores, blocks } = this;
    return {
      deals,
      games: deals * this.gamesPerDeal,
      faulted,
      turnsPlayed,
      finished: this.finished.series,
      unfinished: this.unfinished.series,
      turns: this.turns.series,
      lengths,
      places: this.places.map(({ series }) => series),
      columns: Object.fromEntries(
        Object.keys(COLUMNS).map((name, index) => [
          name,
          { ...this.columns[index].series, games: this.finished.series.sum },
        ]),
      ),
      scores,
      players: this.players.map(({ counts }) => counts),
      blocks,
      microseconds: 0,
    };
  }

  private addPlay(referee: Referee, seating: Seating): void {
    this.turnsPlayed += referee.turns;
    for (let seat = 0; seat < seating.length; seat++) this.players[seating[seat]].drawn.now += referee.cardsDrawn(seat);
  }

  /** A game that was cut short goes to those who stand best in it. Unless players have left, that is all but those at fault. */
  private shareOut(referee: Referee, seating: Seating, atFault: readonly number[]): void {
    const ranks = this.hasPlaces ? finalPlaces(referee, atFault) : seating.map((_, seat) => +atFault.includes(seat));
    const best = seating.filter((_, seat) => ranks[seat] === Math.min(...ranks));
    for (const player of best) this.players[player].share.now += (WHOLE_SHARE / best.length) | 0;
    if (this.hasPlaces) this.addPlaces(ranks, seating);
    const winner = keptWin(referee, atFault);
    if (winner !== NO_SEAT) this.players[seating[winner]].wins++;
  }

  private addPlaces(places: readonly number[], seating: Seating): void {
    for (const [seat, place] of places.entries()) this.players[seating[seat]].doublePlace.now += 2 * place;
  }

  private addToBlock(index: number): void {
    while (this.blocks.length <= index) this.blocks.push({ games: 0, share: 0, finished: 0, turns: 0 });
    const block = this.blocks[index];
    block.games += this.gamesPerDeal;
    block.share += this.players[0].share.now;
    block.finished += this.finished.now;
    block.turns += this.turns.now;
  }
}
