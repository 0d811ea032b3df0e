import { finalPlaces, keptWin, NO_SEAT, type Referee, reportsPlaces, rulesTitle } from "../../core/index.js";
import { factColumns } from "../../facts/fact.js";
import { csvLines } from "../../io/csv.js";
import type { Chunk, Outputs } from "../job.js";
import type { Seating } from "../seating.js";
import { type Fault, seatsAtFault } from "../strikes.js";

export const OUTCOMES = ["win", "unfinished", "fault", "forfeit"];

const LINE_END = "\r\n";

/** The columns of games.csv that come before those of the seats and the facts. */
export const GAME_COLUMN_MEANINGS = {
  game: "The game's number. Games are numbered through the whole command.",
  deal: "The deal's number. Deals are numbered through one rule set.",
  turns: "The game's length.",
  score: "The winner's points.",
  rules: "The rule set, with any changes to it.",
  outcome: "`win`, `unfinished`, `fault` or `forfeit`.",
  winner: "The strategy that won.",
  winner_seat: "Its seat.",
  starter: "The strategy that moved first.",
  starter_seat: "Its seat.",
};
export const GAME_COLUMNS = Object.keys(GAME_COLUMN_MEANINGS);

export const seatColumns = (name: "seat" | "place", seats: number): string[] =>
  factColumns({ name, of: "player" }, seats);

export function gamesHeader(seats: number, { places, facts = [] }: Outputs): string {
  const bySeat = [...seatColumns("seat", seats), ...(places ? seatColumns("place", seats) : [])];
  return csvLines([[...GAME_COLUMNS, ...bySeat, ...facts.flatMap((fact) => factColumns(fact, seats))]]);
}

/** They are empty under a rule set without places, in a run that has others too. */
function placeCells(referee: Referee, atFault: readonly number[]): string {
  return reportsPlaces(referee.rules) ? `,${finalPlaces(referee, atFault)}` : ",".repeat(referee.players);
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
  add(game: number, deal: number, rotation: number, referee: Referee, faults: readonly Fault[], facts = ""): void {
    const { players, starter } = referee;
    const atFault = seatsAtFault(faults, this.seatings[rotation]);
    const outcome = faults.length > 0 ? 2 + Number(faults[0].isForfeit) : Number(referee.winner === NO_SEAT);
    const winner = outcome === 0 ? referee.winner : keptWin(referee, atFault);
    const key = ((rotation * players + starter) * OUTCOMES.length + outcome) * (players + 1) + winner;
    let cells = this.encoded.get(key);
    if (cells === undefined) {
      cells = this.encode(this.seatings[rotation], starter, OUTCOMES[outcome], winner);
      this.encoded.set(key, cells);
    }
    const places = this.chunk.outputs.places ? placeCells(referee, atFault) : "";
    this.text += `${game},${deal},${referee.turns},${referee.score},${cells}${places}${facts}${LINE_END}`;
  }

  private encode(seating: Seating, starter: number, outcome: string, winner: number): string {
    const names = seating.map((player) => this.chunk.entrants[player].label);
    const won = winner === NO_SEAT ? ["", ""] : [names[winner], winner];
    const line = csvLines([[rulesTitle(this.chunk.rules), outcome, ...won, names[starter], starter, ...names]]);
    return line.slice(0, -LINE_END.length);
  }
}
