import type { Entrant, Failure } from "../../bots/entrant.js";
import type { Context } from "../../bots/strategy.js";
import { type Move, parseMove, type View } from "../../core/index.js";
import type { Chunk } from "../job.js";
import type { Isolated } from "../table/isolated.js";
import type { BotWorker, SeatReply, SeatStep, SeatTask } from "./tasks.js";

/** A user's file that plays in a worker of its own, where a `Mirror` keeps a copy of the game for it. */
export class IsolatedBot implements Isolated {
  private worker: BotWorker | undefined;
  private setup: SeatTask["setup"];
  private isSetUp = false;
  private steps: SeatStep[] = [];
  private moves: readonly Move[] = [];
  private movesSent = 0;
  /** Until the game's first player has been created. */
  private dealt: { readonly deal: number; readonly rotation: number } | undefined;
  private isPlaying = false;
  private note: Context["note"] = () => {};
  private code: Pick<SeatTask, "source" | "limits"> | undefined;

  constructor(private readonly startWorker: () => BotWorker) {}

  joinTable(entrant: Entrant, chunk: Chunk): this {
    const { rules, seed, entrants, outputs, isRerun } = chunk;
    this.code = { source: entrant.source, limits: chunk.limits };
    this.setup = { entrant, rules, seed, players: entrants.length, hasNotes: outputs.notes, isRerun };
    this.isSetUp = false;
    return this;
  }

  follow(moves: readonly Move[], deal: number, rotation: number): void {
    this.moves = moves;
    this.movesSent = 0;
    this.dealt = { deal, rotation };
  }

  start({ note }: Context, { seat }: View): void {
    this.note = note;
    if (this.dealt) this.isPlaying = true;
    this.add(this.dealt ? { type: "sit", seat, ...this.dealt } : { type: "create" });
    this.dealt = undefined;
  }

  async choose(view: View): Promise<Move | Failure> {
    this.add({ type: "choose" });
    const { failure, move } = await this.send();
    return failure ?? parseMove(move as string, view.rules);
  }

  end(winner: number | undefined, score: number): void {
    if (!this.dealt) this.add({ type: "end", winner, score });
  }

  flush(): void {}

  async catchUp(): Promise<Failure | undefined> {
    return this.steps.length > 0 ? (await this.send()).failure : undefined;
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    this.isSetUp = false;
    this.isPlaying = false;
    await worker?.stop();
  }

  private add(step: SeatStep): void {
    if (!this.isPlaying) return;
    const moves = this.moves.slice(this.movesSent).map(String);
    this.movesSent += moves.length;
    if (moves.length > 0) this.steps.push({ type: "moves", moves });
    this.steps.push(step);
  }

  private async send(): Promise<SeatReply> {
    const setup = this.isSetUp ? undefined : this.setup;
    const task = { type: "seat", ...this.code, setup, steps: this.steps } as SeatTask;
    this.steps = [];
    this.isSetUp = true;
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
