// The single decisions that are shown. Each is judged from its player's view alone.
import { stepThrough } from "../../runner/records/replay.js";
import { type Effort, FINAL, SHORTLIST } from "./effort.js";
import { gainGuesser } from "./guess.js";
import type { Review } from "./losses.js";
import type { Decision, Reviewer } from "./reviewer.js";

/** For each decision that is shown: the candidates that the playouts name, and as many that the network names. */
const CANDIDATES = 3;

/**
 * The decisions that lose most to the judge's move or, with `sign` -1, gain most. The largest of many noisy figures
 * is flattered, so they are chosen in two rounds, and those given come from a third that had no say in the choice.
 */
export async function findExtremes(
  reviews: readonly Review[],
  { count, sign }: { count: number; sign: 1 | -1 },
  reviewer: Reviewer,
): Promise<Decision[]> {
  if (count === 0) return [];
  const guesses = new Map<Decision, number>();
  for (const { game, seat, decisions } of reviews) {
    const before = stepThrough(game.rules, game.record);
    for (const one of decisions)
      if (one.kind) guesses.set(one, gainGuesser(before(one.step).view(seat), one.played)(one.better));
  }
  const measured = ({ loss }: Decision): number => loss?.value ?? 0;
  const largest = (all: readonly Decision[], most: number, size = measured): Decision[] =>
    all
      .toSorted((a, b) => sign * (size(b) - size(a)))
      .slice(0, most)
      .filter((one) => sign * size(one) > 0);
  const again = async (all: Iterable<Decision>, effort: Effort): Promise<Decision[]> =>
    (await Promise.all(Array.from(all, (one) => reviewer.measure([one], effort)))).flat();

  const sizes = [measured, (one: Decision): number => guesses.get(one) as number];
  const candidates = new Set(sizes.flatMap((size) => largest([...guesses.keys()], CANDIDATES * count, size)));
  return largest(await again(largest(await again(candidates, SHORTLIST), count), FINAL), count);
}
