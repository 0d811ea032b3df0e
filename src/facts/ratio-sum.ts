import type { RatioCounts } from "./counts.js";

/** The sums behind one ratio, added deal by deal. They are exact: what a double cannot hold goes into big integers. */
export class RatioSum {
  /** So far in this deal. */
  games = 0;
  private total = 0;
  private x = 0;
  private xx = 0;
  private y = 0;
  private xy = 0;
  private yy = 0;
  private readonly large = { y: 0n, xy: 0n, yy: 0n };

  add(amount: number): void {
    this.games++;
    this.total += amount;
  }

  endDeal(): void {
    const { games, total } = this;
    this.x += games;
    this.xx += games * games;
    this.games = 0;
    if (total === 0) return;
    this.total = 0;
    // The other sums of whole numbers are no larger than the two sums of squares.
    if (this.yy + total * total <= Number.MAX_SAFE_INTEGER) {
      this.y += total;
      this.xy += games * total;
      this.yy += total * total;
    } else {
      this.addLarge(BigInt(games), BigInt(total));
    }
  }

  /** As strings of digits, which cross to other machines as JSON. */
  get counts(): RatioCounts<string> {
    const [x, xx, y, xy, yy] = [this.x, this.xx, this.y, this.xy, this.yy].map(BigInt);
    const { large } = this;
    return { x: `${x}`, y: `${y + large.y}`, xx: `${xx}`, xy: `${xy + large.xy}`, yy: `${yy + large.yy}` };
  }

  private addLarge(x: bigint, y: bigint): void {
    this.large.y += y;
    this.large.xy += x * y;
    this.large.yy += y * y;
  }
}

/** The sums that the current deal has added to. The others cost nothing when it ends. */
export class OpenSums {
  private readonly open: RatioSum[] = [];
  private count = 0;

  add(sum: RatioSum, amount: number): void {
    if (sum.games === 0) this.open[this.count++] = sum;
    sum.add(amount);
  }

  endDeal(): void {
    for (let index = 0; index < this.count; index++) this.open[index].endDeal();
    this.count = 0;
  }
}
