// How many games are imagined. Work is reckoned from the moves that are made, and never by the clock, so that results
// are the same on any machine. A unit of it takes about a microsecond.
import type { Entrant } from "../../bots/entrant.js";
import { LUCK_PLAYOUTS } from "../../facts/luck.js";

/** How many times to play out the moves of one decision: as many as take this much work, within the two bounds. */
export interface Effort {
  /** With the real hidden hands, which is right for a total, or else with any that fit the player's view. */
  readonly hands: "real" | "unseen";
  /** Each round has random numbers of its own. */
  readonly round: number;
  readonly work: number;
  readonly fewest: number;
  readonly most: number;
}

const ROUNDS = { totals: 0, shortlist: 1, final: 2, choosingAdvice: 3, measuringAdvice: 4 };
export type AdviceRound = "choosingAdvice" | "measuringAdvice";

/** The second look at the decisions that seemed worst, and the last one, which alone is reported. */
export const SHORTLIST: Effort = { hands: "unseen", round: ROUNDS.shortlist, work: 60_000, fewest: 20, most: 300 };
export const FINAL: Effort = { hands: "unseen", round: ROUNDS.final, work: 400_000, fewest: 100, most: 2000 };

/** For each real game, shared among its players. */
const PER_GAME = { totals: 190_000, advice: 130_000 };
/** A few games get as much work as this many. */
const FEWEST_GAMES = 25;
/** So that luck does not take most of the time of a user who asks for few samples. */
const LUCK_PLAYOUTS_A_SAMPLE = 8;

export function workPerMove({ source: { kind, name } }: Entrant): number {
  if (name === "learned" || name.endsWith(".json")) return 12;
  return kind === "builtin" && ["random", "first", "saver"].includes(name) ? 0.7 : 2;
}

export class Budget {
  /** `samples` is the user's own choice, which replaces the budget. */
  constructor(
    private readonly games: number,
    private readonly samples: number | undefined,
  ) {}

  /** For each of so many decisions, which together get this share of the work. */
  forTotals(share: number, decisions: number): Effort {
    return this.effort("totals", share / decisions, { hands: "real", round: ROUNDS.totals, fewest: 1, most: 200 });
  }

  /** For the moves of a game that is shown move by move. */
  forShowing(share: number, decisions: number): Effort {
    return this.effort("totals", share / decisions, { hands: "unseen", round: ROUNDS.totals, fewest: 16, most: 2000 });
  }

  /** Rules are chosen without the real hidden hands, so that the luck of those cannot flatter a chosen rule's gain. */
  forAdvice(round: AdviceRound, share: number, decisions: number): Effort {
    const hands = round === "choosingAdvice" ? "unseen" : "real";
    return this.effort("advice", share / decisions, { hands, round: ROUNDS[round], fewest: 1, most: 200 });
  }

  get luckPlayouts(): number {
    return Math.min(LUCK_PLAYOUTS, LUCK_PLAYOUTS_A_SAMPLE * (this.samples ?? Infinity));
  }

  /** How many fresh deals this share of the work on advice pays for. */
  deals(share: number, workPerDeal: number): number {
    return this.samples ? this.samples * this.games : Math.ceil((share * this.workOn("advice")) / workPerDeal);
  }

  private workOn(purpose: keyof typeof PER_GAME): number {
    return PER_GAME[purpose] * Math.max(FEWEST_GAMES, this.games);
  }

  private effort(purpose: keyof typeof PER_GAME, share: number, usual: Omit<Effort, "work">): Effort {
    const { samples } = this;
    const bounds = samples === undefined ? {} : { fewest: samples, most: samples };
    return { ...usual, ...bounds, work: share * this.workOn(purpose) };
  }
}
