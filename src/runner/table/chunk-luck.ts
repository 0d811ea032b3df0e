import { type Move, Referee } from "../../core/index.js";
import { luckInGame } from "../../facts/luck.js";
import type { Seating } from "../seating.js";
import { BLOCKS, type ChunkCounts, WHOLE_SHARE } from "../tally/tally.js";
import type { PlayerScore } from "../tally/tally-builder.js";
import { type Heartbeat, Slot } from "./heartbeat.js";

/** Measures the luck in a chunk's games, and adds it up by block of deals, beside each player's share of the wins. */
export class ChunkLuck {
  private readonly blocks: { games: number; shares: number[]; luck: number[] }[] = [];

  constructor(
    private readonly scores: readonly PlayerScore[],
    private readonly heartbeat: Heartbeat,
  ) {}

  addGame(deal: number, referee: Referee, moves: readonly Move[], seating: Seating): void {
    const start = Referee.fromStart(referee.rules, { ...referee.chance, players: seating });
    const block = this.blockOf(deal);
    block.games++;
    for (const [seat, luck] of luckInGame(start, this.withPulse(moves), deal).entries())
      block.luck[seating[seat]] += Math.round(luck * WHOLE_SHARE);
  }

  /** Comes before the tally's own `endDeal`, which clears the shares. */
  endDeal(deal: number): void {
    for (const [player, { share }] of this.scores.entries()) this.blockOf(deal).shares[player] += share.now;
  }

  get counts(): ChunkCounts["luck"] {
    return this.blocks.map((block) => ({ ...block, luck: block.luck.map(String) }));
  }

  private blockOf(deal: number): ChunkLuck["blocks"][number] {
    const { blocks, scores } = this;
    while (blocks.length <= deal % BLOCKS)
      blocks.push({ games: 0, shares: scores.map(() => 0), luck: scores.map(() => 0) });
    return blocks[deal % BLOCKS];
  }

  /** A long match takes many seconds, which the watchdog must not mistake for a bot's endless loop. */
  private *withPulse(moves: readonly Move[]): Generator<Move> {
    for (const move of moves) {
      this.heartbeat[Slot.pulse]++;
      yield move;
    }
  }
}
