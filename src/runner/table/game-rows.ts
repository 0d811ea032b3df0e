import { NO_SEAT, type Referee, rulesTitle } from "../../core/index.js";
import { type FactSpec, factColumns } from "../../facts/fact.js";
import { csvLines } from "../../io/csv.js";
import type { Chunk } from "../job.js";
import type { Seating } from "../seating.js";
import type { Fault } from "../strikes.js";

const UNWON = ["unfinished", "fault", "forfeit"] as const;
export const OUTCOMES = ["win", ...UNWON];

const LINE_END = "\r\n";

/** The columns of games.csv that come before those of the seats and the facts. */
export const GAME_COLUMN_MEANINGS = {
  game: "The game's number. Games are numbered through the whole command.",
  deal: "The deal's number. Deals are numbered through one rule set.",
  turns: "The game's length.",
  score: "The winner's points.",
  rules: "The rule set, with any changes to it.",
  outcome: "`win`, `unfinished`, `fault` or `forfeit`.",
  winner: "The strategy that went out.",
  winner_seat: "Its seat.",
  starter: "The strategy that moved first.",
  starter_seat: "Its seat.",
};
export const GAME_COLUMNS = Object.keys(GAME_COLUMN_MEANINGS);

export function gamesHeader(seats: number, facts: readonly FactSpec[] = []): string {
  const bySeat = Array.from({ length: seats }, (_, seat) => `seat_${seat}`);
  return csvLines([[...GAME_COLUMNS, ...bySeat, ...facts.flatMap((fact) => factColumns(fact, seats))]]);
}

/** The rows of games.csv. Each combination of text cells is encoded once, since that takes longer than a game. */
export class GameRows {
  text = "";
  private readonly encoded = new Map<number, string>();

  constructor(
    private readonly chunk: Chunk,
    private readonly seatings: readonly Seating[],
  ) {}

  /** `facts` are the cells of the game's facts, each after a comma. */
  add(game: number, deal: number, rotation: number, referee: Referee, fault: Fault | undefined, facts?: string): void {
    const { players, starter, winner } = referee;
    const unwon = fault ? (fault.isForfeit ? 2 : 1) : 0;
    const ending = fault || winner === NO_SEAT ? players + unwon : winner;
    const key = (rotation * players + starter) * (players + UNWON.length) + ending;
    let cells = this.encoded.get(key);
    if (cells === undefined) {
      cells = this.encode(this.seatings[rotation], starter, ending);
      this.encoded.set(key, cells);
    }
    this.text += `${game},${deal},${referee.turns},${referee.score},${facts === undefined ? cells : cells.slice(0, -LINE_END.length) + facts + LINE_END}`;
  }

  /** `ending` is the winner's seat. If nobody won, it is the number of seats plus an index into UNWON. */
  private encode(seating: Seating, starter: number, ending: number): string {
    const names = seating.map((player) => this.chunk.entrants[player].label);
    const outcome = ending < names.length ? ["win", names[ending], ending] : [UNWON[ending - names.length], "", ""];
    return csvLines([[rulesTitle(this.chunk.rules), ...outcome, names[starter], starter, ...names]]);
  }
}
