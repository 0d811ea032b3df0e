import {
  type Keys,
  keptWin,
  NO_SEAT,
  type ObservationLayout,
  observationLayout,
  PASS,
  reportsPlaces,
  seedKeys,
} from "../../core/index.js";
import { errorMessage, InputError } from "../../io/errors.js";
import { plural } from "../../io/text.js";
import { EnvTable } from "./env-table.js";
import { Frame } from "./frame.js";
import type { EnvRequest, EnvSetup, Games, Opponent } from "./setup.js";

/**
 * Steps many games together. Row r plays games r, r + envs, r + 2 × envs and so on, so what a row is dealt never
 * depends on how the other rows are played.
 */
export class EnvGames implements Games {
  readonly frame: Frame;
  private readonly layout: ObservationLayout;
  private readonly tables: EnvTable[];
  private nextGames: number[];
  /** By row: whether its game's end has been reported, so that it waits for a new deal. */
  private readonly hasEnded: boolean[];
  /** By row: whether the mask forbids its latest action. */
  private readonly isIllegal: boolean[];
  private keys: Keys;
  /** False before the first reset, and after an opponent's fault has left a step half done. */
  private isReady = false;

  constructor(
    private readonly setup: EnvSetup,
    opponents: readonly Opponent[],
    buffer?: SharedArrayBuffer,
  ) {
    this.layout = observationLayout(setup.rules, setup.players);
    this.frame = new Frame(setup.envs, this.layout, buffer);
    this.tables = Array.from({ length: setup.envs }, (_, row) => new EnvTable(setup, opponents, row));
    this.nextGames = [...this.tables.keys()];
    this.hasEnded = this.tables.map(() => false);
    this.isIllegal = this.tables.map(() => false);
    this.keys = seedKeys(setup.seed);
  }

  perform(request: EnvRequest): void {
    this.begin(request);
    for (let row = 0; row < this.tables.length; row++) {
      const table = this.tables[row];
      const hasActed = this.advance(row, request);
      table.playOpponents();
      if (hasActed && this.report(row)) table.playOpponents();
      this.show(row);
    }
    this.isReady = true;
  }

  /** The same for opponents that may take their time. All rows wait together. */
  async performAwaiting(request: EnvRequest, onMove: () => void): Promise<void> {
    this.begin(request);
    const rows = this.tables.map(async (table, row) => {
      const hasActed = this.advance(row, request);
      await table.awaitOpponents(onMove);
      if (hasActed && this.report(row)) await table.awaitOpponents(onMove);
      this.show(row);
    });
    for (const outcome of await Promise.allSettled(rows)) if (outcome.status === "rejected") throw outcome.reason;
    this.isReady = true;
  }

  close(): void {
    this.isReady = false;
  }

  /** Whatever is wrong with a request is found here, before any game changes. */
  private begin(request: EnvRequest): void {
    if (request.type !== "reset" && !this.isReady) throw new InputError("there is no game to step. Call reset first.");
    if (request.type === "step") this.checkActions(request.actions);
    if (request.type === "reset" && request.seed !== undefined) {
      this.keys = seedKeys(request.seed);
      this.nextGames = [...this.tables.keys()];
    }
    this.isReady = false;
    this.frame.bytes.fill(0);
    this.frame.winners.fill(NO_SEAT);
  }

  private checkActions(actions: ArrayLike<number>): void {
    const rows = this.tables.length;
    const width = this.layout.actions.moves.length;
    if (actions?.length !== rows)
      throw new InputError(`step takes a list of ${plural(rows, "action")}, one for each game. No game was changed.`);
    for (let row = 0; row < rows; row++) {
      const action = actions[row];
      const exists = Number.isInteger(action) && action >= 0 && action < width;
      this.isIllegal[row] = !exists || this.frame.masks[row * width + action] === 0;
      if (this.isIllegal[row] && !this.hasEnded[row] && !(exists && this.setup.illegalLoses))
        throw new InputError(this.explainRefusal(row, action));
    }
  }

  private explainRefusal(row: number, action: number): string {
    const { moves } = this.layout.actions;
    const { referee, game } = this.tables[row];
    const where = `in game ${game} (row ${row})`;
    const move = Number.isInteger(action) ? moves[action] : undefined;
    if (!move) {
      const given = typeof action === "number" ? action : `the ${typeof action} ${errorMessage(action).slice(0, 40)}`;
      return `${given} is not an action, ${where}. Give a whole number from 0 to ${moves.length - 1}. No game was changed.`;
    }
    const reason = referee.whyRefused(move) ?? "the mask has this move under another action";
    return `action ${action} (${move}) is not legal ${where}: ${reason}. Pick one that the mask allows. No game was changed.`;
  }

  private deal(row: number): void {
    const game = this.nextGames[row];
    this.nextGames[row] += this.tables.length;
    this.hasEnded[row] = false;
    this.tables[row].deal(this.keys, game);
  }

  /** Deals the row, makes the learner's move in it, or leaves it alone. It gives true if the learner has acted. */
  private advance(row: number, request: EnvRequest): boolean {
    if (request.type === "reset" || this.hasEnded[row]) {
      this.deal(row);
      return false;
    }
    if (request.type === "deal") return false;
    const { seat, referee } = this.tables[row];
    // Kept for `report`, since without opponents the reward is for the seat that moved.
    this.frame.seats[row] = seat;
    if (!referee.isOver && !this.isIllegal[row]) referee.apply(this.layout.actions.moves[request.actions[row]]);
    return true;
  }

  /** Writes the result of a game that has ended. It gives true if it has dealt another. */
  private report(row: number): boolean {
    const { frame } = this;
    const { referee } = this.tables[row];
    const { isOver } = referee;
    if (!isOver && !this.isIllegal[row]) return false;
    const winner = isOver ? keptWin(referee) : NO_SEAT;
    frame.dones[row] = 1;
    frame.winners[row] = winner;
    // A seat that was knocked out has lost, even if the others never finish.
    const hasPlace = reportsPlaces(referee.rules) && referee.places[frame.seats[row]] !== undefined;
    if (isOver && winner === NO_SEAT && !hasPlace) frame.truncated[row] = 1;
    else frame.rewards[row] = winner === frame.seats[row] ? 1 : -1;
    if (this.setup.autoreset === "same-step") this.deal(row);
    else this.hasEnded[row] = true;
    return !this.hasEnded[row];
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
