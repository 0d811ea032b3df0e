import type { Entrant, Failure } from "../../bots/entrant.js";
import { NO_NOTES, type RemoteBot } from "../../bots/seated-bot.js";
import type { Context } from "../../bots/strategy.js";
import { type Move, parseMove, type View } from "../../core/index.js";
import type { Chunk } from "../job.js";
import type { BotWorker, SeatReply, SeatTask } from "./tasks.js";

/** A user's file that plays in a worker of its own, where a `Mirror` keeps a copy of the game for it. */
export class IsolatedBot implements RemoteBot {
  private worker: BotWorker | undefined;
  private setup: Pick<SeatTask, "source" | "limits" | "table"> | undefined;
  private isSetUp = false;
  private moves: readonly Move[] = [];
  private movesSent = 0;
  /** Until the worker has been told of the game. */
  private game: SeatTask["game"];
  /** Whether the worker has a player that has not heard the end of its game. */
  private isPlaying = false;
  private note = NO_NOTES;

  constructor(private readonly startWorker: () => BotWorker) {}

  joinTable(entrant: Entrant, { rules, seed, entrants, outputs, isRerun, limits }: Chunk): this {
    const table = { entrant, rules, seed, players: entrants.length, hasNotes: outputs.notes, isRerun };
    this.setup = { source: entrant.source, limits, table };
    this.isSetUp = false;
    return this;
  }

  follow(moves: readonly Move[], deal: number, rotation: number): void {
    this.moves = moves;
    this.movesSent = 0;
    this.game = { seat: 0, deal, rotation };
  }

  start({ note }: Context, { seat }: View): void {
    this.note = note;
    this.game &&= { ...this.game, seat };
  }

  async choose(view: View): Promise<Move | Failure> {
    const { failure, move } = await this.send("move");
    return failure ?? parseMove(move as string, view.rules);
  }

  /** The mirror reads the result from its own copy of the game. */
  end(): void {}

  async catchUp(): Promise<Failure | undefined> {
    if (!this.game && !this.isPlaying) return undefined;
    return (await this.send(this.game ? undefined : "end")).failure;
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    this.isSetUp = false;
    this.isPlaying = false;
    await worker?.stop();
  }

  private async send(asks: SeatTask["asks"]): Promise<SeatReply> {
    const moves = this.moves.slice(this.movesSent).map(String);
    const table = this.isSetUp ? undefined : this.setup?.table;
    const task = { type: "seat", ...this.setup, table, game: this.game, moves, asks } as SeatTask;
    this.movesSent += moves.length;
    this.game = undefined;
    this.isSetUp = true;
    this.isPlaying = asks !== "end";
    this.worker ??= this.startWorker();
    const outcome = await this.worker.perform(task, 0);
    if ("death" in outcome) {
      await this.close();
      // What the worker had been through in earlier games may have played a part.
      return { failure: { ...outcome.death.failure, isErratic: true }, notes: [] };
    }
    const reply = outcome.reply as SeatReply;
    if (reply.failure?.severity === "load") await this.close();
    for (const text of reply.notes) this.note(text);
    return reply;
  }
}
