// What --where and --sort mean for one game.
import { type FactSpec, factColumns } from "../../facts/fact.js";
import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { nearest, suggest } from "../../io/nearest.js";
import { GAME_COLUMNS } from "../../runner/table/game-rows.js";
import { isSame, parseExpression, type Value } from "./expression.js";
import type { Name, Scope } from "./names.js";
import type { GameRow } from "./rows.js";

export interface Match {
  readonly row: GameRow;
  /** The player that met the condition, where that speaks of players. */
  readonly seat: number;
  readonly key: number | null;
}

export interface QueryOptions {
  readonly where?: string;
  readonly sort?: string;
  readonly ascending?: boolean;
  readonly names: readonly Name[];
  /** The facts to show even if no condition names them. */
  readonly shown: readonly FactSpec[];
  /** Of the run's largest table. */
  readonly seats: number;
}

/** Every game that is listed shows these. */
export const ALWAYS_SHOWN = ["game", "rules", "outcome", "winner", "turns"];

export class Query {
  /** In the order in which they came up. */
  readonly used = new Set<Name>();
  private readonly isOfPlayers: boolean;
  private readonly where: ((scope: Scope) => number | null) | undefined;
  private readonly sort: ((scope: Scope) => number | null) | undefined;
  /** Only the games tell whether a fact gives labels, and which. */
  private readonly valuesSeen = new Map<Name, Set<Value>>();
  private readonly labelsAsked: { name: Name; label: string }[] = [];

  constructor(private readonly options: QueryOptions) {
    this.where = this.parse("--where", options.where);
    this.sort = this.parse("--sort", options.sort);
    this.isOfPlayers = [...this.used].some(({ isOfPlayer }) => isOfPlayer);
    for (const fact of options.shown) {
      for (const name of this.isOfPlayers ? [fact.name] : factColumns(fact, options.seats)) this.use(name, "--facts");
    }
  }

  /** Of several players that meet the condition, it takes the one that sorts first. */
  match(row: GameRow): Match | undefined {
    const scope = { row, seat: 0 };
    let best: Match | undefined;
    for (; scope.seat < (this.isOfPlayers ? row.header.seats : 1); scope.seat++) {
      for (const [{ read }, seen] of this.valuesSeen) if (seen.size <= LIMITS.factValues) seen.add(read(scope));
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

  /** For each match, the value of each name that is shown. */
  list(matches: readonly Match[]): Record<string, Value>[] {
    const common = [...ALWAYS_SHOWN, ...(this.isOfPlayers ? ["seat", "strategy"] : [])];
    const columns = [...common.map((name) => this.find(name) as Name), ...this.used].map((name) => {
      const isLabel = [...(this.valuesSeen.get(name) ?? [])].some((value) => typeof value === "string");
      return (match: Match): [string, Value] => {
        const value = name.read(match);
        return [name.name, isLabel && value !== null ? String(value) : value];
      };
    });
    return matches.map((match) => Object.fromEntries(columns.map((entry) => entry(match))));
  }

  /** A sentence for each label that was asked for and that no game had. It may be rare, so that is no error. */
  get labelsNeverSeen(): string[] {
    return this.labelsAsked.flatMap(({ name, label }) => {
      const seen = [...(this.valuesSeen.get(name) as Set<Value>)].filter((value) => value !== null);
      if (seen.length > LIMITS.factValues || seen.some((value) => isSame(value, label))) return [];
      const guess = nearest(label, seen.map(String));
      const others = seen.length > 0 ? ` It has values such as ${seen.slice(0, 5).join(", ")}.` : "";
      return `${name.name} is never ${quote(label)}.${guess === undefined ? others : ` Did you mean "${guess}"?`}`;
    });
  }

  private parse(flag: string, text: string | undefined): ((scope: Scope) => number | null) | undefined {
    if (text === undefined) return undefined;
    return parseExpression(text, flag, {
      formulaFor: (name) => this.use(name, flag).read,
      checkValue: (name, value) => this.checkValue(this.use(name, flag), value, flag),
    });
  }

  private checkValue(name: Name, value: string | number, flag: string): void {
    const { choices, fact } = name;
    const refuse = (fix: string): never => {
      throw new InputError(`${flag} compares ${name.name} with ${quote(String(value))}, which it never is. ${fix}`);
    };
    if (choices) {
      if (!choices.some((choice) => isSame(choice, value))) refuse(suggest(String(value), choices));
    } else if (typeof value === "string" && fact) {
      this.labelsAsked.push({ name, label: value });
      this.valuesSeen.set(name, new Set());
    } else if (!isSame(Number(value), value)) {
      refuse("Write a number, true, false or null, without quotes.");
    }
  }

  private find(typed: string): Name | undefined {
    return this.options.names.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  }

  private use(typed: string, flag: string): Name {
    const name = this.find(typed);
    if (!name) throw new InputError(`${flag} has the unknown name ${quote(typed)}. ${this.hintFor(typed)}`);
    this.used.add(name);
    if (name.fact?.file) this.valuesSeen.set(name, new Set());
    return name;
  }

  private hintFor(typed: string): string {
    const { names } = this.options;
    const isText = names.some(({ choices }) => choices?.includes(typed));
    const known = names.map(({ name }) => name);
    const guess = isText ? undefined : nearest(typed, known);
    if (guess) return `Did you mean "${guess}"?`;
    return `If it is text, put it in quotes: '${typed.slice(0, 80)}'. uno-arena list shows the facts, and the columns are ${GAME_COLUMNS.join(", ")}, strategy, seat and won.`;
  }
}
