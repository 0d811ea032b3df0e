import type { RatioCounts } from "./counts.js";

/** The sums behind one ratio, added deal by deal. They are exact: what a double cannot hold goes into big integers. */
export class RatioSum {
  /** So far in this deal. */
  games = 0;
  total = 0;
  private readonly sums = new Float64Array(5);
  private readonly large = { y: 0n, xy: 0n, yy: 0n };

  endDeal(): void {
    const { games, total, sums, large } = this;
    sums[0] += games;
    sums[1] += games * games;
    // The other sums of whole numbers are no larger than the two sums of squares.
    if (sums[4] + total * total <= Number.MAX_SAFE_INTEGER) {
      sums[2] += total;
      sums[3] += games * total;
      sums[4] += total * total;
    } else {
      const y = BigInt(total);
      large.y += y;
      large.xy += BigInt(games) * y;
      large.yy += y * y;
    }
    this.games = 0;
    this.total = 0;
  }

  /** As strings of digits, which cross to other machines as JSON. */
  get counts(): RatioCounts<string> {
    const [x, xx, y, xy, yy] = [...this.sums].map(BigInt);
    const { large } = this;
    return { x: `${x}`, y: `${y + large.y}`, xx: `${xx}`, xy: `${xy + large.xy}`, yy: `${yy + large.yy}` };
  }
}

/** The sums that the current deal has added to. The others cost nothing when it ends. */
export class OpenSums {
  private readonly open: RatioSum[] = [];
  private count = 0;

  add(sum: RatioSum, amount: number): void {
    if (sum.games++ === 0) this.open[this.count++] = sum;
    sum.total += amount;
  }

  endDeal(): void {
    for (let index = 0; index < this.count; index++) this.open[index].endDeal();
    this.count = 0;
  }
}
