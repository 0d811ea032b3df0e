/** Lets so many pieces of work run at once, first come first served. Each is told the lowest place that is free. */
export class Turns {
  private readonly taken = new Set<number>();
  private readonly waiting: ((place: number) => void)[] = [];

  constructor(private readonly size: number) {}

  async run<Result>(work: (place: number) => Promise<Result>): Promise<Result> {
    const place = this.taken.size < this.size ? this.take() : await new Promise<number>((go) => this.waiting.push(go));
    try {
      return await work(place);
    } finally {
      const next = this.waiting.shift();
      if (next) next(place);
      else this.taken.delete(place);
    }
  }

  private take(): number {
    let place = 0;
    while (this.taken.has(place)) place++;
    this.taken.add(place);
    return place;
  }
}
