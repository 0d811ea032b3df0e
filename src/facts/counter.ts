import { LIMITS } from "../io/limits.js";
import { type FactCounts, tooManyValues } from "./counts.js";
import { type FactSpec, type FactValue, factUnit } from "./fact.js";
import { type OpenSums, RatioSum } from "./ratio-sum.js";

const sums = (length: number): RatioSum[] => Array.from({ length }, () => new RatioSum());

/** Counts one fact over the games of a chunk. */
export class FactCounter {
  /** How many values it has in a game. */
  readonly columns: number;
  readonly means: RatioSum[];
  private readonly values = new Map<FactValue, RatioSum[]>();
  private readonly unit: number;
  private readonly splits: boolean;
  private readonly isOfGame: boolean;
  private numbers = 0;
  private booleans = 0;
  private labels = 0;
  private negatives = 0;

  constructor(
    readonly spec: FactSpec,
    private readonly seats: number,
    private readonly open: OpenSums,
  ) {
    this.isOfGame = spec.of === "game";
    this.columns = this.isOfGame ? 1 : seats;
    this.means = sums(this.columns);
    this.unit = factUnit(spec);
    this.splits = spec.splits;
  }

  /** `player` is 0 for a game's fact. `shares` are each player's share of the game. */
  add(value: FactValue, player: number, shares: readonly number[]): void {
    if (typeof value === "number") {
      this.numbers++;
      if (value < 0) this.negatives++;
      this.means[player].add(this.unit === 1 ? value : Math.round(value * this.unit));
    } else if (typeof value === "boolean") {
      this.booleans++;
      this.means[player].add(value ? this.unit : 0);
    } else if (value !== null) {
      this.labels++;
      if (!this.splits) this.addValue(value, player, shares);
    }
    if (this.splits) this.addValue(typeof value === "boolean" ? +value : value, player, shares);
  }

  get counts(): FactCounts<string> {
    const toCounts = (list: readonly RatioSum[]) => list.map(({ counts }) => counts);
    return {
      numbers: String(this.numbers),
      booleans: String(this.booleans),
      labels: String(this.labels),
      negatives: String(this.negatives),
      means: toCounts(this.means),
      values: Object.fromEntries([...this.values].map(([value, list]) => [JSON.stringify(value), toCounts(list)])),
    };
  }

  private addValue(value: FactValue, player: number, shares: readonly number[]): void {
    const { open } = this;
    const list = this.values.get(value) ?? this.startValue(value);
    if (this.isOfGame) {
      open.add(list[0], 0);
      for (let each = 1; each < list.length; each++) open.add(list[each], shares[each - 1]);
    } else {
      open.add(list[0], shares[player]);
      open.add(list[1 + player], shares[player]);
    }
  }

  private startValue(value: FactValue): RatioSum[] {
    if (this.values.size >= LIMITS.factValues) throw tooManyValues(this.spec.name);
    const list = sums(this.isOfGame && !this.splits ? 1 : 1 + this.seats);
    this.values.set(value, list);
    return list;
  }
}
