// The names that --where and --sort may use, and how each is read from a game's row.
import { reportsPlaces, rulesTitle } from "../../core/index.js";
import { type FactSpec, factColumns } from "../../facts/fact.js";
import { GAME_COLUMNS, OUTCOMES, seatColumns } from "../../runner/table/game-rows.js";
import type { Formula, Value } from "./expression.js";
import type { GameRow } from "./rows.js";
import type { Searchable } from "./search.js";

/** A condition is tried for one player at a time, so that all its names speak of the same player. */
export interface Scope {
  readonly row: GameRow;
  seat: number;
}

export interface Name {
  readonly name: string;
  readonly isOfPlayer: boolean;
  /** The columns of games.csv that it reads, in lower case. */
  readonly columns: readonly string[];
  readonly fact?: FactSpec;
  /** Every value that it can have, if it is text and these are known beforehand. */
  readonly choices?: readonly string[];
  readonly read: Formula<Scope>;
}

type Kind = Pick<Name, "fact" | "choices">;

/** A user's fact may give labels such as "02". We write no number that way, so such a cell stays text. */
function readCell(row: GameRow, column: string, { fact, choices }: Kind): Value {
  if (choices) return row.text(column);
  if (!fact?.file) return row.value(column);
  const text = row.text(column);
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}

function ofGame(name: string, kind: Kind): Name {
  const column = name.toLowerCase();
  return { name, isOfPlayer: false, columns: [column], ...kind, read: ({ row }) => readCell(row, column, kind) };
}

/** The name that follows the player, and one for each seat. */
function ofPlayer(name: string, bySeat: readonly string[], kind: Kind): Name[] {
  const columns = bySeat.map((column) => column.toLowerCase());
  const read: Formula<Scope> = ({ row, seat }) => readCell(row, columns[seat], kind);
  return [{ name, isOfPlayer: true, columns, ...kind, read }, ...bySeat.map((column) => ofGame(column, kind))];
}

export function listNames({ strategies, rules, seats }: Searchable, facts: readonly FactSpec[]): Name[] {
  const choices = new Map<string, readonly string[]>([
    ["rules", rules.map(rulesTitle)],
    ["outcome", [...OUTCOMES, "abandoned"]],
    ["winner", strategies],
    ["starter", strategies],
    ["opening_card", [...new Set(rules.flatMap(({ deck }) => Object.keys(deck)))]],
  ]);
  const won: Formula<Scope> = ({ row, seat }) => Number(row.value("winner_seat") === seat);
  return [
    ...GAME_COLUMNS.map((name) => ofGame(name, { choices: choices.get(name) })),
    ...ofPlayer("strategy", seatColumns("seat", seats), { choices: strategies }),
    ...(rules.some(reportsPlaces) ? ofPlayer("place", seatColumns("place", seats), {}) : []),
    { name: "seat", isOfPlayer: true, columns: [], read: ({ seat }) => seat },
    { name: "won", isOfPlayer: true, columns: ["winner_seat"], read: won },
    ...facts.flatMap((fact) =>
      fact.of === "game"
        ? ofGame(fact.name, { fact, choices: choices.get(fact.name) })
        : ofPlayer(fact.name, factColumns(fact, seats), { fact }),
    ),
  ];
}
