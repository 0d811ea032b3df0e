import { type Card, type Move, perRules, type Referee, type Rules } from "../../../core/index.js";
import { illegalMoves } from "./illegal-moves.js";
import { applyWatched, moveSituations } from "./legal-moves.js";
import { Met, openingOn, refusing, situationsUnder } from "./situations.js";

const possibleUnder = perRules(situationsUnder);

/** Which rule situations a set of games or scenarios put to the test. */
export interface Coverage {
  /** By situation: how many games or scenarios met it. */
  readonly met: Readonly<Record<string, number>>;
  /** Those that the rules allow for, and that none met. */
  readonly never: readonly string[];
}

/** The situations of one game. */
export class Situations extends Set<string> {
  /** Makes a legal move, and gives its own situations. */
  apply(referee: Referee, move: Move): string[] {
    const met = applyWatched(referee, move);
    for (const name of met) this.add(name);
    return met;
  }

  /** `top` is the card that the game opens on. */
  addDeal(top: Card): void {
    this.add(Met.deal);
    if (!top.isNumber) this.add(openingOn(top));
  }

  addRefusal(referee: Referee, move: Move): void {
    this.add(refusing(referee.refusalKind(move)));
  }

  /** Checking the whole list of legal moves tests every match and every refusal that there is at this table. */
  addLegalList(referee: Referee): void {
    for (const move of referee.legalMoves()) if (move.card) this.add(moveSituations(referee, move)[0]);
    for (const move of illegalMoves(referee)) this.add(refusing(referee.refusalKind(move)));
  }
}

export class CoverageCounter {
  private readonly possible = new Set<string>();
  private readonly counts = new Map<string, number>();

  /** From now on, these situations are missed if no game meets them. */
  expect(situations: readonly string[]): this {
    for (const name of situations) this.possible.add(name);
    return this;
  }

  expectAllUnder(rules: Rules): this {
    return this.expect(possibleUnder(rules));
  }

  count(situations: Iterable<string>): void {
    for (const name of situations) this.counts.set(name, this.timesMet(name) + 1);
  }

  private timesMet(name: string): number {
    return this.counts.get(name) ?? 0;
  }

  get coverage(): Coverage {
    const names = [...this.possible];
    const met = names.filter((name) => this.counts.has(name)).map((name) => [name, this.timesMet(name)]);
    return { met: Object.fromEntries(met), never: names.filter((name) => !this.counts.has(name)) };
  }
}

export function mergeCoverage(parts: readonly Coverage[]): Coverage {
  const met: Record<string, number> = {};
  for (const part of parts) for (const [name, count] of Object.entries(part.met)) met[name] = (met[name] ?? 0) + count;
  return { met, never: [...new Set(parts.flatMap(({ never }) => never))].filter((name) => !(name in met)) };
}
