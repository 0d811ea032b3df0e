// New games at the tables where a player sat.
import type { Entrant } from "../../bots/entrant.js";
import { groupBy, sumBy } from "../../io/lists.js";
import type { RuleOfThumb } from "./advice/vocabulary.js";
import type { Analyst } from "./analyst.js";
import { playFreshDeals } from "./judging/task.js";
import type { Seat } from "./seats.js";
import type { StandIns } from "./stand-ins.js";

const DEALS_PER_TASK = 1000;

/** The same purpose and number of deals give the same cards and the same tables. */
export interface Trial {
  readonly purpose: string;
  readonly deals: number;
  /** What the player follows, or who takes its seat. */
  readonly advice?: readonly RuleOfThumb[];
  readonly judge?: Entrant;
}

export class FreshDeals {
  /** The seats are one player's, under one set of rules. */
  constructor(
    private readonly seats: readonly Seat[],
    private readonly analyst: Analyst,
    private readonly standIns: StandIns,
    private readonly seed: string,
  ) {}

  /** The seat's share of each game. Every real game's table gets as many deals, give or take one. */
  async play({ purpose, deals, advice = [], judge }: Trial): Promise<{ shares: number[]; work: number }> {
    const { seats, seed } = this;
    const tables = seats.map((seat) => this.standIns.imaginedSeats(seat, judge));
    const tasks = [];
    let [seen, firstDeal] = [0, 0];
    for (const alike of groupBy(tables, ({ entrants, seat }) =>
      JSON.stringify([seat, entrants.map(({ label }) => label)]),
    )) {
      seen += alike.length;
      for (const end = Math.round((deals * seen) / tables.length); firstDeal < end; ) {
        const count = Math.min(DEALS_PER_TASK, end - firstDeal);
        tasks.push({ ...alike[0], rules: seats[0].game.rules, seed, purpose, advice, firstDeal, deals: count });
        firstDeal += count;
      }
    }
    const replies = await Promise.all(tasks.map((task) => this.analyst.ask(playFreshDeals, task)));
    return { shares: replies.flatMap(({ shares }) => shares), work: sumBy(replies, ({ work }) => work) };
  }
}
