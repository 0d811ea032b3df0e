import { toCrash } from "../../bots/crash.js";
import type { Failure } from "../../bots/entrant.js";
import type { Loader } from "../../bots/loader.js";
import { type Loaded, SeatedBot } from "../../bots/seated-bot.js";
import { type EngineMove, isMove, type Keys, parseMove, Referee, seedKeys } from "../../core/index.js";
import { parsePosition } from "../records/record.js";
import { ENDING, type Heartbeat, LOADING, packBeat, Slot } from "../table/heartbeat.js";
import { Notebook } from "../table/notebook.js";
import { internRules } from "../table/play-chunk.js";
import type { SeatReply, SeatTask } from "./tasks.js";

interface Seat {
  readonly referee: Referee;
  readonly bot: SeatedBot;
  readonly keys: Keys;
}

/** One bot on a worker of its own, with a copy of the game that it is playing elsewhere. */
export class Mirror {
  private readonly notebook = new Notebook([]);
  private readonly copies: Loaded[] = [];
  private seat: Seat | undefined;
  private calls = 0;

  constructor(
    private readonly loader: Loader,
    private readonly heartbeat: Heartbeat,
  ) {}

  async perform(task: SeatTask): Promise<SeatReply> {
    this.notebook.clear();
    const answer = (await this.setUp(task)) ?? this.catchUp(task) ?? (await this.answer(task));
    const notes = this.notebook.notes?.map(({ text }) => text) ?? [];
    return isMove(answer) ? { move: String(answer), notes } : { failure: answer, notes };
  }

  private async setUp({ source, table, game }: SeatTask): Promise<Failure | undefined> {
    if (!table || !game) return undefined;
    const { copy = 0 } = game;
    this.heartbeat[Slot.game] = LOADING;
    this.heartbeat[Slot.beat] = packBeat(0, 0);
    try {
      this.copies[copy] ??= await this.loader.freshCopy(source);
      const referee = new Referee(internRules(table.rules), table.players);
      const options = { note: table.hasNotes ? this.notebook.penFor(() => 0) : undefined, skipsEnd: table.isRerun };
      const bot = new SeatedBot(referee, table.entrant, this.copies[copy], options);
      this.seat = { referee, bot, keys: seedKeys(table.seed) };
      return undefined;
    } catch (error) {
      return toCrash(error, "load");
    }
  }

  private catchUp({ game, moves }: SeatTask): Failure | undefined {
    const { referee, bot, keys } = this.seat as Seat;
    this.beat(0);
    if (game?.position) referee.lay(parsePosition(game.position, referee.rules), keys.deck, game.deal);
    else if (game) referee.deal(keys.deck, game.deal);
    let failure = game && bot.sit(game.seat, keys.seats[game.seat], game.deal, game.rotation);
    for (const move of moves) {
      referee.apply(parseMove(move, referee.rules));
      failure ??= bot.followMatch();
    }
    return failure;
  }

  private async answer({ asks, limits }: SeatTask): Promise<EngineMove | Failure | undefined> {
    const { bot } = this.seat as Seat;
    if (!asks) return undefined;
    this.beat(asks === "end" ? ENDING : 1);
    return asks === "end" ? bot.leave() : bot.decide(limits);
  }

  /** Each call gets a new number, so that the watchdog times it by itself. */
  private beat(step: number): void {
    this.heartbeat[Slot.game] = this.calls++ % 2 ** 30;
    this.heartbeat[Slot.beat] = packBeat(step, 0);
  }
}
