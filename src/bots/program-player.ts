import { findMove, isMove, type Move, type Rules, snapshotOf, type View } from "../core/index.js";
import { quote } from "../input/errors.js";
import { type Failure, failure, type Source, type TimeLimits } from "./entrant.js";
import { PROTOCOL, Program } from "./program.js";
import type { Context } from "./strategy.js";

const GRACE_MILLISECONDS = 500;

function unquoted(line: string): string {
  try {
    return line.startsWith('"') ? String(JSON.parse(line)) : line;
  } catch {
    return line;
  }
}

/** The move that a program's line names, legal or not. */
export function moveInReply(line: string, rules?: Rules): Move | Failure {
  const rubbish = `it answered ${quote(line)}, which is not a move. Print one of legal`;
  return findMove(unquoted(line), rules) ?? failure("illegal", rubbish, "restart");
}

/** Speaks the bot protocol with a `cmd:` program, through many games, and starts it again after a failure. */
export class ProgramPlayer {
  private program: Program | undefined;
  private eventsTold = 0;

  constructor(private readonly source: Source) {}

  start({ rng, params, rules }: Context, { seat, players }: View): void {
    this.program ??= new Program(this.source);
    this.program.tell({ type: "start", protocol: PROTOCOL, seed: rng.int(2 ** 31 - 1), seat, players, params, rules });
    this.eventsTold = 0;
  }

  async choose(view: View, legal: readonly Move[], limits: TimeLimits): Promise<Move | Failure> {
    const program = this.program as Program;
    const events = view.historyFrom(this.eventsTold);
    this.eventsTold += events.length;
    const line = await program.ask({ type: "choose", view: snapshotOf(view), events, legal }, limits);
    const answer = typeof line === "string" ? moveInReply(line, view.rules) : line;
    if (isMove(answer)) return answer;
    program.kill();
    this.program = undefined;
    return answer;
  }

  end(winner: number | null, score: number): void {
    this.program?.tell({ type: "end", winner, score });
  }

  flush(): void {
    this.program?.flush();
  }

  async close(): Promise<void> {
    await this.program?.close(GRACE_MILLISECONDS);
  }
}

/** What the program declares. Its input is closed at once, so one that ignores the question just ends. */
export async function describeProgram(source: Source, limits: TimeLimits): Promise<object> {
  const program = new Program(source, { isQuiet: true });
  const line = await program.ask({ type: "describe", protocol: PROTOCOL }, { ...limits, move: 0 }, true);
  program.kill();
  return typeof line === "string" && line.startsWith("{") ? JSON.parse(line) : {};
}
