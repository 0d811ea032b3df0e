// How a training's games are divided. All of it follows from their number, and none from the number of workers.

/** The weights change between rounds. Shorter ones learn more from a game, and longer ones keep more workers busy. */
const ROUNDS_WANTED = 300;
const ROUND_GAMES = { least: 128, most: 2048 } as const;
/** After each stage there is a point of the curve, an earlier self and a checkpoint. */
const STAGES = { least: 20, most: 200 } as const;
const STAGE_GAMES = 100_000;
const TOP_RATE = 0.002;
const WARM_UP_ROUNDS = 20;

const within = (value: number, { least, most }: { least: number; most: number }): number =>
  Math.max(least, Math.min(most, Math.ceil(value)));

export class Schedule {
  readonly rounds: number;
  readonly stages: number;
  /** By table: the part of all games that go to it and to the tables before it. */
  private readonly marks: readonly number[];

  /** `shares` are those of the tables, and add up to 1. */
  constructor(
    readonly games: number,
    shares: readonly number[],
  ) {
    this.rounds = Math.ceil(games / within(games / ROUNDS_WANTED, ROUND_GAMES));
    this.stages = Math.min(this.rounds, within(games / STAGE_GAMES, STAGES));
    this.marks = shares.map((_, table) => shares.slice(0, table + 1).reduce((sum, share) => sum + share));
  }

  firstRoundInStage(stage: number): number {
    return Math.floor((stage * this.rounds) / this.stages);
  }

  gamesBefore(round: number): number {
    return Math.floor((round * this.games) / this.rounds);
  }

  /** A range of deals for each table. A table whose share is under a game a round gets one now and then. */
  dealsInRound(round: number): { table: number; firstDeal: number; deals: number }[] {
    const first = this.gamesBefore(round);
    const games = this.gamesBefore(round + 1) - first;
    const golden = (round * (Math.sqrt(5) - 1) * 0.5) % 1;
    const ends = [0, ...this.marks.slice(0, -1).map((mark) => Math.floor(mark * games + golden)), games];
    return this.marks
      .map((_, table) => ({ table, firstDeal: first + ends[table], deals: ends[table + 1] - ends[table] }))
      .filter(({ deals }) => deals > 0);
  }

  /** Adam's learning rate: a short warm-up, and then a straight line down, which averages away the luck of the deals. */
  rateAt(round: number): number {
    const warmUp = Math.min(WARM_UP_ROUNDS, this.rounds / 4);
    return TOP_RATE * Math.min(1, (round + 1) / warmUp) * (1 - round / this.rounds);
  }
}
