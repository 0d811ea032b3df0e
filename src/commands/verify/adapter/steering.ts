// Chooses the moves for an adapter: towards the situations that were met least, and around those that make it fail.
import { ACCEPT, DRAW, type Move, PASS, playMove, type Referee, type Rng } from "../../../core/index.js";
import { illegalMoves } from "../../shared/coverage/illegal-moves.js";
import { moveSituations } from "../../shared/coverage/legal-moves.js";
import { Met, refusing } from "../../shared/coverage/situations.js";

/** A situation is tried whenever it comes up until it has been met this often, and is avoided once it has ended as many games. */
const ENOUGH = 5;
const PROBE_CHANCE = 0.15;
const STRAY_CHANCE = 0.1;
const MISSED_CALL_CHANCE = 0.3;

/** What a game aims at: nothing special, a special card as the last, or drawing until the pile runs out. */
const PLANS = ["plain", "special last", "plain", "special last", "plain", "plain", "hoard"] as const;

const DELAYS = [Met.chosenDraw, Met.drawnKept, Met.drawnAgain, Met.jumpPassed, Met.morePassed];

export class Steering {
  private readonly tried = new Map<string, number>();
  private readonly failed = new Map<string, number>();
  private plan: (typeof PLANS)[number] = "plain";
  private emptyDraws = 0;
  private chosen: readonly string[] = [];

  constructor(private readonly rng: Rng) {}

  startGame(number: number): void {
    this.plan = PLANS[number % PLANS.length];
    this.emptyDraws = 0;
    this.chosen = [];
  }

  /** `refused` are the moves that the program has refused at this table. If it takes none at all, there is no next. */
  next(referee: Referee, refused: readonly Move[] = []): Move | undefined {
    const isOpen = ({ move }: Option): boolean => !refused.includes(move);
    const options = [
      () => this.probe(referee),
      () => this.legalOptions(referee, refused),
      () => anyOptions(referee),
    ].reduce<Option[]>((found, list) => (found.length > 0 ? found : list().filter(isOpen)), []);
    if (options.length === 0) return undefined;
    const { move, situations } = this.rng.pick(options);
    for (const name of situations) this.tried.set(name, this.timesTried(name) + 1);
    this.chosen = situations;
    return move;
  }

  /** The last move made the program fail, which ends its game. */
  blameLast(): void {
    for (const name of this.chosen) this.failed.set(name, (this.failed.get(name) ?? 0) + 1);
  }

  private timesTried(name: string): number {
    return this.tried.get(name) ?? 0;
  }

  private readonly isNew = ({ situations }: Option): boolean =>
    situations.some((name) => this.timesTried(name) < ENOUGH);

  /** It has made the program fail more often than not, and would keep games from getting any further. */
  private readonly isFatal = ({ situations }: Option): boolean =>
    situations.some((name) => (this.failed.get(name) ?? 0) >= Math.max(ENOUGH, this.timesTried(name) / 2));

  private probe(referee: Referee): Option[] {
    const all = illegalMoves(referee)
      .map((move) => ({ move, situations: [refusing(referee.refusalKind(move))] }))
      .filter((option) => !this.isFatal(option));
    if (all.some(this.isNew)) return all.filter(this.isNew);
    return all.length > 0 && this.rng() < PROBE_CHANCE ? all : [];
  }

  private legalOptions(referee: Referee, refused: readonly Move[]): Option[] {
    const view = referee.view(referee.turn);
    const moves = referee
      .legalMoves()
      .filter((move) => !refused.includes(move) && !refused.includes(move.withoutUno))
      .map((move) => (view.needsUno(move) && this.rng() < MISSED_CALL_CHANCE ? move.withoutUno : move));
    let options = moves.map((move) => ({ move, situations: moveSituations(referee, move) }));
    const prefer = (test: (option: Option) => boolean): void => {
      if (options.some(test)) options = options.filter(test);
    };
    prefer(this.isNew);
    // A player who has nothing else left would otherwise draw for ever.
    const avoided = options.filter(this.isFatal).map(({ move }) => move.card);
    if (!referee.handOf(referee.turn).every((card) => avoided.includes(card)))
      prefer((option) => !this.isFatal(option));
    if (this.rng() < STRAY_CHANCE) return options;
    if (this.isHoarding(referee)) prefer(({ move }) => move === DRAW || move.kind === "pass");
    else prefer(({ situations }) => !DELAYS.some((name) => situations.includes(name)));
    if (this.plan === "special last") prefer(({ move }) => move.card?.isNumber === true);
    return options;
  }

  private isHoarding(referee: Referee): boolean {
    const { rules, players, turn } = referee;
    if (this.plan !== "hoard" || rules.unlimitedDeck) return false;
    if (referee.view(turn).pileSize === 0) this.emptyDraws++;
    return this.emptyDraws < 4 * players;
  }
}

/** For a program that refuses every move of ours. */
function anyOptions(referee: Referee): Option[] {
  const plays = referee.handOf(referee.turn).map((card) => (card.isWild ? playMove(card, 0) : playMove(card)));
  return [DRAW, PASS, ACCEPT, ...plays].map((move) => ({ move, situations: [] }));
}

interface Option {
  readonly move: Move;
  readonly situations: readonly string[];
}
