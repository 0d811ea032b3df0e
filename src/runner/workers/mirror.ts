import { toCrash } from "../../bots/crash.js";
import type { Failure } from "../../bots/entrant.js";
import type { Loader } from "../../bots/loader.js";
import { type Loaded, SeatedBot } from "../../bots/seated-bot.js";
import { type EngineMove, internRules, isMove, parseMove, Referee, seedKeys } from "../../core/index.js";
import { parsePosition } from "../records/record.js";
import { ENDING, type Heartbeat, markLoading, packBeat, Slot } from "../table/heartbeat.js";
import { Notebook } from "../table/notebook.js";
import type { SeatGame, SeatReply, SeatTask } from "./tasks.js";

/** One bot on a worker of its own, with a copy of the game that it is playing elsewhere. */
export class Mirror {
  private readonly notebook = new Notebook([]);
  private readonly copies: Loaded[] = [];
  private seat!: { readonly referee: Referee; readonly bot: SeatedBot };
  private calls = 0;

  constructor(
    private readonly loader: Loader,
    private readonly heartbeat: Heartbeat,
  ) {}

  async perform(task: SeatTask): Promise<SeatReply> {
    this.notebook.clear();
    const failure = task.game && (await this.sit(task.game));
    const answer = failure ?? this.catchUp(task.moves) ?? (await this.answer(task));
    const notes = this.notebook.notes?.map(({ text }) => text) ?? [];
    return isMove(answer) ? { move: String(answer), notes } : { failure: answer, notes };
  }

  private async sit(game: SeatGame): Promise<Failure | undefined> {
    const { entrant, seat, deal, position, copy = 0 } = game;
    markLoading(this.heartbeat, 0);
    try {
      this.copies[copy] ??= await this.loader.freshCopy(entrant.source);
    } catch (error) {
      return toCrash(error, "load");
    }
    const referee = new Referee(internRules(game.rules), game.players);
    const options = { note: game.hasNotes ? this.notebook.penFor(() => 0) : undefined, skipsEnd: game.isRerun };
    const keys = seedKeys(game.seed);
    this.seat = { referee, bot: new SeatedBot(referee, entrant, this.copies[copy], options) };
    this.beat(0);
    if (position) referee.lay(parsePosition(position, referee.rules), keys.deck, deal);
    else referee.deal(keys.deck, deal);
    return this.seat.bot.sit(seat, keys.seats[seat], deal, game.rotation);
  }

  private catchUp(moves: readonly string[]): Failure | undefined {
    const { referee, bot } = this.seat;
    let failure: Failure | undefined;
    this.beat(0);
    for (const move of moves) {
      referee.apply(parseMove(move, referee.rules));
      failure ??= bot.followMatch();
    }
    return failure;
  }

  private async answer({ asks, limits }: SeatTask): Promise<EngineMove | Failure | undefined> {
    const { bot } = this.seat;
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
