import type { Entrant, TimeLimits } from "../../bots/entrant.js";
import { parseMove } from "../../core/index.js";
import { Pool } from "../../runner/workers/pool.js";
import type { LiveGame, Opponent } from "./live-game.js";

/** A strategy at a person's table. It has a thread of its own, so a broken one costs a game and not the session. */
export class ThreadOpponent implements Opponent {
  readonly name: string;
  private readonly pool: Pool;

  constructor(
    private readonly entrant: Entrant,
    private readonly limits: TimeLimits,
    workerScript: string,
  ) {
    this.name = entrant.label;
    this.pool = new Pool(workerScript, 1);
  }

  async choose({
    session: { rules, seed, position },
    number,
    players,
    moves,
  }: LiveGame): ReturnType<Opponent["choose"]> {
    const { entrant, limits } = this;
    const game = {
      rules,
      seed,
      game: number,
      players: players.length,
      position: JSON.stringify(position),
      moves: moves.map(String),
    };
    const outcome = await this.pool.perform({ type: "decide", entrant, limits, ...game });
    if (!outcome) throw new Error("a decision was called off without a signal");
    const answer = "reply" in outcome ? outcome.reply : outcome.death.failure;
    return typeof answer === "string" ? { move: parseMove(answer, rules) } : { fault: answer };
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
