// Finds the rules of thumb that pay for one player, taking care that none seems to only because many were tried.
import type { Entrant } from "../../../bots/entrant.js";
import type { EngineMove, Player, Referee } from "../../../core/index.js";
import { type Block, pairedDifference } from "../../../stats/difference.js";
import { clearSide, type Estimate } from "../../../stats/intervals.js";
import { totalPerGame } from "../../../stats/noisy.js";
import type { AdviceRound, Budget } from "../effort.js";
import type { FreshDeals } from "../fresh-deals.js";
import { gainGuesser } from "../guess.js";
import { moveBy, plainForm } from "../judging/opinion.js";
import { lossesByDeal } from "../losses.js";
import type { PlayerAnalysis } from "../result.js";
import type { Reviewer } from "../reviewer.js";
import { type OwnMove, ownDecisions, type Seat } from "../seats.js";
import { following, isSameCard, PREFERENCES, type RuleOfThumb, SITUATIONS } from "./vocabulary.js";

export type Advice = Pick<PlayerAnalysis, "advice" | "adviceTogether">;

const MOST_ADVICE = 5;
/** How many rules are tried. */
const NOMINEES = 10;
/** The decisions from which they are nominated. */
const MOST_DECISIONS = 3000;
/** A rule that is not for all times is harder to keep in mind, so it has to seem this much better. */
const PLAINNESS = 1.25;
/** A 95% interval that is made this much wider holds for all the nominees at once (Bonferroni: 2.81 over 1.96). */
const FOR_ALL_NOMINEES = 1.43;
const PILOT_DEALS = 16;
/** A rule that makes games this many times as long is no advice that anyone wants, and would take too long to try. */
const LONGEST = 4;

/** One player, and what it takes to try advice on it. */
export interface Advisee {
  readonly seats: readonly Seat[];
  /** The built-in strategy that is most like it, and a new player of that. */
  readonly mostAlike: Entrant;
  newAlike(): Player;
  /** Its share of the budget for advice. */
  readonly share: number;
  readonly budget: Budget;
  /** Is told of each part of that share that has been spent. */
  advance(part: number): void;
}

/** What the player would have played if it had kept to the rule. Where that bars its card, `mostAlike` picks another. */
function moveUnder(rule: RuleOfThumb, { played, seat }: OwnMove, referee: Referee, advisee: Advisee): EngineMove {
  const player: Player = {
    choose(view, legal) {
      if (legal.some((move) => isSameCard(move, played))) return played;
      const move = referee.listedForm(moveBy(advisee.newAlike(), view, legal));
      return played.callsUno ? move : move.withoutUno;
    },
  };
  return plainForm(referee, moveBy(following([rule], player), referee.view(seat), referee.legalMoves()) as EngineMove);
}

/** The most promising first, and each preference in the one situation that suits it best. */
function nominate(advisee: Advisee): RuleOfThumb[] {
  const situations = Object.keys(SITUATIONS);
  const byPreference = Object.keys(PREFERENCES).map((prefer) =>
    situations.map((when) => ({ rule: { when, prefer }, promise: 0 })),
  );
  let left = MOST_DECISIONS;
  for (const [move, referee] of ownDecisions(advisee.seats)) {
    const view = referee.view(move.seat);
    const guess = gainGuesser(view, move.played);
    for (const [always, ...others] of byPreference) {
      const gain = guess(moveUnder(always.rule, move, referee, advisee));
      always.promise += gain;
      for (const other of others) if (SITUATIONS[other.rule.when](view)) other.promise += gain / PLAINNESS;
    }
    if (--left === 0) break;
  }
  const byPromise = (a: { promise: number }, b: { promise: number }): number => b.promise - a.promise;
  const best = byPreference.map((rules) => rules.sort(byPromise)[0]).sort(byPromise);
  return best
    .slice(0, NOMINEES)
    .filter(({ promise }) => promise > 0)
    .map(({ rule }) => rule);
}

const pays = ({ gain }: { gain: Estimate }): boolean => clearSide(gain.ci) > 0;

/** For a bot that can be played. Each nominee is kept if it adds to those before it, and is then measured alone. */
export async function tryAdvice(advisee: Advisee, fresh: FreshDeals): Promise<Advice> {
  const pilot = async (advice: readonly RuleOfThumb[]) =>
    (await fresh.play({ purpose: "pilot", deals: PILOT_DEALS, advice })).work;
  const work = await pilot([]);
  const trials = 1 + NOMINEES + 2 + MOST_ADVICE;
  const deals = Math.max(PILOT_DEALS, advisee.budget.deals(advisee.share / trials, work / PILOT_DEALS));
  const play = async (purpose: string, advice: readonly RuleOfThumb[]): Promise<Block[]> => {
    const { shares } = await fresh.play({ purpose, deals, advice });
    advisee.advance(1 / trials);
    return shares.map((share) => [1, share]);
  };
  const gainOver = (base: Block[], wins: Block[]): Estimate => pairedDifference(wins, base) as Estimate;

  const kept: RuleOfThumb[] = [];
  let soFar = await play("choosing advice", []);
  for (const rule of nominate(advisee)) {
    if ((await pilot([...kept, rule])) > LONGEST * work) continue;
    const wins = await play("choosing advice", [...kept, rule]);
    if (!pays({ gain: gainOver(soFar, wins) })) continue;
    soFar = wins;
    if (kept.push(rule) === MOST_ADVICE) break;
  }
  if (kept.length === 0) return { advice: [] };

  const base = await play("measuring advice", []);
  const measure = async (rules: readonly RuleOfThumb[]) => gainOver(base, await play("measuring advice", rules));
  const measured = kept.map(async (rule) => ({ ...rule, gain: await measure([rule]), isEstimate: false }));
  const advice = (await Promise.all(measured)).filter(pays);
  const rules = advice.map(({ when, prefer }) => ({ when, prefer }));
  return { advice, adviceTogether: advice.length > 1 ? await measure(rules) : undefined };
}

/**
 * For a person or a slow bot. Wherever a rule would have changed a real move, both moves are played out. The strategy
 * most like it plays on, and keeps to the rule, since the judge would make good on a rule that is ruinous to follow.
 */
export async function estimateAdvice(advisee: Advisee, reviewer: Reviewer): Promise<Advice> {
  const { seats, share, budget } = advisee;
  /** Each round has half of the budget. */
  async function estimate(rules: readonly RuleOfThumb[], round: AdviceRound) {
    const advice = [];
    for (const rule of rules) {
      const changes = seats.map((seat) =>
        Array.from(ownDecisions([seat]), ([move, referee]) => ({
          ...move,
          better: moveUnder(rule, move, referee, advisee),
        })).filter(({ played, better }) => better !== played),
      );
      const effort = budget.forAdvice(round, share / 2 / rules.length, changes.flat().length);
      const reviews = seats.map(async (seat, index) => ({
        ...seat,
        decisions: await reviewer.measure(changes[index], effort, advisee.mostAlike, [rule]),
      }));
      advice.push({ rule, gain: totalPerGame(lossesByDeal(await Promise.all(reviews))) });
      advisee.advance(1 / 2 / rules.length);
    }
    return advice.sort((a, b) => b.gain.value - a.gain.value);
  }
  const tried = await estimate(nominate(advisee), "choosingAdvice");
  const clear = tried.filter(({ gain: { value, ci } }) => value > FOR_ALL_NOMINEES * (value - ci[0]));
  const chosen = clear.slice(0, MOST_ADVICE).map(({ rule }) => rule);
  // Asking this gain to be clear as well would show only those that came out high.
  const gaining = (await estimate(chosen, "measuringAdvice")).filter(({ gain }) => gain.value > 0);
  return { advice: gaining.map(({ rule, gain }) => ({ ...rule, gain, isEstimate: true })) };
}
