import { findMove, isMove, type Move, type View } from "../core/index.js";
import { quote } from "../io/errors.js";
import { Batcher, type Setup } from "./batcher.js";
import { type Failure, failure, type Source, type TimeLimits } from "./entrant.js";
import { Program } from "./program.js";
import { type Hello, moveInReply, parseHello, type Told, USUAL_FIELDS, withDecision } from "./protocol.js";
import type { RemoteBot } from "./seated-bot.js";
import type { Context, Ending } from "./strategy.js";

/** A process that served several games has failed. No one game can be blamed, so each must be played again alone. */
export class BatchFailure extends Error {}

/** A process of protocol 2 that serves many games at once. It is started when needed, and again after a failure. */
export class SharedProgram {
  private batcher: Batcher | undefined;

  constructor(
    private readonly launch: () => Program,
    private readonly hello: Hello,
  ) {}

  running(): Batcher {
    const { batcher } = this;
    this.batcher = batcher && !batcher.failure ? batcher : new Batcher(this.launch(), this.hello, batcher?.nextLargest);
    return this.batcher;
  }

  async close(): Promise<void> {
    await this.batcher?.program.close();
  }
}

interface PlayerOptions {
  /** Without it the player has a process of its own, and starts that again after a failure. */
  readonly shared?: SharedProgram;
  /** Hears that the program speaks protocol 2. */
  onHello?(hello: Hello): void;
}

/** A `cmd:` program in one seat, through many games. */
export class ProgramPlayer implements RemoteBot {
  private program: Program | undefined;
  private batcher: Batcher | undefined;
  private context: Context | undefined;
  private setup: Setup | undefined;
  private seed = 0;
  /** The number by which a program of protocol 2 knows the game in hand, once it has been asked about it. */
  private game: number | undefined;
  private readonly told: Told = { events: 0 };

  constructor(
    private readonly launch: () => Program,
    private readonly options: PlayerOptions = {},
  ) {}

  startProcess(): Program {
    this.program ??= this.launch();
    return this.program;
  }

  start(context: Context, { seat, players }: View): void {
    const { rng, params, rules } = context;
    if (context !== this.context) this.setup = undefined;
    this.context = context;
    this.seed = rng.int(2 ** 31 - 1);
    this.game = undefined;
    this.told.events = 0;
    this.batcher = this.options.shared?.running() ?? this.batcher;
    if (this.batcher) return;
    this.startProcess().tell(
      JSON.stringify({ type: "start", protocol: 1, seed: this.seed, seat, players, params, rules }),
    );
  }

  async choose(view: View, legal: readonly Move[], limits: TimeLimits): Promise<Move | Failure> {
    const answer = await (this.batcher
      ? this.inBatch(this.batcher, view, legal, limits)
      : this.alone(view, legal, limits));
    if (isMove(answer) || (answer as Failure).severity === "none") return answer;
    if (this.options.shared) throw new BatchFailure();
    this.program?.kill();
    this.program = undefined;
    this.batcher = undefined;
    return answer;
  }

  end({ winner, ...rest }: Ending): void {
    const { batcher, game } = this;
    if (!batcher) this.program?.tell(JSON.stringify({ type: "end", winner: winner ?? null, ...rest }));
    else if (game !== undefined) batcher.end({ game, winner: winner ?? null, ...rest });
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
    const hello = program.isFirstLine ? parseHello(line) : undefined;
    if (!hello) {
      const move = moveInReply(line, view.rules);
      return isMove(move) ? (program.extraLines() ?? move) : program.afterRubbish(move as Failure);
    }
    if (!("fields" in hello)) return hello;
    program.forgetQuestion();
    this.options.onHello?.(hello);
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

/** What the program declares. Its input is closed at once, so one that ignores the question just ends. */
export async function describeProgram(source: Source, limits: TimeLimits): Promise<object> {
  const program = new Program(source, { isQuiet: true });
  const question = JSON.stringify({ type: "describe", protocol: 1 });
  const line = await program.ask(question, { ...limits, move: 0 }, true);
  program.kill();
  return typeof line === "string" && line.startsWith("{") ? JSON.parse(line) : {};
}
