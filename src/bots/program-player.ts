import { findMove, isMove, type Move, type View } from "../core/index.js";
import { quote } from "../io/errors.js";
import { Batcher, type Setup } from "./batcher.js";
import { type Failure, failure, type TimeLimits } from "./entrant.js";
import type { Program } from "./program.js";
import { type Hello, helloIn, moveInReply, type Told, USUAL_FIELDS, withDecision } from "./protocol.js";
import type { RemoteBot } from "./seated-bot.js";
import type { Context } from "./strategy.js";

/** A process that served several games has failed. No one game can be blamed, so each must be played again alone. */
export class BatchFailure extends Error {}

/** A `cmd:` program in one seat, through many games. */
export class ProgramPlayer implements RemoteBot {
  /** Known once a program of protocol 2 has been asked something. */
  hello: Hello | undefined;
  private program: Program | undefined;
  private batcher: Batcher | undefined;
  private context: Context | undefined;
  private setup: Setup | undefined;
  private seed = 0;
  /** The number by which a program of protocol 2 knows the game in hand, once it has been asked about it. */
  private game: number | undefined;
  private readonly told: Told = { events: 0 };

  /** Without a `shared` process it has one of its own, and starts that again after a failure. */
  constructor(
    private readonly launch: () => Program,
    private readonly shared?: Batcher,
  ) {
    this.batcher = shared;
  }

  start(context: Context, { seat, players }: View): void {
    const { rng, params, rules } = context;
    if (context !== this.context) this.setup = undefined;
    this.context = context;
    this.seed = rng.int(2 ** 31 - 1);
    this.game = undefined;
    this.told.events = 0;
    if (this.batcher) return;
    this.program ??= this.launch();
    this.program.tell(JSON.stringify({ type: "start", protocol: 1, seed: this.seed, seat, players, params, rules }));
  }

  async choose(view: View, legal: readonly Move[], limits: TimeLimits): Promise<Move | Failure> {
    const answer = await (this.batcher
      ? this.inBatch(this.batcher, view, legal, limits)
      : this.alone(view, legal, limits));
    if (isMove(answer) || (answer as Failure).severity === "none") return answer;
    if (this.shared) throw new BatchFailure();
    this.program?.kill();
    this.program = undefined;
    this.batcher = undefined;
    return answer;
  }

  end(winner: number | undefined, score: number): void {
    const { batcher, game } = this;
    if (!batcher) this.program?.tell(JSON.stringify({ type: "end", winner: winner ?? null, score }));
    else if (game !== undefined) batcher.end({ game, winner: winner ?? null, score });
    this.game = undefined;
  }

  flush(): void {
    (this.batcher ?? this.program)?.flush();
  }

  async close(): Promise<void> {
    await this.program?.close();
  }

  /** Protocol 1, in which every process is first addressed. */
  private async alone(view: View, legal: readonly Move[], limits: TimeLimits): Promise<Move | Failure> {
    const program = this.program as Program;
    const message = withDecision({ type: "choose" }, USUAL_FIELDS, view, legal, this.told);
    const line = await program.ask(JSON.stringify(message), limits);
    if (typeof line !== "string") return line;
    const hello = program.isFirstLine ? helloIn(line) : undefined;
    if (!hello) {
      const move = moveInReply(line, view.rules);
      return isMove(move) ? (program.extraLines() ?? move) : program.afterRubbish(move as Failure);
    }
    if (!("fields" in hello)) return hello;
    program.forgetQuestion();
    this.hello = hello;
    this.told.events = 0;
    this.batcher = new Batcher(program, hello);
    return this.inBatch(this.batcher, view, legal, limits);
  }

  private async inBatch(
    batcher: Batcher,
    view: View,
    legal: readonly Move[],
    limits: TimeLimits,
  ): Promise<Move | Failure> {
    const { params, rules } = this.context as Context;
    this.setup ??= { json: JSON.stringify({ players: view.players, params, rules }).slice(1, -1), limits };
    this.game ??= batcher.newGame();
    const head = { game: this.game, seed: this.seed, seat: view.seat };
    const answer = await batcher.ask(this.setup, withDecision(head, batcher.hello.fields, view, legal, this.told));
    if (!("entry" in answer)) return answer;
    const { entry } = answer;
    const move = typeof entry === "string" && (legal.find((one) => one.toString() === entry) ?? findMove(entry, rules));
    if (move) return move;
    const text = typeof entry === "string" ? entry : JSON.stringify(entry);
    return failure("illegal", `it answered ${quote(text)}, which is not a move. Give one of legal`);
  }
}
