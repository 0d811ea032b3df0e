import { type Keys, keysOf, layoutOf, NO_SEAT, type ObservationLayout, PASS } from "../../core/index.js";
import { InputError, messageOf } from "../../io/errors.js";
import { plural } from "../../io/text.js";
import { EnvTable } from "./env-table.js";
import { Frame } from "./frame.js";
import type { EnvSetup, Games, Opponent } from "./setup.js";

/**
 * Steps many games together. Row r plays games r, r + envs, r + 2 × envs and so on, so what a row is dealt never
 * depends on how the other rows are played.
 */
export class EnvGames implements Games {
  readonly frame: Frame;
  private readonly layout: ObservationLayout;
  private readonly tables: EnvTable[];
  private readonly nextGames: number[];
  /** By row: whether its game's end has been reported, so that the next step only deals. */
  private readonly isSpent: boolean[];
  private keys: Keys;
  /** False before the first reset, and after an opponent's fault has left a step half done. */
  private isReady = false;

  constructor(
    private readonly setup: EnvSetup,
    opponents: readonly Opponent[],
    buffer?: SharedArrayBuffer,
  ) {
    this.layout = layoutOf(setup.rules, setup.players);
    this.frame = new Frame(setup.envs, this.layout, buffer);
    this.tables = Array.from({ length: setup.envs }, (_, row) => new EnvTable(setup, opponents, row));
    this.nextGames = [...this.tables.keys()];
    this.isSpent = this.tables.map(() => false);
    this.keys = keysOf(setup.seed);
  }

  reset(seed: string | undefined): void {
    this.beginReset(seed);
    for (const [row, table] of this.tables.entries()) {
      this.deal(row);
      table.playOpponents();
      this.show(row);
    }
    this.isReady = true;
  }

  step(actions: ArrayLike<number>): void {
    this.beginStep(actions);
    for (let row = 0; row < this.tables.length; row++) {
      const hasMoved = this.act(row, actions[row]);
      this.tables[row].playOpponents();
      if (hasMoved && this.report(row)) this.tables[row].playOpponents();
      this.show(row);
    }
    this.isReady = true;
  }

  /** Like `reset`, for opponents that may take their time. All rows wait together. */
  resetAwaiting(seed: string | undefined, onMove: () => void): Promise<void> {
    this.beginReset(seed);
    return this.inEveryRow(async (table, row) => {
      this.deal(row);
      await table.awaitOpponents(onMove);
    });
  }

  stepAwaiting(actions: ArrayLike<number>, onMove: () => void): Promise<void> {
    this.beginStep(actions);
    return this.inEveryRow(async (table, row) => {
      const hasMoved = this.act(row, actions[row]);
      await table.awaitOpponents(onMove);
      if (hasMoved && this.report(row)) await table.awaitOpponents(onMove);
    });
  }

  close(): void {
    this.isReady = false;
  }

  private async inEveryRow(play: (table: EnvTable, row: number) => Promise<void>): Promise<void> {
    for (const [row, outcome] of (await Promise.allSettled(this.tables.map(play))).entries()) {
      if (outcome.status === "rejected") throw outcome.reason;
      this.show(row);
    }
    this.isReady = true;
  }

  private beginReset(seed: string | undefined): void {
    if (seed !== undefined) {
      this.keys = keysOf(seed);
      for (const row of this.nextGames.keys()) this.nextGames[row] = row;
    }
    this.clear();
  }

  /** Checks every action before any is made. */
  private beginStep(actions: ArrayLike<number>): void {
    const rows = this.tables.length;
    const { masks } = this.frame;
    const width = this.layout.actions.moves.length;
    if (!this.isReady) throw new InputError("there is no game to step. Call reset first.");
    if (actions?.length !== rows)
      throw new InputError(`step takes a list of ${plural(rows, "action")}, one for each game. No game was changed.`);
    for (let row = 0; row < rows; row++) {
      const action = actions[row];
      const isLegal = Number.isInteger(action) && action >= 0 && action < width && masks[row * width + action] === 1;
      if (!isLegal && !this.isSpent[row]) throw new InputError(this.refusalOf(row, action));
    }
    this.clear();
  }

  private refusalOf(row: number, action: number): string {
    const { moves } = this.layout.actions;
    const { referee, game } = this.tables[row];
    const where = `in game ${game} (row ${row})`;
    const move = Number.isInteger(action) ? moves[action] : undefined;
    if (!move) {
      const given = typeof action === "number" ? action : `the ${typeof action} ${messageOf(action).slice(0, 40)}`;
      return `${given} is not an action, ${where}. Give a whole number from 0 to ${moves.length - 1}. No game was changed.`;
    }
    const reason = referee.refusalOf(move) ?? "the mask has this move under another action";
    return `action ${action} (${move}) is not legal ${where}: ${reason}. Pick one that the mask allows. No game was changed.`;
  }

  private clear(): void {
    this.isReady = false;
    this.frame.bytes.fill(0);
    this.frame.winners.fill(NO_SEAT);
  }

  private deal(row: number): void {
    const game = this.nextGames[row];
    this.nextGames[row] += this.tables.length;
    this.isSpent[row] = false;
    this.tables[row].deal(this.keys, game);
  }

  /** Gives false if the row was only dealt again. */
  private act(row: number, action: number): boolean {
    const table = this.tables[row];
    if (this.isSpent[row]) {
      this.deal(row);
      return false;
    }
    // Kept for `report`, since without opponents the reward is for the seat that moved.
    this.frame.seats[row] = table.seat;
    if (!table.referee.isOver) table.referee.apply(this.layout.actions.moves[action]);
    return true;
  }

  /** Writes the result of a game that is over. It gives true if it has dealt another. */
  private report(row: number): boolean {
    const { frame } = this;
    const { isOver, winner } = this.tables[row].referee;
    if (!isOver) return false;
    frame.dones[row] = 1;
    frame.winners[row] = winner;
    if (winner === NO_SEAT) frame.truncated[row] = 1;
    else frame.rewards[row] = winner === frame.seats[row] ? 1 : -1;
    if (this.setup.autoreset === "same-step") this.deal(row);
    else this.isSpent[row] = true;
    return !this.isSpent[row];
  }

  private show(row: number): void {
    const { frame, layout } = this;
    const { referee, seat, game } = this.tables[row];
    frame.games[row] = game;
    frame.seats[row] = seat;
    referee.observe(seat, layout, frame.observations, row * layout.size);
    // A mask is never empty, which would break a softmax. A game that ends before the learner's first move is counted too.
    layout.actions.mark(referee.isOver ? [PASS] : referee.legalMoves(), frame.masks, row * layout.actions.moves.length);
  }
}
