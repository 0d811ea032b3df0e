import type { Entrant, Failure } from "../../bots/entrant.js";
import { NO_NOTES, type RemoteBot } from "../../bots/seated-bot.js";
import type { Context } from "../../bots/strategy.js";
import { type Move, parseMove, type View } from "../../core/index.js";
import type { Chunk } from "../job.js";
import type { BotWorker } from "./bot-worker.js";
import type { SeatGame, SeatReply, SeatTask } from "./tasks.js";

/**
 * A user's file that plays apart from the others, where a `Mirror` keeps a copy of the game for it. Its copies share
 * one worker, unless they turn out to change its globals or not to fit in it. Then each gets its own.
 */
export class IsolatedBot implements RemoteBot {
  private readonly workers = new Map<number, BotWorker>();
  private areCopiesApart = false;
  private chunk: Chunk | undefined;
  private entrant: Entrant | undefined;
  private copy = 0;
  private moves: readonly Move[] = [];
  private movesSent = 0;
  /** Until the worker has been told of the game. */
  private game: SeatGame | undefined;
  /** Whether the worker has a player that has not heard the end of its game. */
  private isPlaying = false;
  private note = NO_NOTES;

  constructor(private readonly startWorker: () => BotWorker) {}

  joinTable(entrant: Entrant, chunk: Chunk): this {
    this.entrant = entrant;
    this.chunk = chunk;
    return this;
  }

  follow(moves: readonly Move[], deal: number, rotation: number): void {
    const { rules, seed, entrants, outputs, isRerun, duplicate } = this.chunk as Chunk;
    const table = { entrant: this.entrant as Entrant, rules, seed, players: entrants.length, isRerun };
    this.moves = moves;
    this.movesSent = 0;
    this.copy = duplicate ? rotation : 0;
    this.game = { ...table, seat: 0, deal, rotation, hasNotes: outputs.notes, copy: this.copy };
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
    await Promise.all([...this.workers.keys()].map((key) => this.stop(key)));
  }

  private async stop(key: number): Promise<void> {
    const worker = this.workers.get(key);
    this.workers.delete(key);
    this.isPlaying = false;
    await worker?.stop();
  }

  private async send(asks: SeatTask["asks"]): Promise<SeatReply> {
    const { game, areCopiesApart } = this;
    const key = areCopiesApart ? this.copy : 0;
    const worker = this.workers.get(key) ?? this.startWorker();
    const moves = this.moves.slice(this.movesSent).map(String);
    const [{ source }, { limits }] = [this.entrant as Entrant, this.chunk as Chunk];
    this.workers.set(key, worker);
    this.movesSent += moves.length;
    this.game = undefined;
    this.isPlaying = asks !== "end";
    const checksGlobals = asks === "end" && !areCopiesApart;
    const outcome = await worker.perform({ type: "seat", source, limits, game, moves, asks, checksGlobals }, 0);
    if ("death" in outcome) {
      await this.stop(key);
      if (game && this.copy > 0 && !areCopiesApart) {
        this.areCopiesApart = true;
        this.game = game;
        return this.send(asks);
      }
      // What the worker had been through in earlier games may have played a part.
      return { failure: { ...outcome.death.failure, isErratic: true }, notes: [] };
    }
    const reply = outcome.reply as SeatReply;
    const mustPart = outcome.changes !== undefined;
    this.areCopiesApart ||= mustPart;
    if (mustPart || reply.failure?.severity === "load") await this.stop(key);
    for (const text of reply.notes) this.note(text);
    return reply;
  }
}
