// What a program's games say about how they are told, and about its chance.
import { DRAW, PASS } from "../../../core/index.js";
import type { Shown, Step, TheirGame } from "../game.js";

/** What is too unlikely to be chance. */
export const UNLIKELY = 1e-6;

export interface Habits {
  /** It waits for a `pass` after a drawn card that cannot be played. */
  readonly asksToPass: boolean;
  /** It has no step for a `pass`. */
  readonly omitsPass: boolean;
  /** It has no step for playing a drawn card. */
  readonly playsWithinDraw: boolean;
  /** By the number of players: the seat that always goes first, if there is one. */
  readonly firstSeats?: ReadonlyMap<number, number>;
  /** If every deal opens on a number: how many different deals there are. */
  readonly numberOpenings?: number;
}

/** For a program whose games are not known yet. */
export const ANY_HABITS: Habits = { asksToPass: true, omitsPass: false, playsWithinDraw: true };

const heldByMover = ({ hands, turn }: Shown): number => hands?.[turn ?? 0].length ?? 0;

export function surveyHabits(games: readonly TheirGame[]): Habits {
  const someMove = (test: (step: Step, before: Shown, next: Step | undefined) => unknown): boolean =>
    games.some(({ start, steps }) =>
      steps
        .filter(({ refused }) => !refused)
        .some((step, index, made) => test(step, made[index - 1] ?? start, made.at(index + 1))),
    );
  const changesTop = ({ top }: Shown, before: Shown): boolean =>
    Boolean(top && before.top && top.card !== before.top.card);
  const asksToPass = someMove(({ move }) => move === PASS);
  const playsDrawnCard = (step: Step, before: Shown, next: Step | undefined): unknown =>
    step.move === DRAW &&
    step.turn === before.turn &&
    !changesTop(step, before) &&
    next?.move.card &&
    heldByMover(step) > heldByMover(before);
  return {
    asksToPass,
    // With no `pass` and no drawn card ever played, the games are of rules that do not let one be played.
    omitsPass: !asksToPass && someMove(playsDrawnCard),
    playsWithinDraw: someMove((step, before) => step.move === DRAW && changesTop(step, before)),
  };
}

/** More different deals than any test of chance needs. */
const ENOUGH_DEALS = 2000;

/** Looks for what never changes from deal to deal. A deal that is played again, as from a fixed seed, counts once. */
export class DealSurvey {
  private readonly deals = new Set<string>();
  private firstSeats: Map<number, number> | undefined = new Map();
  /** That a fair choice would have repeated itself so often. */
  private chanceOfSeats = 1;
  private opensOnSpecials = false;

  add({ start: { deal, hands, top, turn }, steps, match }: TheirGame): void {
    if (!deal) return;
    const known = this.deals.size;
    if (known < ENOUGH_DEALS) this.deals.add(steps.length > 0 ? `${top.card} ${hands.join("|")}` : String(known));
    this.opensOnSpecials ||= !top.card.isNumber;
    // A special card may move the first turn, and so does each hand of a match.
    if (!top.card.isNumber || match?.hand) return;
    const usual = this.firstSeats?.get(hands.length);
    if (usual === undefined) this.firstSeats?.set(hands.length, turn);
    else if (usual !== turn) this.firstSeats = undefined;
    else if (this.deals.size > known) this.chanceOfSeats /= hands.length;
  }

  get habits(): Pick<Habits, "firstSeats" | "numberOpenings"> {
    return {
      firstSeats: this.chanceOfSeats < UNLIKELY ? this.firstSeats : undefined,
      numberOpenings: this.opensOnSpecials ? undefined : this.deals.size,
    };
  }
}
