// What --where and --sort mean for one game.

import { columnsOf, type FactSpec } from "../../facts/fact.js";
import { InputError, quote } from "../../io/errors.js";
import { nearest } from "../../io/nearest.js";
import { GAME_COLUMNS } from "../../runner/table/game-rows.js";
import { type Formula, parseExpression, type Value } from "./expression.js";
import type { GameRow } from "./rows.js";

/** A condition is tried for one player at a time, so that all its names speak of the same player. */
interface Scope {
  readonly row: GameRow;
  seat: number;
}

interface Name {
  readonly name: string;
  readonly isOfPlayer: boolean;
  /** The columns of games.csv that it reads, in lower case. */
  readonly columns: readonly string[];
  readonly fact?: FactSpec;
  readonly read: Formula<Scope>;
}

export interface Match {
  readonly row: GameRow;
  /** The player that met the condition, where that speaks of players. */
  readonly seat: number;
  readonly key: number | null;
}

function column(name: string, fact?: FactSpec): Name {
  const lower = name.toLowerCase();
  return { name, isOfPlayer: false, columns: [lower], fact, read: ({ row }) => row.value(lower) };
}

function bySeat(name: string, names: readonly string[], fact?: FactSpec): Name[] {
  const columns = names.map((each) => each.toLowerCase());
  const ofPlayer: Name = { name, isOfPlayer: true, columns, fact, read: ({ row, seat }) => row.value(columns[seat]) };
  return [ofPlayer, ...names.map((each) => column(each, fact))];
}

function namesOf(facts: readonly FactSpec[], seats: number): Name[] {
  return [
    ...GAME_COLUMNS.map((name) => column(name)),
    ...bySeat("strategy", columnsOf({ name: "seat", of: "player" }, seats)),
    { name: "seat", isOfPlayer: true, columns: [], read: ({ seat }) => seat },
    {
      name: "won",
      isOfPlayer: true,
      columns: ["winner_seat"],
      read: ({ row, seat }) => +(row.value("winner_seat") === seat),
    },
    ...facts.flatMap((fact) =>
      fact.of === "game" ? [column(fact.name, fact)] : bySeat(fact.name, columnsOf(fact, seats), fact),
    ),
  ];
}

export interface QueryOptions {
  readonly where?: string;
  readonly sort?: string;
  readonly ascending?: boolean;
  /** The facts that may be named, and those to show even if they are not. */
  readonly known: readonly FactSpec[];
  readonly shown: readonly FactSpec[];
  /** Of the run's largest table. */
  readonly seats: number;
  readonly strategies: readonly string[];
}

export class Query {
  /** In the order in which they came up. */
  readonly used = new Set<Name>();
  readonly isOfPlayers: boolean;
  private readonly names: Name[];
  private readonly where: Formula<Scope> | undefined;
  private readonly sort: ((scope: Scope) => number | null) | undefined;

  constructor(private readonly options: QueryOptions) {
    this.names = namesOf(options.known, options.seats);
    const parse = (flag: string, text?: string) =>
      text === undefined ? undefined : parseExpression(text, flag, (name) => this.use(name, flag).read);
    this.where = parse("--where", options.where);
    this.sort = parse("--sort", options.sort);
    this.isOfPlayers = [...this.used].some(({ isOfPlayer }) => isOfPlayer);
    for (const fact of options.shown) {
      for (const name of this.isOfPlayers ? [fact.name] : columnsOf(fact, options.seats)) this.use(name, "--facts");
    }
  }

  /** Of several players that meet the condition, it takes the one that sorts first. */
  match(row: GameRow): Match | undefined {
    const scope = { row, seat: 0 };
    let best: Match | undefined;
    for (; scope.seat < (this.isOfPlayers ? row.header.seats : 1); scope.seat++) {
      if (this.where && !this.where(scope)) continue;
      const match = { ...scope, key: this.sort?.(scope) ?? null };
      if (!best || this.order(match, best) < 0) best = match;
    }
    return best;
  }

  /** By the key, with the games that have none last, and then by the game's number. */
  readonly order = (a: Match, b: Match): number => {
    if (a.key === b.key) return a.row.game - b.row.game;
    if (a.key === null || b.key === null) return a.key === null ? 1 : -1;
    return this.options.ascending ? a.key - b.key : b.key - a.key;
  };

  /** Each name that was used, with its value in this game. */
  valuesOf(match: Match): Record<string, Value> {
    const who = this.isOfPlayers ? ["seat", "strategy"].map((name) => this.find(name) as Name) : [];
    return Object.fromEntries([...who, ...this.used].map(({ name, read }) => [name, read(match)]));
  }

  private find(typed: string): Name | undefined {
    return this.names.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  }

  private use(typed: string, flag: string): Name {
    const name = this.find(typed);
    if (!name) throw new InputError(`${flag} has the unknown name ${quote(typed)}. ${this.hintFor(typed)}`);
    this.used.add(name);
    return name;
  }

  private hintFor(typed: string): string {
    const isText =
      [...this.options.strategies, "win", "unfinished", "fault", "forfeit"].includes(typed) ||
      /^[BGRYW][\dSR]?$/.test(typed);
    const guess = isText
      ? undefined
      : nearest(
          typed,
          this.names.map(({ name }) => name),
        );
    if (guess) return `Did you mean "${guess}"?`;
    return `If it is text, put it in quotes: '${typed.slice(0, 80)}'. uno-arena list shows the facts, and the columns are ${GAME_COLUMNS.join(", ")}, strategy, seat and won.`;
  }
}
