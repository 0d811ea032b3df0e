import type { Entrant, TimeLimits } from "../../bots/entrant.js";
import { catalog } from "../../catalog.js";
import { parseMove } from "../../core/index.js";
import { Pool } from "../../runner/workers/pool.js";
import type { LiveGame, Opponent } from "./live-game.js";

/** A strategy at a person's table. It has a thread of its own, so a broken one costs a game and not the session. */
export class ThreadOpponent implements Opponent {
  readonly name: string;
  private readonly pool = new Pool(catalog.workerScript, 1);
  /** The game that the thread has a copy of, and how many of its moves. */
  private told: { readonly game: number; readonly moves: number } | undefined;

  constructor(
    readonly entrant: Entrant,
    private readonly limits: TimeLimits,
  ) {
    this.name = entrant.label;
  }

  async choose({ session, number, players, moves, referee }: LiveGame): ReturnType<Opponent["choose"]> {
    const { entrant, limits } = this;
    const { rules, seed } = session;
    const known = this.told?.game === number ? this.told : undefined;
    const position = session.position && JSON.parse(JSON.stringify(session.position));
    this.told = { game: number, moves: moves.length };
    const table = { entrant, rules, seed, players: players.length };
    const game = known ? undefined : { ...table, seat: referee.turn, deal: number, rotation: 0, position };
    const news = { game, moves: moves.slice(known?.moves).map(String) };
    const outcome = await this.pool.perform({ type: "seat", source: entrant.source, limits, ...news, asks: "move" });
    if ("death" in outcome) return outcome.death.failure;
    const { failure, move } = outcome.reply;
    return failure ?? parseMove(move as string, rules);
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
