import type { Failure } from "../../bots/entrant.js";
import { SeatedBot } from "../../bots/seated-bot.js";
import { type EngineMove, isMove, type Keys, Referee } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { locateGame } from "../../runner/seating.js";
import type { EnvSetup, Opponent } from "./setup.js";

/** One game at a time, dealt and seated as `run` would with the learner as its first strategy. */
export class EnvTable {
  readonly referee: Referee;
  game = 0;
  /** By opponent. */
  private readonly copies: SeatedBot[][];
  private readonly bots: SeatedBot[];
  /** With many tables, looking into `bots` for this misses the cache, and costs a tenth. */
  private readonly isAlone: boolean;
  private learnerSeat = 0;

  constructor(
    private readonly setup: EnvSetup,
    private readonly opponents: readonly Opponent[],
    row: number,
  ) {
    this.referee = new Referee(setup.rules, setup.players);
    this.copies = opponents.map((opponent) =>
      opponent.copiesFor(row).map((copy) => new SeatedBot(this.referee, opponent, copy)),
    );
    this.bots = this.copies.map(([bot]) => bot);
    this.isAlone = opponents.length === 0;
  }

  /** The seat that the learner plays now. */
  get seat(): number {
    return this.isAlone ? this.referee.turn : this.learnerSeat;
  }

  deal(keys: Keys, game: number): void {
    const { players, duplicate } = this.setup;
    this.dismissOpponents();
    this.game = game;
    if (this.isAlone) {
      this.referee.deal(keys.deck, game);
      return;
    }
    const { deal, rotation } = locateGame({ duplicate, firstGame: 0, firstDeal: 0 }, players, game);
    this.referee.deal(keys.deck, deal);
    this.learnerSeat = (players - rotation) % players;
    for (const [index, copies] of this.copies.entries()) {
      const bot = copies[rotation % copies.length];
      this.bots[index] = bot;
      const seat = (this.learnerSeat + index + 1) % players;
      this.refuse(bot, bot.sit(seat, keys.seats[seat], deal, rotation));
    }
  }

  /** Until the learner is to move or the game is over. Every opponent must answer at once. */
  playOpponents(): void {
    for (let bot = this.nextOpponent(); bot; bot = this.nextOpponent()) this.settle(bot, bot.askAtOnce());
  }

  /** The same for opponents that may take their time. */
  async awaitOpponents(onMove: () => void): Promise<void> {
    for (let bot = this.nextOpponent(); bot; bot = this.nextOpponent()) {
      onMove();
      this.settle(bot, await bot.decide(this.setup.limits));
    }
  }

  private dismissOpponents(): void {
    for (const bot of this.bots) this.refuse(bot, bot.leave());
  }

  private nextOpponent(): SeatedBot | undefined {
    if (this.isAlone) return undefined;
    const { referee, bots, learnerSeat } = this;
    if (referee.isOver) {
      this.dismissOpponents();
      return undefined;
    }
    if (referee.handNumber > 0) for (const bot of bots) this.refuse(bot, bot.followMatch());
    const { turn, players } = referee;
    return turn === learnerSeat ? undefined : bots[(turn - learnerSeat - 1 + players) % players];
  }

  private settle(bot: SeatedBot, answer: EngineMove | Failure): void {
    if (isMove(answer)) this.referee.apply(answer);
    else this.refuse(bot, answer);
  }

  /** In a run a fault loses the game. Here that would hand the learner a reward that it has not earned. */
  private refuse(bot: SeatedBot, failure: Failure | undefined): void {
    if (!failure) return;
    const { label } = this.opponents[this.bots.indexOf(bot)];
    throw new InputError(
      `the opponent ${label} failed in game ${this.game}: ${failure.message}. Mend it, or pick another.`,
    );
  }
}
