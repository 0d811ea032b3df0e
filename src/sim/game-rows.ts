import { NO_SEAT, type Referee, titleOf } from "../core/index.js";
import { csvLines } from "../output/csv.js";
import type { Chunk } from "./job.js";
import type { Seating } from "./seating.js";
import type { Fault } from "./strikes.js";

const UNWON = ["unfinished", "fault", "forfeit"] as const;

export function gamesHeader(seats: number): string {
  const bySeat = Array.from({ length: seats }, (_, seat) => `seat_${seat}`);
  const numbers = ["game", "deal", "turns", "score"];
  return csvLines([[...numbers, "rules", "outcome", "winner", "winner_seat", "starter", "starter_seat", ...bySeat]]);
}

/** The rows of games.csv. Each combination of text cells is encoded once, since that takes longer than a game. */
export class GameRows {
  text = "";
  private readonly encoded = new Map<number, string>();

  constructor(
    private readonly chunk: Chunk,
    private readonly seatings: readonly Seating[],
  ) {}

  add(game: number, deal: number, rotation: number, referee: Referee, fault: Fault | undefined): void {
    const { players, starter, winner } = referee;
    const unwon = fault ? (fault.isForfeit ? 2 : 1) : 0;
    const ending = fault || winner === NO_SEAT ? players + unwon : winner;
    const key = (rotation * players + starter) * (players + UNWON.length) + ending;
    let cells = this.encoded.get(key);
    if (cells === undefined) {
      cells = this.encode(this.seatings[rotation], starter, ending);
      this.encoded.set(key, cells);
    }
    this.text += `${game},${deal},${referee.turns},${referee.score},${cells}`;
  }

  /** `ending` is the winner's seat, or past the seats, a place in UNWON. */
  private encode(seating: Seating, starter: number, ending: number): string {
    const names = seating.map((player) => this.chunk.entrants[player].label);
    const outcome = ending < names.length ? ["win", names[ending], ending] : [UNWON[ending - names.length], "", ""];
    return csvLines([[titleOf(this.chunk.rules), ...outcome, names[starter], starter, ...names]]);
  }
}
