// A network learns its chances against a pool that is weaker than itself. This measures what they come to among equals.
import { setImmediate } from "node:timers/promises";
import { Referee, type Rules, seedKeys } from "../../core/index.js";
import { encoderFor } from "../../learning/model/encoder.js";
import { NetworkEvaluator, type SelfPlay, type Trained } from "../../learning/model/evaluator.js";
import { sigmoid } from "../../learning/model/network.js";
import { cholesky, solve } from "../../stats/matrix.js";

/** It weighs as many choices as the training had games, within these. */
const CHOICES = { least: 1000, most: 200_000 };
const NEWTON_STEPS = 12;
/** Holds the fit where the estimates hardly differ, as they do after a very short training. */
const PRIOR = 1;
/** The order of the moves has to survive. */
const LEAST_SLOPE = 0.05;
const LEAST_PACE = 0.1;
const DIGITS = 4;

interface Choice {
  readonly logOdds: number;
  /** The share of the hand that its seat won. */
  readonly won: number;
}

function playHand(referee: Referee, trained: Trained): Choice[] {
  const { players, rules } = referee;
  const evaluator = new NetworkEvaluator(trained, rules);
  const views = Array.from({ length: players }, (_, seat) => referee.view(seat));
  const made: { seat: number; chance: number }[] = [];
  while (!referee.isOver && !(rules.playOn && referee.places.includes(1))) {
    const view = views[referee.turn];
    const moves = evaluator.candidates(view, referee.legalMoves());
    const values = moves.length > 1 ? evaluator.values(view, moves) : [0];
    const move = moves[values.indexOf(Math.max(...values))];
    if (moves.length > 1) {
      evaluator.valueAfter(view, move);
      made.push({ seat: view.seat, chance: evaluator.chance });
    }
    referee.apply(move);
  }
  const winner = referee.places.indexOf(1);
  return made
    .filter(({ chance }) => chance > 0 && chance < 1)
    .map(({ seat, chance }) => ({
      logOdds: Math.log(chance / (1 - chance)),
      won: winner < 0 ? 1 / players : Number(seat === winner),
    }));
}

/** Logistic regression of the results on the log-odds, which is Platt's scaling. */
function fitLine(choices: readonly Choice[]): [slope: number, shift: number] {
  let [slope, shift] = [0, 0];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = [PRIOR * (1 - slope), -PRIOR * shift];
    let [squares, products, weights] = [PRIOR, 0, PRIOR];
    for (const { logOdds, won } of choices) {
      const chance = sigmoid(slope * logOdds + shift);
      const weight = chance * (1 - chance);
      gradient[0] += (won - chance) * logOdds;
      gradient[1] += won - chance;
      squares += weight * logOdds * logOdds;
      products += weight * logOdds;
      weights += weight;
    }
    const curvature = [
      [squares, products],
      [products, weights],
    ];
    const [moreSlope, moreShift] = solve(cholesky(curvature), gradient);
    slope = Math.max(LEAST_SLOPE, slope + moreSlope);
    // A slope that is held at its floor must not pull the shift along.
    shift += slope > LEAST_SLOPE ? moreShift : gradient[1] / weights;
  }
  return [slope, shift];
}

const rounded = (value: number): number => Number(value.toFixed(DIGITS));

/** `rules` are those of a single hand, and `games` is the length of the training. */
export async function measureSelfPlay(trained: Trained, rules: Rules, seed: string, games: number): Promise<SelfPlay> {
  const wanted = Math.max(CHOICES.least, Math.min(CHOICES.most, games));
  const referee = new Referee(rules, trained.players);
  const { deck } = seedKeys(seed, "self-play");
  const choices: Choice[] = [];
  let [points, squares] = [0, 0];
  // Some rules leave no choices at all.
  for (let deal = 0; choices.length < wanted && deal < wanted; deal++) {
    referee.deal(deck, deal);
    choices.push(...playHand(referee, trained));
    points += referee.score;
    squares += referee.score * referee.score;
    await setImmediate();
  }
  const [slope, shift] = fitLine(choices).map(rounded);
  if (!trained.countsPoints || points === 0) return { slope, shift };
  const pace = squares / (2 * points) / (trained.players - 1) / encoderFor(rules).deck.meanPoints;
  return { slope, shift, pace: rounded(Math.max(LEAST_PACE, pace)) };
}
