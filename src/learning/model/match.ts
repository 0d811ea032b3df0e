// What a hand's points are worth at the present totals, among players who are equally good.

/** Of the points still needed: about what a hand scores that falls short of them, when it was expected to reach them. */
const FALLING_SHORT = 0.7;

/**
 * The time that a player takes to gather some points has a square root whose spread hardly depends on how many they
 * are. So each seat has a strength that falls with that root, and its chance is its share of all the strengths.
 */
export class Match {
  private needs: readonly number[] = [];
  private strengths: readonly number[] = [];
  private total = 0;
  private steepness = 0;
  private headStart = 0;
  /** The leader's root. Strengths are relative to it, so that they cannot all round to 0. */
  private nearest = 0;

  /** `pace` is half the mean square of a hand's score, over its mean, for each opponent at the table. */
  constructor(
    private readonly target: number,
    private readonly pace: number,
  ) {}

  /** The points that a hand usually scores. */
  get usualScore(): number {
    return this.pace * (this.needs.length - 1);
  }

  /** Takes the totals that the other methods start from. */
  standAt(scores: readonly number[]): this {
    const { target, needs } = this;
    if (scores.length === needs.length && scores.every((score, seat) => target - score === needs[seat])) return this;
    // Fitted to simulated matches of two to eight players.
    this.steepness = 2.5 - 1.6 / scores.length;
    this.headStart = 2.2 - 3.2 / scores.length;
    this.needs = scores.map((score) => target - score);
    this.nearest = this.rootFor(Math.max(0, Math.min(...this.needs)));
    this.strengths = this.needs.map((need) => this.strengthFor(Math.max(0, need)));
    this.total = this.strengths.reduce((sum, strength) => sum + strength);
    return this;
  }

  /** The seat's chance of winning the match before a hand is dealt. */
  chance(seat: number): number {
    const winner = this.needs.findIndex((need) => need <= 0);
    return winner < 0 ? this.strengths[seat] / this.total : Number(winner === seat);
  }

  /** Its chance once `winner` has scored this much. */
  chanceAfter(seat: number, winner: number, score: number): number {
    if (score >= this.needs[winner]) return Number(winner === seat);
    const strength = this.strengthFor(this.needs[winner] - score);
    return (winner === seat ? strength : this.strengths[seat]) / (this.total - this.strengths[winner] + strength);
  }

  /** Its chance if it wins the hand, which is expected to score this much. */
  chanceIfWon(seat: number, expected: number): number {
    return this.chanceNear(seat, seat, expected);
  }

  /** Its chance if it loses. The fewer cards an opponent holds, the likelier that one is to be the winner. */
  chanceIfLost(seat: number, expected: number, handSizes: readonly number[]): number {
    let first = -1;
    let excess = 0;
    let weights = 0;
    for (let other = 0; other < handSizes.length; other++) {
      if (other === seat || handSizes[other] === 0) continue;
      const chance = this.chanceNear(seat, other, expected);
      const weight = 1 / (handSizes[other] + 1);
      if (first < 0) first = chance;
      // Summed so, equal totals give the same bits whatever the weights are.
      excess += weight * (chance - first);
      weights += weight;
    }
    return first + excess / weights;
  }

  /** `chanceAfter` for a score that is only expected, so that the match may end on either side of it. */
  private chanceNear(seat: number, winner: number, expected: number): number {
    const need = this.needs[winner];
    const cube = expected * expected * expected;
    const ends = cube / (cube + need * need * need);
    const otherwise = this.chanceAfter(seat, winner, Math.min(expected, FALLING_SHORT * need));
    return ends * Number(winner === seat) + (1 - ends) * otherwise;
  }

  private rootFor(need: number): number {
    return Math.sqrt(need / this.usualScore + this.headStart);
  }

  private strengthFor(need: number): number {
    return Math.exp(this.steepness * (this.nearest - this.rootFor(need)));
  }
}
