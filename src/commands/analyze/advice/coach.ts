// Finds the rules of thumb that pay for one player, taking care that none seems to only because many were tried.
import type { Entrant } from "../../../bots/entrant.js";
import type { EngineMove, Player, Referee } from "../../../core/index.js";
import { type Block, pairedDifference } from "../../../stats/difference.js";
import { clearSide, type Estimate } from "../../../stats/intervals.js";
import { totalPerGame } from "../../../stats/noisy.js";
import type { Budget } from "../effort.js";
import type { FreshDeals } from "../fresh-deals.js";
import { gainGuesser } from "../guess.js";
import { moveBy, plainForm } from "../judging/opinion.js";
import { lossesByDeal } from "../ledger.js";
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
export interface Pupil {
  readonly seats: readonly Seat[];
  /** The built-in strategy that is most like it, and a new player of that. */
  readonly likest: Entrant;
  likeness(): Player;
  /** Its share of the budget for advice. */
  readonly share: number;
  readonly budget: Budget;
}

/** What the player would have played if it had kept to the rule. Where that bars its card, its likeness picks another. */
function moveUnder(rule: RuleOfThumb, { played, seat }: OwnMove, referee: Referee, pupil: Pupil): EngineMove {
  const player: Player = {
    choose(view, legal) {
      if (legal.some((move) => isSameCard(move, played))) return played;
      const move = referee.listedForm(moveBy(pupil.likeness(), view, legal));
      return played.callsUno ? move : move.withoutUno;
    },
  };
  return plainForm(referee, moveBy(following([rule], player), referee.view(seat), referee.legalMoves()) as EngineMove);
}

/** The most promising first, and each preference in the one situation that suits it best. */
function nominate(pupil: Pupil): RuleOfThumb[] {
  const situations = Object.keys(SITUATIONS);
  const byPreference = Object.keys(PREFERENCES).map((prefer) =>
    situations.map((when) => ({ rule: { when, prefer }, promise: 0 })),
  );
  let left = MOST_DECISIONS;
  for (const [move, referee] of ownDecisions(pupil.seats)) {
    const view = referee.view(move.seat);
    const guess = gainGuesser(view, move.played);
    for (const [always, ...others] of byPreference) {
      const gain = guess(moveUnder(always.rule, move, referee, pupil));
      always.promise += gain;
      for (const other of others) if (SITUATIONS[other.rule.when](view)) other.promise += gain / PLAINNESS;
    }
    if (--left === 0) break;
  }
  const byPromise = (a: { promise: number }, b: { promise: number }): number => b.promise - a.promise;
  const best = byPreference.map((rules) => rules.sort(byPromise)[0]).sort(byPromise);
  return best.filter(({ promise }) => promise > 0).map(({ rule }) => rule);
}

const pays = ({ gain }: { gain: Estimate }): boolean => clearSide(gain.ci) > 0;

/** For a bot that can be played. Each nominee is kept if it adds to those before it, and is then measured alone. */
export async function tryAdvice(pupil: Pupil, fresh: FreshDeals): Promise<Advice> {
  const nominees = nominate(pupil).slice(0, NOMINEES);
  const pilot = async (advice: readonly RuleOfThumb[]) =>
    (await fresh.play({ purpose: "pilot", deals: PILOT_DEALS, advice })).work;
  const work = await pilot([]);
  const trials = 1 + NOMINEES + 2 + MOST_ADVICE;
  const deals = Math.max(PILOT_DEALS, pupil.budget.deals(pupil.share / trials, work / PILOT_DEALS));
  const play = async (purpose: string, advice: readonly RuleOfThumb[]): Promise<Block[]> =>
    (await fresh.play({ purpose, deals, advice })).shares.map((share) => [1, share]);
  const gainOver = (base: Block[], wins: Block[]): Estimate => pairedDifference(wins, base) as Estimate;

  const kept: RuleOfThumb[] = [];
  let soFar = await play("choosing advice", []);
  for (const rule of nominees) {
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
 * For a person or a slow bot. Wherever a rule would have changed a real move, both moves are played out. Its likeness
 * plays on, and keeps to the rule, since the judge would make good on a rule that is ruinous to follow.
 */
export async function estimateAdvice(pupil: Pupil, reviewer: Reviewer): Promise<Advice> {
  const { seats, share, budget } = pupil;
  const nominees = nominate(pupil).slice(0, NOMINEES);
  const advice = [];
  for (const rule of nominees) {
    const changes = seats.map((seat) =>
      Array.from(ownDecisions([seat]), ([move, referee]) => ({
        ...move,
        better: moveUnder(rule, move, referee, pupil),
      })).filter(({ played, better }) => better !== played),
    );
    const effort = budget.forAdvice(share / nominees.length, changes.flat().length);
    const reviews = seats.map(async (seat, index) => ({
      ...seat,
      decisions: await reviewer.measure(changes[index], effort, pupil.likest, [rule]),
    }));
    advice.push({ ...rule, gain: totalPerGame(lossesByDeal(await Promise.all(reviews))), isEstimate: true });
  }
  return {
    advice: advice
      .filter(({ gain: { value, ci } }) => value > FOR_ALL_NOMINEES * (value - ci[0]))
      .sort((a, b) => b.gain.value - a.gain.value)
      .slice(0, MOST_ADVICE),
  };
}
